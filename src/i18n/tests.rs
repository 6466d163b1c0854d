use std::collections::BTreeSet;

use super::text::next_placeholder;
use super::*;
use crate::generate::Generator;
use crate::logic::{Level, Path, Rating};
use crate::rules::{CellSet, Shape};

/// A message's name, its arguments and its three templates.
pub type Entry = (&'static str, &'static [&'static str], [&'static str; 3]);

fn entries() -> Vec<Entry> {
    [
        common::TABLE,
        hints::TABLE,
        honeycomb::TABLE,
        play::TABLE,
        techniques::TABLE,
        import::TABLE,
        validator::TABLE,
    ]
    .concat()
}

fn render(text: &Text, language: Language) -> String {
    text.render(Locale { language, local_numerals: false })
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

#[test]
fn every_translation_uses_its_arguments_and_lists_all_plural_forms() {
    for (name, args, templates) in entries() {
        for (template, form_count) in templates.into_iter().zip([2, 2, 5]) {
            let mut used = BTreeSet::new();
            for placeholder in take_apart(template).0 {
                let (arg, forms) = placeholder.split_once(':').unzip();
                used.insert(arg.unwrap_or(placeholder));
                assert!(forms.is_none_or(|forms| forms.split('|').count() == form_count), "{name}");
            }
            assert_eq!(used, args.iter().copied().collect(), "{name}: {template}");
        }
    }
}

#[test]
fn persian_and_arabic_hold_no_english_and_none_of_each_others_letters() {
    for (name, _, [_, persian, arabic]) in entries() {
        for (template, foreign) in [(persian, "يكة"), (arabic, "یکپچژگ")] {
            let mut words = take_apart(template).1;
            for proper_name in ["JSON", "XML", "UTF", "Shift", "Ctrl", "sudoku convert"] {
                words = words.replace(proper_name, "");
            }
            let latin = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
            assert!(!words.as_bytes().windows(2).any(latin), "{name}: {words}");
            assert!(!words.contains(|letter| foreign.contains(letter)), "{name}: {words}");
        }
    }
}

#[test]
fn plurals_agree_with_the_count() {
    let say = |count: usize, language| render(&honeycomb::empty_cells(count), language);
    assert_eq!(say(1, Language::English), "1 cell is empty.");
    assert_eq!(say(2, Language::English), "2 cells are empty.");
    assert_eq!(
        [1, 2, 3, 11].map(|count| say(count, Language::Arabic)),
        ["خانة واحدة فارغة.", "خانتان فارغتان.", "3 خانات فارغة.", "11 خانة فارغة."]
    );
    assert_eq!([0, 100, 103, 111].map(|n| Language::Arabic.plural_form(n)), [4, 4, 2, 3]);
}

#[test]
fn local_numerals_change_numbers_but_not_quoted_text() {
    let text = common::sentences(common::rule_digits(8), Arg::Verbatim("a1".into()));
    assert_eq!(
        text.render(Locale { language: Language::Persian, local_numerals: true }),
        "در هر خانه رقمی از ۱ تا ۸ بنویسید. \u{2066}a1\u{2069}"
    );
}

#[test]
fn lists_read_as_prose() {
    let marks = common::marks(Arg::list([1usize, 2, 3]));
    assert_eq!(render(&marks, Language::English), "marks 1, 2 and 3");
}

#[test]
fn tags_match_by_their_first_part() {
    let found = ["fa-IR", "AR", "en_GB", "far", ""].map(Language::from_tag);
    use Language::*;
    assert_eq!(found, [Some(Persian), Some(Arabic), Some(English), None, None]);
}

#[test]
fn hints_name_what_they_change_in_every_language() {
    for shape in Shape::ALL {
        let puzzles =
            (0..6).map(|seed| Generator::new(shape, Level::Expert, seed).puzzle().unwrap());
        for step in puzzles.flat_map(|puzzle| Path::of(&puzzle, Rating::MAX).steps) {
            let changes = step.place.map_or(step.eliminate.clone(), |placed| vec![placed]);
            for language in Language::ALL {
                let words = render(&hints::reasoning(shape, &step), language);
                assert!(!words.contains(['{', '}', '|', '#']) && !words.contains("  "), "{words}");
                for change in &changes {
                    let cell = match shape {
                        Shape::Classic => {
                            common::number(common::cell_list(shape, CellSet::of(change.cell)))
                        }
                        Shape::Honeycomb => common::number(change.cell.number()),
                    };
                    assert!(words.contains(&render(&cell, language)), "{words}");
                    assert!(words.contains(change.digit.to_char()), "{words}");
                }
            }
        }
    }
}
