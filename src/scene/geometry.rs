//! Where things are on a board, in hundredths of a cell's width.

use crate::rules::{Cell, CellSet, Digit, Shape};

/// A point that is at least this far from every centre is in no cell.
const HIT_RADIUS: i32 = 45;
/// The length that stands for 1 in a direction, since points are whole numbers.
const UNIT: i32 = 1000;

/// A line from one corner of a cell to the next, clockwise.
type Edge = [Point; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn plus(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }

    pub fn minus(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }

    /// Scales by `part / whole`.
    pub fn times(self, part: i32, whole: i32) -> Self {
        point(self.x * part / whole, self.y * part / whole)
    }

    /// The distance from the origin. It is at least 1, so it is safe to divide by.
    pub fn length(self) -> i32 {
        (self.x * self.x + self.y * self.y).isqrt().max(1)
    }

    /// Scales to this length, in the same direction.
    pub fn with_length(self, length: i32) -> Self {
        self.times(length, self.length())
    }

    pub fn halfway_to(self, other: Self) -> Self {
        self.plus(other).times(1, 2)
    }

    /// Turns anticlockwise, as seen on the screen.
    pub fn quarter_turn(self) -> Self {
        point(self.y, -self.x)
    }
}

#[derive(Clone, Copy)]
pub struct Geometry {
    shape: Shape,
    /// A cell's corners from its centre, clockwise.
    corners: &'static [Point],
    half_height: i32,
    /// The distance between the centres of two rows.
    row_pitch: i32,
    /// How much of its cell a tile covers, in percent. Line work runs in the gaps.
    tile_percent: i32,
    /// The font sizes of a digit and of a pencil mark.
    pub digit_size: i32,
    pub mark_size: i32,
    /// Where the middle of the first pencil mark is, and how far apart marks are.
    first_mark: Point,
    mark_pitch: Point,
}

const SQUARE: Geometry = Geometry {
    shape: Shape::Classic,
    corners: &[point(-50, -50), point(50, -50), point(50, 50), point(-50, 50)],
    half_height: 50,
    row_pitch: 100,
    tile_percent: 100,
    digit_size: 60,
    mark_size: 30,
    first_mark: point(-30, -30),
    mark_pitch: point(30, 30),
};

/// The marks sit low, which leaves the top of a hexagon for its number.
const HONEYCOMB: Geometry = Geometry {
    shape: Shape::Honeycomb,
    corners: &[
        point(0, -58),
        point(50, -29),
        point(50, 29),
        point(0, 58),
        point(-50, 29),
        point(-50, -29),
    ],
    half_height: 58,
    row_pitch: 87,
    tile_percent: 92,
    digit_size: 48,
    mark_size: 24,
    first_mark: point(-26, -18),
    mark_pitch: point(26, 24),
};

impl Geometry {
    pub fn of(shape: Shape) -> Self {
        if shape == Shape::Honeycomb { HONEYCOMB } else { Self { shape, ..SQUARE } }
    }

    /// The whole board's width and height.
    pub fn size(&self) -> Point {
        let mut furthest = point(0, 0);
        for cell in self.shape.cells() {
            let centre = self.centre(cell);
            furthest = point(furthest.x.max(centre.x), furthest.y.max(centre.y));
        }
        furthest.plus(point(50, self.half_height))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let spot = self.shape.spot(cell);
        point(50 * (spot.x as i32 + 1), self.half_height + self.row_pitch * spot.y as i32)
    }

