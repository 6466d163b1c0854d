//! The editor's state. It saves each edit of the draft, and works out the advice on it.

use leptos::prelude::*;

use crate::app::editor::{Advice, Completion, Draft, Findings};
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::{Shape, Sudoku};
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::platform::task::Task;
use crate::ui::saves::Saves;
use crate::ui::settings::Switch;
use crate::words::{Text, editor as words};

#[derive(Clone, Copy)]
pub struct EditorStore {
    pub shape: Shape,
    pub draft: Memo<Draft>,
    pub symmetry: Switch,
    pub advice: RwSignal<Advice>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
    /// The suggested clue is to be added as soon as the advice has one.
    wants_clue: RwSignal<bool>,
    advising: Task,
    adding_clues: Task,
    saves: Saves,
}

impl EditorStore {
    pub fn new(shape: Shape) -> Self {
        let saves = Saves::get();
        let symmetry = Switch::load("symmetry", false);
        let draft = Memo::new(move |_| {
            let mut draft = saves.watch(|data| data.draft(shape));
            draft.symmetric = symmetry.get();
            draft
        });
        let advice = RwSignal::new(Advice::new(draft.read_untracked().sudoku()));
        let store = Self {
            shape,
            draft,
            symmetry,
            advice,
            note: RwSignal::new(None),
            wants_clue: RwSignal::new(false),
            advising: Task::new(),
            adding_clues: Task::new(),
            saves,
        };
        store.work_out(advice.get_untracked());
        effect(move || store.advise(store.sudoku()));
        effect(move || store.add_wanted_clue());
        store
    }

    pub fn sudoku(self) -> Sudoku {
        self.draft.read().sudoku().clone()
    }

    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        let symmetric = untrack(|| self.symmetry.get());
        self.saves.change(|data| {
            data.edit_draft(self.shape, |draft| {
                draft.symmetric = symmetric;
                change(draft);
            });
        });
        self.advise(untrack(|| self.sudoku()));
    }

    fn advise(self, draft: Sudoku) {
        if *self.advice.read_untracked().draft() != draft {
            self.stop_adding_clues();
            self.work_out(Advice::new(draft));
            self.note.set(None);
        }
    }

    /// Shows the advice as it is, and then as the worker adds to it.
    fn work_out(self, advice: Advice) {
        self.advising.cancel();
        self.advice.set(advice.clone());
        if advice.findings().is_none() {
            self.advising.start_in_worker(advice, move |fuller| self.advice.set(fuller));
        }
    }

    pub fn search_longer(self) {
        let advice = self.advice.read_untracked().with_more_effort();
        self.work_out(advice);
    }

    /// Whether there is a wait that is long enough to offer Cancel.
    pub fn is_slow(self) -> bool {
        self.adding_clues.is_slow() || self.advising.is_slow()
    }

    /// Stops every search, and keeps the advice that has been found.
    pub fn cancel(self) {
        self.stop_adding_clues();
        self.advising.cancel();
        self.advice.update(Advice::stop);
    }

    fn stop_adding_clues(self) {
        self.adding_clues.cancel();
        self.wants_clue.set(false);
    }

    /// Adds the suggested clue, as soon as the advice has one.
    pub fn add_clue(self) {
        self.stop_adding_clues();
        self.wants_clue.set(true);
    }

    fn add_wanted_clue(self) {
        if !self.wants_clue.get() {
            return;
        }
        let best = match self.advice.read().findings() {
            None => return,
            Some(Findings::Several { best, .. }) => *best,
            Some(_) => None,
        };
        self.wants_clue.set(false);
        if let Some((clue, _)) = best {
            untrack(|| self.edit(&|draft| draft.set(clue.cell, Some(clue.digit))));
        }
    }

    /// Adds clues until there is one solution: at the level, or else as near below it as was found.
    pub fn add_clues(self, level: Option<Level>) {
        self.stop_adding_clues();
        let draft = untrack(|| self.sudoku());
        let symmetric = untrack(|| self.symmetry.get());
        let completion = Completion { draft, symmetric, level, seed: browser::entropy() };
        let on_answer = move |answer: Option<Puzzle>| match answer {
            Some(puzzle) => self.edit(&|draft| draft.replace(puzzle.sudoku())),
            None => self.note.set(Some(words::no_clues_found())),
        };
        // Under added rules, even one attempt can take a second.
        if completion.draft.variant().is_bare() {
            self.adding_clues.start(completion, on_answer);
        } else {
            self.adding_clues.start_in_worker(completion, on_answer);
        }
    }
}
