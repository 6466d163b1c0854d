//! `sudoku explain`.

use std::io::{self, Write};

use super::collection::write_json;
use crate::api::Hint;
use crate::api::hints::{flaw_of, path_from, start_of};
use crate::api::json::{Instances, Rated};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Grid, SolvePath, Step, Technique, instances};
use crate::engine::solve::{Effort, PuzzleError};
use crate::formats::imported::Imported;
use crate::words::{Language, Text, command as words, explain, techniques};

pub struct Explainer {
    language: Language,
    json: bool,
    technique: Option<Technique>,
    effort: Effort,
}

impl Explainer {
    pub fn new(
        language: Language,
        json: bool,
        technique: Option<Technique>,
        effort: Effort,
    ) -> Self {
        Self { language, json, technique, effort }
    }

    pub fn write(&self, position: &Imported, first: bool, out: &mut dyn Write) -> io::Result<()> {
        if !self.json {
            writeln!(out, "{}{}", if first { "" } else { "\n" }, position.filled())?;
        }
        let grid = start_of(position);
        match self.technique {
            Some(technique) => self.write_instances(
                &grid,
                technique,
                flaw_of(position, self.effort, &|| true),
                out,
            ),
            None => self.write_path(grid, path_from(position, None, self.effort, &|| true), out),
        }
    }

    fn write_path(
        &self,
        mut grid: Grid,
        path: Result<SolvePath, PuzzleError>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let path = match path {
            _ if self.json => {
                let describe = |step: &Step, grid: &Grid| Hint::new(step, grid, self.language);
                return write_json(&Rated::new(&grid, &path, describe), out);
            }
            Err(flaw) => return writeln!(out, "{}", words::flaw(flaw).plain(self.language)),
            Ok(path) => path,
        };
        for (number, step) in (1..).zip(&path.steps) {
            self.write_step(number, step, &grid, out)?;
            grid.apply(step);
        }
        writeln!(out, "{}", words::ending(grid.board(), &path).plain(self.language))
    }

    fn write_instances(
        &self,
        grid: &Grid,
        technique: Technique,
        flaw: Option<PuzzleError>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut steps = instances(grid, technique);
        steps.retain(|step| flaw.is_none() || !step.assumes_unique());
        if self.json {
            let steps = steps.iter().map(|step| Hint::new(step, grid, self.language)).collect();
            return write_json(&Instances { steps }, out);
        }
        for (number, step) in (1..).zip(&steps) {
            self.write_step(number, step, grid, out)?;
        }
        let remarks = [steps.is_empty().then(words::no_instance), flaw.map(words::flaw)];
        remarks.iter().flatten().try_for_each(|it| writeln!(out, "{}", it.plain(self.language)))
    }

    fn write_step(
        &self,
        number: usize,
        step: &Step,
        grid: &Grid,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let explanation = Explanation::new(step.clone(), grid.clone());
        let mut write =
            |start: &str, line: &Text| writeln!(out, "{start}{}", line.plain(self.language));
        write(&format!("{:<5}", format!("{number}. ")), &techniques::name(step.technique))?;
        explain::short_form(&explanation).iter().try_for_each(|line| write("     ", line))?;
        let steps = explain::long_form(&explanation);
        if !steps.is_empty() {
            write("     ", &explain::step_by_step())?;
        }
        steps.iter().try_for_each(|line| write("       ", line))
    }
}
