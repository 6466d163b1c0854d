//! Long work, done in slices between which the page stays responsive.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::browser;
use super::render::effect;

/// A slice ends with the first piece that finishes after this many milliseconds.
const SLICE: f64 = 12.0;
/// Time for the browser to paint an edit, in milliseconds.
const AFTER_PAINT: u32 = 25;

/// One small piece of a job. Its argument says whether the job has had to pause. It returns whether
/// there is more to do.
type Piece = Box<dyn FnMut(bool) -> bool>;

/// Does one job at a time, until its component is removed.
#[derive(Clone, Copy)]
pub struct BackgroundTask {
    /// Counts the jobs begun or cancelled. A job stops when this is no longer its own number.
    job: RwSignal<usize>,
}

impl BackgroundTask {
    pub fn new() -> Self {
        Self { job: RwSignal::new(0) }
    }

    pub fn cancel(self) {
        self.job.update(|job| *job += 1);
    }

    /// The first slice runs at once, so that quick work shows no wait.
    pub fn start(self, mut piece: Piece) {
        let job = self.begin();
        if untrack(|| self.slice(job, &mut piece, false)) {
            self.go_on(job, 0, piece);
        }
    }

    /// Cancels the running job. Returns the new job's number, or `None` if the component is gone.
    fn begin(self) -> Option<usize> {
        self.cancel();
        self.job.try_get_untracked()
    }

    /// Returns whether there is more to do.
    fn slice(self, job: Option<usize>, piece: &mut Piece, has_paused: bool) -> bool {
        let start = browser::stopwatch();
        while self.is_current(job) {
            let has_more = piece(has_paused);
            if !has_more {
                return false;
            }
            if browser::stopwatch() - start > SLICE {
                return true;
            }
        }
        false
    }

    fn is_current(self, job: Option<usize>) -> bool {
        job.is_some() && self.job.try_get_untracked() == job
    }

    /// Does the rest of the job, starting after `pause` milliseconds.
    fn go_on(self, job: Option<usize>, pause: u32, mut piece: Piece) {
        leptos::task::spawn_local(async move {
            TimeoutFuture::new(pause).await;
            while self.slice(job, &mut piece, true) {
                TimeoutFuture::new(0).await;
            }
        });
    }
}

/// Whenever `work` is set to something that is not done, calls `advance` until it returns false, then notifies.
pub fn work_on<T: Send + Sync + 'static>(
    work: RwSignal<T>,
    is_done: fn(&T) -> bool,
    advance: fn(&mut T) -> bool,
) {
    let task = BackgroundTask::new();
    let piece = move |_| {
        let has_more = work.try_maybe_update(|work| {
            let has_more = advance(work);
            let should_notify = !has_more;
            (should_notify, has_more)
        });
        has_more == Some(true)
    };
    effect(move || {
        if is_done(&work.read()) {
            task.cancel();
        } else {
            task.go_on(task.begin(), AFTER_PAINT, Box::new(piece));
        }
    });
}
