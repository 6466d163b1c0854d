//! The validator page's state.

use leptos::prelude::*;

use crate::i18n::{Text, play, validator as words};
use crate::route::puzzle_hash;
use crate::rules::{Board, Cell, CellSet, Repeat, Shape};
use crate::solve::Puzzle;
use crate::ui::board::{CellLook, Flag};
use crate::ui::browser;
use crate::ui::render::effect;
use crate::ui::source::Found;
use crate::validate::{Outcome, Report, validate};

/// Counting stops here, which keeps the answer immediate.
const MOST_SOLUTIONS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Store {
    pub text: RwSignal<String>,
    pub outcome: Memo<Outcome>,
    pub repeats: Memo<Vec<Repeat>>,
    /// The violation that is pointed at or focused.
    pub lit: RwSignal<Option<Repeat>>,
    /// The text from before a conversion.
    pub original: RwSignal<Option<String>>,
    /// The puzzles in refused text, or in the original once it is converted.
    pub found: Memo<Found>,
    pub chosen: RwSignal<usize>,
    /// The text of each converted puzzle as it was left, by its index, so that paging loses no edit.
    drafts: StoredValue<Vec<(usize, String)>>,
    /// The answer to the last button press.
    pub note: RwSignal<Option<Text>>,
}

impl Store {
    pub fn new(text: RwSignal<String>) -> Self {
        let outcome = Memo::new(move |_| validate(&text.read()));
        let repeats = Memo::new(move |_| {
            outcome.read().as_ref().map_or_else(|_| Vec::new(), |report| report.board().repeats())
        });
        let original = RwSignal::new(None::<String>);
        let refused = Memo::new(move |_| outcome.read().is_err());
        let found = Memo::new(move |_| match refused.get() {
            true => Found::in_text(&text.read()),
            false => Found::in_text(original.read().as_deref().unwrap_or_default()),
        });
        let (lit, note) = (RwSignal::new(None), RwSignal::new(None));
        effect(move || {
            text.track();
            lit.set(None);
            note.set(None);
        });
        let (chosen, drafts) = (RwSignal::new(0), StoredValue::new(Vec::new()));
        Self { text, outcome, repeats, lit, original, found, chosen, drafts, note }
    }

    pub fn board(self) -> Option<Board> {
        self.outcome.read().as_ref().ok().map(Report::board)
    }

    /// The chosen puzzle of refused text, if the importer can read it.
    pub fn offer(self) -> Option<Board> {
        self.found.read().board(self.chosen.get()).filter(|_| self.board().is_none())
    }

    pub fn load(self, text: String) {
        self.original.set(None);
        self.chosen.set(0);
        self.text.set(text);
    }

    pub fn convert(self) {
        if let Some(board) = self.offer() {
            self.original.set(Some(self.text.get()));
            self.drafts.write_value().clear();
            self.text.set(board.to_grid());
        }
    }

    pub fn restore(self) {
        if let Some(original) = self.original.get() {
            self.original.set(None);
            self.text.set(original);
        }
    }

    /// After a conversion, the text follows the choice.
    pub fn choose(self, index: usize) {
        let left = self.chosen.get();
        self.chosen.set(index);
        let Some(board) = self.board().and(self.found.read().board(index)) else { return };
        if board.shape() != Shape::Classic {
            return self.restore();
        }
        let mut drafts = self.drafts.write_value();
        drafts.retain(|&(at, _)| at != left);
        drafts.push((left, self.text.get()));
        let draft = drafts.iter().find(|&&(at, _)| at == index);
        self.text.set(draft.map_or_else(|| board.to_grid(), |(_, text)| text.clone()));
    }

    pub fn is_legal(self) -> bool {
        self.outcome.read().as_ref().is_ok_and(Report::is_valid)
    }

    /// A legal board, or a honeycomb, which cannot be converted.
    pub fn playable(self) -> Option<Board> {
        let honeycomb = self.offer().filter(|board| board.shape() == Shape::Honeycomb);
        self.board().filter(|_| self.is_legal()).or(honeycomb)
    }

    pub fn count_solutions(self) {
        self.note.set(self.board().map(|board| match board.count_solutions(MOST_SOLUTIONS) {
            0 => words::no_solution(),
            MOST_SOLUTIONS => words::many_solutions(MOST_SOLUTIONS),
            count => words::solutions(count),
        }));
    }

    pub fn play(self) {
        match self.playable().map(Puzzle::new) {
            Some(Ok(puzzle)) => browser::go_to(&puzzle_hash(puzzle.clues())),
            Some(Err(flaw)) => self.note.set(Some(play::flaw(flaw))),
            None => {}
        }
    }

    pub fn look(self, cell: Cell) -> CellLook {
        let lit = self.lit.get();
        let is_lit =
            |cells: fn(Repeat) -> CellSet| lit.is_some_and(|lit| cells(lit).contains(cell));
        let preview = || self.offer().filter(|board| board.shape() == Shape::Classic);
        CellLook::of(self.board().or_else(preview).and_then(|board| board.get(cell)))
            .flag(
                Flag::Repeat,
                self.repeats.read().iter().any(|repeat| repeat.cells.contains(cell)),
            )
            .flag(Flag::Area, is_lit(|lit| lit.group.cells))
            .flag(Flag::Evidence, is_lit(|lit| lit.cells))
    }
}
