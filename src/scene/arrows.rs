//! Arrows from candidate to candidate. Each takes the bow that meets the fewest digits, and is
//! broken where it would still cross one.

use super::geometry::{Geometry, Point, point, polyline};
use super::{Drawing, Role, Scene};
use crate::rules::{Cell, CellSet, Digit};

/// The bows to try, in percent of the arrow's length.
const BOWS: [i32; 9] = [12, -12, 25, -25, 40, -40, 60, -60, 0];
/// The distance between the points at which a curve is looked at.
const STRIDE: i32 = 4;
/// How many of those points the head covers.
const HEAD: usize = 4;

/// From the digit in some cells to the digit in one other cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub digit: Digit,
    pub from: CellSet,
    pub to: Cell,
    /// It makes the candidate true, rather than false.
    pub forces: bool,
}

/// The middle of something written on the board, and how far around it no line may come.
pub(super) fn obstacles(scene: &Scene) -> Vec<(Point, Point)> {
    let (geometry, mut found) = (Geometry::of(scene.shape), Vec::new());
    for cell in scene.shape.cells() {
        let (look, centre) = (scene.cell(cell), geometry.centre(cell));
        found.extend(look.digit.map(|_| (centre, point(2, 3).times(geometry.digit_size, 6))));
        for glyph in look.glyphs(scene.shape).into_iter().filter(|it| it.role != Some(Role::Idle)) {
            let reach = if glyph.role.is_some() { point(15, 15) } else { point(11, 13) };
            found.push((centre.plus(glyph.at), reach.times(glyph.size, 26)));
        }
    }
    found.extend(scene.labels().iter().map(|label| (label.at, point(18, 13))));
    found.extend(scene.tags().iter().map(|tag| (tag.at, point(tag.radius, tag.radius))));
    found
}

pub(super) fn is_clear(at: Point, obstacles: &[(Point, Point)]) -> bool {
    obstacles.iter().all(|(middle, reach)| {
        (at.x - middle.x).abs() > reach.x || (at.y - middle.y).abs() > reach.y
    })
}

pub fn draw(scene: &Scene, drawing: &mut Drawing) {
    let obstacles = if scene.arrows.is_empty() { return } else { obstacles(scene) };
    for arrow in &scene.arrows {
        let points = route(scene, arrow, &obstacles);
        let clear = |at: &Point| is_clear(*at, &obstacles);
        let Some(tip) = points.iter().rposition(clear).filter(|&tip| tip >= HEAD) else { continue };
        let base = points[tip - HEAD];
        let runs = points[..=tip - HEAD].split(|at| !clear(at)).filter(|run| run.len() > 1);
        let wing = points[tip].minus(base).across().times(1, 2);
        let class = if arrow.forces { "arrows forces" } else { "arrows excludes" };
        drawing.add(class, runs.map(|run| polyline(run.iter().copied())).collect());
        drawing
            .add("arrows head", polyline([points[tip], base.plus(wing), base.minus(wing)]) + "z");
    }
}

fn route(scene: &Scene, arrow: &Arrow, obstacles: &[(Point, Point)]) -> Vec<Point> {
    let geometry = Geometry::of(scene.shape);
    let place = |cell| match scene.cell(cell).digit {
        Some(_) => geometry.centre(cell),
        None => {
            let mut glyphs = scene.cell(cell).glyphs(scene.shape).into_iter();
            let shown = glyphs.find(|it| it.digit == arrow.digit);
            geometry.centre(cell).plus(shown.map_or(geometry.mark(arrow.digit), |it| it.at))
        }
    };
    let to = place(arrow.to);
    let from =
        arrow.from.iter().map(place).min_by_key(|from| from.minus(to).length()).unwrap_or(to);
    let size = geometry.size();
    let cost = |points: &Vec<Point>| {
        let outside = |at: &Point| !(0..=size.x).contains(&at.x) || !(0..=size.y).contains(&at.y);
        let hidden = |points: &[Point]| {
            points.iter().filter(|at| outside(at) || !is_clear(**at, obstacles)).count()
        };
        // Above all the head must be seen, right beside its candidate.
        hidden(points) + 4 * hidden(&points[points.len().saturating_sub(2 * HEAD + 1)..])
    };
    // A detour costs a little too, or an arrow would cross the board to miss one digit.
    let curves = BOWS.into_iter().map(|bow| curve(from, to, bow));
    curves.min_by_key(|points| 2 * cost(points) + points.len()).unwrap_or_default()
}

fn curve(from: Point, to: Point, bow: i32) -> Vec<Point> {
    let search = to.minus(from);
    // A short arrow needs as wide a bow as one across two cells.
    let bend = search
        .times(1, 2)
        .plus(search.across().times(bow * search.length().max(200) / 100, search.length()));
    let steps = (bend.length() + search.minus(bend).length() + search.length()) / (2 * STRIDE) + 1;
    let at = |step| bend.times(2 * step * (steps - step), 1).plus(search.times(step * step, 1));
    (0..=steps).map(|step| from.plus(at(step).times(1, steps * steps))).collect()
}
