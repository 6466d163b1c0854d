//! Bytes as the inside of a JavaScript string, which `assets/start.js` reads back.

use std::cmp::Reverse;

/// What a string, or HTML around it, would mistreat.
pub const UNSAFE: [u8; 6] = *b"\0\n\r\"<\\";

/// For each of the bytes 0 to 255 a `1` if it is common, or else a `0`; then one character per byte.
///
/// Common bytes take the safe one-byte characters of UTF-8 in order, and the rest those from 128 on.
/// This gzips to 3% more than the bytes themselves; base64 adds a third.
pub fn as_string(bytes: &[u8]) -> String {
    let mut counts = [0_usize; 256];
    for &byte in bytes {
        counts[usize::from(byte)] += 1;
    }
    let mut by_count: Vec<usize> = (0..256).collect();
    by_count.sort_by_key(|&byte| Reverse(counts[byte]));
    let (common, rare) = by_count.split_at_mut(128 - UNSAFE.len());
    common.sort_unstable();
    rare.sort_unstable();

    let mut alphabet = ['\0'; 256];
    for (byte, symbol) in by_count.into_iter().zip(symbols()) {
        alphabet[byte] = symbol;
    }
    let kinds = alphabet.iter().map(|symbol| if symbol.is_ascii() { '1' } else { '0' });
    kinds.chain(bytes.iter().map(|&byte| alphabet[usize::from(byte)])).collect()
}

fn symbols() -> impl Iterator<Item = char> {
    ('\0'..).filter(|&symbol| !UNSAFE.map(char::from).contains(&symbol))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_byte_comes_back_and_none_can_end_the_string() {
        let bytes: Vec<u8> = (0..=255).flat_map(|byte| vec![byte; usize::from(byte) + 1]).collect();
        let text = as_string(&bytes);
        assert!(!text.contains(['\0', '\n', '\r', '"', '<', '\\']));
        // The size of the table in `start.js`.
        assert!(text.chars().all(|symbol| u32::from(symbol) < 512));

        let (kinds, body) = text.split_at(256);
        let of_kind =
            |kind| (0..=255).filter(move |&byte| kinds.as_bytes()[usize::from(byte)] == kind);
        let byte_of: HashMap<char, u8> =
            symbols().zip(of_kind(b'1').chain(of_kind(b'0'))).collect();
        assert_eq!(Vec::from_iter(body.chars().map(|symbol| byte_of[&symbol])), bytes);
    }

    #[test]
    fn common_bytes_take_one_byte_each() {
        assert_eq!(as_string(&[250; 1000]).len(), 256 + 1000);
    }
}
