//! The addresses under `#/print`: `/PUZZLES/LAYOUT/TITLE`, of which the last two may be left out.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::engine::logic::Level;
use crate::formats::{line, text};
use crate::rules::{Kind, Sudoku};

/// The most puzzles in a set. It fills whole pages in every layout, and its link stays near 5 kB.
pub const MAX_PUZZLES: usize = 60;

/// The most characters in a title, which has two lines at the head of a page.
pub const MAX_TITLE: usize = 80;

pub const PER_PAGE: [&str; 4] = ["1", "2", "4", "6"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetLink {
    pub puzzles: Puzzles,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    Dealt(Deal),
    Own(Vec<Sudoku>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub kind: Kind,
    pub level: Level,
    pub count: usize,
    pub seed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub per_page: usize,
    pub answers: bool,
    pub title: String,
}

impl Layout {
    /// For so many puzzles that have no layout of their own.
    pub fn plain(count: usize) -> Self {
        Self {
            per_page: if count > 2 { 4 } else { count.max(1) },
            answers: false,
            title: String::new(),
        }
    }
}

/// The hash that shows exactly these puzzles.
pub fn of_puzzles(boards: &[Sudoku]) -> String {
    SheetLink { puzzles: Puzzles::Own(boards.into()), layout: Layout::plain(boards.len()) }.hash()
}

impl SheetLink {
    /// Reads what follows `#/print`, with its percent escapes undone.
    pub fn parse(text: &str) -> Option<Self> {
        let (puzzles, rest) = cut(cut(text, '/').1, '/');
        let (layout, title) = cut(rest, '/');
        let (per_page, answers) = cut(if layout.is_empty() { "4" } else { layout }, '-');
        let sound = PER_PAGE.contains(&per_page)
            && matches!(answers, "" | "answers")
            && title.chars().count() <= MAX_TITLE;
        let (per_page, answers) = (per_page.parse().ok()?, !answers.is_empty());
        let layout = Layout { per_page, answers, title: text::clean(title) };
        sound.then_some(Self { puzzles: Puzzles::parse(puzzles)?, layout })
    }

    pub fn deal(&self) -> Option<Deal> {
        match self.puzzles {
            Puzzles::Dealt(deal) => Some(deal),
            Puzzles::Own(_) => None,
        }
    }

    pub fn hash(&self) -> String {
        let Layout { per_page, answers, title } = &self.layout;
        let answers = if *answers { "-answers" } else { "" };
        let mut hash =
            format!("{}/{}/{per_page}{answers}", Page::Print.hash(), self.puzzles.text());
        if !title.is_empty() {
            hash.push('/');
        }
        // Punctuation is escaped too, because chat apps cut it off the end of a link.
        hash.extend(utf8_percent_encode(title, NON_ALPHANUMERIC));
        hash
    }
}

impl Puzzles {
    pub fn count(&self) -> usize {
        match self {
            Self::Dealt(deal) => deal.count,
            Self::Own(boards) => boards.len(),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        if let ("own", lines) = cut(text, '-') {
            return lines
                .split_terminator('-')
                .map(line::parse)
                .collect::<Option<_>>()
                .map(Self::Own);
        }
        // A kind's name may have a dash in it.
        let [seed, count, level, kind] = Vec::from_iter(text.rsplitn(4, '-'))[..] else {
            return None;
        };
        let count = count.parse().ok().filter(|count| (1..=MAX_PUZZLES).contains(count))?;
        let (kind, level, seed) =
            (Kind::named(kind)?, Level::from_name(level)?, seed.parse().ok()?);
        (level.within(kind) == level).then_some(Self::Dealt(Deal { kind, level, count, seed }))
    }

    fn text(&self) -> String {
        match self {
            Self::Dealt(Deal { kind, level, count, seed }) => {
                format!("{}-{}-{count}-{seed}", kind.name, level.name())
            }
            Self::Own(boards) => {
                let mut text = String::from("own");
                for board in boards {
                    text.push('-');
                    text += &line::for_link(board);
                }
                text
            }
        }
    }
}

fn cut(text: &str, at: char) -> (&str, &str) {
    text.split_once(at).unwrap_or((text, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::route::Route;

    #[test]
    fn a_link_leads_back_to_its_set() {
        let boards = Kind::ALL[..2].iter().map(|kind| kind.blank()).collect::<Vec<_>>();
        let own = Route::parse(&of_puzzles(&boards)).sheet().unwrap();
        assert_eq!((own.puzzles, own.layout.per_page), (Puzzles::Own(boards), 2));

        let deal = Deal { kind: Kind::ALL[0], level: Level::Hard, count: 12, seed: 7 };
        let layout = Layout { per_page: 6, answers: true, title: "5/é %/".into() };
        let link = SheetLink { puzzles: Puzzles::Dealt(deal), layout };
        assert_eq!(link.hash(), "#/print/classic-hard-12-7/6-answers/5%2F%C3%A9%20%25%2F");
        assert_eq!(Route::parse("#/print/classic-hard-12-7/6-answers/5/é %/").sheet(), Some(link));
    }

    #[test]
    fn a_title_loses_what_would_hide_or_reorder_it() {
        let link =
            Route::parse("#/print/own/4/a\u{202e}b\u{2067}\0\u{1b}\u{9b}\nجدول\u{200c}ها").sheet();
        assert_eq!(link.unwrap().layout.title, "ab جدول\u{200c}ها");
    }

    #[test]
    fn a_damaged_link_names_no_set() {
        let long_title = format!("own/4/{}", "x".repeat(MAX_TITLE + 1));
        let deals = [
            "classic-hard-12",
            "classic-hard-0-7",
            "classic-hard-61-7",
            "classic-odd-1-7",
            "4x4-hard-1-7",
        ];
        for rest in deals.into_iter().chain(["round", "own-123", "own/3", "own/4-ans", &long_title])
        {
            assert_eq!(Route::parse(&format!("#/print/{rest}")).sheet(), None, "{rest}");
        }
    }
}
