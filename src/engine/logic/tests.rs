use proptest::prelude::*;

use super::arguments::ARGUMENTS;
use super::finders::FINDERS;
use super::technique::PatternForm;
use super::*;
use crate::engine::solve::Puzzle;
use crate::rules::{Cell, CellSet, Digit, DigitSet, Shape, Variant};
use crate::testing::{any_puzzle, board, seeded};
use Technique::{
    AlternatingChain, Bug, Claiming, GroupedSkyscraper, GroupedTurbotFish, GroupedTwoStringKite,
    HiddenPair, HiddenQuad, HiddenSingle, HiddenTriple, Jellyfish, LastCell, NakedPair, NakedQuad,
    NakedSingle, NakedTriple, Pointing, Skyscraper, Swordfish, TurbotFish, TwoStringKite,
    UniqueLoop, UniqueRectangle, VwxyzWing, WWing, WxyzWing, XChain, XWing, XyChain, XyWing,
    XyzWing,
};

/// Cells as row and column digits: `11 59` is r1c1 and r5c9.
pub(super) fn cells(names: &str) -> CellSet {
    let number = |name: &str| name.parse::<usize>().map(|rc| (rc / 10 - 1) * 9 + rc % 10).unwrap();
    names.split(' ').map(|name| Shape::Classic.cell(number(name)).unwrap()).collect()
}

pub(super) fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// An empty classic grid with restrictions: `11=12` leaves r1c1 only 1 and 2, and `5 Row1 11 15`
/// leaves row 1 only r1c1 and r1c5 for its 5.
fn position(setup: &str) -> Grid {
    position_under(Shape::Classic.into(), setup)
}

pub(super) fn position_under(variant: Variant, setup: &str) -> Grid {
    let shape = Shape::Classic;
    let mut grid = Grid::empty(variant);
    for rule in setup.split("; ") {
        if let Some((cell, kept)) = rule.split_once('=') {
            grid.eliminate(cells(cell).only().unwrap(), shape.digits() - digits(kept));
        } else {
            let [which, name, spots] = rule.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                panic!("{rule}")
            };
            let group = shape
                .groups()
                .iter()
                .find(|group| format!("{:?}{}", group.kind, group.number) == name)
                .unwrap();
            for cell in group.cells - cells(spots) {
                grid.eliminate(cell, digits(which));
            }
        }
    }
    grid
}

/// Takes the easiest step until it is one of this technique.
pub(super) fn first_use(mut grid: Grid, technique: Technique) -> (Grid, Step) {
    loop {
        let step = next_step(&grid, Rating::MAX).unwrap_or_else(|| panic!("no {technique:?}"));
        if step.technique == technique {
            return (grid, step);
        }
        grid.apply(&step);
    }
}

