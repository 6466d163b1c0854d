//! The page with no route: a blank honeycomb with Check and New, to the contract in
//! `docs/honeycomb.md`.

use leptos::prelude::*;

use super::board::{BoardHandle, BoardView, CellLook, Entry, Flag, Mode};
use super::controls::Button;
use super::rules_card::RulesCard;
use super::settings::{derive, say, say_with};
use crate::words::{common, blank};
use crate::formats::route::Page;
use crate::rules::{Board, Cell, Shape, Verdict, Verdicts};

const SHAPE: Shape = Shape::Honeycomb;

#[derive(Clone, Copy)]
struct Store {
    handle: BoardHandle,
    board: RwSignal<Board>,
    checked: RwSignal<bool>,
    /// The verdicts, from Check until New.
    verdicts: Memo<Option<Verdicts>>,
}

impl Store {
    fn new(board: RwSignal<Board>) -> Self {
        let checked = RwSignal::new(false);
        let verdicts = Memo::new(move |_| checked.get().then(|| Verdicts::of(&board.get())));
        Self { handle: BoardHandle::new(SHAPE), board, checked, verdicts }
    }

    fn enter(self, cell: Cell, entry: Entry) {
        let digit = match entry {
            Entry::Typed { digit, beside } => beside.or(Some(digit)),
            Entry::Erased => None,
            Entry::Set(digit) => digit,
        };
        self.board.update(|board| board.set(cell, digit));
    }

    fn check(self) {
        self.board.set(self.handle.take_values());
        self.checked.set(true);
    }

    fn clear(self) {
        self.handle.take_values();
        self.board.set(Board::empty(SHAPE));
        self.checked.set(false);
        self.handle.cursor.set(None);
    }

    fn look(self, cell: Cell) -> CellLook {
        let verdict = self.verdicts.get().map(|verdicts| verdicts.get(cell));
        let cursor = self.handle.cursor.get().filter(|_| verdict.is_none());
        CellLook { verdict, ..CellLook::of(self.board.read().get(cell)) }
            .flag(Flag::Cursor, cursor == Some(cell))
            .flag(Flag::Peer, cursor.is_some_and(|cursor| SHAPE.peers(cursor).contains(cell)))
            .flag(Flag::Repeat, verdict == Some(Verdict::Repeat))
    }
}

#[component]
pub fn BlankPage(board: RwSignal<Board>) -> impl IntoView {
    let store = Store::new(board);
    let status = move || store.verdicts.get().map_or_else(blank::invitation, blank::result);
    let result =
        move || Some(if store.verdicts.get()?.is_solved() { "solved" } else { "unsolved" });
    view! {
        <main class="page blank">
            <h1>{say(common::app_name())}</h1>
            <BoardView
                handle=store.handle
                mode=Mode::Form
                look=Callback::new(move |cell| store.look(cell))
                on_entry=Callback::new(move |(cell, entry)| store.enter(cell, entry))
            />
            <div class="side">
                <div class="actions">
                    <Button
                        id="check"
                        class="button primary"
                        label=common::check()
                        on_press=move || store.check()
                    />
                    <Button id="new" label=common::new() on_press=move || store.clear() />
                </div>
                <p id="status" role="status" aria-live="polite" data-result=derive(result)>
                    {say_with(move || Some(status()))}
                </p>
                <RulesCard shape=SHAPE />
                <div class="actions">
                    <a class="button" href=Page::Play(SHAPE).hash()>{say(blank::play_honeycomb())}</a>
                    <a class="button" href=Page::Play(Shape::Classic).hash()>{say(blank::play_classic())}</a>
                </div>
            </div>
        </main>
    }
}
