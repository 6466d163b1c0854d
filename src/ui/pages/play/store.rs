//! The shell around a game: it hands intents to the headless open_game, and signals what changed.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::app::day::Day;
use crate::app::route::{GameId, GameLink, Route};
use crate::app::session::{Intent, Select, Session};
use crate::engine::solve::Puzzle;
use crate::rules::Shape;
use crate::storage::{Library, Now, OpenGame};
use crate::ui::components::board::BoardHandle;
use crate::ui::games::{Games, now};
use crate::ui::platform::browser::{self, LocalStorage};
use crate::ui::platform::render::{effect, keep, listen};
use crate::ui::settings::Settings;
use crate::words::Text;

/// Time spent thinking is saved this often, in milliseconds.
const SAVE_TIME_EVERY: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Store {
    pub shape: Shape,
    pub handle: BoardHandle,
    /// What the page itself has to say, as that it has copied something. The next intent ends it.
    pub remark: RwSignal<Option<Text>>,
    /// The game, or why there is none.
    open_game: RwSignal<Result<OpenGame, Option<Text>>>,
    games: Games,
    settings: Settings,
}

impl Store {
    pub fn new(shape: Shape) -> Self {
        let (open_game, remark) = (RwSignal::new(Err(None)), RwSignal::new(None));
        let (games, settings) = (Games::get(), Settings::get());
        let store =
            Self { shape, handle: BoardHandle::new(shape), remark, open_game, games, settings };
        listen(&document(), "visibilitychange", move |_| {
            store.apply(Intent::Visible(!browser::is_hidden()))
        });
        listen(&window(), "pagehide", move |_| store.apply(Intent::Tick));
        listen(&window(), "beforeprint", move |_| store.apply(Intent::Dismiss));
        listen(&window(), "storage", move |_| store.catch_up());
        on_cleanup(move || {
            store.apply(Intent::Tick);
            games.left.set(untrack(|| open_game.get()).ok());
        });
        keep(Interval::new(SAVE_TIME_EVERY, move || {
            if untrack(|| store.is(Session::is_running)) {
                store.apply(Intent::Tick);
            }
        }));
        effect(move || store.apply(Intent::Aids(settings.aids())));

        let has_moved = Memo::new(move |_| store.is(|it| it.game().can_undo()));
        effect(move || has_moved.get().then(browser::ask_to_persist).unwrap_or_default());
        store
    }

    pub fn read<T>(self, look: impl FnOnce(&Session) -> T) -> Option<T> {
        self.open_game.read().as_ref().ok().map(|open_game| look(open_game.session()))
    }

    pub fn is(self, test: impl FnOnce(&Session) -> bool) -> bool {
        self.read(test).unwrap_or(false)
    }

    pub fn id(self) -> Option<GameId> {
        self.open_game.read().as_ref().ok().map(OpenGame::id)
    }

    pub fn daily(self) -> Option<Day> {
        self.read(|it| it.game().daily)?
    }

    pub fn problem(self) -> Option<Text> {
        self.open_game.read().as_ref().err()?.clone()
    }

    /// Carries out what the player asked for.
    pub fn send(self, intent: Intent) {
        self.remark.set(None);
        self.apply(intent);
    }

    /// A change that no intent describes.
    pub fn act(self, change: &dyn Fn(&mut Session)) {
        self.remark.set(None);
        self.change(&|open_game, games| {
            open_game.act(games, now(), change);
            true
        });
    }

    fn apply(self, intent: Intent) {
        self.change(&|open_game, games| {
            open_game.apply(games, intent, now());
            true
        });
    }

    fn catch_up(self) {
        self.change(&|open_game, games| open_game.catch_up(games));
    }

    /// `change` returns whether there is anything new to show.
    fn change(self, change: &dyn Fn(&mut OpenGame, &mut Library<LocalStorage>) -> bool) {
        self.open_game.maybe_update(|open_game| {
            let Ok(open_game) = open_game else { return false };
            let (id, changed) = (open_game.id(), self.games.with(|games| change(open_game, games)));
            // Another tab has parted from this one.
            if id != open_game.id() && is_in_the_address(id) {
                browser::replace_url(&open_game.id().hash());
            }
            changed
        });
    }

    /// Leaves the game for the one that `find` gives. Returns that one's id.
    fn switch(
        self,
        find: &dyn Fn(&mut Library<LocalStorage>, Now) -> Option<OpenGame>,
    ) -> Option<GameId> {
        self.send(Intent::Tick);
        let found = self.games.with(|games| find(games, now()))?;
        let id = found.id();
        let opened = match &*self.open_game.read_untracked() {
            Ok(earlier) => found.after(earlier),
            Err(_) => untrack(|| self.games.left.read()).iter().fold(found, OpenGame::after),
        };
        self.open_game.set(Ok(opened));
        self.apply(Intent::Aids(untrack(|| self.settings.aids())));
        self.apply(Intent::Visible(!browser::is_hidden()));
        if let Some(cell) =
            untrack(|| self.handle.cursor.get()).filter(|_| browser::has_focus(".cell"))
        {
            self.apply(Intent::Select(Select::Focus(cell)));
        }
        self.games.notify();
        Some(id)
    }

    pub fn open(self, link: &GameLink) {
        let opened = self.switch(&|games, now| {
            Some(match link.clone() {
                GameLink::Game(id, puzzle) => OpenGame::open(games, id, puzzle, now),
                GameLink::Daily(day, puzzle) => OpenGame::daily(games, day, puzzle, now),
                GameLink::Shared(puzzle, snapshot) => {
                    OpenGame::receive(games, puzzle, snapshot, now)
                }
            })
        });
        let moved = |id: &GameId| match link {
            GameLink::Game(asked, _) => asked != id,
            GameLink::Shared(..) => true,
            GameLink::Daily(..) => false,
        };
        if let Some(id) = opened.filter(moved) {
            browser::replace_url(&id.hash());
        }
    }

    /// Opens a daily puzzle, if it has a saved game. Returns whether it has.
    pub fn resume_daily(self, day: Day) -> bool {
        let resumed = self.switch(&|games, now| {
            let puzzle = Puzzle::new(games.daily(self.shape, day)?.0.clues).ok()?;
            Some(OpenGame::daily(games, day, puzzle, now))
        });
        resumed.is_some()
    }

    /// Returns whether there was a game to resume.
    pub fn resume(self) -> bool {
        let resumed = self.switch(&|games, now| OpenGame::resume(games, self.shape, now));
        // With the puzzle in the address, a reload and Back return to this game in this tab.
        resumed.inspect(|id| browser::replace_url(&id.hash())).is_some()
    }

    pub fn replay(self) {
        let finished = untrack(|| self.open_game.get()).ok();
        let again = self.switch(&|games, now| Some(finished.as_ref()?.afresh(games, now)));
        again.inspect(|id| browser::push_url(&id.hash()));
    }

    /// Leaves the game, with the reason that there is no other.
    pub fn leave(self, problem: Option<Text>) {
        self.send(Intent::Tick);
        self.open_game.set(Err(problem));
    }
}

fn is_in_the_address(id: GameId) -> bool {
    matches!(Route::parse(&browser::hash()).game(), Some(Ok(GameLink::Game(it, _))) if it == id)
}
