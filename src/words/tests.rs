use super::*;
use crate::app::learn::Drill;
use crate::engine::examples::{Example, boards};
use crate::engine::generate::Generator;
use crate::engine::logic::{
    Claim, Grid, Level, Line, Rating, SolvePath, Step, Technique, next_step,
};
use crate::engine::solve::Puzzle;
use crate::rules::{CellSet, Digit, Shape};
use crate::testing::board;

fn render(text: &Text, language: Language) -> String {
    text.render(Locale { language, local_numerals: false })
}

fn cells(shape: Shape, numbers: &[usize]) -> CellSet {
    numbers.iter().filter_map(|&it| shape.cell(it)).collect()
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
    let (one, two) = (cells(shape, &[17]), cells(shape, &[17, 20]));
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
        [one, two].map(|it| notices::struck_answers(names::cell_list(shape, it)).plain_english()),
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
    use Language::*;
    assert_eq!(found, [Some(Persian), Some(Arabic), Some(English), None, None]);
}

/// Whether the words have `part` with no further digit on either side, so that `1` is not found in `r1c2` or `12`.
fn mentions(words: &str, part: &str) -> bool {
    words.match_indices(part).any(|(at, _)| {
        let glued = |symbol: Option<char>| {
            symbol.is_some_and(|it| it.is_ascii_alphanumeric() || it == '\u{202f}')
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
    for shape in Shape::ALL {
        for puzzle in
            (0..6).map(|seed| Generator::new(shape, Level::Expert, seed).puzzle().unwrap())
        {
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

fn assert_names_its_changes(step: &Step, grid: &Grid, language: Language) {
    let lines: Vec<String> =
        explain::lines(step, grid).iter().map(|line| render(line, language)).collect();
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
        let says_it = |line: &String| {
            mentions(line, &cell)
                && mentions(
                    &line.replacen(&format!(" {cell}"), " ", 1),
                    &change.digit.value().to_string(),
                )
        };
        assert!(lines.iter().any(says_it), "{lines:?}");
    }
}

#[test]
fn a_wing_says_each_link_of_its_reason() {
    let mut grid = Grid::new(&Puzzle::new(board(".6..7.....4.551...4...12.....3.")).unwrap());
    let wing = loop {
        match next_step(&grid, Rating::MAX).unwrap() {
            step if step.technique == Technique::XyWing => break step,
            step => grid.apply(&step),
        }
    };
    let lines: Vec<String> = explain::lines(&wing, &grid).iter().map(Text::plain_english).collect();
    assert_eq!(
        lines,
        [
            "XY-wing: This rules out 6 in cell 21. Here is why.",
            "This builds on earlier steps, which ruled out 2, 3 and 8 in cell 9.",
            "Suppose cell 17 is not 6.",
            "Without 6, cell 17 has only 8 left, so it is 8.",
            "If cell 17 is 8, that rules out 8 in cell 12 (same diagonal).",
            "Without 8, cell 12 has only 7 left, so it is 7.",
            "If cell 12 is 7, that rules out 7 in cell 9 (same row).",
            "Without 7, cell 9 has only 6 left, so it is 6.",
            "So either cell 17 is 6, or else cell 9 is 6.",
            "Either way there is no 6 in cell 21: it shares a group with cell 17 (same ring) and cell 9 (same diagonal).",
        ]
    );
}

#[test]
fn every_technique_has_a_lesson_and_a_drill_in_each_language() {
    for technique in Technique::ALL {
        let example = Example::any(technique, boards(technique)[0], 3).unwrap();
        let drill = Drill::new(technique, example).unwrap();
        let (idea, spot) = learn::lesson(technique);
        for text in [idea, spot, learn::drill_status(&drill).unwrap()] {
            let [english, persian, arabic] = Language::ALL.map(|language| render(&text, language));
            assert!(english != persian && persian != arabic, "{technique:?}");
            assert!(
                [english, persian, arabic]
                    .iter()
                    .all(|it| it.chars().count() > 30 && !it.contains(['{', '#']))
            );
        }
        Language::ALL
            .iter()
            .for_each(|&it| assert_names_its_changes(drill.step(), drill.grid(), it));
    }
}

#[test]
fn each_group_is_named_beside_the_cells_that_it_ties() {
    let shape = Shape::Classic;
    let cells =
        |numbers: &[usize]| numbers.iter().filter_map(|&it| shape.cell(it)).collect::<CellSet>();
    let from = Claim { digit: Digit::new(5).unwrap(), cells: cells(&[41]) };
    let groups = Vec::from_iter(
        shape.groups().iter().filter(|it| it.cells.meets(from.cells)).take(2).copied(),
    );
    let line = Line::Excludes { from, cells: cells(&[5, 44, 45]), groups };
    let example = Example::first(Technique::LastCell, shape).unwrap();
    let step = next_step(&example.grid, Rating::MAX).unwrap();
    assert_eq!(
        explain::say(&step, shape, &[Line::Pattern, line])[1].plain_english(),
        "If r5c5 is 5, that rules out 5 in r5c8 and r5c9 (same row) and r1c5 (same column)."
    );
}

#[test]
fn a_lone_arabic_zero_is_spelt_out() {
    let locale = Locale { language: Language::Arabic, local_numerals: true };
    assert_eq!([0usize, 10].map(|it| common::number(it).render(locale)), ["صفر", "١٠"]);
}
