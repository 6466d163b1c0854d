//! Turns, mirrors and renamings, which make one position look like many.

use crate::engine::random::Random;
use crate::rules::{Board, Cell, Digit, Shape};

/// Where each cell goes and what each digit becomes. The layout's own groups go to groups.
pub struct Symmetry {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Symmetry {
    pub fn any(shape: Shape, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let digits = random.shuffled(shape.digits());
        let mut order = |count: usize| random.shuffled(0..count);
        let mirrored = order(2)[0] == 0;
        let cells = match shape.box_size() {
            Some((height, width)) => {
                let mut lines = |bands: usize, size: usize| {
                    let bands = order(bands);
                    let band = |band| order(size).into_iter().map(move |line| size * band + line);
                    Vec::from_iter(bands.into_iter().flat_map(band))
                };
                let (rows, columns) = (lines(width, height), lines(height, width));
                let (side, transposed) = (height * width, mirrored && height == width);
                let moved = |cell: Cell| {
                    let (row, column) = (rows[cell.index() / side], columns[cell.index() % side]);
                    shape.cell(
                        1 + if transposed { side * column + row } else { side * row + column },
                    )
                };
                shape.cells().iter().filter_map(moved).collect()
            }
            None => turned(shape, order(6)[0], mirrored),
        };
        Self { cells, digits }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut moved = Board::empty(board.shape());
        for cell in board.filled() {
            moved.set(self.cell(cell), board.get(cell).map(|digit| self.digit(digit)));
        }
        moved
    }
}

/// The honeycomb after some sixths of a turn about its middle cell.
fn turned(shape: Shape, sixths: usize, mirrored: bool) -> Vec<Cell> {
    let cells = Vec::from_iter(shape.cells());
    let middle = shape.spot(cells[cells.len() / 2]);
    let place = |cell| {
        let spot = shape.spot(cell);
        (spot.x as isize - middle.x as isize, spot.y as isize - middle.y as isize)
    };
    let moved = |&cell: &Cell| {
        let (x, y) = (0..sixths).fold(place(cell), |(x, y), _| ((x - 3 * y) / 2, (x + y) / 2));
        cells.iter().copied().find(|&other| place(other) == (if mirrored { -x } else { x }, y))
    };
    cells.iter().filter_map(moved).collect()
}
