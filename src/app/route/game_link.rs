//! The links to a puzzle, a saved game and a position.

use std::fmt;

use super::page::Page;
use crate::app::day::Day;
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::formats::import::without_full_stop;
use crate::formats::imported::Imported;
use crate::formats::snapshot::Snapshot;
use crate::rules::{Board, Shape};

/// Which saved game: a puzzle can have several, such as a replay or a position that was shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    pub clues: Board,
    /// Counts from 1.
    copy: u32,
}

/// What a link to a game opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameLink {
    Game(GameId, Puzzle),
    Shared(Puzzle, Snapshot),
    Daily(Day, Puzzle),
}

/// Why a share link opens no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Length(usize),
    Symbol(char),
    /// What follows the clues is neither a game's number nor a position.
    Notes,
    Puzzle(PuzzleError),
}

impl GameLink {
    /// Reads what follows a game page's name.
    pub(super) fn parse(text: &str, shape: Shape) -> Result<Self, LinkError> {
        // A link picks up parameters as it is passed on, and punctuation from its sentence.
        let link = text.split(['?', '&']).next().filter(|link| link.len() >= shape.cells().len());
        let link = link.map_or(text, |link| link.trim_end_matches([',', ';', '!', ')', '/']));
        let (clues, tail) = link.split_once('/').unwrap_or((link, "1"));
        let tail = tail.trim_end_matches('.');
        let puzzle = Puzzle::new(read_clues(clues, shape)?).map_err(LinkError::Puzzle)?;
        let game = |copy| Self::Game(GameId { clues: *puzzle.clues(), copy }, puzzle.clone());
        let shared = || Some(Self::Shared(puzzle.clone(), Snapshot::parse(tail, shape)?));
        read_copy(tail).map(game).or_else(shared).ok_or(LinkError::Notes)
    }
}

pub(super) fn read_clues(clues: &str, shape: Shape) -> Result<Board, LinkError> {
    let clues = &String::from_iter(without_full_stop(&Vec::from_iter(clues.chars())));
    if let Some(symbol) = clues.chars().find(|&symbol| shape.read_cell(symbol).is_none()) {
        return Err(LinkError::Symbol(symbol));
    }
    let board = Board::from_line(clues).filter(|board| board.shape() == shape);
    board.ok_or(LinkError::Length(clues.chars().count()))
}

fn read_copy(text: &str) -> Option<u32> {
    text.parse::<u16>().ok().filter(|&copy| copy > 0).map(u32::from)
}

/// Writes blanks as `0`, because chat apps cut dots off the end of a link.
pub(super) fn in_link(clues: &dyn fmt::Display) -> String {
    clues.to_string().replace('.', "0")
}

/// The share link's hash.
pub fn puzzle_hash(clues: &Board) -> String {
    [Page::Play(clues.shape()).hash(), in_link(clues)].join("/")
}

pub fn draft_hash(clues: &Board) -> String {
    [Page::Make(clues.shape()).hash(), in_link(clues)].join("/")
}

pub fn daily_hash(shape: Shape, day: Day) -> String {
    format!("{}/{}/{day}", Page::Daily.hash(), shape.name())
}

/// The link to a puzzle with someone's entries and notes.
pub fn position_hash(clues: &Board, snapshot: &Snapshot) -> String {
    format!("{}/{snapshot}", puzzle_hash(clues)).trim_end_matches('/').into()
}

/// The link to what was imported: a puzzle, or a position with its entries and marks.
pub fn imported_hash(position: &Imported) -> String {
    match position.snapshot() {
        Some(snapshot) => position_hash(&position.clues, &snapshot),
        None => puzzle_hash(&position.clues),
    }
}

impl GameId {
    pub fn first(clues: Board) -> Self {
        Self { clues, copy: 1 }
    }

    pub fn next(self) -> Self {
        Self { copy: self.copy + 1, ..self }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (clues, copy) = text.split_once('/').unwrap_or((text, "1"));
        Some(Self { clues: Board::from_line(clues)?, copy: read_copy(copy)? })
    }

    pub fn hash(self) -> String {
        [Page::Play(self.clues.shape()).hash(), in_link(&self)].join("/")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.copy {
            1 => write!(f, "{}", self.clues),
            copy => write!(f, "{}/{copy}", self.clues),
        }
    }
}
