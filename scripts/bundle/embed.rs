//! Bytes as the inside of a JavaScript string, which `assets/start.js` reads back.

use std::cmp::Reverse;

/// What a string, or HTML around it, would mistreat.
pub const UNSAFE: [u8; 6] = *b"\0\n\r\"<\\";

/// The 256 bytes, and then the 256 letters from U+0600, which are two bytes each.
const SYMBOLS: usize = 512;

/// For each symbol a `1` if it is common, or else a `0`; then one character per symbol.
///
/// Common symbols take the safe one-byte characters of UTF-8 in order, and the rest those from 128 on.
/// This gzips nearly as well as the bytes themselves; base64 adds a third. Letters get symbols
/// only `with_letters`, since in code they would be chance pairs.
pub fn as_string(bytes: &[u8], with_letters: bool) -> String {
    let symbols = symbols(bytes, with_letters);
    let mut counts = [0_usize; SYMBOLS];
    for &symbol in &symbols {
        counts[symbol] += 1;
    }
    let mut by_count: Vec<usize> = (0..SYMBOLS).collect();
    by_count.sort_by_key(|&symbol| Reverse(counts[symbol]));
    let (common, rare) = by_count.split_at_mut(128 - UNSAFE.len());
    common.sort_unstable();
    rare.sort_unstable();

    let mut alphabet = ['\0'; SYMBOLS];
    for (symbol, character) in by_count.into_iter().zip(characters()) {
        alphabet[symbol] = character;
    }
    let kinds = alphabet.iter().map(|character| if character.is_ascii() { '1' } else { '0' });
    kinds.chain(symbols.iter().map(|&symbol| alphabet[symbol])).collect()
}

fn symbols(mut bytes: &[u8], with_letters: bool) -> Vec<usize> {
    let mut symbols = Vec::new();
    loop {
        let symbol;
        (symbol, bytes) = match *bytes {
            [lead @ 0xd8..=0xdb, last @ 0x80..=0xbf, ref rest @ ..] if with_letters => {
                (usize::from(lead - 0xd4) << 6 | usize::from(last & 63), rest)
            }
            [byte, ref rest @ ..] => (usize::from(byte), rest),
            [] => return symbols,
        };
        symbols.push(symbol);
    }
}

fn characters() -> impl Iterator<Item = char> {
    ('\0'..).filter(|character| !UNSAFE.map(char::from).contains(character))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// As `start.js` does it.
    fn read(text: &str) -> Vec<u8> {
        let (kinds, body) = text.split_at(SYMBOLS);
        let of_kind = |kind| (0..SYMBOLS).filter(move |&symbol| kinds.as_bytes()[symbol] == kind);
        let symbol_of: HashMap<char, usize> =
            characters().zip(of_kind(b'1').chain(of_kind(b'0'))).collect();
        let bytes = |character| match symbol_of[&character] {
            byte @ ..256 => vec![byte as u8],
            letter => vec![0xd4 + (letter >> 6) as u8, 0x80 | (letter & 63) as u8],
        };
        body.chars().flat_map(bytes).collect()
    }

    #[test]
    fn every_pair_of_bytes_comes_back_and_none_can_end_the_string() {
        let bytes = Vec::from_iter((0..=u16::MAX).flat_map(u16::to_be_bytes).chain([0xd8]));
        for with_letters in [false, true] {
            let text = as_string(&bytes, with_letters);
            assert!(!text.contains(['\0', '\n', '\r', '"', '<', '\\']));
            // The size of the table in `start.js`.
            assert!(text.chars().all(|character| u32::from(character) < 1024));
            assert_eq!(read(&text), bytes);
        }
    }

    #[test]
    fn common_bytes_and_letters_take_one_byte_each() {
        assert_eq!(as_string(&[250; 1000], false).len(), SYMBOLS + 1000);
        assert_eq!(as_string("سودوکو".as_bytes(), true).len(), SYMBOLS + 6);
    }
}
