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

/// A grid's corners, and the share of its lines that were seen.
#[derive(Clone, Copy)]
pub struct Found {
    pub corners: Corners,
    pub score: f32,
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

pub fn find(ink: &GrayImage) -> Option<Found> {
    let outlines = THRESHOLDS.into_iter().flat_map(|threshold| outlines(ink, threshold));
    let mut found =
        Vec::from_iter(outlines.map(|corners| Found { corners, score: score(ink, corners) }));
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    // Of two grids, such as a puzzle and yesterday's answer, the larger is meant.
    let worth = |it: &Found| it.score * area(it.corners).powf(0.15);
    found.retain({
        let best = found.first()?.score;
        move |it| it.score > best * 0.6
    });
    found.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    found
        .into_iter()
        .take(ADJUSTED)
        .map(|it| adjusted(ink, it))
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// Around each large piece of ink, around its holes, and inside each frame.
fn outlines(ink: &GrayImage, threshold: u8) -> Vec<Corners> {
    let contours = find_contours_with_threshold::<i32>(ink, threshold);
    let mut largest = Vec::from_iter(contours.iter().map(extent).enumerate());
    largest.retain(|&(_, extent)| extent as f32 >= SHORTEST_SIDE);
    largest.sort_by_key(|&(_, extent)| -extent);
    let mut outlines = Vec::new();
    for (index, whole) in largest.into_iter().take(LARGEST) {
        outlines.extend(corners_of(contours[index].points.clone()));
        // Print that touches the grid from outside has no holes of the size of a cell or a box.
        let is_cell = |it: &&Contour<i32>| {
            it.parent == Some(index)
                && it.border_type == BorderType::Hole
                && (whole / 20..whole / 2).contains(&extent(it))
        };
        outlines.extend(corners_of(
            contours.iter().filter(is_cell).flat_map(|it| it.points.clone()).collect(),
        ));
    }
    outlines
}

/// The shorter side of the box around it.
fn extent(contour: &Contour<i32>) -> i32 {
    let span = |along: fn(&Point<i32>) -> i32| {
        let values = || contour.points.iter().map(along);
        values().max().unwrap_or(0) - values().min().unwrap_or(0)
    };
    span(|it| it.x).min(span(|it| it.y))
}

/// Negative if the corners run anticlockwise.
fn area([a, b, c, d]: Corners) -> f32 {
    ((c.0 - a.0) * (d.1 - b.1) - (d.0 - b.0) * (c.1 - a.1)) / 2.0
}

/// The four of the points that enclose most, clockwise from the top left.
fn corners_of(points: Vec<Point<i32>>) -> Option<Corners> {
    let hull = Vec::from_iter(convex_hull(points).into_iter().map(|it| (it.x as f32, it.y as f32)));
    let most = |worth: &dyn Fn((f32, f32)) -> f32| {
        hull.iter().copied().max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    };
    let mut corners = [
        most(&|(x, y)| -x - y)?,
        most(&|(x, y)| x - y)?,
        most(&|(x, y)| x + y)?,
        most(&|(x, y)| y - x)?,
    ];
    for index in (0..4).cycle().take(12) {
        corners[index] = most(&|point| {
            let mut tried = corners;
            tried[index] = point;
            area(tried)
        })?;
    }
    is_gridlike(corners).then_some(corners)
}

pub fn is_gridlike(corners: Corners) -> bool {
    let corner = |index: usize| corners[index % 4];
    let sides =
        [0, 1, 2, 3].map(|at| (corner(at + 1).0 - corner(at).0, corner(at + 1).1 - corner(at).1));
    let lengths = sides.map(|(x, y)| x.hypot(y));
    let longest = lengths.into_iter().fold(0.0, f32::max);
    let turns_right = |at: usize| {
        let (next, side) = (sides[(at + 1) % 4], sides[at]);
        side.0 * next.1 - side.1 * next.0 > 0.5 * lengths[at] * lengths[(at + 1) % 4]
    };
    (0..4).all(turns_right) && lengths.iter().all(|&it| it >= SHORTEST_SIDE.max(longest / 2.5))
}

/// The share of the cells' edges that have a line, less the share of their middles that have one too.
pub fn score(ink: &GrayImage, corners: Corners) -> f32 {
    let Some(projection) = projection(corners).filter(|_| is_gridlike(corners)) else { return 0.0 };
    let at = |across: f32, along: f32, is_upright: bool| {
        let (x, y) = projection * if is_upright { (across, along) } else { (along, across) };
        let pixel = (x >= 0.0 && y >= 0.0)
            .then(|| ink.get_pixel_checked((x + 0.5) as u32, (y + 0.5) as u32));
        pixel.flatten().map_or(0.0, |it| f32::from(it.0[0]))
    };
    // A digit never runs the whole length of a cell, and a curved page moves the lines a little.
    let line = |across: f32, start: f32, is_upright| {
        let weakest = |shift: f32| {
            [0.2, 0.5, 0.8]
                .map(|along| at(across + shift, start + along, is_upright))
                .into_iter()
                .fold(CLEAR_INK, f32::min)
        };
        (-4..=4)
            .map(|step| weakest(step as f32 * 0.035) * (1.0 - (step * step) as f32 * 0.01))
            .fold(0.0, f32::max)
            / CLEAR_INK
    };
    let mut total = 0.0;
    for (is_upright, start) in
        [true, false].into_iter().flat_map(|it| (0..9).map(move |start| (it, start as f32)))
    {
        total += (0..10).map(|edge| line(edge as f32, start, is_upright)).sum::<f32>();
        total -= (0..9)
            .step_by(2)
            .map(|cell| line(cell as f32 + 0.5, start + 0.5, is_upright))
            .sum::<f32>();
    }
    total / 180.0
}

/// Moves corners and whole sides for as long as more lines are seen.
fn adjusted(ink: &GrayImage, mut best: Found) -> Found {
    let cell = area(best.corners).sqrt() / 9.0;
    for step in [1.0, 0.5, 0.25, 0.25, 0.12].map(|it| it * cell) {
        for (index, count) in (0..4).flat_map(|index| [(index, 1), (index, 2)]) {
            for (x, y) in [(step, 0.0), (-step, 0.0), (0.0, step), (0.0, -step)] {
                let mut corners = best.corners;
                for at in index..index + count {
                    corners[at % 4] = (corners[at % 4].0 + x, corners[at % 4].1 + y);
                }
                let score = score(ink, corners);
                if score > best.score + 0.005 {
                    best = Found { corners, score };
                }
            }
        }
    }
    best
}
