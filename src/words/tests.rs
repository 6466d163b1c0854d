//! Tests of plurals, numerals and lists, and of what hints and lessons must mention.

use super::*;
use crate::app::explanation::Explanation;
use crate::app::learn::Drill;
use crate::app::learn::examples;
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level, Rating, SolvePath, Step, Technique};
use crate::rules::{CellSet, Shape};

fn render(text: &Text, language: Language) -> String {
    text.render(Locale { language, local_numerals: false })
}

fn cells(shape: Shape, numbers: &[usize]) -> CellSet {
    numbers.iter().filter_map(|&number| shape.cell(number)).collect()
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
fn one_of_a_thing_is_singular_in_every_language() {
    let say = |text: Text| Language::ALL.map(|language| text.plain(language));
    assert_eq!(
        say(editor::undecided(1usize)),
        ["The shaded cell is undecided.", "خانهٔ رنگی هنوز قطعی نیست.", "لم تُحسم الخانة المظلّلة."]
    );
    assert_eq!(editor::undecided(4usize).plain_english(), "The 4 shaded cells are undecided.");

    let shape = Shape::Honeycomb;
    let one = cells(shape, &[17]);
    let two = cells(shape, &[17, 20]);
    assert_eq!(
        say(editor::spare(shape, one)),
        [
            "You could drop the clue in cell 17.",
            "رقمِ خانهٔ 17 را می‌توان برداشت.",
            "يمكن الاستغناء عن المعطى في الخانة 17."
        ]
    );
    assert!(editor::spare(shape, two).plain_english().ends_with("any one of cells 17 and 20."));
    assert!(editor::blame(shape, one).plain_english().starts_with("Without the clue in cell 17"));
    assert_eq!(
        [one, two]
            .map(|struck| notices::struck_answers(names::cell_list(shape, struck)).plain_english()),
        [
            "You struck out the right digit in cell 17.",
            "You struck out the right digits in cells 17 and 20."
        ]
    );
    assert_eq!(say(names::marks(Arg::list([4usize]))), ["mark 4", "یادداشت 4", "ملاحظة 4"]);
}

#[test]
fn a_template_cannot_follow_a_count_with_a_fixed_plural() {
    let found =
        ["The {count} shaded cells", "{games} games", "{count:# cell|# cells} is", "{cell} sees"];
    assert_eq!(found.map(format::checks::fixed_plural), [Some("cells"), Some("games"), None, None]);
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
    assert_eq!(
        found,
        [Some(Language::Persian), Some(Language::Arabic), Some(Language::English), None, None]
    );
}

/// Whether the words have `part` with no further digit on either side, so that `1` is not found in `r1c2` or `12`.
fn mentions(words: &str, part: &str) -> bool {
    words.match_indices(part).any(|(at, _)| {
        let glued = |symbol: Option<char>| {
            symbol.is_some_and(|next| next.is_ascii_alphanumeric() || next == '\u{202f}')
        };
        !glued(words[..at].chars().next_back()) && !glued(words[at + part.len()..].chars().next())
    })
}

#[test]
fn a_digit_inside_a_cells_name_is_no_mention_of_it() {
    assert!(mentions("1 in r2c3.", "1") && mentions("1 in r2c3.", "r2c3"));
    assert!(!mentions("1 in r2c3 and cell 12", "2"));
}

#[test]
fn hints_name_what_they_change_in_every_language() {
    for shape in Shape::MAIN {
        for seed in 0..6 {
            let puzzle = Generator::new(shape, Level::Expert, seed).puzzle().unwrap();
            let mut grid = Grid::new(&puzzle);
            for step in SolvePath::of(&puzzle, Rating::MAX).steps {
                for language in Language::ALL {
                    assert_names_its_changes(&step, &grid, language);
                }
                grid.apply(&step);
            }
        }
    }
}

/// With no board to look at, the short form alone must tell what changes.
fn assert_names_its_changes(step: &Step, grid: &Grid, language: Language) {
    let explanation = Explanation::new(step.clone(), grid.clone());
    let lines: Vec<String> =
        explain::short_form(&explanation).iter().map(|text| render(text, language)).collect();
    assert!(
        lines.iter().all(|line| !line.contains(['{', '}', '|', '#']) && !line.contains("  ")),
        "{lines:?}"
    );
    for change in step.place.iter().chain(&step.eliminate) {
        let cell = match grid.shape() {
            Shape::Honeycomb => common::number(change.cell.number()),
            shape => common::number(names::cell_list(shape, CellSet::of(change.cell))),
        };
        let cell = render(&cell, language);
        // Without the cell's name, a hexagon's number cannot pass for the digit.
        let names_change = |line: &String| {
            let without_cell = line.replacen(&format!(" {cell}"), " ", 1);
            mentions(line, &cell) && mentions(&without_cell, &change.digit.value().to_string())
        };
        assert!(lines.iter().any(names_change), "{lines:?}");
    }
}

#[test]
fn every_technique_has_a_lesson_and_a_drill_in_each_language() {
    for technique in Technique::ALL {
        let example = examples::any(technique, examples::kinds(technique)[0], 3).unwrap();
        let drill = Drill::new(technique, example).unwrap();
        let (idea, spot) = learn::lesson(technique);
        for text in [idea, spot, learn::drill_status(&drill).unwrap()] {
            let [english, persian, arabic] = Language::ALL.map(|language| render(&text, language));
            assert!(english != persian && persian != arabic, "{technique:?}");
            assert!(
                [english, persian, arabic]
                    .iter()
                    .all(|words| words.chars().count() > 30 && !words.contains(['{', '#']))
            );
        }
        for language in Language::ALL {
            assert_names_its_changes(drill.step(), drill.grid(), language);
        }
    }
}

#[test]
fn a_lone_arabic_zero_is_spelt_out() {
    let locale = Locale { language: Language::Arabic, local_numerals: true };
    assert_eq!([0usize, 10].map(|number| common::number(number).render(locale)), ["صفر", "١٠"]);
}
