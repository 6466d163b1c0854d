//! The work that one search has done, and the two things that can end it early.

/// The search reached its limit or was stopped, so its answer is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// Work is counted in the steps of an [`Effort`](super::Effort).
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    /// Says whether the answer is still wanted.
    go_on: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, go_on: &'a dyn Fn() -> bool) -> Self {
        Self { limit, spent: 0, go_on }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX, &|| true)
    }

    pub fn spend(&mut self, steps: u64) {
        self.spent += steps;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_used_up(&self) -> bool {
        self.spent > self.limit
    }

    /// A search calls this every few milliseconds, and ends if it fails.
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.is_used_up() || !(self.go_on)() { Err(GaveUp) } else { Ok(()) }
    }
}
