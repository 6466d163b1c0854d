//! Bytes as the inside of a JavaScript string, which `assets/unpack.js` reads back.

use std::cmp::Reverse;

/// These characters would end or change a JavaScript string, or the HTML around it.
const UNSAFE: [char; 6] = ['\0', '\n', '\r', '"', '<', '\\'];

/// The character of each of the 256 bytes, and then the bytes in those characters.
///
/// Common bytes take the safe one-byte characters of UTF-8, and the rest those from 128 on. This
/// gzips nearly as well as the bytes themselves; base64 adds a third.
pub fn as_string(bytes: &[u8]) -> String {
    let mut counts = [0_usize; 256];
    for &byte in bytes {
        counts[usize::from(byte)] += 1;
    }
    let mut by_count: Vec<usize> = (0..256).collect();
    by_count.sort_by_key(|&byte| Reverse(counts[byte]));

    let mut alphabet = ['\0'; 256];
    let characters = ('\0'..).filter(|character| !UNSAFE.contains(character));
    for (byte, character) in by_count.into_iter().zip(characters) {
        alphabet[byte] = character;
    }
    alphabet.into_iter().chain(bytes.iter().map(|&byte| alphabet[usize::from(byte)])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_comes_back_and_none_can_end_the_string() {
        let bytes = (0..=255).chain([250, 250, 0]).collect::<Vec<_>>();
        let text = as_string(&bytes).chars().collect::<Vec<_>>();
        // 512 is the size of the table in `unpack.js`.
        assert!(text.iter().all(|&symbol| !UNSAFE.contains(&symbol) && u32::from(symbol) < 512));
        let (alphabet, body) = text.split_at(256);
        let byte =
            |character| alphabet.iter().position(|symbol| symbol == character).unwrap() as u8;
        assert_eq!(body.iter().map(byte).collect::<Vec<_>>(), bytes);
    }

    #[test]
    fn common_bytes_take_one_byte_each() {
        assert_eq!(as_string(&[250; 1000]).len(), as_string(&[]).len() + 1000);
    }
}
