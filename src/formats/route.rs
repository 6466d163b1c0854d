//! The page's addresses. They live in the hash, so they work from `file://` and on any host.

use crate::rules::{Board, Shape};
use crate::engine::solve::{PuzzleError, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Blank,
    Validator,
    Play(Shape),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    /// What follows the page's name.
    rest: String,
}

/// Why a share link opens no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Length(usize),
    Symbol(char),
    Puzzle(PuzzleError),
}

impl Page {
    pub fn hash(self) -> String {
        let name = match self {
            Self::Blank => "",
            Self::Validator => "validate",
            Self::Play(shape) => shape.name(),
        };
        ["#/", name].concat()
    }
}

impl Route {
    /// An unknown hash is the blank page.
    pub fn parse(hash: &str) -> Self {
        let pages = [Page::Validator, Page::Play(Shape::Classic), Page::Play(Shape::Honeycomb)];
        let found = pages.into_iter().find_map(|page| {
            let rest = hash
                .strip_prefix(&page.hash())
                .filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
            Some(Self { page, rest: rest.trim_matches('/').into() })
        });
        found.unwrap_or(Self { page: Page::Blank, rest: String::new() })
    }

    /// The puzzle in a share link, if this is one.
    pub fn puzzle(&self) -> Option<Result<Puzzle, LinkError>> {
        let Page::Play(shape) = self.page else { return None };
        let board = Board::from_line(&self.rest).filter(|board| board.shape() == shape);
        let foreign = self.rest.chars().find(|&symbol| shape.read_cell(symbol).is_none());
        (!self.rest.is_empty()).then(|| match board {
            Some(board) => Puzzle::new(board).map_err(LinkError::Puzzle),
            None => {
                Err(foreign.map_or(LinkError::Length(self.rest.chars().count()), LinkError::Symbol))
            }
        })
    }
}

/// The share link's hash. Blanks are `0`, because chat apps cut dots off the end of a link.
pub fn puzzle_hash(clues: &Board) -> String {
    [Page::Play(clues.shape()).hash(), clues.to_string().replace('.', "0")].join("/")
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
        assert_eq!(Route::parse("#/classic/").puzzle(), None);
    }

    #[test]
    fn a_share_link_opens_its_puzzle_or_says_why_not() {
        let clues = Board::from_line("347865145123723.866845127123468").unwrap();
        assert_eq!(
            Route::parse(&puzzle_hash(&clues)).puzzle(),
            Some(Puzzle::new(clues).map_err(LinkError::Puzzle))
        );

        let fault = |hash: &str| Route::parse(hash).puzzle().unwrap().unwrap_err();
        assert_eq!(fault(&format!("#/classic/{clues}")), LinkError::Length(31));
        assert_eq!(fault("#/honeycomb/129"), LinkError::Symbol('9'));
        assert_eq!(fault(&format!("#/honeycomb/{:0<31}", "11")), LinkError::Puzzle(PuzzleError::NoSolution));
        assert_eq!(
            fault(&format!("#/honeycomb/{:.<31}", "")),
            LinkError::Puzzle(PuzzleError::SeveralSolutions)
        );
    }
}
