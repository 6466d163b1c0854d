//! Bytes as the inside of a JavaScript string, which `assets/start.js` reads back.

use std::cmp::Reverse;

/// What a string, or HTML around it, would mistreat.
const UNSAFE: [char; 6] = ['\0', '\n', '\r', '"', '<', '\\'];

/// The characters for the bytes 0 to 255, then one character per byte. Common bytes get the
/// one-byte characters of UTF-8. This gzips to 3% more than the wasm itself; base64 adds a third.
pub fn as_string(bytes: &[u8]) -> String {
    let mut counts = [0_usize; 256];
    for &byte in bytes {
        counts[usize::from(byte)] += 1;
    }
    let mut by_count: Vec<usize> = (0..256).collect();
    by_count.sort_by_key(|&byte| Reverse(counts[byte]));

    let mut alphabet = ['\0'; 256];
    for (byte, symbol) in by_count.into_iter().zip(('\0'..).filter(|it| !UNSAFE.contains(it))) {
        alphabet[byte] = symbol;
    }
    alphabet.into_iter().chain(bytes.iter().map(|&byte| alphabet[usize::from(byte)])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_comes_back_and_none_can_end_the_string() {
        let bytes: Vec<u8> = (0..=255).flat_map(|byte| vec![byte; usize::from(byte) + 1]).collect();
        let text = as_string(&bytes);
        assert!(!text.contains(['\0', '\n', '\r', '"', '<', '\\']));
        // The size of the table in `start.js`.
        assert!(text.chars().all(|symbol| u32::from(symbol) < 512));

        let symbols: Vec<char> = text.chars().collect();
        let (alphabet, body) = symbols.split_at(256);
        let byte_of = |symbol| alphabet.iter().position(|it| it == symbol).unwrap() as u8;
        assert_eq!(body.iter().map(byte_of).collect::<Vec<_>>(), bytes);
    }

    #[test]
    fn common_bytes_take_one_byte_each() {
        assert_eq!(as_string(&[250; 1000]).len(), as_string(&[]).len() + 1000);
    }
}
