//! What to generate, for the command, the script and the server alike.

use super::options::one_of;
use crate::engine::examples::search;
use crate::engine::generate::{Generator, sample};
use crate::engine::logic::{Level, Technique};
use crate::engine::solve::Puzzle;
use crate::rules::Kind;

/// How many fresh puzzles are tried for one that uses a technique.
const FRESH_TRIES: usize = 1500;

/// It has a level, a technique or both.
#[derive(Clone, Copy)]
pub struct PuzzleRequest {
    pub kind: Kind,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub clues: Option<usize>,
}

impl PuzzleRequest {
    /// The generator for the request, or why no puzzle can meet it.
    pub fn generator(self, seed: u64) -> Result<Generator, String> {
        let Self { kind, level, technique, clues } = self;
        if technique.is_some_and(Technique::is_argument) {
            return Err("only hints use it, so no puzzle is dealt for it".into());
        }
        if let Some(technique) = technique
            && !technique.applies_to(sample(kind).tables())
        {
            let cause = if technique.needs_rule() {
                "which lacks the rule that it needs"
            } else {
                "where no group must hold every digit"
            };
            return Err(format!("it cannot occur on a {}, {cause}", kind.name()));
        }
        let levels = Level::reached_by(kind);
        if level.is_some_and(|level| !levels.contains(&level)) {
            return Err(format!(
                "a {} puzzle can only be {}",
                kind.name(),
                one_of(levels.iter().map(|level| level.name()))
            ));
        }
        let generator = Generator::new(kind, level.unwrap_or(Level::Expert), seed);
        let Some(clues) = clues else { return Ok(generator) };
        generator.with_clues(clues).map_err(|counts| {
            format!("a {} puzzle has {} to {}", kind.name(), counts.start, counts.end - 1)
        })
    }

    /// Asks `go_on` between attempts.
    pub fn next_puzzle(
        self,
        generator: &mut Generator,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Puzzle, String> {
        let puzzle = match self.technique {
            Some(technique) => {
                search::attempts(generator, self.kind, technique, self.level, FRESH_TRIES)
                    .take_while(|_| go_on())
                    .flatten()
                    .next()
            }
            None => generator.puzzle_while(go_on),
        };
        puzzle.ok_or_else(|| self.missed())
    }

    /// What could not be done, for a message.
    pub fn task(self) -> String {
        match (self.technique, self.clues) {
            (Some(technique), _) => format!("generate a puzzle that uses {}", technique.name()),
            (_, Some(clues)) => format!("generate a puzzle with {clues} clues"),
            _ => "generate a puzzle".into(),
        }
    }

    /// Why no puzzle came of the attempts, for a message.
    pub fn missed(self) -> String {
        let at_level =
            self.level.map_or(String::new(), |level| format!(" at the {} level", level.name()));
        match (self.technique, self.clues) {
            (Some(_), _) => format!("none was found{at_level}"),
            (_, Some(_)) => {
                format!("no attempt reached that count{at_level}; try another count or level")
            }
            _ => "no attempt reached the level".into(),
        }
    }
}
