//! An explanation, and the line of it that the reader has reached.

use crate::engine::logic::{Grid, Line, Step};

#[derive(Clone, PartialEq)]
pub struct Explanation {
    pub step: Step,
    /// The position just before the step.
    pub grid: Grid,
    lines: Vec<Line>,
    at: usize,
}

impl Explanation {
    pub fn new(step: Step, grid: Grid) -> Self {
        Self { lines: step.explanation(&grid), step, grid, at: 0 }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The index of the current line.
    pub fn at(&self) -> usize {
        self.at
    }

    /// Stops at either end.
    pub fn go(&mut self, lines: isize) {
        self.at = self.at.saturating_add_signed(lines).min(self.lines.len().saturating_sub(1));
    }
}
