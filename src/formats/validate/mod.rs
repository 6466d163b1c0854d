//! The strict 9×9 validator. `docs/validator.md` is its reference.

mod error;
mod report;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use error::{InputError, InputErrorKind};
pub use report::{Position, Report, Unit, Violation};

use crate::formats::import;
use crate::formats::text::{self, BYTE_ORDER_MARK};
use crate::rules::{Board, Digit, Shape, ascii_numeral};

/// The most input that the validator reads.
pub const MAX_BYTES: usize = 64 * 1024;

pub type Outcome = Result<Report, InputError>;

/// Names every repeated digit on a 9×9 board. It does not solve: a valid board may have no
/// solution, or many.
///
/// The text is nine lines of nine cells, with `.` or `0` for a blank. Serialized, the report and
/// the error are the JSON that the command, the server and the page give.
///
/// # Errors
///
/// Any other text, and text over 64 KiB, gives an [`InputError`] that names the cause.
///
/// # Examples
///
/// ```
/// use honeycomb_sudoku::{Unit, validate};
///
/// let text = format!("5.......5\n{}", ".........\n".repeat(8));
/// let report = validate(&text)?;
/// assert!(!report.is_valid());
/// let violation = &report.violations()[0];
/// assert_eq!((violation.unit, violation.index, violation.value), (Unit::Row, 1, 5));
///
/// assert_eq!(validate("53..7....").unwrap_err().code(), "line_count");
/// # Ok::<(), honeycomb_sudoku::InputError>(())
/// ```
pub fn validate(text: &str) -> Result<Report, InputError> {
    check_size(text.len())?;
    validate_any_size(text)
}

/// Validates a file's or a request's bytes, in UTF-8 or UTF-16.
#[cfg(not(target_arch = "wasm32"))]
pub fn validate_bytes(bytes: &[u8]) -> Outcome {
    check_size(bytes.len())?;
    validate_any_size(&text::decode(bytes))
}

/// The one JSON form of an outcome.
pub fn to_json(outcome: &Outcome) -> String {
    // Serializing fails only for maps with odd keys, and these have none.
    let json = match outcome {
        Ok(report) => serde_json::to_string(report),
        Err(error) => serde_json::to_string(error),
    };
    json.unwrap_or_default()
}

pub fn check_size(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_BYTES { Err(InputErrorKind::TooLarge.into()) } else { Ok(()) }
}

fn validate_any_size(text: &str) -> Outcome {
    read_board(text).map(Report::of).map_err(|cause| {
        let mut boards =
            import::import(text).into_iter().flatten().filter_map(|found| found.sudoku.bare());
        InputError { cause, importable: boards.any(|board| board.shape() == Shape::Classic) }
    })
}

fn read_board(text: &str) -> Result<Board, InputErrorKind> {
    // No editor shows the byte order mark, so it takes no column.
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).replace("\r\n", "\n");
    let mut digits = Vec::new();
    let mut lengths = Vec::new();
    for (line, symbols) in (1..).zip(text.split(['\n', '\r'])) {
        let start = digits.len();
        for (column, symbol) in (1..).zip(symbols.chars()) {
            match ascii_numeral(symbol) {
                '.' | '0'..='9' => digits.push(Digit::from_char(symbol)),
                ',' | '،' => {}
                _ if text::is_space(symbol) || text::is_invisible(symbol) => {}
                _ => return Err(InputErrorKind::UnsupportedCharacter { line, column, symbol }),
            }
        }
        if digits.len() > start {
            lengths.push((line, digits.len() - start));
        }
    }
    if lengths.len() != 9 {
        return Err(InputErrorKind::LineCount { found: lengths.len() });
    }
    match lengths.into_iter().find(|&(_, found)| found != 9) {
        Some((line, found)) => Err(InputErrorKind::CellCount { line, found }),
        None => Ok(Board::from_digits(Shape::Classic, digits)),
    }
}
