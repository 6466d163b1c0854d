//! A QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};

/// The clear border that a scanner needs, in squares.
const QUIET: usize = 2;

/// How many squares it is across, and its dark ones as an SVG path. `None` if the text is too long.
pub fn qr_code(text: &str) -> Option<(usize, String)> {
    let (code, mut path) = (QRBuilder::new(text).ecl(ECL::L).build().ok()?, String::new());
    for (at, _) in
        code.data[..code.size * code.size].iter().enumerate().filter(|(_, it)| it.value())
    {
        _ = write!(path, "M{} {}h1v1h-1z", QUIET + at % code.size, QUIET + at / code.size);
    }
    Some((code.size + 2 * QUIET, path))
}
