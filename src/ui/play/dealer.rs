//! Deals new puzzles in slices, so that the page never freezes.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::store::Store;
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::formats::day::Day;
use crate::formats::route::{GameId, GameLink};
use crate::play::daily;
use crate::ui::browser;
use crate::ui::render::effect;
use crate::ui::signals::{Var, computed};
use crate::words::play as words;

/// A slice ends with the first attempt that finishes after this many milliseconds.
const SLICE: f64 = 12.0;

#[derive(Clone, Copy)]
enum Order {
    /// With the way to put the new puzzle in the address.
    Level(Level, fn(&str)),
    Daily(Day),
}

#[derive(Clone, Copy)]
pub struct Dealer {
    store: Store,
    /// The seed of the deal under way. A deal that no longer finds its own here stops.
    under_way: Var<Option<u64>>,
    /// The level for New: that of the game, until the player picks another.
    pub level: Var<Level>,
}

impl Dealer {
    pub fn new(store: Store) -> Self {
        let (level, game) = (
            Var::new(Level::Easy),
            computed(move || store.id().zip(store.read(|it| it.game().level()))),
        );
        effect(move || game.get().into_iter().for_each(|(_, played)| level.set(played)));
        Self { store, under_way: Var::new(None), level }
    }

    pub fn is_busy(self) -> bool {
        self.under_way.get().is_some()
    }

    pub fn cancel(self) {
        self.under_way.set(None);
    }

    pub fn deal_first(self) {
        self.deal(Order::Level(Level::Easy, browser::replace_url));
    }

    /// Back returns to the game that this leaves.
    pub fn deal_chosen(self) {
        self.deal(Order::Level(untrack(|| self.level.get()), browser::push_url));
    }

    pub fn deal_daily(self, day: Day) {
        self.deal(Order::Daily(day));
    }

    fn deal(self, order: Order) {
        let (store, seed) = (self.store, browser::entropy());
        self.under_way.set(Some(seed));
        leptos::task::spawn_local(async move {
            let mut slice_start = browser::stopwatch();
            let generator = match order {
                Order::Level(level, _) => Generator::welcoming(store.shape, level, seed),
                Order::Daily(day) => daily::generator(store.shape, day),
            };
            for attempt in generator {
                if let Some(puzzle) = attempt {
                    self.cancel();
                    let id = GameId::first(*puzzle.clues());
                    return store.open(&match order {
                        Order::Level(_, set_url) => {
                            set_url(&id.hash());
                            GameLink::Game(id, puzzle)
                        }
                        Order::Daily(day) => GameLink::Daily(day, puzzle),
                    });
                }
                if browser::stopwatch() - slice_start > SLICE {
                    store.remark.set(Some(words::dealing()));
                    TimeoutFuture::new(0).await;
                    if self.under_way.peek().as_deref() != Some(&Some(seed)) {
                        return;
                    }
                    slice_start = browser::stopwatch();
                }
            }
            self.cancel();
            store.remark.set(Some(words::deal_failed()));
        });
    }
}
