//! Where things are on a drawn board, in hundredths of a cell's width.
//!
//! The style sheet places the cells by the same proportions.

use crate::rules::{Cell, Digit, Shape};

pub type Point = (i32, i32);

/// A hexagon that is 100 wide is this tall, and its rows are this far apart.
const HEXAGON_HEIGHT: f32 = 115.47;
const HEXAGON_ROW: f32 = 86.6;

pub fn view_box(shape: Shape) -> &'static str {
    match shape {
        Shape::Classic => "0 0 900 900",
        Shape::Honeycomb => "0 0 600 635",
    }
}

pub fn centre(shape: Shape, cell: Cell) -> Point {
    let spot = shape.spot(cell);
    let (height, row) = match shape {
        Shape::Classic => (100.0, 100.0),
        Shape::Honeycomb => (HEXAGON_HEIGHT, HEXAGON_ROW),
    };
    (50 * (spot.x as i32 + 1), (height / 2.0 + row * spot.y as f32).round() as i32)
}

/// Where a pencil mark sits: the digits lie three to a row.
pub fn mark_centre(shape: Shape, cell: Cell, digit: Digit) -> Point {
    let ((x, y), place) = (centre(shape, cell), digit.index() as i32);
    let spacing = match shape {
        Shape::Classic => 30,
        Shape::Honeycomb => 22,
    };
    (x + (place % 3 - 1) * spacing, y + (place / 3 - 1) * spacing)
}

/// The cell's outline as an SVG path.
pub fn outline(shape: Shape, cell: Cell) -> String {
    let (x, y) = centre(shape, cell);
    let path = match shape {
        Shape::Classic => "m-50-50h100v100h-100z",
        Shape::Honeycomb => "m0-58l50 29v58l-50 29l-50-29v-58z",
    };
    format!("M{x} {y}{path}")
}

pub fn circle((x, y): Point, radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}

/// The point `distance` along the way from `from` to `to`.
pub fn towards(from: Point, to: Point, distance: i32) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt().max(1);
    (from.0 + across * distance / length, from.1 + down * distance / length)
}
