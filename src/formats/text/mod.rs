//! Text as people save and type it: its encodings, and the symbols that are not cells.

mod decode;

#[cfg(not(target_arch = "wasm32"))]
pub use decode::Decoder;
pub use decode::decode;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// Direction marks, which editors in Persian and Arabic add unseen, and the byte order mark.
pub fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | BYTE_ORDER_MARK)
}

/// A tab or a space of any width, breaking or not.
pub fn is_space(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
    )
}

/// Turns a full-width numeral, as East Asian keyboards type it, into its ASCII twin.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '０'..='９' => char::from(b'0' + (u32::from(symbol) - u32::from('０')) as u8),
        _ => symbol,
    }
}

/// Whether the symbol shows that the input was not text: a control code, or what the decoder
/// puts for bytes that it cannot read.
pub fn is_not_text(symbol: char) -> bool {
    symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER
}

/// A symbol for a message: quoted, with its code point unless it is plain ASCII, since it may be
/// invisible or look like another.
pub fn quote(symbol: char) -> String {
    if symbol.is_ascii_graphic() {
        format!("\"{symbol}\"")
    } else {
        format!("\"{symbol}\" (U+{:04X})", u32::from(symbol))
    }
}

/// The text without the characters that hide or reorder it. Tabs and line ends become spaces.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::new();
    for symbol in text.chars() {
        if symbol.is_control() && symbol.is_whitespace() {
            cleaned.push(' ');
        } else if !symbol.is_control() && !is_invisible(symbol) {
            cleaned.push(symbol);
        }
    }
    cleaned
}
