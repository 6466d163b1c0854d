//! Long work, done in slices between which the page stays responsive.

use gloo_timers::callback::Interval;

use super::browser;
use super::render::keep;
use super::signals::{Value, Var};

/// A slice ends with the first piece that finishes after this many milliseconds, and one begins this often.
const SLICE: f64 = 10.0;
const EVERY: u32 = 25;

/// Calls `advance` until it returns false, whenever `is_done` is false, and notifies at the end.
pub fn work_on<T: Value + Clone>(
    work: Var<T>,
    is_done: fn(&T) -> bool,
    advance: fn(&mut T) -> bool,
) {
    keep(Interval::new(EVERY, move || {
        work.update(&|work| {
            let (was_done, start) = (is_done(work), browser::stopwatch());
            while !was_done && advance(work) && browser::stopwatch() - start < SLICE {}
            !was_done && is_done(work)
        });
    }));
}
