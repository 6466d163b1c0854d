//! The stopwatch. Time is banked into the game at each save, so tabs add to one total.

use leptos::prelude::*;

use crate::ui::browser;

#[derive(Clone, Copy)]
pub struct Timer {
    /// The game's time at the last save, and the clock's reading then, if it runs.
    banked: StoredValue<(u64, Option<f64>)>,
    shown: RwSignal<u64>,
}

impl Timer {
    pub fn new() -> Self {
        let timer = Self { banked: StoredValue::new((0, None)), shown: RwSignal::new(0) };
        crate::ui::render::keep(gloo_timers::callback::Interval::new(250, move || timer.tick()));
        timer
    }

    pub fn shown(self) -> u64 {
        self.shown.get()
    }

    /// The milliseconds since the last save.
    pub fn unbanked(self) -> u64 {
        self.banked.get_value().1.map_or(0, |since| (browser::stopwatch() - since).round() as u64)
    }

    /// Goes on from `milliseconds`, if there is play and the tab is visible.
    pub fn restart(self, milliseconds: u64, playing: bool) {
        self.banked
            .set_value((milliseconds, (playing && !browser::is_hidden()).then(browser::stopwatch)));
        self.tick();
    }

    fn tick(self) {
        let now = self.banked.get_value().0.saturating_add(self.unbanked());
        if now / 1000 != self.shown.get_untracked() / 1000 {
            self.shown.set(now);
        }
    }
}
