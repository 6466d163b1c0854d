//! Deals new puzzles in slices, so that the page never freezes.

use leptos::prelude::*;

use super::dailies::recognise_dailies;
use super::store::Store;
use crate::app::daily;
use crate::app::day::Day;
use crate::app::route::{GameId, GameLink};
use crate::engine::generate::Generator;
use crate::engine::logic::Level;
use crate::engine::solve::Puzzle;
use crate::ui::platform::background::Worker;
use crate::ui::platform::browser;
use crate::ui::platform::render::effect;
use crate::words::play as words;

#[derive(Clone, Copy)]
enum Order {
    /// With the way to put the new puzzle in the address.
    Level(Level, fn(&str)),
    Daily(Day),
}

#[derive(Clone, Copy)]
pub struct Dealer {
    store: Store,
    worker: Worker,
    busy: RwSignal<bool>,
    /// The game that was dealt last.
    dealt: StoredValue<Option<GameId>>,
    /// The level for New: that of the game, until the player picks another.
    pub level: RwSignal<Level>,
}

impl Dealer {
    pub fn new(store: Store) -> Self {
        let (level, game) = (
            RwSignal::new(Level::Easy),
            Memo::new(move |_| store.id().zip(store.read(|it| it.game().level()).flatten())),
        );
        effect(move || game.get().into_iter().for_each(|(_, played)| level.set(played)));
        let dealt = StoredValue::new(None);
        recognise_dailies(store, dealt);
        Self { store, dealt, worker: Worker::new(), busy: RwSignal::new(false), level }
    }

    pub fn is_busy(self) -> bool {
        self.busy.get()
    }

    pub fn cancel(self) {
        self.worker.cancel();
        self.busy.set(false);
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
        let store = self.store;
        let mut generator = match order {
            Order::Level(level, _) => Generator::new(store.shape, level, browser::entropy()),
            Order::Daily(day) => daily::generator(store.shape, day),
        };
        let mut has_said = false;
        self.busy.set(true);
        self.worker.start(Box::new(move |is_slow| {
            match generator.next() {
                Some(Some(puzzle)) => self.open(order, puzzle),
                Some(None) if is_slow && !std::mem::replace(&mut has_said, true) => {
                    store.remark.set(Some(words::dealing()));
                }
                Some(None) => {}
                None => {
                    self.cancel();
                    store.remark.set(Some(words::deal_failed()));
                }
            }
            true
        }));
    }

    fn open(self, order: Order, puzzle: Puzzle) {
        self.cancel();
        let id = GameId::first(*puzzle.clues());
        self.dealt.set_value(Some(id));
        self.store.open(&match order {
            Order::Level(_, set_url) => {
                set_url(&id.hash());
                GameLink::Game(id, puzzle)
            }
            Order::Daily(day) => GameLink::Daily(day, puzzle),
        });
    }
}
