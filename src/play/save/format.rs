//! A game as text, and back.

use serde::Serialize;

use crate::play::game::{Game, Move, Score};
use crate::formats::json::Value;
use crate::engine::logic::{Candidate, Level};
use crate::rules::{Board, Shape};
use crate::engine::solve::Puzzle;

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Saved {
    version: u64,
    clues: String,
    level: String,
    moves: String,
    done: u64,
    hints: u64,
    milliseconds: u64,
    /// Cells that are blank or wrong. It follows from the moves, but lists need no replay this way.
    left: u64,
    played: u64,
}

/// What a list of games shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub clues: Board,
    pub level: Level,
    pub left: usize,
    pub started: bool,
    pub milliseconds: u64,
    /// When the game was last opened or played, in milliseconds since 1970.
    pub played: u64,
}

pub fn write(game: &Game, played: u64) -> String {
    let (moves, done) = game.history();
    let saved = Saved {
        version: VERSION,
        clues: game.puzzle().clues().to_string(),
        level: game.level().name().into(),
        moves: moves.iter().map(write_move).collect::<Vec<_>>().join(" "),
        done: done as u64,
        hints: game.score.hints.into(),
        milliseconds: game.score.milliseconds,
        left: (game.position().board.blanks() | game.wrong()).len() as u64,
        played,
    };
    serde_json::to_string(&saved).unwrap_or_default()
}

struct Fields<'a>(Vec<(String, Value<'a>)>);

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Option<Self> {
        Value::parse(text).ok()?.fields().map(Self)
    }

    fn get(&self, name: &str) -> Option<Value<'a>> {
        self.0.iter().find(|(key, _)| key == name).map(|&(_, value)| value)
    }

    fn number(&self, name: &str) -> Option<u64> {
        self.get(name)?.text.parse().ok()
    }

    fn string(&self, name: &str) -> Option<String> {
        self.get(name)?.string()
    }

    fn summary(&self) -> Option<Summary> {
        self.number("version").filter(|&version| version == VERSION)?;
        Some(Summary {
            clues: Board::from_line(&self.string("clues")?)?,
            level: Level::from_name(&self.string("level")?)?,
            left: self.number("left")?.try_into().ok()?,
            started: !self.string("moves")?.is_empty(),
            milliseconds: self.number("milliseconds")?,
            played: self.number("played")?,
        })
    }
}

/// Whether a later release wrote the text.
pub fn is_newer(text: &str) -> bool {
    Fields::of(text).and_then(|fields| fields.number("version")) > Some(VERSION)
}

pub fn summary(text: &str) -> Option<Summary> {
    Fields::of(text)?.summary()
}

/// `None` if the text is corrupt or of another version.
pub fn read(text: &str) -> Option<(Game, Summary)> {
    let fields = Fields::of(text)?;
    let (summary, moves) = (fields.summary()?, fields.string("moves")?);
    let puzzle = Puzzle::new(summary.clues).ok()?;
    let words = moves.split(' ').filter(|word| !word.is_empty());
    let moves: Vec<Move> = words.map(|word| read_move(word, &puzzle)).collect::<Option<_>>()?;
    let done = usize::try_from(fields.number("done")?).ok().filter(|&done| done <= moves.len())?;
    let score = Score {
        hints: fields.number("hints")?.try_into().ok()?,
        milliseconds: summary.milliseconds,
    };
    Some((Game::replayed(puzzle, summary.level, moves, done, score), summary))
}

fn write_move(action: &Move) -> String {
    let pair = |Candidate { cell, digit }| format!("{}:{}", cell.number(), digit.value());
    let (letter, rest) = match *action {
        Move::Place(cell, digit) => ("p", pair(Candidate { cell, digit })),
        Move::Mark(cell, digit) => ("m", pair(Candidate { cell, digit })),
        Move::Erase(cell) => ("e", cell.number().to_string()),
        Move::FillMarks => ("f", String::new()),
        Move::Restart => ("r", String::new()),
        Move::Eliminate(ref gone) => {
            ("x", gone.iter().copied().map(pair).collect::<Vec<_>>().join(","))
        }
    };
    [letter, &rest].concat()
}

fn read_move(word: &str, puzzle: &Puzzle) -> Option<Move> {
    let shape = puzzle.clues().shape();
    // Hints trust eliminations, so one that strikes out the solution is corruption.
    let eliminated =
        |text| read_pair(text, shape).filter(|it| puzzle.solution().get(it.cell) != Some(it.digit));
    match word.split_at_checked(1)? {
        ("p", rest) => read_pair(rest, shape).map(|it| Move::Place(it.cell, it.digit)),
        ("m", rest) => read_pair(rest, shape).map(|it| Move::Mark(it.cell, it.digit)),
        ("e", rest) => shape.cell(rest.parse().ok()?).map(Move::Erase),
        ("f", "") => Some(Move::FillMarks),
        ("r", "") => Some(Move::Restart),
        ("x", rest) => rest.split(',').map(eliminated).collect::<Option<_>>().map(Move::Eliminate),
        _ => None,
    }
}

fn read_pair(text: &str, shape: Shape) -> Option<Candidate> {
    let (cell, digit) = text.split_once(':').filter(|(_, digit)| digit.len() == 1)?;
    Some(Candidate { cell: shape.cell(cell.parse().ok()?)?, digit: shape.first_digit(digit)? })
}

pub fn write_score(score: Score) -> String {
    format!("{} {}", score.hints, score.milliseconds)
}

pub fn read_score(text: &str) -> Option<Score> {
    let (hints, milliseconds) = text.split_once(' ')?;
    Some(Score { hints: hints.parse().ok()?, milliseconds: milliseconds.parse().ok()? })
}
