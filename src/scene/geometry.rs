//! Where things are on a board, in hundredths of a cell's width. No other file knows a proportion.

use crate::rules::{Cell, CellSet, Digit, Shape};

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

    pub fn length(self) -> i32 {
        (self.x * self.x + self.y * self.y).isqrt().max(1)
    }

    /// A quarter turn.
    pub fn across(self) -> Self {
        point(self.y, -self.x)
    }
}

#[derive(Clone, Copy)]
pub struct Geometry {
    shape: Shape,
    /// A cell's corners from its centre, clockwise.
    corners: &'static [Point],
    /// Half a cell's height, and the distance between rows.
    half_height: i32,
    row: i32,
    /// How much of its cell a tile covers, in percent. Line work runs in the gaps.
    tile: i32,
    /// The heights of type.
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
    row: 100,
    tile: 100,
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
    row: 87,
    tile: 92,
    digit_size: 48,
    mark_size: 24,
    first_mark: point(-26, -18),
    mark_pitch: point(26, 24),
};

impl Geometry {
    pub fn of(shape: Shape) -> Self {
        Self { shape, ..if shape == Shape::Honeycomb { HONEYCOMB } else { SQUARE } }
    }

    /// The whole board's width and height.
    pub fn size(&self) -> Point {
        let far = |far: Point, it: Point| point(far.x.max(it.x), far.y.max(it.y));
        let centres = self.shape.cells().iter().map(|cell| self.centre(cell));
        centres.fold(point(0, 0), far).plus(point(50, self.half_height))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let spot = self.shape.spot(cell);
        point(50 * (spot.x as i32 + 1), self.half_height + self.row * spot.y as i32)
    }

    /// The cell whose centre is nearest, if the point is on the board.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let distance = |cell: &Cell| self.centre(*cell).minus(at).length();
        self.shape.cells().iter().min_by_key(distance).filter(|cell| distance(cell) < 45)
    }

    /// A tile's width and height.
    pub fn tile_size(&self) -> Point {
        point(100, 2 * self.half_height).times(self.tile, 100)
    }

    /// A tile's corners from its centre.
    pub fn tile_corners(self) -> impl Iterator<Item = Point> {
        self.corners.iter().map(move |corner| corner.times(self.tile, 100))
    }

    /// A pencil mark's place from the cell's centre: three to a row, and a shorter row centred.
    pub fn mark(&self, digit: Digit) -> Point {
        let (row, column) = (digit.index() as i32 / 3, digit.index() as i32 % 3);
        let missing = (3 * row + 3 - self.shape.digits().len() as i32).max(0);
        let Point { x, y } = self.mark_pitch;
        // Two rows of marks stand in the middle.
        let spare_rows = 3 - self.shape.digits().len().div_ceil(3) as i32;
        self.first_mark.plus(point(column * x + missing * x / 2, row * y + spare_rows * y / 2))
    }

    /// The heights from the centre of the three rows that marks stand in.
    pub fn mark_rows(&self) -> [i32; 3] {
        [0, 1, 2].map(|row| self.first_mark.y + row * self.mark_pitch.y)
    }

    /// How far from the middle a mark can stand in the top row, and in the bottom one.
    pub fn mark_reach(&self) -> [i32; 2] {
        [
            -self.first_mark.x,
            self.shape.digits().iter().last().map_or(0, |last| self.mark(last).x.max(18)),
        ]
    }

    /// Where a cell's own number goes.
    pub fn label(&self, cell: Cell) -> Point {
        self.centre(cell).plus(point(0, 14 - self.half_height))
    }

    /// The cells' tiles, as an SVG path.
    pub fn tiles(&self, cells: CellSet) -> String {
        let tile = |cell| polyline(self.tile_corners().map(|it| it.plus(self.centre(cell)))) + "z";
        cells.iter().map(tile).collect()
    }

    /// The edges that part these cells from all others.
    pub fn border(&self, cells: CellSet) -> Vec<[Point; 2]> {
        let mut edges: Vec<[Point; 2]> = Vec::new();
        for centre in cells.iter().map(|cell| self.centre(cell)) {
            for (index, corner) in self.corners.iter().enumerate() {
                let next = self.corners[(index + 1) % self.corners.len()];
                let (from, to) = (corner.plus(centre), next.plus(centre));
                match edges.iter().position(|edge| *edge == [to, from]) {
                    Some(shared) => _ = edges.swap_remove(shared),
                    None => edges.push([from, to]),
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
        let (mut edges, mut path, depth) =
            (self.border(cells), String::new(), 7 + (100 - self.tile) / 2);
        let inward =
            |[from, to]: [Point; 2]| from.minus(to).across().times(1000, to.minus(from).length());
        while let Some(first) = edges.pop() {
            let mut ring = vec![first];
            while let Some(next) =
                edges.iter().position(|it| ring.last().is_some_and(|last| last[1] == it[0]))
            {
                ring.push(edges.swap_remove(next));
            }
            let corner = |(&edge, &next): (&[Point; 2], &[Point; 2])| {
                let (a, b) = (inward(edge), inward(next));
                edge[1].plus(a.plus(b).times(depth, (1000 + (a.x * b.x + a.y * b.y) / 1000).max(1)))
            };
            path += &(polyline(ring.iter().zip(ring.iter().cycle().skip(1)).map(corner)) + "z");
        }
        path
    }

    /// The border, as an SVG path.
    pub fn outline(&self, cells: CellSet) -> String {
        self.border(cells).into_iter().map(polyline).collect()
    }
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let command = |(index, it): (usize, Point)| {
        format!("{}{} {}", if index == 0 { "M" } else { "L" }, it.x, it.y)
    };
    points.into_iter().enumerate().map(command).collect()
}

pub fn circle(centre: Point, radius: i32) -> String {
    let half = |across: i32| format!("a{radius} {radius} 0 0 0 {across} 0");
    polyline([centre.minus(point(radius, 0))]) + &half(2 * radius) + &half(-2 * radius)
}
