use proptest::prelude::*;

use super::geometry::Point;
use super::*;
use crate::app::explanation::Explanation;
use crate::engine::examples::Example;
use crate::engine::logic::{Grid, Rating, SolvePath, Technique, instances};
use crate::rules::{Digit, DigitSet, GroupKind};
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
    let (geometry, lit) = (Geometry::of(scene.shape), Digit::new(2).unwrap());
    let cell = |number| Shape::Honeycomb.cell(number).unwrap();
    scene.edit(cell(1)).marks = DigitSet::of(lit);
    scene.edit(cell(2)).marks = scene.shape.digits();
    scene.edit(cell(3)).marks = scene.shape.digits().without(lit);
    assert_eq!(scene.lit_marks().count(), 0);
    scene.light(Some(lit));
    let place = geometry.centre(cell(2)).plus(geometry.mark(lit));
    assert_eq!(Vec::from_iter(scene.lit_marks()), [(place, geometry.mark_size)]);
}

#[test]
fn the_cursor_leaves_a_doubtful_cell_its_dots() {
    let (mut scene, cell) = (Scene::of(Board::empty(Shape::Classic)), CellSet::of(Cell::FIRST));
    let classes =
        |scene: &Scene| Vec::from_iter(scene.outlines().strokes.iter().map(|it| it.class));
    scene.flag(cell, Flag::Selected);
    assert_eq!(classes(&scene), ["chosen"]);
    scene.flag(cell, Flag::Target);
    assert_eq!(classes(&scene), ["targets"]);
}

#[test]
fn paper_tells_corner_marks_from_candidates() {
    let (mut scene, mut drawing) = (Scene::of(Board::empty(Shape::Classic)), Drawing::default());
    let (look, digit) = (scene.edit(Cell::FIRST), DigitSet::of(Digit::new(3).unwrap()));
    (look.corner, look.marks) = (digit, digit);
    drawing.add_marks(&scene);
    let slanted = |it: &Label| ink::properties(it.class).contains(&("font-style", "italic"));
    assert_eq!(Vec::from_iter(drawing.labels.iter().map(slanted)), [true, false]);
}

#[test]
fn check_outlines_each_broken_group() {
    // Cells 6 and 17 share only the ring around cell 12.
    let scene = Scene::checked(&board("1....4..........4.............."));
    let numbers = |cells: &CellSet| Vec::from_iter(cells.iter().map(Cell::number));
    assert_eq!(Vec::from_iter(scene.broken.iter().map(numbers)), [[6, 7, 11, 13, 17, 18]]);
    assert!(scene.outlines().strokes.iter().any(|stroke| stroke.class == "broken"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_digits_stay_on_their_tile_and_off_each_other(shape in any_shape(), marks: u16, corner: u16) {
        let digits = |bits: u16| -> DigitSet { shape.digits().filter(|it: Digit| bits >> it.index() & 1 == 1) };
        let look = CellLook { marks: digits(marks), corner: digits(corner), ..CellLook::default() };
        let (glyphs, half) = (look.glyphs(shape), Geometry::of(shape).tile_size().times(1, 2));
        prop_assert_eq!(glyphs.len(), look.marks.len() + look.corner.len());
        if look.marks.len() <= 5 || look.corner.len() <= 5 {
            prop_assert!(glyphs.iter().all(|it| it.size == Geometry::of(shape).mark_size));
        }
        // A digit is about five ninths as wide as its type is high, and three quarters as tall.
        let reach = |glyph: &Glyph| point(glyph.size * 5 / 18, glyph.size * 3 / 8);
        for (index, a) in glyphs.iter().enumerate() {
            prop_assert!(a.at.x.abs() + reach(a).x <= half.x && a.at.y.abs() + reach(a).y <= half.y, "{a:?}");
            for b in &glyphs[..index] {
                let (Point { x, y }, room) = (a.at.minus(b.at), reach(a).plus(reach(b)));
                prop_assert!(x.abs() >= room.x || y.abs() >= room.y, "{a:?} {b:?}");
            }
        }
    }
}

/// Each letter is in its own cell, large enough to read, and over no digit, mark or other letter.
fn assert_letters_are_clear(scene: &Scene) {
    let (geometry, tags) = (Geometry::of(scene.shape), scene.over().tags);
    let lettered = scene.shape.cells().filter(|cell| scene.cell(cell).letter.is_some());
    assert_eq!(tags.len(), lettered.len());
    let mut written = Vec::new();
    for cell in scene.shape.cells() {
        let (look, centre) = (scene.cell(cell), geometry.centre(cell));
        written.extend(look.digit.map(|_| (centre, geometry.digit_size)));
        let shown = look.glyphs(scene.shape).into_iter().filter(|it| it.role != Some(Role::Idle));
        written.extend(shown.map(|it| (centre.plus(it.at), it.size)));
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

fn first_example(technique: Technique, shape: Shape) -> Explanation {
    let grid = Example::first(technique, shape.into()).unwrap().grid;
    Explanation::new(instances(&grid, technique).remove(0), grid)
}

#[test]
fn each_part_of_a_pattern_has_its_own_line() {
    let classes = |technique| {
        let drawing = Scene::of_explanation(&first_example(technique, Shape::Classic)).outlines();
        let mut classes = Vec::from_iter(drawing.strokes.iter().map(|it| it.class));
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
        let (step, scene) = (&explanation.step, Scene::of_explanation(&explanation));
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
        .filter(|it| it.class.starts_with("arrows") && !it.class.ends_with("head"));
    let pairs = shafts.flat_map(|it| it.path.split(['M', 'L'])).filter_map(|it| it.split_once(' '));
    pairs.map(|(x, y)| point(x.parse().unwrap(), y.parse().unwrap())).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_line_shows_what_the_reason_uses_and_no_arrow_covers_a_digit(puzzle in any_shape().prop_flat_map(any_puzzle)) {
        let (mut grid, mut arrows) = (Grid::new(&puzzle), 0);
        for step in SolvePath::of(&puzzle, Rating::MAX).steps {
            let mut explanation = Explanation::new(step.clone(), grid.clone());
            for _ in 0..explanation.lines().len() {
                let mut scene = Scene::of(grid.board());
                scene.show_explanation(&explanation);
                let used = step.because(&grid).into_iter().flat_map(|fact| fact.options(&grid));
                for it in used.chain(step.eliminate.iter().copied()) {
                    let look = scene.cell(it.cell);
                    prop_assert!(look.lent.contains(it.digit), "{step:?}");
                }
                for cell in grid.open() {
                    let (look, is_crossed) = (scene.cell(cell), |role| matches!(role, Some(Role::False | Role::Earlier)));
                    prop_assert!((look.lent - grid.candidates(cell)).iter().all(|it| is_crossed(look.role(it))));
                }
                let (points, obstacles) = (arrow_points(&scene.over()), arrows::obstacles(&scene));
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