/// The technique, its rating, a position, and the digits and cells that it must eliminate there.
#[rustfmt::skip]
const ELIMINATIONS: &[(Technique, u8, &str, &str, &str)] = &[
    (Pointing, 26, "5 Box1 11 12", "5", "14 15 16 17 18 19"),
    (Claiming, 28, "5 Row1 11 12", "5", "21 22 23 31 32 33"),
    (NakedPair, 30, "11=12; 15=12", "12", "12 13 14 16 17 18 19"),
    (NakedTriple, 36, "11=12; 14=23; 17=13", "123", "12 13 15 16 18 19"),
    (NakedQuad, 50, "11=12; 14=23; 17=34; 18=14", "1234", "12 13 15 16 19"),
    (HiddenPair, 34, "12 Row1 11 15", "3456789", "11 15"),
    (HiddenTriple, 40, "123 Row1 11 14 17", "456789", "11 14 17"),
    (HiddenQuad, 54, "1234 Row1 11 12 14 17", "56789", "11 12 14 17"),
    (XWing, 32, "5 Row1 11 15; 5 Row5 51 55", "5", "21 25 31 35 41 45 61 65 71 75 81 85 91 95"),
    (Swordfish, 38, "5 Row1 11 14; 5 Row4 44 47; 5 Row7 71 77", "5",
        "21 24 27 31 34 37 51 54 57 61 64 67 81 84 87 91 94 97"),
    (Jellyfish, 52, "5 Row1 11 12 14 17; 5 Row2 21 22 24 27; 5 Row4 41 42 44 47; 5 Row7 71 72 74 77", "5",
        "31 32 34 37 51 52 54 57 61 62 64 67 81 82 84 87 91 92 94 97"),
    (Skyscraper, 40, "5 Row1 11 15; 5 Row5 51 56", "5", "26 36 45 65"),
    (TwoStringKite, 41, "5 Row1 12 17; 5 Column1 21 71", "5", "77"),
    (TurbotFish, 42, "5 Box1 11 33; 5 Row7 73 77", "5", "17"),
    (GroupedSkyscraper, 43, "5 Row1 11 14 15; 5 Row5 51 56", "5", "26 36"),
    (GroupedTwoStringKite, 43, "5 Row1 12 13 17; 5 Column1 21 71", "5", "77"),
    (GroupedTurbotFish, 43, "5 Box1 12 13 21 31; 5 Row7 71 77", "5", "17"),
    (XyWing, 42, "11=12; 15=13; 51=23", "3", "55"),
    (XyzWing, 44, "11=123; 22=13; 15=23", "3", "12 13"),
    (WxyzWing, 55, "11=123; 14=234; 15=234; 22=14", "4", "12 13 24 25 26"),
    (VwxyzWing, 63, "11=1235; 14=2345; 15=2345; 16=2345; 22=14", "4", "12 13 24 25 26"),
    (WWing, 66, "11=12; 55=12; 1 Row9 91 95", "2", "15 51"),
    (UniqueRectangle, 45, "11=12; 14=12; 21=12", "12", "24"),
    (UniqueRectangle, 45, "11=12; 21=12; 14=123; 24=123", "3", "15 16 25 26 34 35 36 44 54 64 74 84 94"),
    (UniqueRectangle, 46, "11=12; 21=12; 14=123; 24=124; 54=34", "34", "34 44 64 74 84 94"),
    (UniqueRectangle, 45, "11=12; 21=12; 1 Column4 14 24", "2", "14 24"),
    (UniqueLoop, 46, "11=12; 14=12; 24=12; 27=12; 37=12", "12", "31"),
    (XChain, 54, "5 Row1 11 15; 5 Row5 55 59; 5 Row9 99 92", "5", "22 32 71 81"),
    (XyChain, 68, "11=12; 15=23; 55=34; 59=14", "1", "19 51"),
    (AlternatingChain, 71, "1 Row1 11 15; 2 Column5 15 55; 59=12", "1", "51"),
];

/// As above, with the digit and cell that the technique must place.
#[rustfmt::skip]
const PLACEMENTS: &[(Technique, u8, &str, &str, &str)] = &[
    (HiddenSingle, 12, "5 Box1 22", "5", "22"),
    (HiddenSingle, 15, "5 Row2 22", "5", "22"),
    (NakedSingle, 23, "22=5", "5", "22"),
    (Pointing, 17, "5 Box1 11 12; 5 Box2 14 25", "5", "25"),
    (HiddenPair, 20, "12 Row1 11 15; 3 Row1 11 19", "3", "19"),
    (HiddenTriple, 25, "123 Row1 11 14 17; 4 Row1 11 14 19", "4", "19"),
];

#[test]
fn each_technique_eliminates_what_it_should() {
    for &(technique, rating, setup, gone, from) in ELIMINATIONS {
        let (_, step) = first_use(position(setup), technique);
        let expected = Grid::empty(Shape::Classic.into()).existing(cells(from), digits(gone));
        assert_eq!(
            (step.rating.0, step.eliminate, step.place),
            (rating, expected, None),
            "{setup}"
        );
    }
}

