//! The page's addresses. They live in the hash, so they work from `file://` and on any host.

use std::fmt;

use super::day::Day;
use super::import::without_full_stop;
use super::lesson::Lesson;
use super::position::Position;
use super::sheet_link::SheetLink;
use super::snapshot::Snapshot;
use crate::engine::solve::{Puzzle, PuzzleError};
use crate::rules::{Board, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Blank,
    Validator,
    Daily,
    Stats,
    Learn,
    Print,
    Play(Shape),
    Make(Shape),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    /// What follows the page's name.
    rest: String,
    /// The date in a daily puzzle's link, unchecked.
    pub date: Option<String>,
}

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

impl Page {
    pub fn hash(self) -> String {
        let name = match self {
            Self::Blank => "",
            Self::Validator => "validate",
            Self::Daily => "daily",
            Self::Stats => "stats",
            Self::Learn => "learn",
            Self::Print => "print",
            Self::Play(shape) => shape.name(),
            Self::Make(shape) => return ["#/make/", shape.name()].concat(),
        };
        ["#/", name].concat()
    }
}

impl Route {
    /// An unknown hash is the blank page.
    pub fn parse(hash: &str) -> Self {
        let pages = [
            Page::Validator,
            Page::Daily,
            Page::Stats,
            Page::Learn,
            Page::Print,
            Page::Play(Shape::Classic),
            Page::Play(Shape::Honeycomb),
            Page::Make(Shape::Classic),
            Page::Make(Shape::Honeycomb),
        ];
        let hash = if hash.trim_end_matches('/') == "#/make" { "#/make/classic" } else { hash };
        let found = pages.into_iter().find_map(|page| {
            let rest = hash
                .strip_prefix(&page.hash())
                .filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
            // A sheet's title comes last, and may end in a slash.
            let rest = if page == Page::Print { rest } else { rest.trim_matches('/') };
            let (board, date) = rest.split_once('/').unwrap_or((rest, ""));
            Some(
                match Shape::ALL.into_iter().find(|it| page == Page::Daily && it.name() == board) {
                    Some(shape) => Self {
                        page: Page::Play(shape),
                        rest: String::new(),
                        date: Some(date.into()),
                    },
                    None => Self { page, rest: rest.into(), date: None },
                },
            )
        });
        found.unwrap_or(Self { page: Page::Blank, rest: String::new(), date: None })
    }

    /// `None` if there is no lesson by that name.
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::parse(&self.rest)
    }

    pub fn sheet(&self) -> Option<SheetLink> {
        SheetLink::parse(&self.rest)
    }

    pub fn has_rest(&self) -> bool {
        !self.rest.is_empty()
    }

    /// The clues in a link to the editor, which may have any number of solutions.
    pub fn draft(&self, shape: Shape) -> Result<Board, LinkError> {
        read_clues(&self.rest, shape)
    }

    /// The game in a share link, if this is one.
    pub fn game(&self) -> Option<Result<GameLink, LinkError>> {
        let Page::Play(shape) = self.page else { return None };
        // A link picks up parameters as it is passed on, and punctuation from its sentence.
        let link =
            self.rest.split(['?', '&']).next().filter(|link| link.len() >= shape.cells().len());
        let link =
            link.map_or(&*self.rest, |link| link.trim_end_matches([',', ';', '!', ')', '/']));
        let (clues, tail) = link.split_once('/').unwrap_or((link, "1"));
        let tail = tail.trim_end_matches('.');
        (!self.rest.is_empty()).then(|| {
            let puzzle = Puzzle::new(read_clues(clues, shape)?).map_err(LinkError::Puzzle)?;
            let game = |copy| GameLink::Game(GameId { clues: *puzzle.clues(), copy }, puzzle);
            let shared = || Some(GameLink::Shared(puzzle, Snapshot::parse(tail, shape)?));
            read_copy(tail).map(game).or_else(shared).ok_or(LinkError::Notes)
        })
    }
}

fn read_clues(clues: &str, shape: Shape) -> Result<Board, LinkError> {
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
pub fn imported_hash(position: &Position) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_name_their_page() {
        let pages = ["", "#/", "#/classics", "#/validate/", "#/honeycomb"]
            .map(|hash| Route::parse(hash).page);
        assert_eq!(
            pages,
            [Page::Blank, Page::Blank, Page::Blank, Page::Validator, Page::Play(Shape::Honeycomb)]
        );
        assert_eq!(Route::parse("#/classic/").game(), None);
    }

    #[test]
    fn an_editor_link_holds_any_clues() {
        let clues = Board::from_line(&format!("{:.<31}", "11")).unwrap();
        let route = Route::parse(&draft_hash(&clues));
        assert_eq!(route.page, Page::Make(Shape::Honeycomb));
        assert_eq!(route.draft(Shape::Honeycomb), Ok(clues));
        assert_eq!(Route::parse("#/make").page, Page::Make(Shape::Classic));
    }

    #[test]
    fn a_daily_link_leads_to_its_board_with_its_date() {
        let route = Route::parse(&daily_hash(Shape::Classic, Day(31)));
        assert_eq!(
            (route.page, route.date),
            (Page::Play(Shape::Classic), Some("1970-02-01".into()))
        );
        let stray = Route::parse("#/daily/round/2026-01-01");
        assert_eq!((stray.page, stray.has_rest()), (Page::Daily, true));
    }

    #[test]
    fn a_share_link_opens_its_puzzle_or_says_why_not() {
        let clues = Board::from_line("347865145123723.866845127123468").unwrap();
        let (puzzle, id) = (Puzzle::new(clues).unwrap(), GameId::first(clues));
        let opens = |hash: String| Route::parse(&hash).game().unwrap().unwrap();
        assert_eq!(opens(puzzle_hash(&clues)), GameLink::Game(id, puzzle));
        assert_eq!(opens(id.next().hash()), GameLink::Game(id.next(), puzzle));
        let snapshot = Snapshot::parse("k2-e4-n12c3", Shape::Honeycomb).unwrap();
        assert_eq!(opens(position_hash(&clues, &snapshot)), GameLink::Shared(puzzle, snapshot));

        for end in [".", "),", "?from=chat", "&d=2", "/1."] {
            assert_eq!(opens(puzzle_hash(&clues) + end), GameLink::Game(id, puzzle), "{end}");
        }

        let fault = |hash: &str| Route::parse(hash).game().unwrap().unwrap_err();
        assert_eq!(fault(&format!("#/classic/{clues}")), LinkError::Length(31));
        for tail in ["0", "e9", "k7", "e12", "x", &"-".repeat(31)] {
            assert_eq!(fault(&format!("#/honeycomb/{clues}/{tail}")), LinkError::Notes, "{tail}");
        }
        assert_eq!(fault("#/honeycomb/129"), LinkError::Symbol('9'));
        assert_eq!(
            fault(&format!("#/honeycomb/{:0<31}", "11")),
            LinkError::Puzzle(PuzzleError::NoSolution)
        );
        assert_eq!(
            fault(&format!("#/honeycomb/{:.<31}", "")),
            LinkError::Puzzle(PuzzleError::SeveralSolutions)
        );
    }
}
