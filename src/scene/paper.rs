//! A board in ink.

use super::geometry::{Geometry, circle, point, polyline};
use super::{Drawing, Glyph, Label, Scene};
use crate::rules::{Board, CellSet, GroupKind, Shape, Sudoku};

/// The radius of the circle in the centre of a ring.
const CIRCLE: i32 = 41;

/// Half the height of a numeral, in percent of its type size.
const HALF_NUMERAL: i32 = 36;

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
            let label = |it: Glyph| Label {
                class: if it.class.starts_with("corner") { "tiny corner" } else { "tiny" },
                at: geometry.centre(cell).plus(it.at).plus(point(0, 8)),
                number: it.digit.value(),
            };
            self.labels.extend(scene.cell(cell).glyphs(scene.shape).into_iter().map(label));
        }
    }

    /// `digits` are the clues, or the solution. A label stands on its baseline, because layout
    /// programs do not centre text vertically.
    pub fn on_paper(clues: &Sudoku, digits: &Board) -> Self {
        let shape = clues.shape();
        let (geometry, [mut drawing, over]) =
            (Geometry::of(shape), Self::of_rules(clues.variant()));
        let [mut shades, mut circles, mut lines, mut walls] = [const { String::new() }; 4];
        for group in clues.tables().groups() {
            if group.kind.is_area() {
                walls += &geometry.outline(group.cells);
            } else if let (GroupKind::Ring, Some(cell)) = (group.kind, shape.cell(group.number)) {
                let corners = geometry.border(CellSet::of(cell));
                shades += &polyline(corners.into_iter().map(|[from, _]| from));
                circles += &circle(geometry.centre(cell), CIRCLE);
            }
        }
        if walls.is_empty() {
            walls = geometry.outline(shape.cells());
        }
        for cell in shape.cells() {
            // Neighbours run along their edge in opposite ways. Drawn twice, it would look heavier.
            for [from, to] in geometry.border(CellSet::of(cell)) {
                if (from.y, from.x) < (to.y, to.x) {
                    lines += &polyline([from, to]);
                }
            }
            if let Some(digit) = digits.get(cell) {
                drawing.labels.push(Label {
                    class: if clues.board().get(cell).is_some() { "given" } else { "found" },
                    at: geometry
                        .centre(cell)
                        .plus(point(0, geometry.digit_size * HALF_NUMERAL / 100)),
                    number: digit.value(),
                });
            }
        }
        let under = std::mem::take(&mut drawing.strokes);
        drawing.add("shades", shades);
        drawing.add("circles", circles);
        drawing.strokes.extend(under);
        drawing.add("rulings", lines);
        drawing.add("walls", walls);
        // A cage's dashes stop short of its sum.
        let clearing = |it: &Label| {
            let width = if it.number > 9 { 28 } else { 15 };
            let left = it.at.x - if it.class == "sum" { 1 } else { width / 2 };
            format!("M{left} {}h{width}v24h-{width}z", it.at.y - 12)
        };
        drawing.add(
            "halo",
            over.labels.iter().filter(|it| it.class.starts_with("sum")).map(clearing).collect(),
        );
        drawing.strokes.extend(over.strokes);
        let lower = |it: Label| Label {
            at: it.at.plus(point(0, if it.class == "outside" { 12 } else { 8 })),
            ..it
        };
        drawing.labels.extend(over.labels.into_iter().map(lower));
        Self { margin: Self::margin_of(clues.variant()), is_ink: true, ..drawing }
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn every_edge_of_a_honeycomb_is_inked_and_none_has_two_thin_lines() {
    let empty = Board::empty(Shape::Honeycomb);
    let drawing = Drawing::on_paper(&empty.into(), &empty);
    let pieces = |class| {
        let stroke = drawing.strokes.iter().find(|it| it.class == class).unwrap();
        let ends = stroke.path.split('M').skip(1).map(|piece| piece.split('L').collect());
        ends.collect::<Vec<std::collections::BTreeSet<_>>>()
    };
    let (lines, walls) = (pieces("rulings"), pieces("walls"));
    let inner = Vec::from_iter(lines.iter().filter(|edge| !walls.contains(edge)));
    assert_eq!(2 * inner.len() + walls.len(), 6 * 31);
    assert_eq!(std::collections::BTreeSet::from_iter(&inner).len(), inner.len());
    assert_eq!(pieces("circles").len(), 7);
}
