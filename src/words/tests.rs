use super::*;
use crate::engine::generate::Generator;
use crate::engine::logic::{Level, Path, Rating};
use crate::rules::{CellSet, Shape};

fn render(text: &Text, language: Language) -> String {
    text.render(Locale { language, local_numerals: false })
}

#[test]
fn plurals_agree_with_the_count() {
    let say = |count: usize, language| render(&blank::empty_cells(count), language);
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
    let marks = names::marks(Arg::list([1usize, 2, 3]));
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
                            common::number(names::cell_list(shape, CellSet::of(change.cell)))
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
