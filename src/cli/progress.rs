//! A progress line on standard error, for work that takes more than a moment.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_SHOWN_AFTER: Duration = Duration::from_millis(500);
const REDRAWN_AFTER: Duration = Duration::from_millis(100);
const CLEAR_TO_LINE_END: &str = "\x1b[K";

pub struct Progress {
    /// When the line is next drawn, or `None` where no line is wanted.
    due: Option<Instant>,
    puzzles: u64,
    done: u64,
    total: Option<u64>,
    shown: bool,
}

impl Progress {
    /// `total` is the size of the work, in whatever unit `advance` is given.
    pub fn new(total: Option<u64>) -> Self {
        // Results that scroll by on the terminal are progress enough, and would garble the line.
        let wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        let due = wanted.then(|| Instant::now() + FIRST_SHOWN_AFTER);
        Self { due, puzzles: 0, done: 0, total, shown: false }
    }

    pub fn advance(&mut self, amount: u64) {
        self.done += amount;
    }

    pub fn count_puzzle(&mut self) {
        self.puzzles += 1;
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let share = self.total.and_then(|total| (self.done * 100).checked_div(total));
            let share = share.map_or(String::new(), |percent| format!(" ({percent}%)"));
            _ = write!(io::stderr(), "\r{} puzzles{share}{CLEAR_TO_LINE_END}", self.puzzles);
            self.due = Some(Instant::now() + REDRAWN_AFTER);
            self.shown = true;
        }
    }

    pub fn erase(&mut self) {
        if std::mem::take(&mut self.shown) {
            _ = write!(io::stderr(), "\r{CLEAR_TO_LINE_END}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
