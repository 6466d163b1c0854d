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
        let mirrored = random.shuffled(0..2)[0] == 0;
        let cells = match shape.box_size() {
            Some((height, width)) => {
                let rows = shuffled_lines(width, height, &mut random);
                let columns = shuffled_lines(height, width, &mut random);
                let side = height * width;
                let transposed = mirrored && height == width;
                let moved = |cell: Cell| {
                    let row = rows[cell.index() / side];
                    let column = columns[cell.index() % side];
                    let index = if transposed { side * column + row } else { side * row + column };
                    shape.cell(index + 1)
                };
                shape.cells().iter().filter_map(moved).collect()
            }
            None => turned(shape, random.shuffled(0..6)[0], mirrored),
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

/// A random order of rows or columns that keeps the `size` lines of each band together.
fn shuffled_lines(bands: usize, size: usize, random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::new();
    for band in random.shuffled(0..bands) {
        for line in random.shuffled(0..size) {
            lines.push(size * band + line);
        }
    }
    lines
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
        let (mut x, mut y) = place(cell);
        for _ in 0..sixths {
            (x, y) = ((x - 3 * y) / 2, (x + y) / 2);
        }
        if mirrored {
            x = -x;
        }
        cells.iter().copied().find(|&other| place(other) == (x, y))
    };
    cells.iter().filter_map(moved).collect()
}
