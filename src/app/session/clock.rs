//! The stopwatch. Each lap goes into the game, so two tabs add to one total.

#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub visible: bool,
    pub paused: bool,
    last_lap: u64,
}

impl Clock {
    pub fn since_lap(self, now: u64) -> u64 {
        if self.visible && !self.paused { now.saturating_sub(self.last_lap) } else { 0 }
    }

    /// The time played since the last lap.
    pub fn lap(&mut self, now: u64) -> u64 {
        let played = self.since_lap(now);
        self.last_lap = now;
        played
    }
}
