//! Solve, rate and generate, with JSON for an answer: what the script and the server both call.

use super::Step;
use super::json::{Generated, MAX_EXACT, Rated, Solved, solutions};
use super::rate::decimal;
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level, Rating, SolvePath};
use crate::engine::solve::Puzzle;
use crate::formats::error_json::ErrorJson;
use crate::rules::{Board, Shape};

/// Asked between steps and between attempts. Once it says no, the answer is cut short and
/// must be thrown away.
pub type GoOn<'a> = &'a dyn Fn() -> bool;

/// Reads a request's bytes, in UTF-8 or UTF-16. The caller has bounded their size.
#[cfg(not(target_arch = "wasm32"))]
pub fn board_in(bytes: &[u8]) -> Result<Board, super::ParseError> {
    super::parse::only_board(&crate::formats::text::decode(bytes))
}

pub fn solve(board: &Board) -> Solved {
    let solved = board.solve();
    Solved { solutions: solutions(solved.err()), solution: solved.ok().map(|it| it.to_string()) }
}

pub fn rate(board: &Board, go_on: GoOn) -> Rated {
    let start = Grid::with_candidates(board, &|_| board.shape().digits());
    let path =
        Puzzle::new(*board).map(|_| SolvePath::for_as_long(start.clone(), Rating::MAX, go_on));
    Rated::new(&start, &path, Step::of)
}

/// What to generate.
pub struct Order {
    shape: Shape,
    level: Level,
    seed: u64,
}

impl Order {
    /// `option` gives each option's text by its name, and is empty for one that is missing.
    pub fn read(option: &dyn Fn(&str) -> String, entropy: u64) -> Result<Self, ErrorJson> {
        let refuse = |message: &str| ErrorJson::new("invalid_option", None, None, message.into());
        let (board, seed) = (option("board"), option("seed"));
        let seed = if seed.is_empty() { Ok(entropy & MAX_EXACT) } else { seed.parse() };
        let shape = Shape::ALL.into_iter().find(|shape| shape.name() == board);
        match (shape, Level::from_name(&option("level")), seed) {
            (Some(shape), Some(level), Ok(seed)) => Ok(Self { shape, level, seed }),
            (None, ..) => Err(refuse("board must be classic or honeycomb.")),
            (_, None, _) => Err(refuse("level must be easy, medium, hard, expert or master.")),
            _ => Err(refuse("seed must be a whole number from 0 to 2^64 - 1.")),
        }
    }
}

pub fn generate(
    &Order { shape, level, seed }: &Order,
    go_on: GoOn,
) -> Result<Generated, ErrorJson> {
    let mut attempts = Generator::new(shape, level, seed);
    let Some(Some(puzzle)) = attempts.find(|attempt| attempt.is_some() || !go_on()) else {
        return Err(ErrorJson::new("no_puzzle", None, None, "Try another seed.".into()));
    };
    Ok(Generated {
        puzzle: puzzle.clues().to_string(),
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
        let board = "5........17.....2.2......4.86.6".parse().unwrap();
        assert_eq!(serde_json::json!(rate(&board, &|| false))["steps"], serde_json::json!([]));
        let order = |seed| Order { shape: Shape::Classic, level: Level::Master, seed };
        assert!((0..5).any(|seed| generate(&order(seed), &|| false).is_err()));
    }
}
