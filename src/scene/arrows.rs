//! Arrows from candidate to candidate. Each takes the bow that meets the fewest digits, and is
//! broken where it would still cross one.

use super::geometry::{Geometry, Point, point, polyline};
use super::{Drawing, Role, Scene};
use crate::rules::{Cell, CellSet, Digit};

/// The bows to try, in percent of the arrow's length.
const BOWS: [i32; 9] = [12, -12, 25, -25, 40, -40, 60, -60, 0];
/// The distance between the points that a curve is made of.
const STRIDE: i32 = 4;
/// How many of those points the head covers.
const HEAD: usize = 4;

/// From the digit in some cells to the digit in one other cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub digit: Digit,
    pub from: CellSet,
    pub to: Cell,
    /// Whether it makes the candidate true, rather than false.
    pub forces: bool,
}

/// A box around something written on the board, which no line may enter.
pub(super) struct Obstacle {
    middle: Point,
    /// Half of the box's width and height.
    reach: Point,
}

impl Obstacle {
    fn covers(&self, at: Point) -> bool {
        let offset = at.minus(self.middle);
        offset.x.abs() <= self.reach.x && offset.y.abs() <= self.reach.y
    }
}

pub(super) fn obstacles(scene: &Scene) -> Vec<Obstacle> {
    let geometry = Geometry::of(scene.shape);
    let mut found = Vec::new();
    for cell in scene.shape.cells() {
        let look = scene.cell(cell);
        let centre = geometry.centre(cell);
        if look.digit.is_some() {
            found.push(Obstacle {
                middle: centre,
                reach: point(2, 3).times(geometry.digit_size, 6),
            });
        }
        for glyph in look.glyphs(scene.shape) {
            // These are the reaches at a font size of 26. A mark with a role has a shape around it.
            let reach = match glyph.role {
                Some(Role::Idle) => continue,
                Some(_) => point(15, 15),
                None => point(11, 13),
            };
            found.push(Obstacle {
                middle: centre.plus(glyph.at),
                reach: reach.times(glyph.size, 26),
            });
        }
    }
    for label in scene.labels() {
        found.push(Obstacle { middle: label.at, reach: point(18, 13) });
    }
    for tag in scene.tags() {
        found.push(Obstacle { middle: tag.at, reach: point(tag.radius, tag.radius) });
    }
    found
}

pub(super) fn is_clear(at: Point, obstacles: &[Obstacle]) -> bool {
    !obstacles.iter().any(|obstacle| obstacle.covers(at))
}

pub fn draw(scene: &Scene, drawing: &mut Drawing) {
    if scene.arrows.is_empty() {
        return;
    }
    let obstacles = obstacles(scene);
    for arrow in &scene.arrows {
        let points = route(scene, arrow, &obstacles);
        let Some(tip_index) = points.iter().rposition(|&at| is_clear(at, &obstacles)) else {
            continue;
        };
        let Some(base_index) = tip_index.checked_sub(HEAD) else { continue };

        let pieces = points[..=base_index].split(|&at| !is_clear(at, &obstacles));
        let shaft =
            pieces.filter(|piece| piece.len() > 1).map(|piece| polyline(piece.iter().copied()));
        let class = if arrow.forces { "arrows forces" } else { "arrows excludes" };
        drawing.add(class, shaft.collect());

        let tip = points[tip_index];
        let base = points[base_index];
        let wing = tip.minus(base).quarter_turn().times(1, 2);
        drawing.add("arrows head", polyline([tip, base.plus(wing), base.minus(wing)]) + "z");
    }
}

/// The cheapest curve to the arrow's target from the nearest of its cells.
fn route(scene: &Scene, arrow: &Arrow, obstacles: &[Obstacle]) -> Vec<Point> {
    let to = place_of(scene, arrow.to, arrow.digit);
    let starts = arrow.from.iter().map(|cell| place_of(scene, cell, arrow.digit));
    let from = starts.min_by_key(|start| start.minus(to).length()).unwrap_or(to);
    let board_size = Geometry::of(scene.shape).size();
    let curves = BOWS.into_iter().map(|bow| curve(from, to, bow));
    curves.min_by_key(|points| cost(points, board_size, obstacles)).unwrap_or_default()
}

/// Where a cell shows the digit, or would show it as a mark.
fn place_of(scene: &Scene, cell: Cell, digit: Digit) -> Point {
    let geometry = Geometry::of(scene.shape);
    let look = scene.cell(cell);
    if look.digit.is_some() {
        return geometry.centre(cell);
    }
    let shown = look.glyphs(scene.shape).into_iter().find(|glyph| glyph.digit == digit);
    geometry.centre(cell).plus(shown.map_or(geometry.mark(digit), |glyph| glyph.at))
}

fn cost(points: &[Point], board_size: Point, obstacles: &[Obstacle]) -> usize {
    let is_visible = |at: Point| {
        (0..=board_size.x).contains(&at.x)
            && (0..=board_size.y).contains(&at.y)
            && is_clear(at, obstacles)
    };
    let count_hidden = |points: &[Point]| points.iter().filter(|&&at| !is_visible(at)).count();
    let near_head = &points[points.len().saturating_sub(2 * HEAD + 1)..];
    // It matters most that the head is seen, right beside its candidate. Length costs a little too,
    // or an arrow would cross the board to miss one digit.
    8 * count_hidden(near_head) + 2 * count_hidden(points) + points.len()
}

/// Points along a quadratic Bézier curve, whose control point stands off to one side by `bow`.
fn curve(from: Point, to: Point, bow: i32) -> Vec<Point> {
    let chord = to.minus(from);
    // A short arrow needs as wide a bow as one across two cells.
    let sideways = bow * chord.length().max(200) / 100;
    let control = chord.times(1, 2).plus(chord.quarter_turn().with_length(sideways));
    // The curve's length is about the mean of the chord and the way through the control point.
    let way_through_control = control.length() + chord.minus(control).length();
    let steps = (way_through_control + chord.length()) / (2 * STRIDE) + 1;
    let point_at = |step| {
        let weighted =
            control.times(2 * step * (steps - step), 1).plus(chord.times(step * step, 1));
        from.plus(weighted.times(1, steps * steps))
    };
    (0..=steps).map(point_at).collect()
}
