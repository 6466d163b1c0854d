//! A game as text, and back.

use serde::Serialize;

use super::moves;
use crate::app::day::Day;
use crate::app::game::{Game, Score};
use crate::engine::logic::{Level, Technique};
use crate::engine::solve::Puzzle;
use crate::formats::json::Value;
use crate::rules::Board;

const VERSION: u64 = 2;

#[derive(Serialize)]
struct Saved {
    version: u64,
    clues: String,
    level: String,
    moves: String,
    done: u64,
    hints: u64,
    milliseconds: u64,
    played: u64,
    /// These two follow from the moves, but lists need no replay this way.
    left: u64,
    /// Version 1 ends before this.
    board: String,
    hinted: String,
    studied: String,
    practice: bool,
    daily: String,
    loaded: bool,
}

/// What a list of games shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub clues: Board,
    /// The clues and the entries.
    pub board: Board,
    pub level: Level,
    pub solved: bool,
    pub started: bool,
    pub milliseconds: u64,
    /// When the game was last opened or played, in milliseconds since 1970.
    pub played: u64,
    pub daily: Option<Day>,
    /// It came from a file, and has not been opened since.
    pub loaded: bool,
}

pub fn write(game: &Game, played: u64) -> String {
    write_as(game, played, false)
}

pub fn write_loaded(game: &Game, played: u64) -> String {
    write_as(game, played, true)
}

fn write_as(game: &Game, played: u64, loaded: bool) -> String {
    let (moves, done) = game.history();
    let saved = Saved {
        version: VERSION,
        clues: game.puzzle().clues().to_string(),
        level: game.level().name().into(),
        moves: moves::write(moves),
        done: done as u64,
        hints: game.score.hints.into(),
        milliseconds: game.score.milliseconds,
        played,
        left: (game.left() + game.wrong().len()) as u64,
        board: game.state().board.to_string(),
        hinted: moves::write(game.hinted.as_slice()),
        studied: Vec::from_iter(game.studied.iter().map(|it| it.name())).join(" "),
        practice: game.practice,
        daily: game.daily.map(|day| day.to_string()).unwrap_or_default(),
        loaded,
    };
    serde_json::to_string(&saved).unwrap_or_default()
}

impl Saved {
    fn parse(text: &str) -> Option<Self> {
        let fields = Value::parse(text).ok()?.fields()?;
        let get = |name: &str| fields.iter().find(|(key, _)| key == name).map(|&(_, value)| value);
        let (number, string) = (|name| get(name)?.number(), |name| get(name)?.string());
        let flag = |name| get(name).is_some_and(|it| it.text == "true");
        Some(Self {
            version: number("version").filter(|version| (1..=VERSION).contains(version))?,
            clues: string("clues")?,
            level: string("level")?,
            moves: string("moves")?,
            done: number("done")?,
            hints: number("hints")?,
            milliseconds: number("milliseconds")?,
            played: number("played")?,
            left: number("left")?,
            board: string("board").unwrap_or_default(),
            hinted: string("hinted").unwrap_or_default(),
            studied: string("studied").unwrap_or_default(),
            practice: flag("practice"),
            daily: string("daily").unwrap_or_default(),
            loaded: flag("loaded"),
        })
    }

    fn game(&self) -> Option<Game> {
        let puzzle = Puzzle::new(Board::from_line(&self.clues)?).ok()?;
        let words = self.moves.split(' ').filter(|word| !word.is_empty());
        let moves: Vec<_> = words.map(|word| moves::read(word, &puzzle)).collect::<Option<_>>()?;
        let done = usize::try_from(self.done).ok().filter(|&done| done <= moves.len())?;
        let mut game = Game::replayed(puzzle, Level::from_name(&self.level)?, moves, done);
        game.score = Score { hints: self.hints.try_into().ok()?, milliseconds: self.milliseconds };
        (game.hinted, game.practice) = (moves::read(&self.hinted, &puzzle), self.practice);
        game.daily = Day::parse(&self.daily);
        game.studied = self.studied.split(' ').filter_map(Technique::from_name).collect();
        Some(game)
    }

    fn summary(&self) -> Option<Summary> {
        let clues = Board::from_line(&self.clues)?;
        let board = Board::from_line(&self.board).filter(|board| board.shape() == clues.shape());
        Some(Summary {
            clues,
            board: board.or_else(|| Some(self.game()?.state().board))?,
            level: Level::from_name(&self.level)?,
            solved: self.left == 0,
            started: !self.moves.is_empty(),
            milliseconds: self.milliseconds,
            played: self.played,
            daily: Day::parse(&self.daily),
            loaded: self.loaded,
        })
    }
}

/// Whether a later release wrote the text.
pub fn is_newer(text: &str) -> bool {
    Value::parse(text).ok().and_then(|it| it.field("version")?.number()) > Some(VERSION)
}

pub fn summary(text: &str) -> Option<Summary> {
    Saved::parse(text)?.summary()
}

/// The game and when it was played, or `None` if the text is corrupt or of a later version.
pub fn read(text: &str) -> Option<(Game, u64)> {
    let saved = Saved::parse(text)?;
    Some((saved.game()?, saved.played))
}

pub fn write_score(score: Score) -> String {
    format!("{} {}", score.hints, score.milliseconds)
}

pub fn read_score(text: &str) -> Option<Score> {
    let (hints, milliseconds) = text.split_once(' ')?;
    Some(Score { hints: hints.parse().ok()?, milliseconds: milliseconds.parse().ok()? })
}
