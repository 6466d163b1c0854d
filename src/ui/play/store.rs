//! The game page's state, and what the player can do to it.

use leptos::prelude::*;

use super::timer::Timer;
use crate::game::{Game, Hint, Move};
use crate::i18n::{Text, common, hints, honeycomb, play as words};
use crate::route::puzzle_hash;
use crate::rules::{Board, Cell, Digit, Shape};
use crate::save::{Library, Summary, Trouble};
use crate::solve::Puzzle;
use crate::ui::board::{BoardHandle, Entry};
use crate::ui::browser::{self, LocalStorage};
use crate::ui::render::listen;
use crate::ui::settings::Switch;

/// The saved games. This outlives the page, since it holds what storage would not take.
#[derive(Clone, Copy)]
pub struct Games(StoredValue<Library<LocalStorage>>);

impl Games {
    pub fn new() -> Self {
        Self(StoredValue::new(Library::new(LocalStorage)))
    }

    pub fn with<T>(self, task: impl FnOnce(&mut Library<LocalStorage>) -> T) -> T {
        task(&mut self.0.write_value())
    }
}

#[derive(Clone)]
pub struct ShownHint {
    pub hint: Hint,
    /// The reasoning is shown, and not just where to look.
    pub explained: bool,
}

impl ShownHint {
    pub fn stage(&self) -> &'static str {
        match self.hint {
            Hint::Wrong(_) => "wrong",
            Hint::Reveal(_) => "stalled",
            Hint::Step(_) if self.explained => "reason",
            Hint::Step(_) => "look",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Store {
    pub shape: Shape,
    pub games: Games,
    pub handle: BoardHandle,
    pub timer: Timer,
    pub game: RwSignal<Option<Game>>,
    /// Why there is no game.
    pub problem: RwSignal<Option<Text>>,
    pub hint: RwSignal<Option<ShownHint>>,
    /// The board at the last Check. Wrong entries stay crossed out until they change.
    pub checked: RwSignal<Option<Board>>,
    /// The answer to the last action.
    pub message: RwSignal<Option<Text>>,
    pub trouble: RwSignal<Option<Trouble>>,
    /// The other saved games.
    pub recent: RwSignal<Vec<Summary>>,
    pub notes: RwSignal<bool>,
    pub mark_repeats: Switch,
}

impl Store {
    pub fn new(shape: Shape, games: Games) -> Self {
        let store = Self {
            shape,
            games,
            handle: BoardHandle::new(shape),
            timer: Timer::new(),
            game: RwSignal::new(None),
            problem: RwSignal::new(None),
            hint: RwSignal::new(None),
            checked: RwSignal::new(None),
            message: RwSignal::new(None),
            trouble: RwSignal::new(None),
            recent: RwSignal::new(Vec::new()),
            notes: RwSignal::new(false),
            mark_repeats: Switch::load("mark-repeats", true),
        };
        listen(&document(), "visibilitychange", move |_| store.save_time());
        listen(&window(), "pagehide", move |_| store.save_time());
        listen(&window(), "storage", move |_| store.catch_up());
        on_cleanup(move || store.save_time());
        store
    }

    pub fn status(self) -> Text {
        let game = self.game.read();
        match (self.hint.read().as_ref(), self.message.get(), game.as_ref()) {
            (Some(ShownHint { hint: Hint::Step(step), explained: true }), ..) => {
                hints::reasoning(self.shape, step)
            }
            (Some(shown), ..) => hints::where_to_look(self.shape, &shown.hint),
            (_, Some(message), _) => message,
            (.., Some(game)) if game.is_solved() => words::finish(
                game.score,
                self.games.with(|games| games.best(self.shape, game.level())),
            ),
            (.., Some(game)) if game.can_undo() => {
                words::cells_left(game.position().board.blanks().len())
            }
            _ => words::welcome(),
        }
    }

    /// Shows a game. What was said about another position goes.
    fn show(self, game: Option<Game>) {
        let state = |game: &Option<Game>| game.as_ref().map(|game| game.position().without_marks());
        if state(&game) != state(&self.game.read_untracked()) {
            self.hint.set(None);
            self.message.set(None);
        }
        if game.is_none() {
            self.checked.set(None);
        }
        let playing = game.as_ref().is_some_and(|game| !game.is_solved());
        self.timer.restart(game.as_ref().map_or(0, |game| game.score.milliseconds), playing);
        self.trouble.set(self.games.with(|games| games.trouble()));
        self.game.set(game);
    }

    /// Changes the game and saves it at once. `now` makes it the most recent.
    fn update(self, now: Option<u64>, change: &dyn Fn(&mut Game)) {
        let Some(game) = self.game.get_untracked() else { return };
        let elapsed = self.timer.unbanked();
        let game = self.games.with(|games| {
            games.update(&game, now, &mut |game| {
                game.add_time(elapsed);
                change(game);
            })
        });
        self.show(Some(game));
    }

    fn change(self, change: &dyn Fn(&mut Game)) {
        self.update(Some(browser::now()), change);
    }

    fn save_time(self) {
        self.update(None, &|_| ());
    }

    /// Shows what another tab has saved. It writes nothing, or the tabs would answer each other.
    fn catch_up(self) {
        let Some(shown) = self.game.get_untracked() else { return };
        let stored = self.games.with(|games| games.load(shown.puzzle().clues()));
        if stored.as_ref().is_some_and(|stored| *stored != shown) {
            self.show(stored);
        }
        self.list_recent();
    }

    fn list_recent(self) {
        let current = self.game.read_untracked().as_ref().map(|game| *game.puzzle().clues());
        let mut recent = self.games.with(Library::recent);
        recent.retain(|game| Some(game.clues) != current);
        self.recent.set(recent);
        self.trouble.set(self.games.with(|games| games.trouble()));
    }

    fn leave(self, problem: Option<Text>) {
        self.save_time();
        self.show(None);
        self.problem.set(problem);
    }

    fn begin(self, game: Game) {
        self.show(Some(game));
        self.change(&|_| ());
        self.list_recent();
    }

    pub fn open(self, puzzle: Puzzle) {
        self.leave(None);
        self.begin(
            self.games
                .with(|games| games.load(puzzle.clues()))
                .unwrap_or_else(|| Game::new(puzzle)),
        );
    }

    /// Returns whether there was a game to resume.
    pub fn resume(self) -> bool {
        self.leave(None);
        let Some(game) = self.games.with(|games| games.latest(self.shape)) else { return false };
        // With the puzzle in the address, a reload and Back return to this game in this tab.
        browser::replace_url(&puzzle_hash(game.puzzle().clues()));
        self.begin(game);
        true
    }

    pub fn refuse(self, problem: Text) {
        self.leave(Some(problem));
        self.list_recent();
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
                common::sentences(honeycomb::repeated_cells(repeated), words::wrong_entries(wrong))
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
                    self.change(&|game| game.score.hints = game.score.hints.saturating_add(1));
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
