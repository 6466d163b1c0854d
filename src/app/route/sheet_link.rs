//! The addresses under `#/print`: `/PUZZLES/LAYOUT/TITLE`, of which the last two may be left out.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::engine::examples;
use crate::engine::logic::{Level, Technique};
use crate::formats::{line, text};
use crate::rules::{Kind, Sudoku};

/// The most puzzles in a set. It fills whole pages in every layout, and its link stays near 5 kB.
pub const MAX_PUZZLES: usize = 60;

/// The most characters in a title, which has two lines at the head of a page.
pub const MAX_TITLE: usize = 80;

/// The highest number that a first puzzle can have.
pub const MAX_FIRST: usize = 9999;

pub const PER_PAGE: [&str; 4] = ["1", "2", "4", "6"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetLink {
    pub puzzles: Puzzles,
    pub layout: SheetLayout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    Dealt(Deal),
    Own(Vec<Sudoku>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub kind: Kind,
    pub plan: Plan,
    pub count: usize,
    pub seed: usize,
}

/// How hard a set's puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Level(Level),
    /// From easy to hard.
    Graded,
    /// Easy, with many clues.
    Gentle,
    /// Each needs the technique.
    Technique(Technique),
}

impl Plan {
    pub fn all(kind: Kind) -> Vec<Self> {
        let levels = Level::reached_by(kind);
        let mut plans = vec![Self::Gentle];
        plans.extend(levels.iter().copied().map(Self::Level));
        if levels.len() > 1 {
            plans.push(Self::Graded);
        }
        for technique in Technique::ALL {
            // A hidden quad is almost never the easiest step, so too few puzzles need one.
            if technique != Technique::HiddenQuad && examples::kinds(technique).contains(&kind) {
                plans.push(Self::Technique(technique));
            }
        }
        plans
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Graded => "graded",
            Self::Gentle => "gentle",
            Self::Technique(technique) => technique.name(),
        }
    }

    pub fn named(name: &str, kind: Kind) -> Option<Self> {
        Self::all(kind).into_iter().find(|plan| plan.name() == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetLayout {
    pub per_page: usize,
    pub answers: bool,
    pub title: String,
    /// Each page has a line for a name and a date.
    pub name_line: bool,
    /// Each puzzle has a QR code that opens it.
    pub codes: bool,
    /// No level stands beside a puzzle's number.
    pub uncaptioned: bool,
    /// How many numbers come before the first puzzle's.
    pub skipped: usize,
    /// Without one, the sheet is in its reader's language and numerals.
    pub language: Option<String>,
    pub local_numerals: bool,
}

impl SheetLayout {
    /// The layout for a set of `count` puzzles that has none of its own.
    pub fn plain(count: usize) -> Self {
        Self { per_page: if count > 2 { 4 } else { count.max(1) }, ..Self::default() }
    }

    /// Each option that is on or off, with its word in a link.
    fn switches(&mut self) -> [(&'static str, &mut bool); 5] {
        [
            ("answers", &mut self.answers),
            ("name", &mut self.name_line),
            ("qr", &mut self.codes),
            ("plain", &mut self.uncaptioned),
            ("numerals", &mut self.local_numerals),
        ]
    }

    /// The count for a page, and then any options, parted by dashes.
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split('-');
        let per_page = words.next().filter(|count| PER_PAGE.contains(count))?.parse().ok()?;
        let mut layout = Self { per_page, ..Self::default() };
        for word in words {
            if let Some(first) = word.strip_prefix("from") {
                let first: usize = first.parse().ok()?;
                if !(1..=MAX_FIRST).contains(&first) {
                    return None;
                }
                layout.skipped = first - 1;
            } else if matches!(word, "en" | "fa" | "ar") {
                layout.language = Some(word.into());
            } else {
                let (_, is_on) = layout.switches().into_iter().find(|(name, _)| *name == word)?;
                *is_on = true;
            }
        }
        Some(layout)
    }

    fn text(&self) -> String {
        let mut words = vec![self.per_page.to_string()];
        for (name, is_on) in self.clone().switches() {
            if *is_on {
                words.push(name.into());
            }
        }
        if self.skipped > 0 {
            words.push(format!("from{}", self.skipped + 1));
        }
        if let Some(language) = &self.language {
            words.push(language.clone());
        }
        words.join("-")
    }
}

/// The hash that shows exactly these puzzles.
pub fn of_puzzles(boards: &[Sudoku]) -> String {
    SheetLink { puzzles: Puzzles::Own(boards.into()), layout: SheetLayout::plain(boards.len()) }
        .hash()
}

impl SheetLink {
    /// Reads what follows `#/print`, with its percent escapes undone.
    pub fn parse(text: &str) -> Option<Self> {
        let (_, rest) = cut(text, '/');
        let (puzzles, rest) = cut(rest, '/');
        let (options, title) = cut(rest, '/');
        if title.chars().count() > MAX_TITLE {
            return None;
        }
        let mut layout = SheetLayout::parse(if options.is_empty() { "4" } else { options })?;
        layout.title = text::clean(title);
        Some(Self { puzzles: Puzzles::parse(puzzles)?, layout })
    }

    pub fn deal(&self) -> Option<Deal> {
        match self.puzzles {
            Puzzles::Dealt(deal) => Some(deal),
            Puzzles::Own(_) => None,
        }
    }

    pub fn hash(&self) -> String {
        let title = &self.layout.title;
        let mut hash =
            format!("{}/{}/{}", Page::Print.hash(), self.puzzles.text(), self.layout.text());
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
        let parts_from_end: Vec<&str> = text.rsplitn(4, '-').collect();
        let [seed, count, plan, kind] = parts_from_end[..] else {
            return None;
        };
        let count = count.parse().ok().filter(|count| (1..=MAX_PUZZLES).contains(count))?;
        let kind = Kind::named(kind)?;
        let seed = seed.parse().ok()?;
        Some(Self::Dealt(Deal { kind, plan: Plan::named(plan, kind)?, count, seed }))
    }

    fn text(&self) -> String {
        match self {
            Self::Dealt(Deal { kind, plan, count, seed }) => {
                format!("{}-{}-{count}-{seed}", kind.name(), plan.name())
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

/// The text before the first `at`, and the text after it, which is empty if there is no `at`.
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

        let deal = Deal { kind: Kind::ALL[0], plan: Plan::Level(Level::Hard), count: 12, seed: 7 };
        let layout = SheetLayout {
            per_page: 6,
            answers: true,
            title: "5/é %/".into(),
            ..SheetLayout::default()
        };
        let link = SheetLink { puzzles: Puzzles::Dealt(deal), layout };
        assert_eq!(link.hash(), "#/print/classic-hard-12-7/6-answers/5%2F%C3%A9%20%25%2F");
        assert_eq!(Route::parse("#/print/classic-hard-12-7/6-answers/5/é %/").sheet(), Some(link));
    }

    #[test]
    fn a_link_keeps_every_option() {
        let hash = "#/print/killer-honeycomb-graded-6-1/2-answers-name-qr-plain-numerals-from13-fa";
        let link = Route::parse(hash).sheet().unwrap();
        assert_eq!((link.hash().as_str(), link.layout.skipped), (hash, 12));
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
