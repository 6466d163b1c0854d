//! What the player can do to a game, and what the page answers.

use leptos::prelude::*;

use super::store::{ShownHint, Store};
use crate::play::game::{Game, Hint, Move};
use crate::words::{Text, common, hints, blank, play as words};
use crate::rules::{Cell, Digit};
use crate::ui::board::Entry;

impl Store {
    pub fn status(self) -> Text {
        let game = self.game.read();
        match (self.hint.read().as_ref(), self.message.get(), game.as_ref()) {
            (Some(ShownHint { hint: Hint::Step(step), explained: true }), ..) => {
                hints::reasoning(self.shape, step)
            }
            (Some(shown), ..) => hints::where_to_look(self.shape, &shown.hint),
            (_, Some(message), _) => message,
            (.., Some(game)) if game.is_solved() => {
                words::finish(game, self.games.with(|games| games.best(self.shape, game.level())))
            }
            (.., Some(game)) if game.can_undo() => {
                words::cells_left(game.position().board.blanks().len())
            }
            _ => words::welcome(),
        }
    }

    pub fn play(self, action: Move) {
        self.change(&|game| game.play(action.clone()));
    }

    pub fn undo(self) {
        self.change(&Game::undo);
    }

    pub fn redo(self) {
        self.change(&Game::redo);
    }

    pub fn restart(self) {
        self.play(Move::Restart);
        self.message.set(Some(words::restarted()));
    }

    pub fn toggle_notes(self) {
        self.notes.set(!self.notes.get_untracked());
    }

    fn write(self, cell: Cell, digit: Digit, as_mark: bool) {
        let as_mark = as_mark || self.notes.get_untracked();
        self.play(if as_mark { Move::Mark(cell, digit) } else { Move::Place(cell, digit) });
    }

    pub fn enter(self, cell: Cell, entry: Entry) {
        let held =
            self.game.read_untracked().as_ref().and_then(|game| game.position().board.get(cell));
        match entry {
            Entry::Set(digit) if digit == held => {}
            Entry::Set(Some(digit)) | Entry::Typed { digit, .. } => self.write(cell, digit, false),
            Entry::Set(None) | Entry::Erased => self.play(Move::Erase(cell)),
        }
    }

    /// Writes a digit at the cursor, or erases there.
    pub fn press(self, digit: Option<Digit>, as_mark: bool) {
        match (self.handle.cursor.get_untracked(), digit) {
            (Some(cell), Some(digit)) => self.write(cell, digit, as_mark),
            (Some(cell), None) => self.play(Move::Erase(cell)),
            (None, _) => self.message.set(Some(words::welcome())),
        }
    }

    pub fn check(self) {
        let Some(game) = self.game.get_untracked().filter(|game| !game.is_solved()) else { return };
        let board = game.position().board;
        let message = match (game.wrong().len(), board.repeated().len()) {
            (0, _) => words::right_so_far(words::cells_left(board.blanks().len())),
            (wrong, 0) => words::no_repeats_but(words::wrong_entries(wrong)),
            (wrong, repeated) => {
                common::sentences(blank::repeated_cells(repeated), words::wrong_entries(wrong))
            }
        };
        self.hint.set(None);
        self.checked.set(Some(board));
        self.message.set(Some(message));
    }

    /// Goes one stage further: where to look, then why, then the move.
    pub fn advance_hint(self) {
        match self.hint.get_untracked() {
            None => {
                let hint = self.game.read_untracked().as_ref().and_then(Hint::for_game);
                if let Some(hint) = hint {
                    let is_new =
                        self.last_hint.write_value().replace(hint.clone()).as_ref() != Some(&hint);
                    self.change(&|game| {
                        game.score.hints = game.score.hints.saturating_add(is_new.into())
                    });
                    self.message.set(None);
                    self.hint.set(Some(ShownHint { hint, explained: false }));
                }
            }
            Some(ShownHint { hint: hint @ Hint::Step(_), explained: false }) => {
                self.hint.set(Some(ShownHint { hint, explained: true }));
            }
            Some(ShownHint { hint, .. }) => {
                self.play(hint.to_move());
                self.hint.set(None);
                if !self.game.read_untracked().as_ref().is_some_and(Game::is_solved) {
                    self.message.set(Some(hints::outcome(self.shape, &hint)));
                }
            }
        }
    }
}
