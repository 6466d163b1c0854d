//! `sudoku explain`.

use std::io::{self, Write};

use super::collection::write_json;
use crate::api::json::{Explained, Instances, Rated};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Grid, Rating, SolvePath, Step, Technique, instances};
use crate::engine::solve::{PuzzleError, Solver};
use crate::formats::imported::Imported;
use crate::words::{Language, Text, command as words, explain, techniques};

pub struct Explainer {
    language: Language,
    json: bool,
    technique: Option<Technique>,
}

impl Explainer {
    pub fn new(language: Language, json: bool, technique: Option<Technique>) -> Self {
        Self { language, json, technique }
    }

    pub fn write(&self, position: &Imported, first: bool, out: &mut dyn Write) -> io::Result<()> {
        let (filled, marks) = (position.filled(), |cell| position.marks(cell));
        let grid = Grid::with_candidates(filled.clone(), &marks);
        // Swapping the digits of a deadly pattern stays within the candidates. So it is the
        // solutions within them that count, whatever the filled cells alone would allow.
        let flaw = Solver::new(filled.clone(), &marks).finish(&|| true).and_then(Result::err);
        if !self.json {
            writeln!(out, "{}{filled}", if first { "" } else { "\n" })?;
        }
        match self.technique {
            Some(technique) => self.write_instances(&grid, technique, flaw, out),
            None => self.write_path(grid, flaw, out),
        }
    }

    fn write_path(
        &self,
        mut grid: Grid,
        flaw: Option<PuzzleError>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let path = flaw.map_or_else(|| Ok(SolvePath::starting_at(grid.clone(), Rating::MAX)), Err);
        let steps = match path {
            _ if self.json => {
                let describe = |step: &Step, grid: &Grid| Explained::new(step, grid, self.language);
                return write_json(&Rated::new(&grid, &path, describe), out);
            }
            Err(flaw) => return writeln!(out, "{}", words::flaw(flaw).plain(self.language)),
            Ok(path) => path.steps,
        };
        for (number, step) in (1..).zip(&steps) {
            self.write_step(number, step, &grid, out)?;
            grid.apply(step);
        }
        writeln!(out, "{}", words::ending(grid.board()).plain(self.language))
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
            let steps =
                steps.iter().map(|step| Explained::new(step, grid, self.language)).collect();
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
