//! Solve, rate and generate, with JSON for an answer: what the script and the server both call.

use super::Step;
use super::json::{Generated, MAX_EXACT, Rated, Solved, solutions};
use super::rate::decimal;
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level, Rating, SolvePath};
use crate::engine::solve::{Puzzle, PuzzleError, Solver};
use crate::formats::error_json::ErrorJson;
use crate::rules::{Kind, Sudoku};

/// Asked between steps and between attempts. Once it says no, the answer is cut short and
/// must be thrown away.
pub type GoOn<'a> = &'a dyn Fn() -> bool;

/// Reads a request's bytes, in UTF-8 or UTF-16. The caller has bounded their size.
#[cfg(not(target_arch = "wasm32"))]
pub fn sudoku_in(bytes: &[u8]) -> Result<Sudoku, super::ParseError> {
    super::parse::only_puzzle(&crate::formats::text::decode(bytes)).map(|it| it.sudoku)
}

/// A search that is cut short counts as finding nothing.
fn proven(sudoku: &Sudoku, go_on: GoOn) -> Result<Puzzle, PuzzleError> {
    if sudoku.variant().is_bare() {
        return Puzzle::new(sudoku);
    }
    Solver::from(sudoku.clone()).finish(go_on).unwrap_or(Err(PuzzleError::NoSolution))
}

pub fn solve(sudoku: &Sudoku, go_on: GoOn) -> Solved {
    let solved = proven(sudoku, go_on).map(|puzzle| *puzzle.solution());
    Solved { solutions: solutions(solved.err()), solution: solved.ok().map(|it| it.to_string()) }
}

pub fn rate(sudoku: &Sudoku, go_on: GoOn) -> Rated {
    let start = Grid::with_candidates(sudoku.clone(), &|_| sudoku.tables().digits());
    let path =
        proven(sudoku, go_on).map(|_| SolvePath::for_as_long(start.clone(), Rating::MAX, go_on));
    Rated::new(&start, &path, Step::of)
}

/// What to generate.
pub struct Order {
    kind: Kind,
    level: Level,
    seed: u64,
}

impl Order {
    /// `option` gives each option's text by its name, and is empty for one that is missing.
    pub fn read(option: &dyn Fn(&str) -> String, entropy: u64) -> Result<Self, ErrorJson> {
        let refuse = |message: &str| ErrorJson::new("invalid_option", None, None, message.into());
        let (board, seed) = (option("board"), option("seed"));
        let seed = if seed.is_empty() { Ok(entropy & MAX_EXACT) } else { seed.parse() };
        let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name == board) else {
            return Err(refuse(&format!("board must be {}.", one_of(Kind::ALL.map(|it| it.name)))));
        };
        let level = Level::from_name(&option("level"));
        let Some(level) = level.filter(|level| Level::reached_by(kind).contains(level)) else {
            return Err(refuse(&format!("level must be {} for {board}.", levels_of(kind))));
        };
        let seed = seed.map_err(|_| refuse("seed must be a whole number from 0 to 2^64 - 1."))?;
        Ok(Self { kind, level, seed })
    }
}

/// The levels that the kind reaches, for a message.
pub fn levels_of(kind: Kind) -> String {
    one_of(Level::reached_by(kind).iter().map(|level| level.name()))
}

fn one_of(names: impl IntoIterator<Item = &'static str>) -> String {
    match &Vec::from_iter(names)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        names => names.concat(),
    }
}

pub fn generate(&Order { kind, level, seed }: &Order, go_on: GoOn) -> Result<Generated, ErrorJson> {
    let mut attempts = Generator::new(kind, level, seed);
    let Some(Some(puzzle)) = attempts.find(|attempt| attempt.is_some() || !go_on()) else {
        return Err(ErrorJson::new("no_puzzle", None, None, "Try another seed.".into()));
    };
    Ok(Generated {
        puzzle: puzzle.sudoku().to_string(),
        solution: puzzle.solution().to_string(),
        rating: SolvePath::of(&puzzle, Rating::MAX).rating().map(decimal),
        level: level.name(),
        seed: seed.into(),
    })
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[test]
    fn work_ends_when_it_is_told_to() {
        let board = crate::testing::sudoku("5........17.....2.2......4.86.6");
        assert_eq!(serde_json::json!(rate(&board, &|| false))["steps"], serde_json::json!([]));
        let order =
            |seed| Order { kind: crate::rules::Shape::Classic.into(), level: Level::Master, seed };
        assert!((0..5).any(|seed| generate(&order(seed), &|| false).is_err()));
    }
}
