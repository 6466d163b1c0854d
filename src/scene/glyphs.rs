//! Where the small digits stand in a cell.

use super::geometry::{Geometry, Point, point};
use super::{CellLook, Role};
use crate::rules::{Digit, DigitSet, Shape};

/// How many small digits fit across a cell at full size.
const ROW: usize = 5;
/// The room between the sides of a cage.
const HEADED_WIDTH: i32 = 85;
/// The heights from the centre of the two rows that a heading leaves.
const HEADED_ROWS: [i32; 2] = [-3, 27];
/// The width of a row of marks at a cell's top or bottom that keeps clear of circles on its corners.
const CLEAR_WIDTH: i32 = 52;

/// A small digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub digit: Digit,
    /// From the cell's centre.
    pub at: Point,
    pub size: i32,
    pub class: &'static str,
    pub role: Option<Role>,
}

/// A row of small digits in a cell that has corner marks.
struct MarkRow<'a> {
    digits: &'a [Digit],
    is_corner: bool,
}

impl<'a> MarkRow<'a> {
    fn of_corner_marks(digits: &'a [Digit]) -> Self {
        Self { digits, is_corner: true }
    }

    fn of_candidates(digits: &'a [Digit]) -> Self {
        Self { digits, is_corner: false }
    }
}

/// Shares out three rows. The candidates take two if they need them, and else the corner marks do.
fn split_into_rows<'a>(corner: &'a [Digit], candidates: &'a [Digit]) -> [MarkRow<'a>; 3] {
    if candidates.len() > ROW {
        let (first, second) = candidates.split_at(ROW);
        [
            MarkRow::of_corner_marks(corner),
            MarkRow::of_candidates(first),
            MarkRow::of_candidates(second),
        ]
    } else {
        // The top row takes half of the corner marks, but both top corners are filled first.
        let in_top_corners = corner.len().min(2);
        let (top, bottom) = corner.split_at(corner.len().div_ceil(2).max(in_top_corners));
        [
            MarkRow::of_corner_marks(top),
            MarkRow::of_candidates(candidates),
            MarkRow::of_corner_marks(bottom),
        ]
    }
}

impl CellLook {
    /// The cell's corner marks and candidates, each with its place and size.
    pub fn glyphs(&self, shape: Shape) -> Vec<Glyph> {
        let geometry = Geometry::of(shape);
        // A letter takes the top of a square that has no free spot.
        let letter_takes_top = self.letter.is_some() && self.candidates().len() == 9;
        // A hexagon's marks sit below its sum anyway, but then a letter needs its bottom.
        let is_hexagon = shape == Shape::Honeycomb;
        if is_hexagon && self.has_heading && self.letter.is_some() {
            let [top, middle, _] = geometry.mark_rows();
            self.glyphs_in_two_rows(geometry, [top + 2, middle + 4])
        } else if self.touches_circle && self.corner.is_empty() {
            self.glyphs_clear_of_corners(geometry)
        } else if !is_hexagon && (self.has_heading || letter_takes_top) {
            self.glyphs_in_two_rows(geometry, HEADED_ROWS)
        } else if self.corner.is_empty() {
            self.glyphs_in_fixed_places(geometry)
        } else {
            self.glyphs_with_corner_marks(geometry)
        }
    }

    fn candidates(&self) -> DigitSet {
        self.marks | self.lent
    }