#[test]
fn each_technique_places_what_it_should() {
    for &(technique, rating, setup, digit, cell) in PLACEMENTS {
        let step = next_step(&position(setup), Rating::MAX).unwrap();
        let place = Grid::empty(Shape::Classic.into()).existing(cells(cell), digits(digit)).pop();
        assert_eq!(
            (step.technique, step.rating.0, step.place),
            (technique, rating, place),
            "{setup}"
        );
    }
}

#[test]
fn the_last_cell_of_a_group_is_the_easiest_step() {
    let line = ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let path = SolvePath::of(&Puzzle::new(board(line)).unwrap(), Rating::MAX);
    assert_eq!((path.steps[0].technique, path.rating()), (LastCell, Some(Rating(10))));
}

#[test]
fn a_grave_leaves_its_one_exit_the_extra_digit() {
    let puzzle = Puzzle::new(board(
        "3..98...4...4..2...1.6..35.6.....42...........48.....6.34..8.9...6..5...9...74..5",
    ))
    .unwrap();
    let (grid, step) = first_use(Grid::new(&puzzle), Bug);
    let exit = (grid.open() - grid.pairs()).only().unwrap();
    assert_eq!((grid.candidates(exit) - step.eliminated(exit)).only(), puzzle.solution().get(exit));
}

#[test]
fn finders_are_listed_easiest_first() {
    assert!(FINDERS.is_sorted_by_key(|finder| finder.easiest().1));
    assert!(
        FINDERS.iter().all(|finder| finder
            .finds
            .is_sorted_by_key(|technique| technique.rating_in(finder.form)))
    );
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
}

#[test]
fn each_technique_has_one_plain_rating_and_a_documented_name() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md"));
    for technique in Technique::ALL {
        let finders = if technique.is_argument() { ARGUMENTS } else { FINDERS };
        let rows = finders.iter().filter(|finder| finder.finds.contains(&technique));
        // A technique about sums has a row for each number of cells instead.
        let plain = rows.clone().filter(|finder| finder.form == PatternForm::Plain).count();
        assert!(plain == 1 || (technique.needs_rule() && rows.count() > 0), "{technique:?}");
        let name = technique.name();
        assert_eq!(Technique::from_name(name), Some(technique));
        assert_eq!(name.replace('_', ""), format!("{technique:?}").to_lowercase());
        assert_eq!(serde_json::json!(technique), name);
        assert!(manual.contains(&format!("`{}`", name.trim_start_matches("grouped_"))), "{name}");
    }
    assert_eq!(Technique::from_name("guess"), None);
}

pub(super) fn below_master() -> impl Iterator<Item = Technique> {
    Technique::ALL
        .into_iter()
        .filter(|technique| !technique.is_master() && !technique.is_argument())
}

fn is_true(puzzle: &Puzzle, cell: Cell, digit: Digit) -> bool {
    puzzle.solution().get(cell) == Some(digit)
}

pub(super) fn assert_sound(puzzle: &Puzzle, grid: &Grid, step: &Step) {
    assert!(step.place.is_some() || !step.eliminate.is_empty());
    assert!(
        step.place.is_none_or(|candidate| is_true(puzzle, candidate.cell, candidate.digit)),
        "{step:?}"
    );
    for candidate in &step.eliminate {
        assert!(
            grid.candidates(candidate.cell).contains(candidate.digit)
                && !is_true(puzzle, candidate.cell, candidate.digit),
            "{step:?}"
        );
    }
    if let Detail::Chain(nodes) = &step.detail {
        let holds = |node: &Node| node.cells.iter().any(|cell| is_true(puzzle, cell, node.digit));
        for (index, link) in nodes.windows(2).enumerate() {
            let true_ends = link.iter().filter(|node| holds(node)).count();
            assert!(if index % 2 == 0 { true_ends >= 1 } else { true_ends <= 1 }, "{step:?}");
        }
    }
}

fn effect(step: &Step) -> (Option<Candidate>, Vec<(usize, usize)>) {
    let mut gone: Vec<_> = step
        .eliminate
        .iter()
        .map(|candidate| (candidate.cell.number(), candidate.digit.value()))
        .collect();
    gone.sort_unstable();
    (step.place, gone)
}

