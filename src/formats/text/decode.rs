//! Bytes to text, a chunk at a time. A general encoding crate would cost the page its tables.

/// Reads UTF-8 or UTF-16, whichever the first bytes show. Unreadable bytes become U+FFFD.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character that the next chunk completes.
    pending: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Without a byte order mark, UTF-16 shows in the high bytes of Latin and Arabic letters.
    fn detect(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=255, 0 | 6, 1..=255, 0 | 6, ..] => {
                Self::Utf16(u16::from_le_bytes)
            }
            [0xfe, 0xff, ..] | [0 | 6, 1..=255, 0 | 6, 1..=255, ..] => {
                Self::Utf16(u16::from_be_bytes)
            }
            _ => Self::Utf8,
        }
    }

    /// How many of the bytes can be decoded whatever follows them.
    fn settled(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf8 => {
                let tail = &bytes[bytes.len().saturating_sub(3)..];
                let unfinished = tail.iter().rev().position(|&byte| byte >= 0xc0);
                bytes.len()
                    - unfinished.filter(|_| !tail.ends_with(b"\n")).map_or(0, |back| back + 1)
            }
            Self::Utf16(unit) => {
                let even = bytes.len() & !1;
                let split_pair =
                    bytes[..even].last_chunk().is_some_and(|&last| unit(last) >> 10 == 0x36);
                if split_pair { even - 2 } else { even }
            }
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            // The strict check is the quicker by far.
            Self::Utf8 => str::from_utf8(bytes)
                .map_or_else(|_| String::from_utf8_lossy(bytes), Into::into)
                .into_owned(),
            Self::Utf16(unit) => {
                let (pairs, odd) = bytes.as_chunks();
                let units = pairs.iter().map(|&pair| unit(pair)).chain(odd.first().map(|_| 0xfffd));
                char::decode_utf16(units)
                    .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .collect()
            }
        }
    }
}

impl Decoder {
    /// Decodes the next chunk; `last` says that nothing follows it.
    pub fn feed(&mut self, bytes: &[u8], last: bool) -> String {
        self.pending.extend_from_slice(bytes);
        if self.encoding.is_none() && self.pending.len() < 4 && !last {
            return String::new();
        }
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::detect(&self.pending));
        let end = if last { self.pending.len() } else { encoding.settled(&self.pending) };
        encoding.decode(self.pending.drain(..end).as_slice())
    }
}

pub fn decode(bytes: &[u8]) -> String {
    Decoder::default().feed(bytes, true)
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn in_chunks(bytes: &[u8], size: usize) -> String {
        let mut decoder = Decoder::default();
        let text: String = bytes.chunks(size).map(|chunk| decoder.feed(chunk, false)).collect();
        text + &decoder.feed(&[], true)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn every_encoding_survives_any_chunking(start in "\u{feff}|53|۵۳", rest in "\\PC*", size in 1..9usize) {
            let text = start + &rest;
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                prop_assert_eq!(&in_chunks(bytes, size), &text);
            }
        }

        #[test]
        fn chunking_does_not_change_broken_text(bytes: Vec<u8>, size in 1..9usize) {
            prop_assert_eq!(in_chunks(&bytes, size), decode(&bytes));
        }
    }
}
