//! The letters of the cells that words name. Each takes a spot in its cell where nothing is written.

use super::geometry::{Geometry, Point, point};
use super::{Flag, Role, Scene};
use crate::app::letters::{Letter, Letters};
use crate::rules::{Cell, CellSet};

/// A letter on its disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tag {
    pub letter: Letter,
    pub at: Point,
    pub radius: i32,
}

/// Something written: a box that reaches so far from its middle, with a rounded margin around it.
struct Ink {
    middle: Point,
    reach: Point,
    margin: i32,
}

impl Ink {
    fn distance(&self, to: Point) -> i32 {
        let Point { x, y } = to.minus(self.middle);
        point((x.abs() - self.reach.x).max(0), (y.abs() - self.reach.y).max(0)).length()
            - self.margin
    }
}

impl Scene {
    pub(super) fn letter(&mut self, letters: &Letters, named: Vec<CellSet>) {
        for (cell, letter) in letters.of(named.into_iter().flatten().collect()) {
            let look = self.edit(cell);
            look.letter = Some(letter);
            look.flag(Flag::Named);
        }
    }

    pub(super) fn tags(&self) -> Vec<Tag> {
        let geometry = Geometry::of(self.shape);
        let (radius, mut tags, mut ink) = (geometry.mark_size * 3 / 5, Vec::new(), None);
        for cell in self.shape.cells() {
            let Some(letter) = self.cell(cell).letter else { continue };
            let ink = ink.get_or_insert_with(|| self.ink());
            let room = |at: Point| ink.iter().map(|it| it.distance(at)).fold(radius, i32::min);
            // In a crowded cell the disc shrinks.
            let best = spots(&geometry, cell, radius).into_iter().rev().max_by_key(|&at| room(at));
            let Some((at, radius)) = best.map(|at| (at, room(at))) else { continue };
            ink.push(Ink { middle: at, reach: point(0, 0), margin: radius });
            tags.push(Tag { letter, at, radius });
        }
        tags
    }

    fn ink(&self) -> Vec<Ink> {
        let (geometry, mut found) = (Geometry::of(self.shape), Vec::new());
        // A digit is about five ninths as wide as its type is high, and three quarters as tall.
        let digit = |middle, size| Ink { middle, reach: point(20, 27).times(size, 72), margin: 0 };
        for cell in self.shape.cells() {
            let (look, centre) = (self.cell(cell), geometry.centre(cell));
            found.extend(look.digit.map(|_| digit(centre, geometry.digit_size)));
            let sum = Ink { middle: centre.plus(point(-30, -34)), reach: point(16, 10), margin: 0 };
            found.extend(look.has_heading.then_some(sum));
            for glyph in look.glyphs(self.shape) {
                let (middle, size) = (centre.plus(glyph.at), glyph.size);
                found.extend(match glyph.role {
                    Some(Role::Idle) => None,
                    None => Some(digit(middle, size)),
                    Some(_) => {
                        Some(Ink { middle, reach: point(size / 6, size / 6), margin: size / 3 })
                    }
                });
            }
        }
        found
    }
}

/// The best first: inside a corner, inside an edge, the middle, and at last on a corner.
fn spots(geometry: &Geometry, cell: Cell, radius: i32) -> Vec<Point> {
    let corners = Vec::from_iter(geometry.tile_corners());
    let next = corners.iter().cycle().skip(1);
    let edges = corners.iter().zip(next).map(|(from, &to)| from.plus(to).times(1, 2));
    let inside = |it: Point| {
        [80, 55].map(|percent| {
            it.minus(point(it.x.signum(), it.y.signum()).times(radius * percent, 100))
        })
    };
    let within = corners.iter().copied().chain(edges).flat_map(inside).chain([point(0, 0)]);
    within.chain(corners.iter().copied()).map(|it| it.plus(geometry.centre(cell))).collect()
}