/// The step is among its technique's instances, in full if it was cut down to leave a single.
fn assert_listed(grid: &Grid, step: &Step) {
    let cut_down = step.place.is_some() && !step.eliminate.is_empty();
    let matches = |other: &Step| {
        if cut_down {
            other.place.is_none()
                && other.cells == step.cells
                && step.eliminate.iter().all(|gone| other.eliminate.contains(gone))
        } else {
            effect(other) == effect(step)
        }
    };
    assert!(instances(grid, step.technique).iter().any(matches), "{step:?}");
}

/// Checks every instance of every technique below master at every hard point, not only the step that is taken.
fn assert_all_sound(puzzle: &Puzzle) -> Vec<Technique> {
    assert_eq!(crate::testing::naive::solutions(puzzle.clues(), 2), [*puzzle.solution()]);
    let mut grid = Grid::new(puzzle);
    let mut seen = Vec::new();
    for (index, step) in SolvePath::of(puzzle, Rating::MAX).steps.into_iter().enumerate() {
        assert_sound(puzzle, &grid, &step);
        if step.technique.is_master() {
            grid.apply(&step);
            continue;
        }
        assert_listed(&grid, &step);
        // A few easy points too, where singles lie about and patterns are degenerate.
        let is_checked = step.rating >= Rating(23) || index % 20 == 0;
        if !is_checked {
            grid.apply(&step);
            continue;
        }
        for technique in below_master() {
            let all = instances(&grid, technique);
            assert!(all.is_sorted_by_key(|other| other.rating));
            for other in all {
                assert_sound(puzzle, &grid, &other);
                assert_eq!(other.technique, technique);
                assert!((step.rating..=Rating::EXPERT).contains(&other.rating), "{other:?}");
                seen.push(other.technique);
            }
        }
        grid.apply(&step);
    }
    seen
}

#[test]
fn each_fixture_is_among_the_instances() {
    for &(technique, _, setup, ..) in ELIMINATIONS.iter().chain(PLACEMENTS) {
        let (grid, step) = first_use(position(setup), technique);
        assert_listed(&grid, &step);
    }
}

#[test]
fn planted_instances_are_each_found_once_beside_an_easier_step() {
    #[rustfmt::skip]
    let planted: &[(Technique, &str, &[&str])] = &[
        (NakedSingle, "11=1; 55=2", &["11", "55", "99"]),
        // The first is alone in its row as well as its box.
        (HiddenSingle, "5 Box1 22; 5 Row2 22; 6 Row5 55", &["22", "55"]),
        // The first lies in a row and in a box.
        (NakedPair, "11=12; 12=12; 51=34; 55=34", &["11 12", "51 55"]),
        (XWing, "5 Row1 11 15; 5 Row5 51 55; 6 Column2 22 72; 6 Column7 27 77",
            &["11 15 51 55", "22 27 72 77"]),
        (XyWing, "11=12; 15=13; 51=23; 33=45; 37=46; 73=56", &["11 15 51", "33 37 73"]),
        (Skyscraper, "5 Row1 11 15; 5 Row5 51 56; 6 Row2 22 27; 6 Row7 72 78",
            &["11 15 51 56", "22 27 72 78"]),
        (UniqueRectangle, "11=12; 14=12; 21=12; 42=34; 47=34; 52=34",
            &["11 14 21 24", "42 47 52 57"]),
        // Two strong links from one cell make no chain.
        (TurbotFish, "5 Row1 11 12; 5 Column1 11 51", &[]),
    ];
    for &(technique, setup, expected) in planted {
        let found = instances(&position(&format!("{setup}; 99=9")), technique);
        let found: Vec<_> = found.iter().map(|step| step.cells).collect();
        assert_eq!(found, expected.iter().map(|names| cells(names)).collect::<Vec<_>>(), "{setup}");
    }
}

#[test]
fn a_pattern_that_leaves_a_single_is_listed_in_full() {
    let grid = position("5 Box1 11 12; 5 Box2 14 25");
    let [step] = &instances(&grid, Pointing)[..] else { panic!() };
    assert_eq!((step.rating, step.place), (Rating(26), None));
    assert_eq!(step.eliminate, grid.existing(cells("14 17 18 19"), digits("5")));
}

