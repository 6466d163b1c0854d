//! The editor's state. It saves each edit of the draft, and works out the advice on it.

use leptos::prelude::*;

use crate::app::editor::{Advice, Draft, Findings};
use crate::app::path_search::level_of;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::rules::{Shape, Sudoku};
use crate::ui::platform::background::{BackgroundTask, work_on};
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::saves::Saves;
use crate::ui::settings::Switch;
use crate::words::{Text, editor as words};

/// So many sets of clues are tried for one that is at the level asked.
const ATTEMPTS: usize = 30;

/// The draft with one set of added clues.
struct CompletedDraft {
    puzzle: Puzzle,
    /// It is rated only if a level was asked for.
    level: Option<Level>,
}

#[derive(Clone, Copy)]
pub struct EditorStore {
    pub shape: Shape,
    pub draft: Memo<Draft>,
    pub symmetry: Switch,
    pub advice: RwSignal<Advice>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
    /// The search for clues to add has had to pause, and is not over.
    is_adding_clues: RwSignal<bool>,
    task: BackgroundTask,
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
            is_adding_clues: RwSignal::new(false),
            task: BackgroundTask::new(),
            saves,
        };
        effect(move || store.advise(store.sudoku()));
        work_on(store.advice, |advice| advice.findings().is_some(), advance_until_news);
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
            self.advice.set(Advice::new(draft));
            self.note.set(None);
        }
    }

    /// Whether there is a wait that is long enough to offer Cancel.
    pub fn is_slow(self) -> bool {
        self.is_adding_clues.get() || self.advice.read().is_slow()
    }

    /// Stops every search, and keeps the advice that has been found.
    pub fn cancel(self) {
        self.stop_adding_clues();
        self.advice.update(Advice::stop);
    }

    fn stop_adding_clues(self) {
        self.task.cancel();
        self.is_adding_clues.set(false);
    }

    /// Adds the suggested clue, as soon as the advice has one.
    pub fn add_clue(self) {
        self.stop_adding_clues();
        self.task.start(Box::new(move |_| {
            self.advice.maybe_update(|advice| !advance_until_news(advice));
            let best = match self.advice.read_untracked().findings() {
                None => return true,
                Some(Findings::Several { best, .. }) => *best,
                Some(_) => None,
            };
            if let Some((clue, _)) = best {
                self.edit(&|draft| draft.set(clue.cell, Some(clue.digit)));
            }
            false
        }));
    }

    /// Adds clues until there is one solution: at the level, or else as near below it as was found.
    pub fn add_clues(self, level: Option<Level>) {
        let (draft, symmetric) = untrack(|| (self.sudoku(), self.symmetry.get()));
        let mut best: Option<CompletedDraft> = None;
        let mut attempts = 0;
        self.task.start(Box::new(move |has_paused| {
            attempts += 1;
            let mut is_over = attempts == ATTEMPTS;
            match Generator::around(&draft, symmetric, level, browser::entropy()) {
                Some(puzzle) => {
                    let reached = if level.is_some() { level_of(&puzzle) } else { None };
                    is_over |= reached == level;
                    if best.as_ref().is_none_or(|best| reached > best.level) {
                        best = Some(CompletedDraft { puzzle, level: reached });
                    }
                }
                None => is_over = true,
            }
            self.is_adding_clues.set(has_paused && !is_over);
            if is_over {
                match &best {
                    Some(best) => self.edit(&|draft| draft.replace(best.puzzle.sudoku())),
                    None => self.note.set(Some(words::no_clues_found())),
                }
            }
            !is_over
        }));
    }
}

/// Returns false when the page has something new to show, though there may be more to do.
fn advance_until_news(advice: &mut Advice) -> bool {
    let before = (advice.solutions(), advice.is_slow());
    advice.advance() && before == (advice.solutions(), advice.is_slow())
}
