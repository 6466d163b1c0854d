//! Deals new puzzles and solves linked ones, in slices, so that the page never freezes.

use std::cell::Cell;

use leptos::prelude::*;

use super::dailies::recognise_dailies;
use super::store::Store;
use crate::app::daily;
use crate::app::day::Day;
use crate::app::route::{GameId, GameLink, LinkError, Page, PuzzleLink};
use crate::app::session::Intent;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::{Puzzle, PuzzleError, Solver};
use crate::rules::Kind;
use crate::ui::platform::background::BackgroundTask;
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::ui::saves::Saves;
use crate::words::{Text, play as words};

thread_local! {
    static WANTS_HINT: Cell<bool> = const { Cell::new(false) };
}

/// The next link to a puzzle opens with its first hint showing.
pub fn hint_on_opening() {
    WANTS_HINT.set(true);
}

#[derive(Clone, Copy)]
enum Order {
    /// With the way to put the new puzzle in the address.
    Level(Level, fn(&str)),
    Daily(Day),
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    None,
    Quick,
    /// It has had to pause, and the page says so.
    Slow,
}

#[derive(Clone, Copy)]
pub struct Dealer {
    store: Store,
    saves: Saves,
    worker: BackgroundTask,
    work: RwSignal<Work>,
    /// The game that was dealt last.
    dealt: StoredValue<Option<GameId>>,
    /// The level for New: that of the game, until the player picks another.
    pub level: RwSignal<Level>,
}

impl Dealer {
    pub fn new(store: Store) -> Self {
        let level = RwSignal::new(Level::Easy);
        let game = Memo::new(move |_| store.id().zip(store.read(|it| it.game().level()).flatten()));
        effect(move || game.get().into_iter().for_each(|(_, played)| level.set(played)));
        let dealt = StoredValue::new(None);
        recognise_dailies(store, dealt);
        Self {
            store,
            saves: Saves::get(),
            dealt,
            worker: BackgroundTask::new(),
            work: RwSignal::new(Work::None),
            level,
        }
    }

    pub fn is_busy(self) -> bool {
        self.work.get() != Work::None
    }

    pub fn is_slow(self) -> bool {
        self.work.get() == Work::Slow
    }

    pub fn stop(self) {
        self.worker.cancel();
        self.work.set(Work::None);
    }

    /// The player will wait no longer.
    pub fn cancel(self) {
        self.stop();
        self.store.remark.set(None);
        if untrack(|| self.store.id()).is_none() {
            self.store.leave(Some(words::cancelled()));
        }
    }

    pub fn deal_first(self, kind: Kind) {
        self.deal(kind, Order::Level(Level::Easy, browser::replace_url));
    }

    /// Back returns to the game that this leaves. Rules that are no kind's lead to the gallery.
    pub fn deal_chosen(self) {
        match untrack(|| self.store.kind()) {
            Some(kind) => self.deal(
                kind,
                Order::Level(self.level.get_untracked().within(kind), browser::push_url),
            ),
            None => browser::go_to(&Page::Kinds.hash()),
        }
    }

    pub fn deal_daily(self, kind: Kind, day: Day) {
        self.deal(kind, Order::Daily(day));
    }

    /// Opens the link's puzzle, once it is known to have one solution.
    pub fn solve(self, link: PuzzleLink) {
        let (store, clues) = (self.store, link.id.clues.clone());
        let saved = self.saves.with(|data| data.puzzle(&link.id)).map(Ok);
        let conclude = move |answer: Result<Puzzle, PuzzleError>| {
            self.stop();
            match answer {
                Ok(puzzle) => {
                    store.open(&link.opening(puzzle));
                    store.note_down(&|session| session.describe(&link.about));
                    if WANTS_HINT.take() && untrack(|| store.is(|it| it.hint().is_none())) {
                        store.send(Intent::Hint);
                    }
                }
                Err(error) => {
                    store.leave(Some(words::bad_link(store.shape, LinkError::Puzzle(error))))
                }
            }
        };
        if let Some(answer) =
            saved.or_else(|| clues.variant().is_bare().then(|| Puzzle::new(&clues)))
        {
            return conclude(answer);
        }
        store.leave(None);
        let mut solver = Solver::from(clues);
        self.start(
            words::solving,
            Box::new(move || solver.advance().into_iter().for_each(&conclude)),
        );
    }

    fn deal(self, kind: Kind, order: Order) {
        let mut generator = match order {
            Order::Level(level, _) => Generator::new(kind, level, browser::entropy()),
            Order::Daily(day) => daily::generator(kind, day),
        };
        let piece = move || match generator.next() {
            Some(Some(puzzle)) => self.open(order, puzzle),
            Some(None) => {}
            None => {
                self.stop();
                self.store.remark.set(Some(words::deal_failed()));
            }
        };
        self.start(words::dealing, Box::new(piece));
    }

    /// Repeats `piece` until that stops the dealer.
    fn start(self, progress: fn() -> Text, mut piece: Box<dyn FnMut()>) {
        self.work.set(Work::Quick);
        self.worker.start(Box::new(move |has_paused| {
            if has_paused && self.work.get_untracked() == Work::Quick {
                self.work.set(Work::Slow);
                self.store.remark.set(Some(progress()));
            }
            piece();
            true
        }));
    }

    fn open(self, order: Order, puzzle: Puzzle) {
        self.stop();
        let id = GameId::first(puzzle.sudoku());
        self.dealt.set_value(Some(id.clone()));
        self.store.open(&match order {
            Order::Level(_, set_url) => {
                set_url(&id.hash());
                GameLink::Game(id, puzzle)
            }
            Order::Daily(day) => GameLink::Daily(day, puzzle),
        });
    }
}
