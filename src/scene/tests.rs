//! Tests of what scenes show, and of where they put it.

use proptest::prelude::*;

use super::geometry::Point;
use super::*;
use crate::app::explanation::Explanation;
use crate::app::letters::Letters;
use crate::engine::examples::Example;
use crate::engine::generate::sample;
use crate::engine::logic::{Grid, Rating, SolvePath, Technique, instances};
use crate::rules::{Digit, DigitSet, GroupKind, Kind};
use crate::testing::{any_puzzle, any_shape, board, seeded};

#[test]
fn every_point_near_a_centre_is_in_that_cell() {
    for shape in Shape::MAIN {
        let geometry = Geometry::of(shape);
        for cell in shape.cells() {
            assert_eq!(geometry.cell_at(geometry.centre(cell).plus(point(30, -25))), Some(cell));
        }
        assert_eq!(geometry.cell_at(geometry.size().plus(point(50, 50))), None);
    }
}

#[test]
fn a_groups_border_leaves_out_the_edges_inside_it() {
    let edges = |shape: Shape, kind| {
        let group = shape.groups().iter().find(|group| group.kind == kind).unwrap();
        Geometry::of(shape).border(group.cells).len()
    };
    assert_eq!(edges(Shape::Classic, GroupKind::Row), 20);
    assert_eq!(edges(Shape::Classic, GroupKind::Box), 12);
    // Eighteen outside, and six around its centre.
    assert_eq!(edges(Shape::Honeycomb, GroupKind::Ring), 24);
}

#[test]
fn a_lit_digit_picks_out_its_marks_in_blank_cells_only() {
    let mut scene = Scene::of(board("1.............................."));
    let geometry = Geometry::of(scene.shape);
    let lit = Digit::new(2).unwrap();
    let cell = |number| Shape::Honeycomb.cell(number).unwrap();
    scene.edit(cell(1)).marks = DigitSet::of(lit);
    scene.edit(cell(2)).marks = scene.shape.digits();
    scene.edit(cell(3)).marks = scene.shape.digits().without(lit);
    assert_eq!(scene.lit_marks().len(), 0);
    scene.light(Some(lit));
    let place = geometry.centre(cell(2)).plus(geometry.mark(lit));
    assert_eq!(scene.lit_marks(), [(place, geometry.mark_size)]);
}

fn outline_classes(scene: &Scene) -> Vec<&'static str> {
    scene.outlines().strokes.iter().map(|stroke| stroke.class).collect()
}

#[test]
fn the_cursor_leaves_a_doubtful_cell_its_dots() {
    let mut scene = Scene::of(Board::empty(Shape::Classic));
    let cell = CellSet::of(Cell::FIRST);
    scene.flag(cell, Flag::Selected);
    assert_eq!(outline_classes(&scene), ["chosen"]);
    scene.flag(cell, Flag::Target);
    assert_eq!(outline_classes(&scene), ["targets"]);
}

