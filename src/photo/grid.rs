//! Finds the grid among other print: of the outlines in a picture, the one that has nine rows and
//! nine columns of lines inside it.

use image::GrayImage;
use imageproc::contours::{BorderType, Contour, find_contours_with_threshold};
use imageproc::filter::box_filter;
use imageproc::geometric_transformations::Projection;
use imageproc::geometry::convex_hull;
use imageproc::point::Point;

use super::reading::Corners;

/// Ink of these strengths is outlined: faint lines need the first, and crowded pages the last.
const THRESHOLDS: [u8; 3] = [6, 14, 40];
/// A line of this strength is surely there.
const CLEAR_INK: f32 = 12.0;
/// No side of a grid is shorter, in pixels.
const SHORTEST_SIDE: f32 = 90.0;
/// How many outlines are tried for each threshold, and how many of them all are then adjusted.
const LARGEST: usize = 6;
const ADJUSTED: usize = 2;
/// A grid has 20 lines, each nine cells long.
const EDGES: f32 = 180.0;

/// A grid's corners, and the share of its lines that were seen.
#[derive(Clone, Copy)]
pub struct FoundGrid {
    pub corners: Corners,
    pub score: f32,
}

/// The way that a grid's line runs.
#[derive(Clone, Copy)]
pub enum Axis {
    Upright,
    Level,
}

impl Axis {
    /// The `x` and `y` of a point that is given across and along such a line.
    pub fn point<T>(self, across: T, along: T) -> (T, T) {
        match self {
            Self::Upright => (across, along),
            Self::Level => (along, across),
        }
    }
}

/// How much darker each pixel is than those around it, where 255 is black on white.
pub fn ink_of(picture: &GrayImage, reach: u32) -> GrayImage {
    let mut ink = box_filter(picture, reach, reach);
    for (around, &own) in ink.iter_mut().zip(picture.iter()) {
        *around = (u32::from(around.saturating_sub(own)) * 255 / (u32::from(*around) + 24)) as u8;
    }
    ink
}

/// From a square of nine units to the corners.
pub fn projection(corners: Corners) -> Option<Projection> {
    Projection::from_control_points([(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)], corners)
}