    /// The cell whose centre is nearest, if the point is on the board.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let distance = |cell: &Cell| self.centre(*cell).minus(at).length();
        self.shape.cells().iter().min_by_key(distance).filter(|cell| distance(cell) < HIT_RADIUS)
    }

    /// A tile's width and height.
    pub fn tile_size(&self) -> Point {
        point(100, 2 * self.half_height).times(self.tile_percent, 100)
    }

    /// A tile's corners from its centre.
    pub fn tile_corners(self) -> impl Iterator<Item = Point> {
        self.corners.iter().map(move |corner| corner.times(self.tile_percent, 100))
    }

    /// A pencil mark's place from the cell's centre: three to a row, and a shorter row centred.
    pub fn mark(&self, digit: Digit) -> Point {
        let digit_count = self.shape.digits().len();
        let row = digit.index() as i32 / 3;
        let column = digit.index() as i32 % 3;
        let spare_columns = (3 * (row + 1) - digit_count as i32).max(0);
        // If the marks take only two rows, those stand in the middle of the cell.
        let spare_rows = 3 - digit_count.div_ceil(3) as i32;
        let pitch = self.mark_pitch;
        let x = column * pitch.x + spare_columns * pitch.x / 2;
        let y = row * pitch.y + spare_rows * pitch.y / 2;
        self.first_mark.plus(point(x, y))
    }

    /// The heights from the centre of the three rows that marks stand in.
    pub fn mark_rows(&self) -> [i32; 3] {
        [0, 1, 2].map(|row| self.first_mark.y + row * self.mark_pitch.y)
    }

    /// How far from the middle a mark can stand in the upper two rows.
    pub fn upper_mark_reach(&self) -> i32 {
        -self.first_mark.x
    }

    /// How far from the middle a mark can stand in the bottom row.
    pub fn bottom_mark_reach(&self) -> i32 {
        self.shape.digits().iter().last().map_or(0, |last| self.mark(last).x.max(18))
    }

    /// Where a cell's own number goes.
    pub fn label(&self, cell: Cell) -> Point {
        self.centre(cell).plus(point(0, 14 - self.half_height))
    }

    /// The cells' tiles, as an SVG path.
    pub fn tiles(&self, cells: CellSet) -> String {
        let tile =
            |cell| polyline(self.tile_corners().map(|corner| corner.plus(self.centre(cell)))) + "z";
        cells.iter().map(tile).collect()
    }

    /// The edges that separate these cells from all others.
    pub fn border(&self, cells: CellSet) -> Vec<Edge> {
        let mut edges: Vec<Edge> = Vec::new();
        for centre in cells.iter().map(|cell| self.centre(cell)) {
            for (index, corner) in self.corners.iter().enumerate() {
                let next = self.corners[(index + 1) % self.corners.len()];
                let from = corner.plus(centre);
                let to = next.plus(centre);
                // An edge that a neighbour has listed in the other direction lies inside the set.
                if let Some(shared) = edges.iter().position(|edge| *edge == [to, from]) {
                    edges.swap_remove(shared);
                } else {
                    edges.push([from, to]);
                }
            }
        }
        edges
    }

    /// Where a cage's sum starts on a square, or has its middle on a hexagon.
    pub fn sum(&self, cell: Cell) -> Point {
        match self.shape {
            Shape::Honeycomb => self.label(cell).plus(point(0, 4)),
            _ => self.centre(cell).plus(point(-46, -34)),
        }
    }

    /// The border, drawn a little inside the cells as closed lines, so that dashes run on round its corners.
    pub fn inset(&self, cells: CellSet) -> String {
        let depth = 7 + (100 - self.tile_percent) / 2;
        let mut path = String::new();
        for edges in closed_loops(self.border(cells)) {
            let next_edges = edges.iter().cycle().skip(1);
            let corners =
                edges.iter().zip(next_edges).map(|(&edge, &next)| inset_corner(edge, next, depth));
            path += &polyline(corners);
            path += "z";
        }
        path
    }

    /// The border, as an SVG path.
    pub fn outline(&self, cells: CellSet) -> String {
        self.border(cells).into_iter().map(polyline).collect()
    }
}

/// Sorts a border's edges into loops, in which each edge starts where the one before it ends.
fn closed_loops(mut edges: Vec<Edge>) -> Vec<Vec<Edge>> {
    let mut loops = Vec::new();
    while let Some(first) = edges.pop() {
        let mut joined = vec![first];
        let [_, mut end] = first;
        while let Some(index) = edges.iter().position(|&[start, _]| start == end) {
            let next = edges.swap_remove(index);
            joined.push(next);
            end = next[1];
        }
        loops.push(joined);
    }
    loops
}

/// Where two joined edges meet once each has moved inwards by `depth`.
fn inset_corner(edge: Edge, next: Edge, depth: i32) -> Point {
    let inward = |[from, to]: Edge| from.minus(to).quarter_turn().with_length(UNIT);
    let [_, corner] = edge;
    let first = inward(edge);
    let second = inward(next);
    // The mitre of two unit normals is their sum, divided by one plus the cosine between them.
    let cosine = (first.x * second.x + first.y * second.y) / UNIT;
    corner.plus(first.plus(second).times(depth, (UNIT + cosine).max(1)))
}

/// An SVG path of straight lines through the points.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let mut path = String::new();
    for Point { x, y } in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!("{command}{x} {y}");
    }
    path
}

/// An SVG path of two half circles.
pub fn circle(centre: Point, radius: i32) -> String {
    let half = |across: i32| format!("a{radius} {radius} 0 0 0 {across} 0");
    polyline([centre.minus(point(radius, 0))]) + &half(2 * radius) + &half(-2 * radius)
}
