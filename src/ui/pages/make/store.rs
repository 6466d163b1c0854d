//! The shell around a draft: it stores each edit, and keeps the advice coming.

use leptos::prelude::*;

use crate::app::editor::{Advice, Draft};
use crate::app::session::Intent;
use crate::rules::{Board, Shape};
use crate::ui::platform::background::work_on;
use crate::ui::platform::render::effect;
use crate::ui::platform::shortcuts::on_shortcut;
use crate::ui::saves::Saves;
use crate::ui::settings::Switch;
use crate::words::Text;

#[derive(Clone, Copy)]
pub struct Store {
    pub shape: Shape,
    pub draft: Memo<Draft>,
    pub symmetry: Switch,
    pub advice: RwSignal<Advice>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
    saves: Saves,
}

impl Store {
    pub fn new(shape: Shape) -> Self {
        let (saves, symmetry) = (Saves::get(), Switch::load("symmetry", false));
        let draft = Memo::new(move |_| {
            let mut draft = saves.watch(|data| data.draft(shape));
            draft.symmetric = symmetry.get();
            draft
        });
        let advice = RwSignal::new(Advice::new(draft.read_untracked().clues()));
        let store = Self { shape, draft, symmetry, advice, note: RwSignal::new(None), saves };
        effect(move || store.advise(store.clues()));
        work_on(store.advice, |it| it.findings().is_some(), Advice::advance);
        on_shortcut(shape, move |intent| {
            match intent {
                Intent::Undo => store.edit(&Draft::undo),
                Intent::Redo => store.edit(&Draft::redo),
                _ => return false,
            }
            true
        });
        store
    }

    pub fn clues(self) -> Board {
        self.draft.read().clues()
    }

    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        let symmetric = untrack(|| self.symmetry.get());
        self.saves.change(|data| {
            data.edit_draft(self.shape, |draft| {
                draft.symmetric = symmetric;
                change(draft);
            });
        });
        self.advise(untrack(|| self.clues()));
    }

    fn advise(self, clues: Board) {
        if *self.advice.read_untracked().clues() != clues {
            self.advice.set(Advice::new(clues));
            self.note.set(None);
        }
    }
}
