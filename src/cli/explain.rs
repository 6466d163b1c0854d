//! `sudoku explain`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use super::args::{FileArg, OutputFormat, Threads};
use super::collection::write_json;
use super::{CommandError, ERROR_STATUS, answers, complain};
use crate::api::hint_path::{HintPath, blank_cell};
use crate::api::hints::{flaw_of, path_from, start_of};
use crate::api::json::{Instances, Rated};
use crate::api::options::refuse;
use crate::api::{CellError, Heading, Hint};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Grid, RouteLimit, Step, Technique, instances};
use crate::engine::solve::{Effort, PuzzleError};
use crate::formats::imported::Imported;
use crate::rules::{Cell, CellSet};
use crate::words::{Arg, Language, Text, command as words, explain, names, techniques};

/// A step's number takes this many columns, and its lines are indented as far.
const INDENT: usize = 5;
const DETAIL_INDENT: usize = 7;

pub struct Explainer {
    pub language: Language,
    pub format: OutputFormat,
    /// The technique whose instances are listed in place of the way to the solution.
    pub technique: Option<Technique>,
    /// The number of the cell at whose digit the hints stop.
    pub cell: Option<usize>,
    pub effort: Effort,
    /// Whether some puzzle had no such blank cell.
    pub has_refused: AtomicBool,
}

impl Explainer {
    pub fn run(self, file: &FileArg, threads: Threads) -> Result<ExitCode, CommandError> {
        let write =
            |position: &Imported, index, out: &mut dyn Write| self.write(position, index, out);
        let status = answers::run(file, self.format, threads, answers::RATED_PER_JOB, write)?;
        Ok(if self.has_refused.into_inner() { ERROR_STATUS.into() } else { status })
    }

    /// `index` is the puzzle's place in its file, from 0.
    fn write(&self, position: &Imported, index: usize, out: &mut dyn Write) -> io::Result<()> {
        let cell = self.cell.map(|number| blank_cell(position.filled().board(), number));
        let cell = match cell.transpose() {
            Ok(cell) => cell,
            Err(error) => return self.refuse(error, index, out),
        };
        if self.format == OutputFormat::Text {
            if index > 0 {
                writeln!(out)?;
            }
            writeln!(out, "{}", position.filled())?;
        }
        if let Some(technique) = self.technique {
            let flaw = flaw_of(position, self.effort, &|| true);
            return self.write_instances(&start_of(position), technique, flaw, out);
        }
        let limit = RouteLimit { steps: None, cell };
        if self.format == OutputFormat::Json {
            let answer = Rated::explained(position, limit, self.language, self.effort, &|| true);
            return write_json(&answer, out);
        }
        match path_from(position, limit, self.effort, &|| true) {
            Ok(path) => self.write_path(&path, cell, out),
            Err(flaw) => self.write_line(0, &words::flaw(flaw), out),
        }
    }

    fn refuse(&self, error: CellError, index: usize, out: &mut dyn Write) -> io::Result<()> {
        self.has_refused.store(true, Ordering::Relaxed);
        if self.format == OutputFormat::Json {
            return write_json(&refuse(error.to_string()), out);
        }
        complain(&format_args!("puzzle {}: {error}", index + 1));
        Ok(())
    }

    fn write_path(
        &self,
        path: &HintPath,
        cell: Option<Cell>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut grid = path.start.clone();
        for (number, (step, heading)) in (1..).zip(&path.steps) {
            self.write_title(number, step, out)?;
            self.write_heading(*heading, &grid, out)?;
            self.write_reasons(step, &grid, out)?;
            grid.apply(step);
        }
        self.write_line(0, &ending(path, cell), out)
    }

    /// A route of one step needs none.
    fn write_heading(&self, heading: Heading, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
        if heading.steps == 1 {
            return Ok(());
        }
        let cell =
            names::cell_list(grid.shape(), CellSet::from_iter(grid.shape().cell(heading.cell)));
        self.write_line(INDENT, &words::heading(cell, heading.step, heading.steps), out)
    }

    fn write_instances(
        &self,
        grid: &Grid,
        technique: Technique,
        flaw: Option<PuzzleError>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut steps = instances(grid, technique);
        if flaw.is_some() {
            steps.retain(|step| !step.assumes_unique());
        }
        if self.format == OutputFormat::Json {
            let steps = steps.iter().map(|step| Hint::new(step, grid, self.language)).collect();
            return write_json(&Instances { steps }, out);
        }
        for (number, step) in (1..).zip(&steps) {
            self.write_title(number, step, out)?;
            self.write_reasons(step, grid, out)?;
        }
        if steps.is_empty() {
            self.write_line(0, &words::no_instance(), out)?;
        }
        if let Some(flaw) = flaw {
            self.write_line(0, &words::flaw(flaw), out)?;
        }
        Ok(())
    }

    fn write_title(&self, number: usize, step: &Step, out: &mut dyn Write) -> io::Result<()> {
        let label = format!("{number}. ");
        let name = techniques::name(step.technique).plain(self.language);
        writeln!(out, "{label:<INDENT$}{name}")
    }

    fn write_reasons(&self, step: &Step, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
        let explanation = Explanation::new(step.clone(), grid.clone());
        for line in &explain::short_form(&explanation) {
            self.write_line(INDENT, line, out)?;
        }
        let details = explain::long_form(&explanation);
        if !details.is_empty() {
            self.write_line(INDENT, &explain::step_by_step(), out)?;
        }
        for line in &details {
            self.write_line(DETAIL_INDENT, line, out)?;
        }
        Ok(())
    }

    fn write_line(&self, indent: usize, text: &Text, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{:indent$}{}", "", text.plain(self.language))
    }
}

/// Where the hints end. `cell` is the one that they were heading for.
fn ending(path: &HintPath, cell: Option<Cell>) -> Text {
    if let Some(cell) = cell
        && let Some(digit) = path.end.get(cell)
    {
        return words::reached(names::cell_list(path.start.shape(), CellSet::of(cell)), digit);
    }
    let digits = Arg::Verbatim(path.end.to_string());
    if path.is_solved() {
        words::solved(digits)
    } else if path.gave_up {
        words::gave_up_at(digits)
    } else {
        words::stalled_at(digits)
    }
}
