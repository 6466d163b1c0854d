//! The board view. It is handed facts and emits intents, and serves every page and shape.

mod cell;
mod drawing;
pub mod geometry;
mod look;
mod typing;

pub use drawing::{Diagram, Drawing};
use leptos::prelude::*;
pub use look::{CellLook, Flag};
pub use typing::Entry;

use super::settings::say;
use crate::words::common;
use crate::rules::{Board, Cell, Shape};
use cell::CellView;
use drawing::Lines;

/// How the board takes input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Like a form: every cell is a tab stop, and a phone shows its numeric keyboard.
    Form,
    /// Like a grid: the board is one tab stop, and a phone's keyboard stays shut.
    Grid,
}

/// A page's handle on its board's inputs.
#[derive(Clone, Copy)]
pub struct BoardHandle {
    shape: Shape,
    inputs: StoredValue<Vec<NodeRef<leptos::html::Input>>>,
    /// The cell that has the focus, or had it last.
    pub cursor: RwSignal<Option<Cell>>,
    /// Makes every input show its cell's digit again, whatever was written over it.
    redraw: Trigger,
}

impl BoardHandle {
    pub fn new(shape: Shape) -> Self {
        let inputs = StoredValue::new(shape.cells().iter().map(|_| NodeRef::new()).collect());
        Self { shape, inputs, cursor: RwSignal::new(None), redraw: Trigger::new() }
    }

    fn node(self, cell: Cell) -> NodeRef<leptos::html::Input> {
        self.inputs.with_value(|inputs| inputs[cell.index()])
    }

    /// Where the keyboard enters the board.
    pub fn tab_stop(self) -> Cell {
        self.cursor.get().unwrap_or(Cell::FIRST)
    }

    pub fn focus(self, cell: Cell) {
        // An unfocused window fires no focus event, so the cursor is set here too.
        self.cursor.set(Some(cell));
        if let Some(input) = self.node(cell).get_untracked() {
            _ = input.focus();
        }
    }

    /// The board that the inputs hold, even where a script set a value and fired no event.
    /// They are redrawn from the page's state afterwards.
    pub fn take_values(self) -> Board {
        self.redraw.notify();
        let held = |cell| self.shape.first_digit(&self.node(cell).get_untracked()?.value());
        Board::from_digits(self.shape, self.shape.cells().iter().map(held))
    }
}

#[component]
pub fn BoardView(
    handle: BoardHandle,
    mode: Mode,
    /// What a cell shows. Called inside a memo, so it may read signals.
    look: Callback<Cell, CellLook>,
    /// Without this the board is read-only.
    #[prop(optional)]
    on_entry: Option<Callback<(Cell, Entry)>>,
    /// Drawn over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let shape = handle.shape;
    let cell = |cell| view! { <CellView handle cell mode look on_entry /> };
    view! {
        <div class="board" data-shape=shape.name() role="group" aria-label=say(common::board())>
            {shape.cells().iter().map(cell).collect_view()}
            <Lines shape />
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}
