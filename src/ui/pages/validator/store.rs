//! The validator page's state.

use leptos::prelude::*;

use crate::app::collection::{Action, Collections};
use crate::app::path_search::quick_flaw;
use crate::app::route::imported_hash;
use crate::formats::import::ImportError;
use crate::formats::imported::Imported;
use crate::formats::validate::{Outcome, Report, validate};
use crate::rules::{Board, Cell, Repeat, Shape};
use crate::scene::{Flag, Scene};
use crate::storage::Place;
use crate::ui::components::source::SourceStore;
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::words::{play, validator as words};

/// Counting stops here, which keeps the answer immediate.
const MOST_SOLUTIONS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Store {
    pub source: SourceStore,
    pub outcome: Memo<Outcome>,
    pub repeats: Memo<Vec<Repeat>>,
    /// The chosen puzzle of refused text, if the importer can read it.
    pub offer: Memo<Option<Board>>,
    /// The violation under the pointer.
    pub pointed: RwSignal<Option<Repeat>>,
    /// The violation that is focused or was tapped.
    pub picked: RwSignal<Option<Repeat>>,
}

impl Store {
    pub fn new() -> Self {
        let source = SourceStore::new(Place::Validator);
        source.load();
        let outcome = Memo::new(move |_| validate(source.shown.read().text()));
        let repeats = Memo::new(move |_| {
            outcome.read().as_ref().map_or_else(|_| Vec::new(), |report| report.board().repeats())
        });
        let offer = Memo::new(move |_| {
            source
                .collection
                .read()
                .puzzle()?
                .bare()
                .filter(|it| Shape::MAIN.contains(&it.shape()) && outcome.read().is_err())
        });
        let (pointed, picked) = (RwSignal::new(None), RwSignal::new(None));
        effect(move || {
            source.shown.track();
            pointed.set(None);
            picked.set(None);
        });
        Self { source, outcome, repeats, offer, pointed, picked }
    }

    pub fn board(self) -> Option<Board> {
        self.outcome.read().as_ref().ok().map(Report::board)
    }

    /// The importer's error, where it is the one to show.
    pub fn import_error(self) -> Option<ImportError> {
        self.source.shown.read().better_error(self.outcome.read().as_ref().err()?)
    }

    /// An edit on the board, unless the text has a slip that the edit would hide.
    pub fn edit(self, action: Action) {
        if matches!(action, Action::Write(..)) && !self.source.own(Collections::can_write) {
            self.source.note.set(Some(words::mend_first()));
        } else {
            self.source.apply(action);
        }
    }

    /// Whether the last file was refused, so that the report is about that and not the text.
    pub fn is_refused(self) -> bool {
        self.source.refusal.read().is_some()
    }

    pub fn is_legal(self) -> bool {
        !self.is_refused() && self.outcome.read().as_ref().is_ok_and(Report::is_valid)
    }

    /// A legal board, or what nine lines cannot hold: another board, added rules, or a position with its marks.
    pub fn playable(self) -> Option<Imported> {
        let is_more = |it: &Imported| {
            it.has_rules() || it.clues().shape() != Shape::Classic || it.snapshot().is_some()
        };
        let imported = self.source.collection.read().position().filter(is_more);
        match self.board() {
            Some(board) if self.is_legal() => {
                Some(imported.filter(|it| *it.clues() == board).unwrap_or(board.into()))
            }
            Some(_) => None,
            None => imported,
        }
    }

    pub fn count_solutions(self) {
        self.source.note.set(self.board().map(
            |board| match board.count_solutions(MOST_SOLUTIONS) {
                0 => words::no_solution(),
                MOST_SOLUTIONS => words::many_solutions(MOST_SOLUTIONS),
                count => words::solutions(count),
            },
        ));
    }

    pub fn play(self) {
        let Some(position) = self.playable() else { return };
        match quick_flaw(&position.sudoku) {
            None => browser::go_to(&imported_hash(&position)),
            Some(flaw) => self.source.note.set(Some(play::flaw(flaw))),
        }
    }

    pub fn scene(self, cursor: Option<Cell>) -> Scene {
        let preview = || self.offer.get().filter(|board| board.shape() == Shape::Classic);
        let mut scene =
            Scene::of(self.board().or_else(preview).unwrap_or(Board::empty(Shape::Classic)));
        self.repeats.read().iter().for_each(|repeat| scene.flag(repeat.cells, Flag::Repeat));
        scene.choose(cursor);
        if let Some(lit) = self.pointed.get().or(self.picked.get()) {
            scene.flag(lit.group.cells, Flag::Area);
            scene.flag(lit.cells, Flag::Evidence);
            scene.show_repeats(&[lit]);
        }
        scene
    }
}
