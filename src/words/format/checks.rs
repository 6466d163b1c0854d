//! What every message's templates must satisfy. `messages!` writes the test that calls this.

use std::collections::BTreeSet;

use super::text::next_placeholder;

pub fn assert_whole(name: &str, args: &[&str], templates: [&str; 3]) {
    for (template, form_count) in templates.into_iter().zip([2, 2, 5]) {
        let mut used = BTreeSet::new();
        for placeholder in take_apart(template).0 {
            let (arg, forms) = placeholder.split_once(':').unzip();
            used.insert(arg.unwrap_or(placeholder));
            assert!(forms.is_none_or(|forms| forms.split('|').count() == form_count), "{name}");
        }
        assert_eq!(used, args.iter().copied().collect(), "{name}: {template}");
    }

    assert_eq!(fixed_plural(templates[0]), None, "{name} is wrong for a count of 1");

    // Persian and Arabic hold no English, and none of each other's letters.
    for (template, foreign) in [(templates[1], "يكة"), (templates[2], "یکپچژگ")] {
        let mut words = take_apart(template).1;
        let formats = ["JSON", "XML", "UTF", "SVG", "QR", "JPEG", "PNG", "f-puzzles"];
        for proper_name in formats.into_iter().chain(["Shift", "Ctrl", "sudoku convert"]) {
            words = words.replace(proper_name, "");
        }
        let latin = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
        assert!(!words.as_bytes().windows(2).any(latin), "{name}: {words}");
        assert!(!words.contains(|letter| foreign.contains(letter)), "{name}: {words}");
    }
}

/// An English plural that follows a count whatever the count is, as in "{count} shaded cells".
pub fn fixed_plural(mut template: &str) -> Option<&str> {
    const COUNTS: [&str; 5] = ["count", "found", "left", "number", "total"];
    while let Some((_, placeholder, after)) = next_placeholder(template) {
        let phrase = after.split(|it: char| it.is_ascii_punctuation() && it != '-').next()?;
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
    let (mut placeholders, mut words) = (Vec::new(), String::new());
    while let Some((before, placeholder, after)) = next_placeholder(template) {
        words += before;
        words += placeholder.split_once(':').map_or("", |(_, forms)| forms);
        placeholders.push(placeholder);
        template = after;
    }
    (placeholders, words + template)
}
