//! The shell around a draft: it stores each edit, and keeps the advice coming.

use leptos::prelude::*;

use crate::app::editor::{Advice, Draft};
use crate::app::session::Intent;
use crate::rules::{Board, Shape};
use crate::ui::platform::background::work_on;
use crate::ui::platform::browser;
use crate::ui::platform::render::listen;
use crate::ui::platform::shortcuts::on_shortcut;
use crate::words::{Text, editor as words};

#[derive(Clone, Copy)]
pub struct Store {
    pub shape: Shape,
    pub draft: RwSignal<Draft>,
    pub advice: RwSignal<Advice>,
    /// The answer to the last action.
    pub note: RwSignal<Option<Text>>,
}

fn key(shape: Shape) -> String {
    ["draft:", shape.name()].concat()
}

fn stored(shape: Shape) -> Option<Board> {
    Board::from_line(&browser::stored(&key(shape))?).filter(|board| board.shape() == shape)
}

impl Store {
    pub fn new(shape: Shape) -> Self {
        let clues = stored(shape).unwrap_or(Board::empty(shape));
        let store = Self {
            shape,
            draft: RwSignal::new(Draft::new(clues)),
            advice: RwSignal::new(Advice::new(clues)),
            note: RwSignal::new(None),
        };
        work_on(store.advice, |it| it.findings().is_some(), Advice::advance);
        // Another tab's edit becomes one here too, so undo still leads to this tab's draft.
        listen(&window(), "storage", move |event| {
            let is_ours = js_sys::Reflect::get(event, &"key".into())
                .ok()
                .and_then(|it| it.as_string())
                .is_some_and(|it| it.ends_with(&key(shape)));
            stored(shape)
                .filter(|_| is_ours)
                .into_iter()
                .for_each(|clues| store.edit(&|draft| draft.replace(clues)));
        });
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
        let before = untrack(|| self.clues());
        self.draft.update(change);
        let clues = untrack(|| self.clues());
        if clues != before {
            self.advice.set(Advice::new(clues));
            self.note
                .set((!browser::store(&key(self.shape), &clues.to_string())).then(words::not_kept));
        }
    }
}
