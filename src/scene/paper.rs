//! A board in ink.

use super::geometry::{Geometry, point, polyline};
use super::{Drawing, Label};
use crate::rules::{Board, CellSet, GroupKind, Shape};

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

    /// `digits` are the clues, or the solution. A label stands on its baseline, because layout
    /// programs do not centre text vertically.
    pub fn on_paper(clues: &Board, digits: &Board) -> Self {
        let shape = clues.shape();
        let (geometry, mut drawing) = (Geometry::of(shape), Self::default());
        let [mut shades, mut circles, mut lines, mut walls] = [const { String::new() }; 4];
        for group in shape.groups() {
            if group.kind == GroupKind::Box {
                walls += &geometry.outline(group.cells);
            } else if let (GroupKind::Ring, Some(cell)) = (group.kind, shape.cell(group.number)) {
                let corners = geometry.border(CellSet::of(cell));
                shades += &polyline(corners.into_iter().map(|[from, _]| from));
                circles += &polyline([geometry.centre(cell).minus(point(CIRCLE, 0))]);
                for across in [2 * CIRCLE, -2 * CIRCLE] {
                    circles += &format!("a{CIRCLE} {CIRCLE} 0 0 0 {across} 0");
                }
            }
        }
        if shape == Shape::Honeycomb {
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
                    class: if clues.get(cell).is_some() { "given" } else { "found" },
                    at: geometry
                        .centre(cell)
                        .plus(point(0, geometry.digit_size * HALF_NUMERAL / 100)),
                    number: digit.value(),
                });
            }
        }
        drawing.add("shades", shades);
        drawing.add("circles", circles);
        drawing.add("rulings", lines);
        drawing.add("walls", walls);
        drawing
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn every_edge_of_a_honeycomb_is_inked_and_none_has_two_thin_lines() {
    let empty = Board::empty(Shape::Honeycomb);
    let drawing = Drawing::on_paper(&empty, &empty);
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
