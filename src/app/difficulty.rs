//! The levels that a player sees: those of the rating, and below them the gentle one.

use serde::{Deserialize, Serialize};

use super::daily::Finish;
use super::game::{Game, Move};
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::rules::{Kind, Sudoku};

/// The percentage of cells that are clues in a gentle puzzle.
const GENTLE_PERCENT: usize = 56;
/// It is lower under added rules, because many more clues would leave the rules nothing to do.
const GENTLE_PERCENT_UNDER_RULES: usize = 40;

/// A level has become easy after this many games in a row without a hint. Gentle needs only one.
const UNAIDED_GAMES: usize = 2;
/// One wrong digit may be a slip of the finger.
const MOST_WRONG_DIGITS: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// Rated easy, with many more clues. The clues alone tell it, so it travels with any link.
    Gentle,
    Rated(Level),
    /// Logic stalls, or the rating is not known yet.
    Unrated,
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Rated(level)
    }
}

impl From<Option<Level>> for Difficulty {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Unrated, Self::Rated)
    }
}

fn gentle_clue_count(kind: Kind) -> usize {
    let percent = if kind.is_bare() { GENTLE_PERCENT } else { GENTLE_PERCENT_UNDER_RULES };
    kind.shape().cell_count() * percent / 100
}

impl Difficulty {
    /// That of a puzzle whose rating has this level.
    pub fn of(clues: &Sudoku, level: Option<Level>) -> Self {
        if level == Some(Level::Easy)
            && let Some(kind) = Kind::of(clues.variant())
            && clues.board().filled().len() == gentle_clue_count(kind)
        {
            return Self::Gentle;
        }
        level.into()
    }

    /// Those at which the kind can be dealt, the easiest first.
    pub fn offered_for(kind: Kind) -> Vec<Self> {
        let mut offered = vec![Self::Gentle];
        offered.extend(Level::reached_by(kind).iter().copied().map(Self::Rated));
        offered
    }

    /// Where a player starts on a new kind: gentle, until they have solved anything harder.
    pub fn to_start_with(log: &[Finish]) -> Self {
        if log.iter().all(|finish| finish.is_gentle) { Self::Gentle } else { Level::Easy.into() }
    }

    /// The name in the page and in storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Rated(level) => level.name(),
            Self::Unrated => "unrated",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "gentle" => Some(Self::Gentle),
            "unrated" => Some(Self::Unrated),
            _ => Level::from_name(name).map(Self::Rated),
        }
    }

    /// The level of its puzzles' rating.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Gentle => Some(Level::Easy),
            Self::Rated(level) => Some(level),
            Self::Unrated => None,
        }
    }

    /// The nearest at which the kind can be dealt.
    pub fn within(self, kind: Kind) -> Self {
        match self {
            Self::Gentle => Self::Gentle,
            Self::Rated(level) => level.within(kind).into(),
            Self::Unrated => Level::Master.within(kind).into(),
        }
    }

    /// `None` if no puzzle can be dealt at it.
    pub fn generator(self, kind: Kind, seed: u64) -> Option<Generator> {
        let generator = Generator::new(kind, self.level()?, seed);
        if self == Self::Gentle {
            generator.with_clues(gentle_clue_count(kind)).ok()
        } else {
            Some(generator)
        }
    }
}

/// The level to offer after a solved game, if its own has become easy. `log` has the game's result.
pub fn step_up(game: &Game, log: &[Finish]) -> Option<Difficulty> {
    let kind = game.kind()?;
    let went_smoothly = game.score.hints == 0 && wrong_digit_count(game) <= MOST_WRONG_DIGITS;
    if !game.is_solved() || !game.is_ranked() || !went_smoothly {
        return None;
    }
    let played = game.difficulty();
    let mut finishes: Vec<&Finish> = log
        .iter()
        .filter(|finish| finish.kind == Some(kind) && finish.difficulty() == played)
        .collect();
    finishes.sort_by_key(|finish| finish.at);
    let unaided = finishes.iter().rev().take_while(|finish| finish.score.hints == 0).count();
    let needed = if played == Difficulty::Gentle { 1 } else { UNAIDED_GAMES };
    if unaided < needed {
        return None;
    }
    Difficulty::offered_for(kind).into_iter().find(|&offered| offered > played)
}

