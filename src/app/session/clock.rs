//! The stopwatch. Each lap goes into the game, which may be open in several windows.

/// The page takes a lap every few seconds, so one this long means that the device was asleep.
const LONGEST_LAP: u64 = 60_000;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub visible: bool,
    last_lap: u64,
}

impl Clock {
    /// The time on screen since the last lap, without starting a new one.
    pub fn since_lap(self, now: u64) -> u64 {
        let lap = now.saturating_sub(self.last_lap);
        if self.visible && lap <= LONGEST_LAP { lap } else { 0 }
    }

    /// Starts a new lap, and returns the time on screen since the last one.
    pub fn lap(&mut self, now: u64) -> u64 {
        let played = self.since_lap(now);
        self.last_lap = now;
        played
    }

    /// Leaves out of this lap the time that another window has already counted.
    pub fn skip(&mut self, counted: u64, now: u64) {
        self.last_lap = self.last_lap.saturating_add(counted).min(now);
    }
}
