use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, Digit, DigitSet, Shape};
use crate::testing::{any_puzzle, any_shape, board, seeded};

pub const CLUES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub fn game_of(clues: &str) -> Game {
    Game::new(Puzzle::new(board(clues)).unwrap())
}

pub fn cell(number: usize) -> Cell {
    Shape::Classic.cell(number).unwrap()
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

/// Does one of all the things that a player can do, chosen by three numbers.
pub fn act(game: &mut Game, (kind, cell, digit): (u8, usize, usize)) {
    let shape = game.puzzle().clues().shape();
    let cell = shape.cell(cell % shape.cells().len() + 1).unwrap();
    let digit = Digit::new(digit % shape.digits().len() + 1).unwrap();
    match kind {
        0..=2 => game.play(Move::Place(cell, digit)),
        3..=6 => game.play(Move::Mark(cell, digit)),
        7 => game.play(Move::Erase(cell)),
        8 => game.play(Move::FillMarks),
        9 => game.play(Move::Restart),
        10 | 11 => game.undo(),
        12 => game.redo(),
        _ => Hint::for_game(game).into_iter().for_each(|hint| game.play(hint.to_move())),
    }
}

pub fn any_actions() -> impl Strategy<Value = Vec<(u8, usize, usize)>> {
    prop::collection::vec((0..20u8, 0..81usize, 0..72usize), 0..60)
}

#[test]
fn a_digit_clears_its_peers_marks_unless_it_repeats() {
    let mut game = game_of(CLUES);
    for action in [
        Move::Mark(cell(4), digit(5)),
        Move::Mark(cell(4), digit(4)),
        Move::Place(cell(3), digit(5)),
    ] {
        game.play(action);
    }
    assert_eq!(game.position().marks(cell(4)).len(), 2);
    game.play(Move::Place(cell(3), digit(4)));
    assert_eq!(game.position().marks(cell(4)), DigitSet::of(digit(5)));
    game.undo();
    assert_eq!(game.position().marks(cell(4)).len(), 2);
}

#[test]
fn moves_that_change_nothing_keep_the_redo() {
    let mut game = game_of(CLUES);
    game.play(Move::Place(cell(3), digit(4)));
    game.undo();
    for action in [
        Move::Place(cell(1), digit(1)),
        Move::Erase(cell(1)),
        Move::Mark(cell(1), digit(1)),
        Move::Restart,
    ] {
        game.play(action);
    }
    assert!(game.can_redo() && !game.can_undo());
}

#[test]
fn a_wrong_entry_comes_first_and_marks_are_ignored() {
    let mut game = game_of(CLUES);
    let first = Hint::for_game(&game);
    for blank in game.position().board.blanks() {
        game.play(Move::Mark(blank, digit(9)));
    }
    assert_eq!(Hint::for_game(&game), first);
    game.play(Move::Place(cell(3), digit(1)));
    assert_eq!(Hint::for_game(&game).unwrap().to_move(), Move::Erase(cell(3)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn hints_finish_any_game_and_never_repeat(puzzle in any_shape().prop_flat_map(any_puzzle), actions in any_actions()) {
        let mut game = Game::new(puzzle);
        actions.into_iter().for_each(|action| act(&mut game, action));
        let mut given = Vec::new();
        while let Some(hint) = Hint::for_game(&game) {
            prop_assert!(!given.contains(&hint.to_move()));
            given.push(hint.to_move());
            game.play(hint.to_move());
        }
        prop_assert!(game.is_solved());
    }
}