#[test]
fn of_chains_with_one_effect_the_shortest_is_listed() {
    // From r1c1 to r5c9 through r1c5 and r5c5, or the long way round through r8c5 and r8c6.
    let long = "11=12; 15=23; 85=35; 86=56; 56=46; 59=14";
    let lengths = |setup: &str| -> Vec<usize> {
        let grid = position(setup);
        let gone = grid.existing(cells("19 51"), digits("1"));
        let chains = instances(&grid, XyChain).into_iter().filter(|step| step.eliminate == gone);
        chains.map(|step| step.cells.len()).collect()
    };
    assert_eq!(lengths(long), [6]);
    assert_eq!(lengths(&format!("{long}; 55=34")), [4]);
}

/// As `ELIMINATIONS`, on an empty honeycomb, whose cells go by number.
#[rustfmt::skip]
const HONEYCOMB: &[(Technique, u8, &str, &str, &str)] = &[
    (NakedSingle, 23, "16=5", "", ""),
    (NakedPair, 30, "8=12; 13=12", "12", "9 10 11 12"),
    (NakedTriple, 36, "8=12; 10=23; 13=13", "123", "9 11 12"),
    (NakedQuad, 50, "8=12; 9=23; 12=34; 13=14", "1234", "10 11"),
    (XyWing, 42, "8=12; 13=13; 30=23", "3", "7 12 17 28 31"),
    (XyzWing, 44, "8=123; 13=13; 14=23", "3", "9 10"),
    (WxyzWing, 55, "8=123; 12=234; 13=234; 14=14", "4", "9 10 17 18"),
    (VwxyzWing, 63, "8=1235; 11=2345; 12=2345; 13=2345; 14=14", "4", "9 10 17 18"),
    (XyChain, 68, "1=12; 19=23; 23=34; 13=14", "1", "6 9 10 11 17"),
];

#[test]
fn each_technique_of_the_honeycomb_works_there() {
    let shape = Shape::Honeycomb;
    let cell = |number: &str| shape.cell(number.parse().unwrap()).unwrap();
    for &(technique, rating, setup, gone, from) in HONEYCOMB {
        let mut grid = Grid::empty(shape.into());
        for (number, kept) in setup.split("; ").map(|rule| rule.split_once('=').unwrap()) {
            grid.eliminate(cell(number), shape.digits() - digits(kept));
        }
        let step = next_step(&grid, Rating::MAX).unwrap();
        let eliminate = grid.existing(from.split_whitespace().map(cell).collect(), digits(gone));
        let singles = grid.open().filter(|cell| grid.candidates(cell).len() == 1);
        let place = grid.existing(singles, shape.digits()).pop();
        assert_eq!(
            (step.technique, step.rating.0, &step.eliminate, step.place),
            (technique, rating, &eliminate, place),
            "{setup}"
        );
        assert_listed(&grid, &step);
    }
    for technique in Technique::ALL.into_iter().filter(|technique| !technique.needs_rule()) {
        assert!(technique.applies_to(Shape::Classic.tables()));
        let has_fixture = HONEYCOMB.iter().any(|&(tested, ..)| tested == technique);
        assert_eq!(
            technique.applies_to(shape.tables()),
            has_fixture || technique.is_master(),
            "{technique:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn classic_steps_are_sound(puzzle in any_puzzle(Shape::Classic)) {
        assert_all_sound(&puzzle);
    }

    #[test]
    fn honeycomb_steps_are_sound_and_need_no_complete_group(puzzle in any_puzzle(Shape::Honeycomb)) {
        let allowed = [NakedSingle, NakedPair, NakedTriple, NakedQuad, XyWing, XyzWing, WxyzWing, VwxyzWing, XyChain];
        prop_assert!(assert_all_sound(&puzzle).iter().all(|technique| allowed.contains(technique)));
    }
}
