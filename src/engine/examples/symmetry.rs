//! Turns, mirrors and renamings, which make one position look like many.

use super::Example;
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level};
use crate::engine::solve::Puzzle;
use crate::rules::{Board, Cell, Digit, Shape};

/// Where each cell goes and what each digit becomes. Groups go to groups.
pub struct Symmetry {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Symmetry {
    pub fn any(shape: Shape, seed: u64) -> Self {
        let mut random = Generator::new(shape, Level::Easy, seed);
        let digits = random.shuffled(shape.digits());
        let mut order = |count: usize| random.shuffled(0..count);
        let mirrored = order(2)[0] == 0;
        let cells = match shape {
            Shape::Classic => {
                let mut lines = || {
                    Vec::from_iter(
                        order(3)
                            .into_iter()
                            .flat_map(|band| order(3).into_iter().map(move |line| 3 * band + line)),
                    )
                };
                let (rows, columns) = (lines(), lines());
                let moved = |cell: Cell| {
                    let (row, column) = (rows[cell.index() / 9], columns[cell.index() % 9]);
                    shape.cell(1 + if mirrored { 9 * column + row } else { 9 * row + column })
                };
                shape.cells().iter().filter_map(moved).collect()
            }
            Shape::Honeycomb => turned(shape, order(6)[0], mirrored),
        };
        Self { cells, digits }
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut moved = Board::empty(board.shape());
        for cell in board.filled() {
            moved.set(
                self.cells[cell.index()],
                board.get(cell).map(|digit| self.digits[digit.index()]),
            );
        }
        moved
    }

    pub fn example(&self, Example { grid, .. }: &Example) -> Option<Example> {
        let puzzle = Puzzle::new(self.board(grid.board())).ok()?;
        let mut moved = Grid::new(&puzzle);
        for cell in grid.open() {
            let gone = grid.shape().digits() - grid.candidates(cell);
            moved.eliminate(
                self.cells[cell.index()],
                gone.iter().map(|digit| self.digits[digit.index()]).collect(),
            );
        }
        Some(Example { grid: moved, solution: *puzzle.solution() })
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
