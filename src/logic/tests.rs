use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, CellSet, Digit, DigitSet, Shape};
use crate::testing::{any_puzzle, board, seeded};
use Technique::*;

/// Cells as row and column digits: `11 59` is r1c1 and r5c9.
fn cells(names: &str) -> CellSet {
    let number = |name: &str| name.parse::<usize>().map(|rc| (rc / 10 - 1) * 9 + rc % 10).unwrap();
    names.split(' ').map(|name| Shape::Classic.cell(number(name)).unwrap()).collect()
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// An empty classic grid with restrictions: `11=12` leaves r1c1 only 1 and 2, and `5 Row1 11 15`
/// leaves row 1 only r1c1 and r1c5 for its 5.
fn position(setup: &str) -> Grid {
    let (shape, mut grid) = (Shape::Classic, Grid::empty(Shape::Classic));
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
                .find(|g| format!("{:?}{}", g.kind, g.number) == name)
                .unwrap();
            (group.cells - cells(spots))
                .iter()
                .for_each(|cell| grid.eliminate(cell, digits(which)));
        }
    }
    grid
}

/// Takes the easiest step until it is one of this technique.
fn first_use(mut grid: Grid, technique: Technique) -> (Grid, Step) {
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
        let expected = Grid::empty(Shape::Classic).existing(cells(from), digits(gone));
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
        let place = Grid::empty(Shape::Classic).existing(cells(cell), digits(digit)).pop();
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
    let path = Path::of(&Puzzle::new(board(line)).unwrap(), Rating::MAX);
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
    assert!(FINDERS.is_sorted_by_key(|(floor, _)| floor));
}

fn is_true(puzzle: &Puzzle, cell: Cell, digit: Digit) -> bool {
    puzzle.solution().get(cell) == Some(digit)
}

fn assert_sound(puzzle: &Puzzle, grid: &Grid, step: &Step) {
    assert!(step.place.is_some() || !step.eliminate.is_empty());
    assert!(step.place.is_none_or(|it| is_true(puzzle, it.cell, it.digit)), "{step:?}");
    for it in &step.eliminate {
        assert!(
            grid.candidates(it.cell).contains(it.digit) && !is_true(puzzle, it.cell, it.digit),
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

/// Checks what every finder offers at every hard point, not only the step that is taken.
fn assert_all_sound(puzzle: &Puzzle) -> Vec<Technique> {
    assert_eq!(crate::naive::solutions(puzzle.clues(), 2), [*puzzle.solution()]);
    let (mut grid, mut seen) = (Grid::new(puzzle), Vec::new());
    for step in Path::of(puzzle, Rating::MAX).steps {
        assert_sound(puzzle, &grid, &step);
        for (_, find) in FINDERS.iter().filter(|_| step.rating >= Rating(23)) {
            if let Some(other) = find(&grid) {
                assert_sound(puzzle, &grid, &other);
                assert!(other.rating >= step.rating, "{other:?}");
                seen.push(other.technique);
            }
        }
        grid.apply(&step);
    }
    seen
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
