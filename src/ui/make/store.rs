//! The shell around a draft: it stores each edit, and keeps the advice coming.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::play::editor::{Advice, Draft};
use crate::play::session::{Intent, Key};
use crate::rules::{Board, Shape};
use crate::ui::background::work_on;
use crate::ui::browser;
use crate::ui::render::{listen, target_is};
use crate::ui::signals::Var;
use crate::words::{Text, editor as words};

#[derive(Clone, Copy)]
pub struct Store {
    pub shape: Shape,
    pub draft: Var<Draft>,
    pub advice: Var<Advice>,
    /// The answer to the last action.
    pub note: Var<Option<Text>>,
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
            draft: Var::new(Draft::new(clues)),
            advice: Var::new(Advice::new(clues)),
            note: Var::new(None),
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
        listen(&window(), "keydown", move |event| {
            if !target_is(event, "textarea, select, input:not(.cell)")
                && event.dyn_ref().is_some_and(|it| store.shortcut(it))
            {
                event.prevent_default();
            }
        });
        store
    }

    pub fn clues(self) -> Board {
        self.draft.read().clues()
    }

    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        let before = untrack(|| self.clues());
        self.draft.change(change);
        let clues = untrack(|| self.clues());
        if clues != before {
            self.advice.set(Advice::new(clues));
            self.note
                .set((!browser::store(&key(self.shape), &clues.to_string())).then(words::not_kept));
        }
    }

    /// Returns whether the key was undo or redo.
    fn shortcut(self, event: &KeyboardEvent) -> bool {
        let (name, code, command) =
            (event.key(), event.code(), event.ctrl_key() || event.meta_key());
        match (Key { key: &name, code: &code, shift: event.shift_key(), command, ..Key::default() })
            .intent(self.shape)
        {
            Some(Intent::Undo) => self.edit(&Draft::undo),
            Some(Intent::Redo) => self.edit(&Draft::redo),
            _ => return false,
        }
        true
    }
}