pub fn find(ink: &GrayImage) -> Option<FoundGrid> {
    let outlines = THRESHOLDS.into_iter().flat_map(|threshold| outlines(ink, threshold));
    let mut found: Vec<_> =
        outlines.map(|corners| FoundGrid { corners, score: score(ink, corners) }).collect();
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let best_score = found.first()?.score;
    found.retain(|grid| grid.score > best_score * 0.6);
    // Of two grids, such as a puzzle and yesterday's answer, the larger is meant.
    let worth = |grid: &FoundGrid| grid.score * area(grid.corners).powf(0.15);
    found.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    found
        .into_iter()
        .take(ADJUSTED)
        .map(|grid| adjusted(ink, grid))
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The corners around each large piece of ink, and around its holes of the size of a cell or a box.
fn outlines(ink: &GrayImage, threshold: u8) -> Vec<Corners> {
    let contours = find_contours_with_threshold::<i32>(ink, threshold);
    let mut largest: Vec<_> = contours.iter().map(extent).enumerate().collect();
    largest.retain(|&(_, extent)| extent as f32 >= SHORTEST_SIDE);
    largest.sort_by_key(|&(_, extent)| -extent);
    let mut outlines = Vec::new();
    for (index, whole) in largest.into_iter().take(LARGEST) {
        outlines.extend(corners_of(contours[index].points.clone()));
        // Print that touches the grid from outside has no holes of the size of a cell or a box.
        let is_cell = |contour: &&Contour<i32>| {
            contour.parent == Some(index)
                && contour.border_type == BorderType::Hole
                && (whole / 20..whole / 2).contains(&extent(contour))
        };
        let cells = contours.iter().filter(is_cell);
        outlines.extend(corners_of(cells.flat_map(|cell| cell.points.clone()).collect()));
    }
    outlines
}

/// The shorter side of the box around it.
fn extent(contour: &Contour<i32>) -> i32 {
    let span = |along: fn(&Point<i32>) -> i32| {
        let values = || contour.points.iter().map(along);
        values().max().unwrap_or(0) - values().min().unwrap_or(0)
    };
    span(|point| point.x).min(span(|point| point.y))
}

/// Negative if the corners run anticlockwise.
fn area([a, b, c, d]: Corners) -> f32 {
    ((c.0 - a.0) * (d.1 - b.1) - (d.0 - b.0) * (c.1 - a.1)) / 2.0
}

/// The four of the points that enclose most, clockwise from the top left.
fn corners_of(points: Vec<Point<i32>>) -> Option<Corners> {
    let hull: Vec<_> =
        convex_hull(points).into_iter().map(|point| (point.x as f32, point.y as f32)).collect();
    let most = |worth: &dyn Fn((f32, f32)) -> f32| {
        hull.iter().copied().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    };
    let mut corners = [
        most(&|(x, y)| -x - y)?,
        most(&|(x, y)| x - y)?,
        most(&|(x, y)| x + y)?,
        most(&|(x, y)| y - x)?,
    ];
    // In three rounds, each corner moves to the point that makes the area largest.
    for index in (0..4).cycle().take(12) {
        corners[index] = most(&|point| {
            let mut tried = corners;
            tried[index] = point;
            area(tried)
        })?;
    }
    is_gridlike(corners).then_some(corners)
}

/// Whether every corner turns right by 30° to 150°, and no side is too short.
pub fn is_gridlike(corners: Corners) -> bool {
    let corner = |index: usize| corners[index % 4];
    let sides =
        [0, 1, 2, 3].map(|at| (corner(at + 1).0 - corner(at).0, corner(at + 1).1 - corner(at).1));
    let lengths = sides.map(|(x, y)| x.hypot(y));
    let longest = lengths.into_iter().fold(0.0, f32::max);
    let turns_right = |at: usize| {
        let next = sides[(at + 1) % 4];
        let side = sides[at];
        side.0 * next.1 - side.1 * next.0 > 0.5 * lengths[at] * lengths[(at + 1) % 4]
    };
    (0..4).all(turns_right)
        && lengths.iter().all(|&length| length >= SHORTEST_SIDE.max(longest / 2.5))
}

/// The share of the cells' edges that have a line, less the share of their middles that have one too.
pub fn score(ink: &GrayImage, corners: Corners) -> f32 {
    if !is_gridlike(corners) {
        return 0.0;
    }
    let Some(projection) = projection(corners) else { return 0.0 };
    let mut total = 0.0;
    for axis in [Axis::Upright, Axis::Level] {
        let line = |across, start| line_seen(ink, projection, axis, across, start);
        for start in 0..9 {
            let start = start as f32;
            total += (0..10).map(|edge| line(edge as f32, start)).sum::<f32>();
            total -=
                (0..9).step_by(2).map(|cell| line(cell as f32 + 0.5, start + 0.5)).sum::<f32>();
        }
    }
    total / EDGES
}

/// From 0 to 1, how clearly a line runs for the length of one cell from `start`.
fn line_seen(ink: &GrayImage, projection: Projection, axis: Axis, across: f32, start: f32) -> f32 {
    let mut strongest = 0.0_f32;
    // A curved page moves the lines a little.
    for step in -4..=4 {
        let shifted = across + step as f32 * 0.035;
        // A digit never runs the whole length of a cell, so the weakest of three points counts.
        let mut weakest = CLEAR_INK;
        for along in [0.2, 0.5, 0.8] {
            weakest = weakest.min(ink_at(ink, projection * axis.point(shifted, start + along)));
        }
        strongest = strongest.max(weakest * (1.0 - (step * step) as f32 * 0.01));
    }
    strongest / CLEAR_INK
}

/// The ink of the nearest pixel, or 0 outside the picture.
fn ink_at(ink: &GrayImage, (x, y): (f32, f32)) -> f32 {
    if x >= 0.0
        && y >= 0.0
        && let Some(pixel) = ink.get_pixel_checked((x + 0.5) as u32, (y + 0.5) as u32)
    {
        f32::from(pixel[0])
    } else {
        0.0
    }
}

/// Moves corners and whole sides for as long as more lines are seen.
fn adjusted(ink: &GrayImage, mut best: FoundGrid) -> FoundGrid {
    let cell = area(best.corners).sqrt() / 9.0;
    for step in [1.0, 0.5, 0.25, 0.25, 0.12].map(|share| share * cell) {
        // One corner moves alone, or two move together as a side.
        for (index, count) in (0..4).flat_map(|index| [(index, 1), (index, 2)]) {
            for (x, y) in [(step, 0.0), (-step, 0.0), (0.0, step), (0.0, -step)] {
                let mut corners = best.corners;
                for at in index..index + count {
                    corners[at % 4] = (corners[at % 4].0 + x, corners[at % 4].1 + y);
                }
                let score = score(ink, corners);
                if score > best.score + 0.005 {
                    best = FoundGrid { corners, score };
                }
            }
        }
    }
    best
}
