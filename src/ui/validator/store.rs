//! The validator page's state.

use crate::engine::solve::Puzzle;
use crate::formats::import::ImportError;
use crate::formats::position::Position;
use crate::formats::route::imported_hash;
use crate::formats::validate::{Outcome, Report, validate};
use crate::rules::{Board, Cell, Repeat, Shape};
use crate::scene::{Flag, Scene};
use crate::ui::browser;
use crate::ui::render::effect;
use crate::ui::signals::{Computed, Var, computed};
use crate::ui::source::{Held, SourceStore};
use crate::words::{play, validator as words};

/// Counting stops here, which keeps the answer immediate.
const MOST_SOLUTIONS: usize = 1000;

thread_local! {
    static HELD: Held = Held::load("validator");
}

#[derive(Clone, Copy)]
pub struct Store {
    pub source: SourceStore,
    pub outcome: Computed<Outcome>,
    pub repeats: Computed<Vec<Repeat>>,
    /// The chosen puzzle of refused text, if the importer can read it.
    pub offer: Computed<Option<Board>>,
    /// The violation under the pointer.
    pub pointed: Var<Option<Repeat>>,
    /// The violation that is focused or was tapped.
    pub picked: Var<Option<Repeat>>,
}

impl Store {
    pub fn new() -> Self {
        let source = HELD.with(SourceStore::new);
        let outcome = computed(move || validate(source.shown.read().text()));
        let repeats = computed(move || {
            outcome.read().as_ref().map_or_else(|_| Vec::new(), |report| report.board().repeats())
        });
        let offer =
            computed(move || source.collection.read().puzzle().filter(|_| outcome.read().is_err()));
        let (pointed, picked) = (Var::new(None), Var::new(None));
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

    pub fn is_legal(self) -> bool {
        self.outcome.read().as_ref().is_ok_and(Report::is_valid)
    }

    /// A legal board, or what nine lines cannot hold: a honeycomb, or a position with its marks.
    pub fn playable(self) -> Option<Position> {
        let is_more = |it: &Position| it.clues.shape() != Shape::Classic || it.snapshot().is_some();
        let imported = self.source.collection.read().position().filter(is_more);
        match self.board() {
            Some(board) if self.is_legal() => {
                Some(imported.filter(|it| it.clues == board).unwrap_or(board.into()))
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
        match Puzzle::new(position.clues) {
            Ok(_) => browser::go_to(&imported_hash(&position)),
            Err(flaw) => self.source.note.set(Some(play::flaw(flaw))),
        }
    }

    pub fn scene(self, cursor: Option<Cell>) -> Scene {
        let preview = || self.offer.get().filter(|board| board.shape() == Shape::Classic);
        let mut scene =
            Scene::of(&self.board().or_else(preview).unwrap_or(Board::empty(Shape::Classic)));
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