/// How many of the game's moves wrote a wrong digit.
fn wrong_digit_count(game: &Game) -> usize {
    let solution = game.puzzle().solution();
    let is_wrong = |action: &&Move| match action {
        Move::Place(cells, digit) => cells.iter().any(|cell| solution.get(cell) != Some(*digit)),
        _ => false,
    };
    let (moves, _) = game.history();
    moves.iter().filter(is_wrong).count()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::app::game::Score;
    use crate::rules::CellSet;

    const EASY: Difficulty = Difficulty::Rated(Level::Easy);

    fn dealt(kind: Kind, difficulty: Difficulty) -> Game {
        Game::new(difficulty.generator(kind, 7).unwrap().puzzle().unwrap())
    }

    fn solved(mut game: Game) -> Game {
        for cell in game.puzzle().clues().blanks() {
            let digit = game.puzzle().solution().get(cell).unwrap();
            game.play(Move::Place(CellSet::of(cell), digit));
        }
        game
    }

    /// Results of games like this one, which took these numbers of hints in turn.
    fn log(game: &Game, hint_counts: &[u32]) -> Vec<Finish> {
        let finish = |(at, &hints)| Finish {
            kind: game.kind(),
            level: game.level(),
            is_gentle: game.difficulty() == Difficulty::Gentle,
            score: Score { hints, milliseconds: 1000 },
            at,
            daily: None,
        };
        (0..).zip(hint_counts).map(finish).collect()
    }

    #[test]
    fn every_kinds_gentle_and_easy_puzzles_are_told_apart_by_their_clues() {
        for kind in Kind::ALL {
            for difficulty in [Difficulty::Gentle, EASY] {
                let game = dealt(kind, difficulty);
                assert_eq!(game.difficulty(), difficulty, "{}", kind.name());
                assert!(game.is_ranked(), "{}", kind.name());
            }
        }
    }

    #[test]
    fn a_first_screen_can_deal_a_gentle_puzzle() {
        for kind in [Kind::Classic, Kind::Honeycomb] {
            let puzzle = Difficulty::Gentle.generator(kind, 3).unwrap().of_singles().unwrap();
            assert_eq!(Game::new(puzzle).difficulty(), Difficulty::Gentle);
        }
    }

    #[test]
    fn a_new_kind_starts_gentle_until_something_harder_is_solved() {
        let gentle = log(&dealt(Kind::Classic, Difficulty::Gentle), &[0]);
        let easy = log(&dealt(Kind::Classic, EASY), &[3]);
        let starts = [&[][..], &gentle, &easy].map(Difficulty::to_start_with);
        assert_eq!(starts, [Difficulty::Gentle, Difficulty::Gentle, EASY]);
    }

    #[test]
    fn the_next_level_is_offered_after_games_without_hints() {
        let gentle = solved(dealt(Kind::Classic, Difficulty::Gentle));
        assert_eq!(step_up(&gentle, &log(&gentle, &[0])), Some(EASY));

        let easy = solved(dealt(Kind::Classic, EASY));
        let offers =
            [&[0][..], &[0, 2, 0], &[2, 0, 0]].map(|hints| step_up(&easy, &log(&easy, hints)));
        assert_eq!(offers, [None, None, Some(Level::Medium.into())]);

        let hardest = solved(dealt(Kind::FourByFour, EASY));
        assert_eq!(step_up(&hardest, &log(&hardest, &[0, 0])), None);
    }

    #[test]
    fn a_game_with_several_wrong_digits_was_not_easy() {
        let mut game = dealt(Kind::Classic, Difficulty::Gentle);
        let cell = game.puzzle().clues().blanks().first().unwrap();
        let answer = game.puzzle().solution().get(cell).unwrap();
        let digits = Kind::Classic.shape().digits();
        for digit in digits.iter().filter(|&digit| digit != answer).take(2) {
            game.play(Move::Place(CellSet::of(cell), digit));
        }
        let game = solved(game);
        assert!(game.is_solved());
        assert_eq!(step_up(&game, &log(&game, &[0])), None);
    }
}
