//! An explanation, and the line of it that the reader has reached.

use super::letters::Letters;
use crate::engine::logic::{Grid, Line, Step};

#[derive(Clone, PartialEq)]
pub struct Explanation {
    pub step: Step,
    /// The position just before the step.
    pub grid: Grid,
    lines: Vec<Line>,
    letters: Letters,
    at: usize,
}

impl Explanation {
    pub fn new(step: Step, grid: Grid) -> Self {
        let lines = step.explanation(&grid);
        let letters = Letters::default().and(lines.iter().flat_map(Line::named));
        Self { step, grid, lines, letters, at: 0 }
    }

    /// A cell keeps its letter from line to line.
    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// The short form, and then the steps of the long one.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The index of the current line.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn line(&self) -> &Line {
        &self.lines[self.at]
    }

    /// Moves forwards or backwards by this many lines, and stops at either end.
    pub fn go(&mut self, lines: isize) {
        self.at = self.at.saturating_add_signed(lines).min(self.lines.len().saturating_sub(1));
    }
}
