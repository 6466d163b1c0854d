//! The order in which a board's text is shown: cells from left to right, and words as they are read.
//!
//! Left alone, a browser turns round a row of Arabic digits, and any row that follows an Arabic word
//! or has a direction mark in it.

/// On a line with words, fewer digits and dots than this are a number or a date rather than a row.
const SHORTEST_ROW: usize = 9;

const ISOLATE: char = '\u{2066}';
const END_ISOLATE: char = '\u{2069}';

fn is_right_to_left_letter(symbol: char) -> bool {
    symbol.is_alphabetic()
        && matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn is_row(text: &str) -> bool {
    text.chars().filter(|&symbol| symbol.is_numeric() || symbol == '.').count() >= SHORTEST_ROW
}

/// Whether the text has a word that runs from right to left.
pub fn has_words(text: &str) -> bool {
    text.chars().any(is_right_to_left_letter)
}

/// Whether a line has such a word and no row of cells, so that the browser's own order is right.
pub fn is_words(line: &str) -> bool {
    has_words(line) && !line.split(is_right_to_left_letter).any(is_row)
}

/// The text with its words isolated, to be shown where everything else is forced from left to right.
pub fn isolate_words(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let words = line.trim_end_matches(['\r', '\n']);
        if is_words(words) {
            isolate(words, &mut out);
            out += &line[words.len()..];
        } else {
            isolate_phrases(line, &mut out);
        }
    }
    out
}

/// Isolates each phrase of a line. A phrase runs on until a row of cells interrupts it.
fn isolate_phrases(mut rest: &str, out: &mut String) {
    while let Some(start) = rest.find(is_right_to_left_letter) {
        *out += &rest[..start];
        let mut end = start;
        for (at, letter) in rest.match_indices(is_right_to_left_letter) {
            if at > end && is_row(&rest[end..at]) {
                break;
            }
            end = at + letter.len();
        }
        isolate(&rest[start..end], out);
        rest = &rest[end..];
    }
    *out += rest;
}

fn isolate(words: &str, out: &mut String) {
    out.push(ISOLATE);
    *out += words;
    out.push(END_ISOLATE);
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn bracketed(text: &str) -> String {
        isolate_words(text).replace(ISOLATE, "<").replace(END_ISOLATE, ">")
    }

    #[test]
    fn words_are_isolated_and_rows_are_not() {
        assert_eq!(bracketed("# جدول ۱۲\n٥ ٣ . . ٧\n"), "<# جدول ۱۲>\n٥ ٣ . . ٧\n");
        assert_eq!(bracketed("جدول آسان,53..7....,سخت"), "<جدول آسان>,53..7....,<سخت>");
        assert_eq!(bracketed("# Easy\n۵۳..۷...."), "# Easy\n۵۳..۷....");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn nothing_but_isolates_is_added(text in "[ابپa5٥۵. ,\r\n]{0,60}") {
            prop_assert_eq!(isolate_words(&text).replace([ISOLATE, END_ISOLATE], ""), text);
        }
    }
}
