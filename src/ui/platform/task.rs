//! Runs a job where it does not freeze the page: at once if it is quick, and else in a worker.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::browser;
use super::worker::{self, Reply, SentJob};
use crate::app::jobs::Job;

/// The page works on jobs itself for this many milliseconds.
const AT_ONCE: f64 = 15.0;
/// Time for the browser to paint, in milliseconds.
const AFTER_PAINT: u32 = 25;
/// After this many milliseconds, a wait is noticed.
const NOTICEABLE: u32 = 400;

/// The short time for which the page may work on jobs itself.
pub struct Deadline(f64);

impl Deadline {
    pub fn soon() -> Self {
        Self(browser::stopwatch() + AT_ONCE)
    }

    /// The job's answer, unless it had to be stopped.
    pub fn try_job<J: Job>(&self, job: &J) -> Option<J::Answer> {
        let was_stopped = Cell::new(false);
        let answer = job.run(&|| {
            was_stopped.set(browser::stopwatch() > self.0);
            !was_stopped.get()
        });
        if was_stopped.get() { None } else { Some(answer) }
    }
}

/// Dropping it ends the job.
enum Running {
    InWorker { _job: SentJob, _until_slow: Timeout },
    OnPage { _until_start: Timeout },
}

/// Does one job at a time, until its component is removed.
#[derive(Clone, Copy)]
pub struct Task {
    running: StoredValue<Option<Running>, LocalStorage>,
    is_slow: RwSignal<bool>,
}

impl Task {
    pub fn new() -> Self {
        Self { running: StoredValue::new_local(None), is_slow: RwSignal::new(false) }
    }

    /// Whether the job has run for long enough to offer Cancel.
    pub fn is_slow(self) -> bool {
        self.is_slow.get()
    }

    pub fn cancel(self) {
        self.running.set_value(None);
        if self.is_slow.try_get_untracked() == Some(true) {
            self.is_slow.set(false);
        }
    }

    /// Calls `on_answer` before it returns if the job is quick, so that quick work shows no wait.
    pub fn start<J: Job>(self, job: J, on_answer: impl Fn(J::Answer) + 'static) {
        self.cancel();
        match Deadline::soon().try_job(&job) {
            Some(answer) => untrack(|| on_answer(answer)),
            None => self.start_in_worker(job, on_answer),
        }
    }

    /// Calls `on_answer` later: with each early answer, and with the last. If no worker can do the
    /// job, the page does.
    pub fn start_in_worker<J: Job>(self, job: J, on_answer: impl Fn(J::Answer) + 'static) {
        self.cancel();
        let job = Rc::new(job);
        let on_answer: Rc<dyn Fn(J::Answer)> = Rc::new(on_answer);
        let on_reply = {
            let job = Rc::clone(&job);
            let on_answer = Rc::clone(&on_answer);
            move |reply| match reply {
                Reply::Early(answer) => on_answer(answer),
                Reply::Last(answer) => {
                    self.cancel();
                    on_answer(answer);
                }
                Reply::Failed => self.start_on_page(Rc::clone(&job), Rc::clone(&on_answer)),
            }
        };
        match worker::send(&*job, on_reply) {
            Some(sent) => self.wait_for(sent),
            None => self.start_on_page(job, on_answer),
        }
    }

    fn wait_for(self, sent: SentJob) {
        let until_slow = Timeout::new(NOTICEABLE, move || self.is_slow.set(true));
        self.running.set_value(Some(Running::InWorker { _job: sent, _until_slow: until_slow }));
    }

    /// The page first paints the news of the wait, and then does the job in one piece.
    fn start_on_page<J: Job>(self, job: Rc<J>, on_answer: Rc<dyn Fn(J::Answer)>) {
        let until_start = Timeout::new(AFTER_PAINT, move || {
            self.cancel();
            on_answer(job.run(&|| true));
        });
        self.running.set_value(Some(Running::OnPage { _until_start: until_start }));
    }
}
