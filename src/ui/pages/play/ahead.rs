//! Deals a puzzle of each level before the player asks for one, so that New shows no wait.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::app::difficulty::Difficulty;
use crate::app::jobs::PuzzleDeal;
use crate::engine::solve::Puzzle;
use crate::rules::Kind;
use crate::ui::platform::browser;
use crate::ui::platform::render::{effect, keep};
use crate::ui::platform::worker::{self, Reply, SentJob};

/// Each deal starts this many milliseconds late, so that a game that has just opened goes first.
const DELAY: u32 = 500;

struct ReadyPuzzle {
    kind: Kind,
    level: Difficulty,
    puzzle: Puzzle,
}

#[derive(Clone, Copy)]
pub struct DealtAhead {
    /// There is at most one for each kind and level.
    ready: RwSignal<Vec<ReadyPuzzle>>,
}

impl DealtAhead {
    pub fn new() -> Self {
        Self { ready: RwSignal::new(Vec::new()) }
    }

    pub fn take(self, kind: Kind, level: Difficulty) -> Option<Puzzle> {
        let index = untrack(|| self.position(kind, level))?;
        self.ready.try_update(|ready| ready.remove(index).puzzle)
    }

    fn position(self, kind: Kind, level: Difficulty) -> Option<usize> {
        self.ready.read().iter().position(|ready| ready.kind == kind && ready.level == level)
    }

    /// Deals the `chosen` kind at the chosen level, and then at its others. It rests while `chosen`
    /// is `None`. Without a worker it deals nothing, since that would freeze the page.
    pub fn keep_stocked(self, chosen: Memo<Option<(Kind, Difficulty)>>) {
        let missing = Memo::new(move |_| {
            let (kind, chosen_level) = chosen.get()?;
            let mut levels = std::iter::once(chosen_level).chain(Difficulty::offered_for(kind));
            let level = levels.find(|&level| self.position(kind, level).is_none())?;
            Some((kind, level))
        });
        let running = StoredValue::new_local(None::<SentJob>);
        effect(move || {
            running.set_value(None);
            if let Some((kind, level)) = missing.get() {
                // The effect drops this timer when it runs again.
                keep(Timeout::new(DELAY, move || running.set_value(self.deal(kind, level))));
            }
        });
    }

    fn deal(self, kind: Kind, level: Difficulty) -> Option<SentJob> {
        worker::send(&PuzzleDeal { kind, level, seed: browser::entropy() }, move |reply| {
            if let Reply::Last(Some(puzzle)) = reply {
                self.ready.update(|ready| ready.push(ReadyPuzzle { kind, level, puzzle }));
            }
        })
    }
}
