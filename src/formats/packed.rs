//! JSON that lz-string has packed for a link.
//!
//! The crates that unpack it cannot stop at a size, and 20 KB can unpack to hundreds of megabytes.
//! So only the packing is left to a crate.

use std::ops::Range;

pub const MAX_PACKED_BYTES: usize = 20 << 10;
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;

/// The code before a new UTF-16 unit of 8 bits.
const NARROW_UNIT: usize = 0;
/// The code before a new UTF-16 unit of 16 bits.
const WIDE_UNIT: usize = 1;
const END: usize = 2;
/// The codes from here on repeat an earlier phrase.
const FIRST_PHRASE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    TooLarge,
    Damaged,
}

pub fn pack(json: &str) -> String {
    lz_str::compress_to_base64(json)
}

/// Reads the payload at the start of `text`, whose `+` signs may have become spaces on the way.
pub fn unpack(text: &str) -> Result<String, UnpackError> {
    let sextets: Vec<_> = text.bytes().map_while(sextet).take(MAX_PACKED_BYTES + 1).collect();
    if sextets.len() > MAX_PACKED_BYTES {
        return Err(UnpackError::TooLarge);
    }
    let units = decode(Bits { sextets, position: 0 })?;
    Ok(String::from_utf16_lossy(&units))
}

/// The value of a symbol in base64, or in lz-string's alphabet for addresses, which has `-` for `/`.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

struct Bits {
    sextets: Vec<u8>,
    position: usize,
}

impl Bits {
    /// A sextet is read from its highest bit, but a number starts with its lowest.
    fn number(&mut self, width: u32) -> Result<usize, UnpackError> {
        let mut number = 0;
        for place in 0..width {
            let sextet = self.sextets.get(self.position / 6).ok_or(UnpackError::Damaged)?;
            let bit = (sextet >> (5 - self.position % 6)) & 1;
            number |= usize::from(bit) << place;
            self.position += 1;
        }
        Ok(number)
    }
}

/// Each code adds a phrase: the piece before it, and the first unit of its own. So every phrase is
/// a range of the text so far.
fn decode(mut bits: Bits) -> Result<Vec<u16>, UnpackError> {
    let mut units: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous_start = None;
    loop {
        let start = units.len();
        let highest_code = FIRST_PHRASE + phrases.len();
        let code = bits.number(highest_code.ilog2() + 1)?;
        if code == END {
            return Ok(units);
        }
        if code == NARROW_UNIT || code == WIDE_UNIT {
            let width = if code == WIDE_UNIT { 16 } else { 8 };
            units.push(bits.number(width)? as u16);
            phrases.push(start..start + 1);
        }
        if let Some(previous_start) = previous_start {
            phrases.push(previous_start..start + 1);
        }
        if code >= FIRST_PHRASE {
            let phrase = phrases.get(code - FIRST_PHRASE).ok_or(UnpackError::Damaged)?;
            // The newest phrase ends in a unit that this loop writes, so it is copied one by one.
            for index in phrase.clone() {
                units.push(units[index]);
            }
        }
        if units.len() > MAX_UNPACKED_BYTES {
            return Err(UnpackError::TooLarge);
        }
        previous_start = Some(start);
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn unpacking_stops_at_the_limit_and_never_reaches_later_damage() {
        let longest = "a".repeat(MAX_UNPACKED_BYTES);
        assert_eq!(unpack(&pack(&longest)).as_ref(), Ok(&longest));
        let payload = pack(&longest.repeat(2));
        assert_eq!(unpack(&payload[..payload.len() - 20]), Err(UnpackError::TooLarge));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn both_alphabets_lead_back_to_the_text(text in "[ab]{0,300}|(?s).{0,200}") {
            prop_assert_eq!(unpack(&pack(&text)), Ok(text.clone()));
            let for_address = lz_str::compress_to_encoded_uri_component(text.as_str());
            prop_assert_eq!(unpack(&for_address), Ok(text));
        }

        #[test]
        fn any_payload_is_read_as_the_crate_reads_it(payload in "[A-Za-z0-9+/]{1,40}") {
            // The crate looks one symbol past the end.
            let padded = format!("{payload}A");
            if let Some(units) = lz_str::decompress_from_base64(&padded) {
                prop_assert_eq!(unpack(&padded), Ok(String::from_utf16_lossy(&units)));
            } else {
                prop_assert_eq!(unpack(&payload), Err(UnpackError::Damaged));
            }
        }
    }
}
