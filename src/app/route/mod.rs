//! The page's addresses. They live in the hash, so they work from `file://` and on any host.

mod game_link;
pub mod lesson;
mod page;
pub mod sheet_link;

pub use game_link::{
    GameId, GameLink, LinkError, daily_hash, draft_hash, imported_hash, position_hash, puzzle_hash,
};
pub use page::Page;

use crate::rules::{Board, Shape};
use game_link::read_clues;
use lesson::Lesson;
use sheet_link::SheetLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    /// What follows the page's name.
    rest: String,
    /// The date in a daily puzzle's link, unchecked.
    pub date: Option<String>,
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
        self.has_rest().then(|| GameLink::parse(&self.rest, shape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::day::Day;
    use crate::engine::solve::{Puzzle, PuzzleError};
    use crate::formats::snapshot::Snapshot;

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
        assert_eq!(opens(puzzle_hash(&clues)), GameLink::Game(id, puzzle.clone()));
        assert_eq!(opens(id.next().hash()), GameLink::Game(id.next(), puzzle.clone()));
        let snapshot = Snapshot::parse("k2-e4-n12c3", Shape::Honeycomb).unwrap();
        assert_eq!(
            opens(position_hash(&clues, &snapshot)),
            GameLink::Shared(puzzle.clone(), snapshot)
        );

        for end in [".", "),", "?from=chat", "&d=2", "/1."] {
            assert_eq!(
                opens(puzzle_hash(&clues) + end),
                GameLink::Game(id, puzzle.clone()),
                "{end}"
            );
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
