//! The game page's state, kept in step with storage.

use leptos::prelude::*;

use super::timer::Timer;
use crate::play::game::{Game, Hint};
use crate::words::Text;
use crate::engine::logic::Level;
use crate::formats::route::puzzle_hash;
use crate::rules::{Board, Shape};
use crate::play::save::{Library, Summary, SaveWarning};
use crate::engine::solve::Puzzle;
use crate::ui::board::BoardHandle;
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
    /// The hint that was counted last. Seeing it again is free.
    pub last_hint: StoredValue<Option<Hint>>,
    /// The board at the last Check. Wrong entries stay crossed out until they change.
    pub checked: RwSignal<Option<Board>>,
    /// The answer to the last action.
    pub message: RwSignal<Option<Text>>,
    pub trouble: RwSignal<Option<SaveWarning>>,
    /// The other saved games.
    pub recent: RwSignal<Vec<Summary>>,
    /// The level for New: that of the game, until the player picks another.
    pub next_level: RwSignal<Level>,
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
            last_hint: StoredValue::new(None),
            checked: RwSignal::new(None),
            message: RwSignal::new(None),
            trouble: RwSignal::new(None),
            recent: RwSignal::new(Vec::new()),
            next_level: RwSignal::new(Level::Easy),
            notes: RwSignal::new(false),
            mark_repeats: Switch::load("mark-repeats", true),
        };
        listen(&document(), "visibilitychange", move |_| store.save_time());
        listen(&window(), "pagehide", move |_| store.save_time());
        listen(&window(), "storage", move |_| store.catch_up());
        on_cleanup(move || store.save_time());
        store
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

    pub fn change(self, change: &dyn Fn(&mut Game)) {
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
        self.next_level.set(game.level());
        self.last_hint.set_value(None);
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
}
