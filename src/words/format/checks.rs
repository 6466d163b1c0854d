//! What every message's templates must satisfy. `messages!` writes the test that calls this.

use std::collections::BTreeSet;

use super::text::next_placeholder;

/// How many plural forms English, Persian and Arabic have.
const FORM_COUNTS: [usize; 3] = [2, 2, 5];
/// Names that stay in Latin letters in every language.
const LATIN_NAMES: [&str; 12] = [
    "JSON",
    "XML",
    "UTF",
    "SVG",
    "QR",
    "JPEG",
    "PNG",
    "f-puzzles",
    "Shift",
    "Ctrl",
    "sudoku convert",
    "--effort",
];

/// Checks the three templates of the message called `name`.
pub fn assert_whole(name: &str, args: &[&str], templates: [&str; 3]) {
    for (template, form_count) in templates.into_iter().zip(FORM_COUNTS) {
        assert_placeholders_fit(name, args, template, form_count);
    }
    let [english, persian, arabic] = templates;
    assert_eq!(fixed_plural(english), None, "{name} is wrong for a count of 1");
    assert_own_script(name, persian, "يكة");
    assert_own_script(name, arabic, "یکپچژگ");
}

/// The template uses every argument and no other, and each plural has all its forms.
fn assert_placeholders_fit(name: &str, args: &[&str], template: &str, form_count: usize) {
    let (placeholders, _) = take_apart(template);
    let mut used = BTreeSet::new();
    for placeholder in placeholders {
        if let Some((arg, forms)) = placeholder.split_once(':') {
            used.insert(arg);
            assert_eq!(forms.split('|').count(), form_count, "{name}");
        } else {
            used.insert(placeholder);
        }
    }
    assert_eq!(used, args.iter().copied().collect(), "{name}: {template}");
}

/// A Persian or Arabic template has no English word, and no letter that only the other one uses.
fn assert_own_script(name: &str, template: &str, foreign_letters: &str) {
    let (_, mut words) = take_apart(template);
    for latin_name in LATIN_NAMES {
        words = words.replace(latin_name, "");
    }
    let is_latin = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
    assert!(!words.as_bytes().windows(2).any(is_latin), "{name}: {words}");
    assert!(!words.contains(|letter| foreign_letters.contains(letter)), "{name}: {words}");
}

/// An English plural that follows a count whatever the count is, as in "{count} shaded cells".
pub fn fixed_plural(mut template: &str) -> Option<&str> {
    const COUNTS: [&str; 5] = ["count", "found", "left", "number", "total"];
    while let Some((_, placeholder, after)) = next_placeholder(template) {
        let ends_phrase = |symbol: char| symbol.is_ascii_punctuation() && symbol != '-';
        let phrase = after.split(ends_phrase).next()?;
        let is_plural = |word: &&str| word.len() > 3 && word.ends_with('s');
        let plural = phrase.split_whitespace().take(2).find(is_plural);
        if plural.is_some() && (COUNTS.contains(&placeholder) || plural == Some(placeholder)) {
            return plural;
        }
        template = after;
    }
    None
}

/// The template's placeholders, and its words without them.
fn take_apart(mut template: &str) -> (Vec<&str>, String) {
    let mut placeholders = Vec::new();
    let mut words = String::new();
    while let Some((before, placeholder, after)) = next_placeholder(template) {
        words += before;
        words += placeholder.split_once(':').map_or("", |(_, forms)| forms);
        placeholders.push(placeholder);
        template = after;
    }
    (placeholders, words + template)
}
