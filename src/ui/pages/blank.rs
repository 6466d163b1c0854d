//! The page with no route: a blank honeycomb with Check and New, to the contract in
//! `docs/honeycomb.md`.

use leptos::prelude::*;

use super::welcome::{Welcome, today_link};
use crate::rules::{Board, Cell, Shape, Verdicts};
use crate::scene::Scene;
use crate::ui::components::board::{BoardHandle, BoardView, Edit, Gesture, Mode};
use crate::ui::components::controls::{Button, When, in_whole_app};
use crate::ui::components::paste::PasteOffer;
use crate::ui::components::rules_card::RulesCard;
use crate::ui::platform::lasting::Lasting;
use crate::ui::platform::render::set_attribute;
use crate::ui::settings::say_with;
use crate::words::{blank as words, common};

const SHAPE: Shape = Shape::Honeycomb;
const BOARD_ATTRIBUTE: &str = "data-blank-board";
const CHECKED_ATTRIBUTE: &str = "data-blank-checked";

/// The board, which outlives the page so that a visit to another one changes nothing.
#[derive(Clone, Copy)]
pub struct BlankStore {
    board: RwSignal<Board>,
    checked: RwSignal<bool>,
}

impl BlankStore {
    pub fn new() -> Self {
        Self { board: RwSignal::new(Board::empty(SHAPE)), checked: RwSignal::new(false) }
    }

    /// Puts the board in the document, where the whole app looks for it when it starts.
    pub fn leave_for_next_program(self) {
        let Some(body) = document().body() else { return };
        set_attribute(&body, BOARD_ATTRIBUTE, Some(&self.board.get_untracked().to_string()));
        set_attribute(&body, CHECKED_ATTRIBUTE, self.checked.get_untracked().then_some(""));
    }

    /// Takes over what was typed while the whole app was downloading.
    pub fn take_from_first_screen(self) {
        let Some(body) = document().body() else { return };
        if let Some(line) = body.get_attribute(BOARD_ATTRIBUTE)
            && let Some(board) = Board::from_line(&line)
            && board.shape() == SHAPE
        {
            self.board.set(board);
            self.checked.set(body.has_attribute(CHECKED_ATTRIBUTE));
        }
        set_attribute(&body, BOARD_ATTRIBUTE, None);
        set_attribute(&body, CHECKED_ATTRIBUTE, None);
    }

    fn enter(self, cell: Cell, gesture: Gesture) {
        let digit = match gesture {
            Gesture::Edit(Edit::Typed { digit, beside }) => beside.or(Some(digit)),
            Gesture::Edit(Edit::Erased) => None,
            Gesture::Edit(Edit::Set(digit)) => digit,
            _ => return,
        };
        self.board.update(|board| board.set(cell, digit));
    }

    fn check(self, handle: BoardHandle) {
        self.board.set(handle.take_values());
        self.checked.set(true);
    }

    fn clear(self, handle: BoardHandle) {
        // This redraws the inputs, which clears any value that a script set without an event.
        handle.take_values();
        self.board.set(Board::empty(SHAPE));
        self.checked.set(false);
        handle.cursor.set(None);
    }

    fn unlock(self) {
        self.checked.set(false);
        // The button is about to go, and the cells are still disabled.
        crate::ui::platform::browser::focus("#check");
    }

    /// The board, from Check until New.
    fn checked_board(self) -> Option<Board> {
        self.checked.get_lasting().then(|| self.board.get_lasting())
    }

    fn scene(self, cursor: Option<Cell>) -> Scene {
        if let Some(board) = self.checked_board() {
            return Scene::checked(&board);
        }
        let mut scene = Scene::of(self.board.get_lasting());
        if let Some(cell) = cursor {
            scene.guide(cell);
        }
        scene
    }
}

#[component]
pub fn BlankPage(store: BlankStore) -> impl IntoView {
    let handle = BoardHandle::new(SHAPE);
    let status =
        move || store.checked_board().map_or_else(words::invitation, |board| words::result(&board));
    let result = move || {
        let board = store.checked_board()?;
        Some(if Verdicts::of(&board).is_solved() { "solved" } else { "unsolved" })
    };
    view! {
        <main class="page blank">
            <Welcome />
            <BoardView
                handle
                mode=Mode::Form
                scene=Memo::new(move |_| store.scene(handle.cursor.get()))
                on_gesture=Callback::new(move |(cell, gesture)| store.enter(cell, gesture))
            />
            <div class="side">
                <div class="actions">
                    <Button id="check" label=common::check() on_press=move || store.check(handle) />
                    <Button id="new" label=common::new() on_press=move || store.clear(handle) />
                </div>
                <div class="result">
                    <When when=Signal::derive(move || store.checked.get_lasting())>
                        <Button id="unlock" label=words::unlock() on_press=move || store.unlock() />
                    </When>
                    <p id="status" role="status" aria-live="polite" data-result=Signal::derive(result)>
                        {say_with(move || Some(status()))}
                    </p>
                </div>
                {in_whole_app(today_link)}
                {in_whole_app(|| view! { <RulesCard variant=Signal::stored(SHAPE.into()) /> }.into_any())}
            </div>
            {in_whole_app(|| view! { <PasteOffer instead=false /> }.into_any())}
        </main>
    }
}
