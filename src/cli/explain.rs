//! `sudoku explain`.

use std::io::{self, Write};

use super::args::OutputFormat;
use super::collection::write_json;
use crate::api::Hint;
use crate::api::hints::{flaw_of, path_from, start_of};
use crate::api::json::{Instances, Rated};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Grid, SolvePath, Step, Technique, instances};
use crate::engine::solve::{Effort, PuzzleError};
use crate::formats::imported::Imported;
use crate::words::{Language, Text, command as words, explain, techniques};

/// A step's number takes this many columns, and its lines are indented as far.
const INDENT: usize = 5;
const DETAIL_INDENT: usize = 7;

pub struct Explainer {
    pub language: Language,
    pub format: OutputFormat,
    /// The technique whose instances are listed in place of the way to the solution.
    pub technique: Option<Technique>,
    pub effort: Effort,
}

impl Explainer {
    /// `index` is the puzzle's place in its file, from 0.
    pub fn write(&self, position: &Imported, index: usize, out: &mut dyn Write) -> io::Result<()> {
        if self.format == OutputFormat::Text {
            if index > 0 {
                writeln!(out)?;
            }
            writeln!(out, "{}", position.filled())?;
        }
        let grid = start_of(position);
        match self.technique {
            Some(technique) => {
                let flaw = flaw_of(position, self.effort, &|| true);
                self.write_instances(&grid, technique, flaw, out)
            }
            None => self.write_path(grid, path_from(position, None, self.effort, &|| true), out),
        }
    }

    fn write_path(
        &self,
        mut grid: Grid,
        path: Result<SolvePath, PuzzleError>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.format == OutputFormat::Json {
            let describe = |step: &Step, grid: &Grid| Hint::new(step, grid, self.language);
            return write_json(&Rated::new(&grid, &path, describe), out);
        }
        let path = match path {
            Ok(path) => path,
            Err(flaw) => return self.write_line(0, &words::flaw(flaw), out),
        };
        for (number, step) in (1..).zip(&path.steps) {
            self.write_step(number, step, &grid, out)?;
            grid.apply(step);
        }
        self.write_line(0, &words::ending(grid.board(), &path), out)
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
            self.write_step(number, step, grid, out)?;
        }
        if steps.is_empty() {
            self.write_line(0, &words::no_instance(), out)?;
        }
        if let Some(flaw) = flaw {
            self.write_line(0, &words::flaw(flaw), out)?;
        }
        Ok(())
    }

    fn write_step(
        &self,
        number: usize,
        step: &Step,
        grid: &Grid,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let explanation = Explanation::new(step.clone(), grid.clone());
        let label = format!("{number}. ");
        let name = techniques::name(step.technique).plain(self.language);
        writeln!(out, "{label:<INDENT$}{name}")?;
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