#[test]
fn paper_tells_corner_marks_from_candidates() {
    let mut scene = Scene::of(Board::empty(Shape::Classic));
    let three = DigitSet::of(Digit::new(3).unwrap());
    scene.edit(Cell::FIRST).corner = three;
    scene.edit(Cell::FIRST).marks = three;
    let mut drawing = Drawing::default();
    drawing.add_marks(&scene);
    let is_italic =
        |label: &Label| ink::properties(label.class).contains(&("font-style", "italic"));
    assert_eq!(drawing.labels.iter().map(is_italic).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn check_outlines_each_broken_group() {
    // Cells 6 and 17 share only the ring around cell 12.
    let scene = Scene::checked(&board("1....4..........4.............."));
    let numbers = |cells: &CellSet| cells.iter().map(Cell::number).collect::<Vec<_>>();
    assert_eq!(scene.broken.iter().map(numbers).collect::<Vec<_>>(), [[6, 7, 11, 13, 17, 18]]);
    assert!(scene.outlines().strokes.iter().any(|stroke| stroke.class == "broken"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_digits_stay_on_their_tile_and_off_each_other(shape in any_shape(), marks: u16, corner: u16) {
        let digits = |bits: u16| -> DigitSet { shape.digits().filter(|digit: Digit| bits & (1 << digit.index()) != 0) };
        let look = CellLook { marks: digits(marks), corner: digits(corner), ..CellLook::default() };
        let glyphs = look.glyphs(shape);
        let half = Geometry::of(shape).tile_size().times(1, 2);
        prop_assert_eq!(glyphs.len(), look.marks.len() + look.corner.len());
        if look.marks.len() <= 5 || look.corner.len() <= 5 {
            prop_assert!(glyphs.iter().all(|glyph| glyph.size == Geometry::of(shape).mark_size));
        }
        // A digit is about five ninths as wide as its type is high, and three quarters as tall.
        let reach = |glyph: &Glyph| point(glyph.size * 5 / 18, glyph.size * 3 / 8);
        for (index, a) in glyphs.iter().enumerate() {
            prop_assert!(a.at.x.abs() + reach(a).x <= half.x && a.at.y.abs() + reach(a).y <= half.y, "{a:?}");
            for b in &glyphs[..index] {
                let Point { x, y } = a.at.minus(b.at);
                let room = reach(a).plus(reach(b));
                prop_assert!(x.abs() >= room.x || y.abs() >= room.y, "{a:?} {b:?}");
            }
        }
    }
}

/// Each letter is in its own cell, large enough to read, and over no digit, mark or other letter.
fn assert_letters_are_clear(scene: &Scene) {
    let geometry = Geometry::of(scene.shape);
    let tags = scene.over().tags;
    let lettered = scene.shape.cells().filter(|cell| scene.cell(cell).letter.is_some());
    assert_eq!(tags.len(), lettered.len());
    let mut written = Vec::new();
    for cell in scene.shape.cells() {
        let look = scene.cell(cell);
        let centre = geometry.centre(cell);
        if look.digit.is_some() {
            written.push((centre, geometry.digit_size));
        }
        let shown =
            look.glyphs(scene.shape).into_iter().filter(|glyph| glyph.role != Some(Role::Idle));
        written.extend(shown.map(|glyph| (centre.plus(glyph.at), glyph.size)));
    }
    for (cell, tag) in lettered.iter().zip(&tags) {
        let away = |cell| geometry.centre(cell).minus(tag.at).length();
        assert!(scene.shape.cells().iter().all(|other| away(cell) <= away(other)), "{tag:?}");
        assert!(tag.radius * 3 >= geometry.mark_size, "{tag:?}");
        for &(middle, size) in &written {
            let Point { x, y } = tag.at.minus(middle);
            let gap = point((x.abs() - size * 5 / 18).max(0), (y.abs() - size * 3 / 8).max(0));
            assert!(gap.length() + 1 >= tag.radius, "{tag:?}");
        }
        let is_apart = |other: &Tag| other.at.minus(tag.at).length() >= other.radius + tag.radius;
        assert!(tags.iter().all(|other| other == tag || is_apart(other)));
    }
}

#[test]
fn no_letter_covers_a_sum_on_the_killer_honeycomb() {
    let sudoku = sample(Kind::KillerHoneycomb);
    let mut scene = Scene::of(&sudoku);
    let cells = scene.shape.cells();
    scene.show(cells, scene.shape.digits().filter(|digit| digit.value() != 4), None);
    scene.add_letters(&Letters::default().and([cells]), vec![cells]);
    assert_letters_are_clear(&scene);
    let sums = Drawing::signs(sudoku.variant()).labels;
    assert!(!sums.is_empty());
    for tag in scene.over().tags {
        assert!(sums.iter().all(|sum| sum.at.minus(tag.at).length() >= tag.radius + 8), "{tag:?}");
    }
}

#[test]
fn a_quadruples_circle_covers_no_candidate() {
    for has_heading in [false, true] {
        for count in 1..=9 {
            let marks = DigitSet::first_n(count);
            let look = CellLook { marks, has_heading, touches_circle: true, ..CellLook::default() };
            let glyphs = look.glyphs(Shape::Classic);
            assert_eq!(glyphs.len(), count);
            for Glyph { at, size, .. } in glyphs {
                let outermost = point(at.x.abs() + size * 5 / 18, at.y.abs() + size * 3 / 8);
                assert!(point(50, 50).minus(outermost).length() >= 25, "{at:?} of {count}");
            }
        }
    }
}

#[test]
fn a_long_chain_has_an_arrow_for_each_link_between_cells() {
    let grid = Example::first(Technique::XyChain, Kind::Classic).unwrap().grid;
    let chains = instances(&grid, Technique::AlternatingChain);
    let scenes =
        chains.into_iter().map(|step| Scene::of_explanation(&Explanation::new(step, grid.clone())));
    let counts: Vec<_> = scenes.map(|scene| scene.arrows.len()).collect();
    assert!(!counts.contains(&0) && counts.iter().any(|&count| count > 8), "{counts:?}");
}

fn first_example(technique: Technique, shape: Shape) -> Explanation {
    let grid = Example::first(technique, shape.into()).unwrap().grid;
    Explanation::new(instances(&grid, technique).remove(0), grid)
}

#[test]
fn each_part_of_a_pattern_has_its_own_line() {
    let classes = |technique| {
        let scene = Scene::of_explanation(&first_example(technique, Shape::Classic));
        let mut classes = outline_classes(&scene);
        classes.dedup();
        classes
    };
    assert_eq!(classes(Technique::XWing), ["rim base", "rim cover-line", "targets"]);
    assert_eq!(classes(Technique::XyWing), ["rim pivot", "rim pivot-core", "rim wing", "targets"]);
}

#[test]
fn a_honeycomb_subset_shades_every_cell_that_sees_all_of_it() {
    let mut outside = 0;
    for technique in [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad] {
        let explanation = first_example(technique, Shape::Honeycomb);
        let step = &explanation.step;
        let scene = Scene::of_explanation(&explanation);
        assert_eq!(scene.flagged(Flag::Area), scene.shape.tables().common_peers(step.cells));
        assert!(scene.flagged(Flag::Target).is_subset(scene.flagged(Flag::Area)));
        outside += (scene.flagged(Flag::Target) - step.groups[0].cells).len();
    }
    assert!(outside > 0);
}

/// Every point that the drawing's arrows pass through.
fn arrow_points(drawing: &Drawing) -> Vec<Point> {
    let shafts = drawing
        .strokes
        .iter()
        .filter(|stroke| stroke.class.starts_with("arrows") && !stroke.class.ends_with("head"));
    let pairs = shafts
        .flat_map(|stroke| stroke.path.split(['M', 'L']))
        .filter_map(|pair| pair.split_once(' '));
    pairs.map(|(x, y)| point(x.parse().unwrap(), y.parse().unwrap())).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_line_shows_what_the_reason_uses_and_no_arrow_covers_a_digit(puzzle in any_shape().prop_flat_map(any_puzzle)) {
        let mut grid = Grid::new(&puzzle);
        let mut arrows = 0;
        for step in SolvePath::of(&puzzle, Rating::MAX).steps {
            let mut explanation = Explanation::new(step.clone(), grid.clone());
            for _ in 0..explanation.lines().len() {
                let mut scene = Scene::of(grid.board());
                scene.show_explanation(&explanation);
                let used = step.because(&grid).into_iter().flat_map(|fact| fact.options(&grid));
                for candidate in used.chain(step.eliminate.iter().copied()) {
                    let look = scene.cell(candidate.cell);
                    prop_assert!(look.lent.contains(candidate.digit), "{step:?}");
                }
                for cell in grid.open() {
                    let look = scene.cell(cell);
                    let is_crossed = |digit| matches!(look.role(digit), Some(Role::False | Role::Earlier));
                    prop_assert!((look.lent - grid.candidates(cell)).iter().all(is_crossed));
                }
                let points = arrow_points(&scene.over());
                let obstacles = arrows::obstacles(&scene);
                prop_assert!(points.iter().all(|&at| arrows::is_clear(at, &obstacles)));
                assert_letters_are_clear(&scene);
                arrows += points.len();
                explanation.go(1);
            }
            grid.apply(&step);
        }
        prop_assert!(arrows > 0);
    }
}
