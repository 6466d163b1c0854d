//! The letters of the cells that words name. Each takes a spot in its cell where nothing is written.

use super::geometry::{Geometry, Point, point};
use super::{Flag, Role, Scene};
use crate::app::letters::{Letter, Letters};
use crate::rules::{Cell, CellSet, Shape};

/// The radius of a quadruple's circle.
const CIRCLE: i32 = 25;

/// A letter on its disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tag {
    pub letter: Letter,
    pub at: Point,
    pub radius: i32,
}

/// The room that something written takes: a box with a rounded margin around it.
struct LabelBox {
    middle: Point,
    /// Half of the box's width and height.
    reach: Point,
    margin: i32,
}

impl LabelBox {
    /// A digit is about five ninths as wide as its font size, and three quarters as tall.
    fn of_digit(middle: Point, font_size: i32) -> Self {
        Self { middle, reach: point(20, 27).times(font_size, 72), margin: 0 }
    }

    /// A mark that plays a part in a hint has a shape drawn around it.
    fn of_marked_digit(middle: Point, font_size: i32) -> Self {
        Self { middle, reach: point(font_size / 6, font_size / 6), margin: font_size / 3 }
    }

    /// A cage's sum stands in the top left corner of its cell.
    fn of_heading(cell_centre: Point) -> Self {
        Self { middle: cell_centre.plus(point(-30, -34)), reach: point(16, 10), margin: 0 }
    }

    fn distance(&self, to: Point) -> i32 {
        let Point { x, y } = to.minus(self.middle);
        let from_box = point((x.abs() - self.reach.x).max(0), (y.abs() - self.reach.y).max(0));
        from_box.length() - self.margin
    }
}

impl Scene {
    pub(super) fn add_letters(&mut self, letters: &Letters, named: Vec<CellSet>) {
        for (cell, letter) in letters.of(named.into_iter().flatten().collect()) {
            let look = self.edit(cell);
            look.letter = Some(letter);
            look.flag(Flag::Named);
        }
    }

    pub(super) fn tags(&self) -> Vec<Tag> {
        if self.cells.iter().all(|look| look.letter.is_none()) {
            return Vec::new();
        }
        let geometry = Geometry::of(self.shape);
        let full_radius = geometry.mark_size * 3 / 5;
        let mut taken = self.footprints();
        let mut tags = Vec::new();
        for cell in self.shape.cells() {
            let Some(letter) = self.cell(cell).letter else { continue };
            // In a crowded cell the disc shrinks.
            let room = |at: Point| {
                taken.iter().map(|other| other.distance(at)).fold(full_radius, i32::min)
            };
            // Of equally roomy spots `max_by_key` takes the last, so the best is put last.
            let worst_first = spots(&geometry, cell, full_radius).into_iter().rev();
            let Some(at) = worst_first.max_by_key(|&spot| room(spot)) else { continue };
            let radius = room(at);
            taken.push(LabelBox { middle: at, reach: point(0, 0), margin: radius });
            tags.push(Tag { letter, at, radius });
        }
        tags
    }

    /// The quadruples' circles.
    fn circles(&self) -> Vec<LabelBox> {
        let geometry = Geometry::of(self.shape);
        let mut found = Vec::new();
        for cells in self.variant.tables().musts().iter().map(|must| must.group.cells) {
            if let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) {
                let middle = geometry.centre(first).halfway_to(geometry.centre(last));
                found.push(LabelBox { middle, reach: point(0, 0), margin: CIRCLE });
            }
        }
        found
    }

    fn footprints(&self) -> Vec<LabelBox> {
        let geometry = Geometry::of(self.shape);
        let mut found = self.circles();
        for cell in self.shape.cells() {
            let look = self.cell(cell);
            let centre = geometry.centre(cell);
            if look.digit.is_some() {
                found.push(LabelBox::of_digit(centre, geometry.digit_size));
            }
            if look.has_heading && self.shape == Shape::Honeycomb {
                found.push(LabelBox { middle: geometry.sum(cell), reach: point(14, 9), margin: 0 });
            } else if look.has_heading {
                found.push(LabelBox::of_heading(centre));
            }
            for glyph in look.glyphs(self.shape) {
                let middle = centre.plus(glyph.at);
                match glyph.role {
                    Some(Role::Idle) => {}
                    Some(_) => found.push(LabelBox::of_marked_digit(middle, glyph.size)),
                    None => found.push(LabelBox::of_digit(middle, glyph.size)),
                }
            }
        }
        found
    }
}

/// Where a letter may stand, best first: inside a corner, inside an edge, in the middle, on a corner.
fn spots(geometry: &Geometry, cell: Cell, radius: i32) -> Vec<Point> {
    let corners: Vec<Point> = geometry.tile_corners().collect();
    let mut on_border = corners.clone();
    for (index, corner) in corners.iter().enumerate() {
        on_border.push(corner.halfway_to(corners[(index + 1) % corners.len()]));
    }
    let mut offsets = Vec::new();
    for spot in on_border {
        let outward = point(spot.x.signum(), spot.y.signum());
        for percent_of_radius in [80, 55] {
            offsets.push(spot.minus(outward.times(radius * percent_of_radius, 100)));
        }
    }
    offsets.push(point(0, 0));
    offsets.extend(corners);
    offsets.into_iter().map(|offset| offset.plus(geometry.centre(cell))).collect()
}
