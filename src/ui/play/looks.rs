//! What each cell of a game shows.

use leptos::prelude::*;

use super::store::{ShownHint, Store};
use crate::play::game::{Game, Hint, BoardState};
use crate::engine::logic::{Detail, Step, Technique};
use crate::rules::{Cell, CellSet, DigitSet, Group};
use crate::ui::board::{CellLook, Flag};

pub fn looks(store: Store) -> Callback<Cell, CellLook> {
    let all = Memo::new(move |_| store.game.read().as_ref().map(|game| game_looks(store, game)));
    Callback::new(move |cell: Cell| {
        all.read().as_ref().map(|all| all[cell.index()].clone()).unwrap_or_default()
    })
}

fn game_looks(store: Store, game: &Game) -> Vec<CellLook> {
    let (shape, position, hint) = (store.shape, game.position(), store.hint.get());
    let (board, cursor, checked) = (position.board, store.handle.cursor.get(), store.checked.get());
    let repeated = if store.mark_repeats.get() { board.repeated() } else { CellSet::EMPTY };
    let wrong = game
        .wrong()
        .filter(|cell| checked.is_some_and(|checked| checked.get(cell) == board.get(cell)));
    // A hint's colours should be the only ones on the board.
    let guide = cursor.filter(|_| hint.is_none() && !game.is_solved());
    let same = guide.and_then(|cursor| board.get(cursor));
    let look = |cell| {
        let look = CellLook { marks: position.marks(cell), ..CellLook::of(board.get(cell)) }
            .flag(Flag::Clue, game.puzzle().clues().get(cell).is_some())
            .flag(Flag::Cursor, cursor == Some(cell))
            .flag(Flag::Peer, guide.is_some_and(|cursor| shape.peers(cursor).contains(cell)))
            .flag(Flag::Same, same.is_some() && board.get(cell) == same)
            .flag(Flag::Repeat, repeated.contains(cell))
            .flag(Flag::Wrong, wrong.contains(cell));
        match &hint {
            None => CellLook { key_marks: DigitSet::from_iter(same), ..look },
            Some(ShownHint { hint: Hint::Wrong(it), .. }) => {
                look.flag(Flag::Wrong, it.cell == cell).flag(Flag::Named, it.cell == cell)
            }
            Some(ShownHint { hint: Hint::Reveal(it), .. }) => {
                look.flag(Flag::Evidence, it.cell == cell).flag(Flag::Named, it.cell == cell)
            }
            Some(ShownHint { hint: Hint::Step(step), explained: false }) => {
                let is_in = area(step).contains(cell);
                look.flag(Flag::Area, is_in).flag(Flag::Named, is_in)
            }
            Some(ShownHint { hint: Hint::Step(step), explained: true }) => {
                explain(look, step, position, cell)
            }
        }
    };
    shape.cells().iter().map(look).collect()
}

fn area(step: &Step) -> CellSet {
    let cells = |group: &Group| group.cells;
    step.groups.iter().map(cells).reduce(|all, more| all | more).unwrap_or(step.cells)
}

/// Draws the evidence, on the true candidates rather than the player's marks.
fn explain(mut look: CellLook, step: &Step, position: &BoardState, cell: Cell) -> CellLook {
    let (shape, board) = (position.board.shape(), &position.board);
    look.placed_marks = step.place.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
    (look.key_marks, look.struck_marks) = (step.evidence(cell), step.eliminated(cell));
    let takes_part = !(look.key_marks | look.struck_marks | look.placed_marks).is_empty();
    if takes_part {
        look.marks = position.candidates(cell);
    }
    // For a single, the evidence is the digits on the board that leave it.
    let blocks = step.detail == Detail::Single
        && look.digit.is_some_and(|digit| match step.technique {
            Technique::NakedSingle => shape.peers(cell).meets(step.cells),
            _ => {
                step.digits.contains(digit) && shape.peers(cell).meets(area(step) & board.blanks())
            }
        });
    let is_evidence = blocks || !(look.key_marks | look.placed_marks).is_empty();
    look.flag(Flag::Area, area(step).contains(cell))
        .flag(Flag::Evidence, is_evidence)
        .flag(Flag::Named, takes_part)
}
