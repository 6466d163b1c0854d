//! Turns the inputs' key, paste, composition and script events into edits.

use std::cell::Cell as Shared;
use std::rc::Rc;

use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{CompositionEvent, Element, Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::{BoardHandle, Mode, target_cell};
use crate::formats::text::narrow;
use crate::rules::{Cell, Digit, Direction, Shape};
use crate::ui::platform::render::listen;

/// A change to a cell's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A digit was typed, pasted or composed, `beside` an unselected digit or not.
    Typed { digit: Digit, beside: Option<Digit> },
    /// Backspace, Delete or cut.
    Erased,
    /// The value was replaced in some other way.
    Set(Option<Digit>),
}

/// While an IME composes: its cell, and the unselected digit that was there at the start.
type Composing = Shared<Option<(Cell, Option<Digit>)>>;

/// Calls `emit` after each edit: with `None` when the edit brought nothing acceptable.
pub fn attach(
    board: &Element,
    handle: BoardHandle,
    mode: Mode,
    emit: impl Fn(Cell, Option<Edit>) + Copy + 'static,
) {
    let step = if mode == Mode::Form { Shape::neighbour } else { Shape::step };
    let composing: Rc<Composing> = Rc::default();
    // A digit begun in one puzzle must not land in the next.
    let abandoned = Rc::clone(&composing);
    listen(&window(), "hashchange", move |_| abandoned.set(None));
    for name in ["keydown", "beforeinput", "input", "change", "compositionstart", "compositionend"]
    {
        let composing = Rc::clone(&composing);
        listen(board, name, move |event| {
            if let Some(cell) = target_cell(event, handle.shape) {
                let input = event_target(event);
                let emit = &|edit| emit(cell, edit);
                CellTyping { input, handle, cell, step, emit }.handle(name, event, &composing);
            }
        });
    }
}

struct CellTyping<'a> {
    input: HtmlInputElement,
    handle: BoardHandle,
    cell: Cell,
    /// Where an arrow key leads. The blank page's contract allows only a touching cell.
    step: fn(Shape, Cell, Direction) -> Option<Cell>,
    emit: &'a dyn Fn(Option<Edit>),
}

impl CellTyping<'_> {
    fn handle(&self, name: &str, event: &Event, composing: &Composing) {
        if name == "compositionstart" {
            composing.set(Some((self.cell, self.unselected_digit())));
            return;
        }
        if let Some((cell, beside)) = composing.get()
            && cell == self.cell
        {
            // Other events are ignored, since rewriting the value would make the IME commit twice.
            if name == "compositionend" {
                composing.set(None);
                let text = event.dyn_ref::<CompositionEvent>().and_then(CompositionEvent::data);
                self.typed(&text.unwrap_or_else(|| self.input.value()), beside);
            }
            return;
        }
        match name {
            "keydown" => {
                if let Some(event) = event.dyn_ref() {
                    self.key_down(event);
                }
            }
            "beforeinput" => {
                if let Some(event) = event.dyn_ref() {
                    self.before_input(event);
                }
            }
            _ => (self.emit)(Some(Edit::Set(self.shape().first_digit(&self.input.value())))),
        }
    }

    fn shape(&self) -> Shape {
        self.handle.shape
    }

    fn unselected_digit(&self) -> Option<Digit> {
        let selected = self.input.selection_start().ok() != self.input.selection_end().ok();
        if selected { None } else { self.shape().first_digit(&self.input.value()) }
    }

    fn typed(&self, text: &str, beside: Option<Digit>) {
        let digit = self.shape().first_digit(&text.chars().map(narrow).collect::<String>());
        let edit = match digit {
            Some(digit) => Some(Edit::Typed { digit, beside }),
            // What a script left in the input without an event survives a rejected key.
            None => beside.map(|kept| Edit::Set(Some(kept))),
        };
        (self.emit)(edit);
    }

    fn key_down(&self, event: &KeyboardEvent) {
        let direction = match event.key().as_str() {
            // With the caret at the wrong end, these would fire no input event.
            "Backspace" | "Delete" => {
                event.prevent_default();
                (self.emit)(Some(Edit::Erased));
                return;
            }
            // Shift selects, and Alt or Meta walks the history.
            _ if event.shift_key() || event.alt_key() || event.meta_key() => return,
            "ArrowLeft" => Direction::Left,
            "ArrowRight" => Direction::Right,
            "ArrowUp" => Direction::Up,
            "ArrowDown" => Direction::Down,
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = (self.step)(self.shape(), self.cell, direction) {
            self.handle.focus(next);
        }
    }

    fn before_input(&self, event: &InputEvent) {
        if !event.cancelable() {
            return;
        }
        event.prevent_default();
        let kind = event.input_type();
        if kind.starts_with("delete") {
            (self.emit)(Some(Edit::Erased));
        } else if kind.starts_with("insert") {
            let text = event.data().or_else(|| event.data_transfer()?.get_data("text/plain").ok());
            self.typed(&text.unwrap_or_default(), self.unselected_digit());
        }
    }
}
