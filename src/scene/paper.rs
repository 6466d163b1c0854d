//! The drawing of a board for print.

use super::geometry::{Geometry, circle, point, polyline};
use super::{Drawing, Label, Scene};
use crate::rules::{Board, CellSet, GroupKind, Shape, Sudoku};

/// The radius of the circle in the centre of a ring.
const CIRCLE: i32 = 41;

/// Half the height of a numeral, in percent of its type size.
const HALF_NUMERAL: i32 = 36;

/// How far the baseline is below the middle of a small number, and of a number outside the board.
const SMALL_BASELINE: i32 = 8;
const OUTSIDE_BASELINE: i32 = 12;

impl Drawing {
    /// The class of the picture that holds [`Self::on_paper`].
    pub fn paper_class(shape: Shape) -> &'static str {
        match shape {
            Shape::Honeycomb => "ink hexagons",
            _ => "ink squares",
        }
    }

    /// Adds the player's pencil marks.
    pub fn add_marks(&mut self, scene: &Scene) {
        let geometry = Geometry::of(scene.shape);
        for cell in scene.shape.cells().filter(|cell| scene.cell(cell).digit.is_none()) {
            for glyph in scene.cell(cell).glyphs(scene.shape) {
                self.labels.push(Label {
                    class: if glyph.class.starts_with("corner") { "tiny corner" } else { "tiny" },
                    at: geometry.centre(cell).plus(glyph.at).plus(point(0, SMALL_BASELINE)),
                    number: glyph.digit.value(),
                });
            }
        }
    }

    /// `digits` are the clues, or the solution. A label stands on its baseline, because layout
    /// programs do not centre text vertically.
    pub fn on_paper(clues: &Sudoku, digits: &Board) -> Self {
        let rules = Self::of_rules(clues.variant());
        let mut drawing =
            Self { margin: Self::margin_of(clues.variant()), is_ink: true, ..Self::default() };
        drawing.add_ring_centres(clues);
        drawing = drawing.and(rules.under);
        drawing.add("rulings", rulings(clues.shape()));
        drawing.add("walls", walls(clues));
        let sums = rules.over.labels.iter().filter(|label| label.class.starts_with("sum"));
        drawing.add("halo", sums.map(box_behind_sum).collect());
        drawing.strokes.extend(rules.over.strokes);
        drawing.add_digits(clues, digits);
        drawing.labels.extend(rules.over.labels.into_iter().map(on_baseline));
        drawing
    }

    /// Shades the centre of each ring, and puts a circle in it.
    fn add_ring_centres(&mut self, clues: &Sudoku) {
        let shape = clues.shape();
        let geometry = Geometry::of(shape);
        let rings = clues.tables().groups().iter().filter(|group| group.kind == GroupKind::Ring);
        let mut shades = String::new();
        let mut circles = String::new();
        for centre in rings.filter_map(|ring| shape.cell(ring.number)) {
            let edges = geometry.border(CellSet::of(centre));
            shades += &polyline(edges.into_iter().map(|[from, _]| from));
            circles += &circle(geometry.centre(centre), CIRCLE);
        }
        self.add("shades", shades);
        self.add("circles", circles);
    }

    fn add_digits(&mut self, clues: &Sudoku, digits: &Board) {
        let geometry = Geometry::of(clues.shape());
        let to_baseline = point(0, geometry.digit_size * HALF_NUMERAL / 100);
        for cell in clues.shape().cells() {
            if let Some(digit) = digits.get(cell) {
                self.labels.push(Label {
                    class: if clues.board().get(cell).is_some() { "given" } else { "found" },
                    at: geometry.centre(cell).plus(to_baseline),
                    number: digit.value(),
                });
            }
        }
    }
}

/// The thin lines between cells.
fn rulings(shape: Shape) -> String {
    let geometry = Geometry::of(shape);
    let mut path = String::new();
    for cell in shape.cells() {
        for [from, to] in geometry.border(CellSet::of(cell)) {
            // Two neighbours list their shared edge in opposite directions. Only one is drawn,
            // because a line that is drawn twice looks heavier.
            if (from.y, from.x) < (to.y, to.x) {
                path += &polyline([from, to]);
            }
        }
    }
    path
}

/// The thick lines around boxes or regions, or around the board if it has neither.
fn walls(clues: &Sudoku) -> String {
    let geometry = Geometry::of(clues.shape());
    let areas = clues.tables().groups().iter().filter(|group| group.kind.is_area());
    let path: String = areas.map(|area| geometry.outline(area.cells)).collect();
    if path.is_empty() { geometry.outline(clues.shape().cells()) } else { path }
}

/// A white box that keeps a cage's dashes clear of its sum.
fn box_behind_sum(sum: &Label) -> String {
    let width = if sum.number > 9 { 28 } else { 15 };
    let is_centred = sum.class != "sum";
    let left = if is_centred { sum.at.x - width / 2 } else { sum.at.x - 1 };
    let top = sum.at.y - 12;
    format!("M{left} {top}h{width}v24h-{width}z")
}

/// Moves a rule's label from its middle down to its baseline.
fn on_baseline(label: Label) -> Label {
    let drop = if label.class == "outside" { OUTSIDE_BASELINE } else { SMALL_BASELINE };
    Label { at: label.at.plus(point(0, drop)), ..label }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn every_edge_of_a_honeycomb_is_inked_and_none_has_two_thin_lines() {
    let empty = Board::empty(Shape::Honeycomb);
    let drawing = Drawing::on_paper(&empty.into(), &empty);
    let pieces = |class| {
        let stroke = drawing.strokes.iter().find(|stroke| stroke.class == class).unwrap();
        let ends = stroke.path.split('M').skip(1).map(|piece| piece.split('L').collect());
        ends.collect::<Vec<std::collections::BTreeSet<_>>>()
    };
    let lines = pieces("rulings");
    let walls = pieces("walls");
    let inner: Vec<_> = lines.iter().filter(|edge| !walls.contains(edge)).collect();
    assert_eq!(2 * inner.len() + walls.len(), 6 * 31);
    let distinct: std::collections::BTreeSet<_> = inner.iter().collect();
    assert_eq!(distinct.len(), inner.len());
    assert_eq!(pieces("circles").len(), 7);
}