    fn candidate_class(&self, digit: Digit) -> &'static str {
        if self.marks.contains(digit) { "mark" } else { "mark lent" }
    }

    fn tight_class(&self, digit: Digit) -> &'static str {
        if self.marks.contains(digit) { "mark tight" } else { "mark lent tight" }
    }

    fn glyphs_in_fixed_places(&self, geometry: Geometry) -> Vec<Glyph> {
        let glyph = |digit| Glyph {
            digit,
            at: geometry.mark(digit),
            size: geometry.mark_size,
            class: self.candidate_class(digit),
            role: self.role(digit),
        };
        self.candidates().iter().map(glyph).collect()
    }

    /// Candidates in a cross, with one or two of them above the middle row and as many below it.
    fn glyphs_clear_of_corners(&self, geometry: Geometry) -> Vec<Glyph> {
        let digits: Vec<Digit> = self.candidates().iter().collect();
        let beyond_one_row = digits.len().saturating_sub(3);
        let (in_top, in_bottom) = if self.has_heading {
            (0, beyond_one_row.min(3))
        } else {
            (beyond_one_row.div_ceil(2).min(2), (beyond_one_row / 2).min(2))
        };
        let (top, rest) = digits.split_at(in_top);
        let (middle, bottom) = rest.split_at(rest.len() - in_bottom);
        let rows = [(top, CLEAR_WIDTH), (middle, HEADED_WIDTH), (bottom, CLEAR_WIDTH)];
        let mut glyphs = Vec::new();
        for ((row, width), y) in rows.into_iter().zip(geometry.mark_rows()) {
            let pitch = (width / row.len().max(1) as i32).min(30);
            let size = geometry.mark_size.min(pitch * 9 / 5);
            let left = -(pitch * (row.len() as i32 - 1) / 2);
            for (column, &digit) in (0..).zip(row) {
                let is_tight = row.len() > 3 || self.has_heading;
                let class =
                    if is_tight { self.tight_class(digit) } else { self.candidate_class(digit) };
                let at = point(left + column * pitch, y);
                glyphs.push(Glyph { digit, at, size, class, role: self.role(digit) });
            }
        }
        glyphs
    }

    /// Corner marks spread out to the corners, and candidates stand close together in the middle.
    fn glyphs_with_corner_marks(&self, geometry: Geometry) -> Vec<Glyph> {
        let corner: Vec<Digit> = self.corner.iter().collect();
        let candidates: Vec<Digit> = self.candidates().iter().collect();
        let rows = split_into_rows(&corner, &candidates);
        let upper_reach = geometry.upper_mark_reach();
        let reaches = [upper_reach, upper_reach, geometry.bottom_mark_reach()];
        let places = geometry.mark_rows().into_iter().zip(reaches);
        let mut glyphs = Vec::new();
        for (row, (y, reach)) in rows.into_iter().zip(places) {
            let gaps = row.digits.len() as i32 - 1;
            let close_pitch = (2 * upper_reach + 12) / gaps.max(ROW as i32 - 1);
            let spread_pitch = close_pitch.max(2 * reach / gaps.max(1));
            let pitch = if row.is_corner { spread_pitch } else { close_pitch };
            let is_lone_corner_mark = row.is_corner && gaps == 0;
            let left = if is_lone_corner_mark { -reach } else { -(pitch * gaps / 2) };
            let size = geometry.mark_size.min(pitch * 7 / 4);
            for (column, &digit) in (0..).zip(row.digits) {
                let class = if row.is_corner { "corner" } else { self.candidate_class(digit) };
                let at = point(left + column * pitch, y);
                glyphs.push(Glyph { digit, at, size, class, role: self.role(digit) });
            }
        }
        glyphs
    }

    /// Corner marks and then candidates, in two rows at these heights from the centre.
    fn glyphs_in_two_rows(&self, geometry: Geometry, heights: [i32; 2]) -> Vec<Glyph> {
        let mut marks = Vec::new();
        for digit in self.corner {
            marks.push((digit, "corner tight"));
        }
        for digit in self.candidates() {
            marks.push((digit, self.tight_class(digit)));
        }
        let per_row = marks.len().div_ceil(2).max(3);
        let pitch = (HEADED_WIDTH / per_row as i32).min(30);
        let size = geometry.mark_size.min(pitch * 9 / 5);
        let mut glyphs = Vec::new();
        for (row, y) in marks.chunks(per_row).zip(heights) {
            let left = -(pitch * (row.len() as i32 - 1) / 2);
            for (column, &(digit, class)) in (0..).zip(row) {
                let at = point(left + column * pitch, y);
                glyphs.push(Glyph { digit, at, size, class, role: self.role(digit) });
            }
        }
        glyphs
    }
}
