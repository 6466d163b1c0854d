//! Puts classified lines in their context: which rows belong together, and which words are titles.

use super::error::{ImportError, ImportErrorKind};
use super::heading::{Columns, Heading};
use super::line::ClassifiedLine;
use super::output::{Output, Section};
use super::regions::Map;
use super::row::{Doubt, PlacedRow, Row};
use super::{labels, runs};

/// Rows wait until a title, or a blank line after a whole grid, shows where grids end.
pub const MAX_WAITING_ROWS: usize = 180_000;
/// Once this many rows wait, a gap that is wider than those between bands ends a grid too.
const PATIENCE_ROWS: usize = 9_000;

#[derive(Default)]
pub struct LineReader {
    rows: Vec<PlacedRow>,
    /// How many of the rows came since the last blank line.
    rows_in_paragraph: usize,
    /// The blank and border lines since the last row.
    gap: u8,
    previous: Previous,
    /// Words straight after a one-line puzzle: a bad puzzle, unless they turn out to title a grid.
    stray: Vec<usize>,
    /// The header above a table of one-line puzzles.
    pub columns: Option<Columns>,
    /// A `[Puzzle]` section has been seen.
    has_sections: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Title,
    /// A one-line puzzle without a title of its own.
    Listed,
}

impl LineReader {
    /// An error here ends the import.
    pub fn read(
        &mut self,
        number: usize,
        line: ClassifiedLine,
        out: &mut Output,
    ) -> Result<(), ImportError> {
        let previous = std::mem::take(&mut self.previous);
        match line {
            ClassifiedLine::Blank => {
                let side = self.rows.last().and_then(PlacedRow::short_side);
                let is_small = |placed: &PlacedRow| placed.short_side() == side;
                let is_whole = side == Some(self.rows.len()) && self.rows.iter().all(is_small);
                if std::mem::take(&mut self.rows_in_paragraph) >= 9 || is_whole {
                    self.flush_rows(out);
                }
                self.end_section(out);
                self.gap = self.gap.saturating_add(1);
            }
            ClassifiedLine::Border => self.gap = self.gap.saturating_add(1),
            ClassifiedLine::Comment => {
                self.flush_rows(out);
                self.end_section(out);
            }
            ClassifiedLine::Heading(heading) => self.take_heading(number, heading, previous, out),
            ClassifiedLine::Map(map) => self.take_map(number, map, out),
            ClassifiedLine::Words if previous == Previous::Listed => {
                self.stray.push(number);
                self.previous = previous;
            }
            ClassifiedLine::Words | ClassifiedLine::Remark => {
                self.flush_rows(out);
                self.end_section(out);
                self.previous = Previous::Title;
            }
            ClassifiedLine::Single(result) => {
                self.finish(out);
                // A header above a list is no sign that each puzzle has a title.
                self.previous =
                    if previous == Previous::Title { Previous::Other } else { Previous::Listed };
                out.push(number, result.map_err(|kind| kind.at(number)));
            }
            ClassifiedLine::Row(row) => self.push_row(number, row, out),
        }
        self.check_size(number)
    }

    fn take_heading(&mut self, line: usize, heading: Heading, after: Previous, out: &mut Output) {
        self.finish(out);
        self.previous = Previous::Title;
        out.section = Section::Puzzles;
        match heading {
            Heading::Rule(rule) => {
                let error = ImportErrorKind::Rule(rule).at(line);
                // In a list without titles, it may as well be a remark on the puzzle above.
                if after == Previous::Listed {
                    out.refuse_last(error);
                }
                out.begin_rule(error);
            }
            Heading::Classic => out.end_rule(),
            Heading::Solutions => out.section = Section::Solutions,
            Heading::PuzzleSection => self.has_sections = true,
            Heading::SolutionSection => {
                out.section = Section::Aside { has_entry: false, is_solution: true };
            }
            Heading::AsideSection => {
                out.section = Section::Aside { has_entry: false, is_solution: false };
            }
            Heading::OtherSection if self.has_sections => out.section = Section::Unknown,
            Heading::OtherSection => {}
            Heading::Columns(columns) => self.columns = Some(columns),
        }
    }

    /// A section that is no puzzle ends with its grid.
    fn end_section(&self, out: &mut Output) {
        if matches!(out.section, Section::Aside { has_entry: true, .. }) {
            out.section = Section::Puzzles;
        }
    }

    /// Takes the lines from `first` on as a rule's map, whatever they seemed to be.
    pub fn take_map(&mut self, first: usize, map: Map, out: &mut Output) {
        self.rows.truncate(self.rows.partition_point(|placed| placed.line < first));
        // Words above a map are its title.
        self.stray.clear();
        self.finish(out);
        out.push_map(first, map);
    }

    pub fn check_size(&self, number: usize) -> Result<(), ImportError> {
        if self.rows.len().max(self.stray.len()) > MAX_WAITING_ROWS {
            return Err(ImportErrorKind::TooManyRows.at(number));
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Output) {
        for number in self.stray.drain(..) {
            out.push(number, Err(ImportErrorKind::StrayText.at(number)));
        }
        self.flush_rows(out);
    }

    /// Words above brackets are their title, or code.
    pub fn finish_before_brackets(&mut self, out: &mut Output) {
        self.stray.clear();
        self.previous = Previous::Other;
        self.flush_rows(out);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn ends_on(&self, line: usize) -> bool {
        self.rows.last().is_some_and(|last| last.line == line)
    }

    pub fn push_row(&mut self, line: usize, row: Row, out: &mut Output) {
        let placed = PlacedRow { line, gap: std::mem::take(&mut self.gap), row };
        if row.cells.is_ok() || row.label.is_some() || row.short.is_some() {
            self.stray.clear();
        }
        if self.is_title_after_grids(&placed) {
            self.flush_rows(out);
        }
        if self.rows.len() >= PATIENCE_ROWS && runs::ends_grid(&self.rows, placed.gap) {
            self.flush_rows(out);
        }
        self.rows_in_paragraph += 1;
        self.rows.push(placed);
        labels::drop_from_rows(&mut self.rows);
    }

    /// Whether the row may be a title, and the rows before it are whole grids.
    fn is_title_after_grids(&self, placed: &PlacedRow) -> bool {
        let Some(last) = self.rows.last() else { return false };
        if !placed.is(Doubt::Title) || last.is(Doubt::Title) {
            return false;
        }
        let continues_small_grid =
            last.short_side().is_some() && last.short_side() == placed.short_side();
        if continues_small_grid || labels::follows(last, placed) {
            return false;
        }
        let titles = self.rows.iter().take_while(|row| row.is(Doubt::Title)).count();
        (self.rows.len() - titles).is_multiple_of(9)
    }

    fn flush_rows(&mut self, out: &mut Output) {
        self.rows_in_paragraph = 0;
        if !self.rows.is_empty() {
            runs::read(std::mem::take(&mut self.rows), out);
        }
    }
}
