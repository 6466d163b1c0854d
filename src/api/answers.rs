//! Solve, rate, explain and generate, with JSON for an answer: what the script and the server both call.

use super::Hint;
use super::hint_path::blank_cell;
use super::json::{Generated, MAX_EXACT, Rated, Solved, solutions};
use super::options::{Options, refuse};
use super::rate::decimal;
use super::request::PuzzleRequest;
use super::sudoku::prove;
use crate::engine::logic::{Grid, Level, Rating, RouteLimit, SolvePath, Technique};
use crate::engine::solve::{Effort, PuzzleError};
use crate::formats::error_json::ErrorJson;
use crate::formats::imported::Imported;
use crate::rules::{Kind, Sudoku};
use crate::words::Language;

/// Asked between pieces of work. Once it says no, the search gives up.
pub type GoOn<'a> = &'a dyn Fn() -> bool;

/// The way from the clues on.
pub fn path(sudoku: &Sudoku, effort: Effort, go_on: GoOn) -> Result<SolvePath, PuzzleError> {
    let puzzle = prove(sudoku, effort, go_on)?;
    Ok(SolvePath::search(Grid::new(&puzzle), None, effort, go_on))
}

pub fn rated(sudoku: &Sudoku, effort: Effort, go_on: GoOn) -> Rated {
    let start = Grid::with_candidates(sudoku.clone(), &|_| sudoku.tables().digits());
    Rated::new(&start, &path(sudoku, effort, go_on))
}

fn effort(options: &Options) -> Result<Effort, ErrorJson> {
    Ok(options.number("effort")?.map_or(Effort::DEFAULT, Effort))
}

pub fn solve(position: &Imported, options: &Options, go_on: GoOn) -> Result<Solved, ErrorJson> {
    options.allow(&["effort"])?;
    Ok(match prove(&position.sudoku, effort(options)?, go_on) {
        Ok(puzzle) => {
            Solved { solutions: solutions(None), solution: Some(puzzle.solution().to_string()) }
        }
        Err(flaw) => Solved { solutions: solutions(Some(flaw)), solution: None },
    })
}

pub fn rate(position: &Imported, options: &Options, go_on: GoOn) -> Result<Rated, ErrorJson> {
    options.allow(&["effort"])?;
    Ok(rated(&position.sudoku, effort(options)?, go_on))
}

pub fn explain(
    position: &Imported,
    options: &Options,
    go_on: GoOn,
) -> Result<Rated<Hint>, ErrorJson> {
    options.allow(&["lang", "limit", "cell", "effort"])?;
    let language =
        options.choice("lang", &Language::ALL, Language::tag)?.unwrap_or(Language::English);
    let mut limit = RouteLimit { steps: options.number("limit")?, cell: None };
    let number = options.number("cell");
    let number = number.map_err(|_| refuse("cell must be a whole number, from 1 on.".into()))?;
    if let Some(number) = number {
        let cell = blank_cell(position.filled().board(), number);
        limit.cell = Some(cell.map_err(|error| refuse(error.to_string()))?);
    }
    Ok(Rated::explained(position, limit, language, effort(options)?, go_on))
}

/// Without a seed among the options, it takes one from `entropy`.
pub fn generate(options: &Options, entropy: u64, go_on: GoOn) -> Result<Generated, ErrorJson> {
    options.allow(&["board", "level", "seed", "technique", "clues"])?;
    let request = puzzle_request(options)?;
    let seed = options.number("seed")?.unwrap_or(entropy & MAX_EXACT);
    let message = |cause| format!("Cannot {}: {cause}.", request.task());
    let mut generator = request.generator(seed).map_err(|cause| refuse(message(cause)))?;
    let puzzle = request
        .next_puzzle(&mut generator, go_on)
        .map_err(|cause| ErrorJson::new("no_puzzle", None, None, message(cause)))?;
    let path = SolvePath::of(&puzzle, Rating::MAX);
    Ok(Generated {
        puzzle: puzzle.sudoku().to_string(),
        solution: puzzle.solution().to_string(),
        rating: path.rating().map(decimal),
        level: path.level(request.kind).unwrap_or(Level::Master).name(),
        seed: seed.into(),
    })
}

fn puzzle_request(options: &Options) -> Result<PuzzleRequest, ErrorJson> {
    let Some(kind) = options.choice("board", &Kind::ALL, Kind::name)? else {
        return Err(refuse("board is missing.".into()));
    };
    let level = options.choice("level", &Level::ALL, Level::name)?;
    let technique = options.choice("technique", &Technique::ALL, Technique::name)?;
    let clues = options.number("clues")?;
    if level.is_none() && technique.is_none() {
        return Err(refuse("Give a level or a technique.".into()));
    }
    if technique.is_some() && clues.is_some() {
        return Err(refuse("Give technique or clues, not both.".into()));
    }
    Ok(PuzzleRequest { kind, level, technique, clues })
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[test]
    fn work_ends_when_it_is_told_to() {
        let board = crate::testing::sudoku("5........17.....2.2......4.86.6");
        let stopped = serde_json::json!(rated(&board, Effort::DEFAULT, &|| false));
        assert_eq!(stopped["steps"], serde_json::json!([]));
        assert_eq!(stopped["gave_up"], true);
        let options =
            Options(vec![("board".into(), "classic".into()), ("level".into(), "master".into())]);
        assert!((0..5).any(|seed| generate(&options, seed, &|| false).is_err()));
    }
}
