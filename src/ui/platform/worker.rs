//! Both ends of the line to the Web Workers, which run `sudoku.js` itself. `assets/start.js` starts them.

use std::any::{Any, type_name};
use std::cell::Cell;

use js_sys::{Array, Date, Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::app::jobs::Job;
use crate::app::jobs::messages::{AnswerSink, JOBS, JobFormat};

/// A job's early answers are sent at most this often, in milliseconds.
const REPORT_EVERY: f64 = 100.0;

thread_local! {
    /// It stays empty in a first screen, which has no worker.
    static FORMATS: Cell<&'static [JobFormat]> = const { Cell::new(&[]) };
}

/// What the page hears about a job.
pub enum Reply<A> {
    Early(A),
    Last(A),
    /// The worker could not start, or could not do the job.
    Failed,
}

/// A job that a worker has. Dropping it ends that worker, unless the job is done.
pub struct SentJob {
    cancel: Function,
    _listener: Closure<dyn Fn(Option<String>, bool)>,
}

impl Drop for SentJob {
    fn drop(&mut self) {
        _ = self.cancel.call0(&JsValue::NULL);
    }
}

/// Lets the page send jobs, and offers `sudokuAnswer` where the script runs as one of its workers.
pub fn install() {
    FORMATS.set(JOBS);
    if global_function("sudokuReport").is_some() {
        let answer = Closure::<dyn Fn(String, String) -> Option<String>>::new(answer);
        _ = Reflect::set(&js_sys::global(), &"sudokuAnswer".into(), &answer.into_js_value());
    }
}

fn global_function(name: &str) -> Option<Function> {
    Reflect::get(&js_sys::global(), &name.into()).ok()?.dyn_into().ok()
}

/// Returns `None` where there are no workers. Otherwise `on_reply` is called later, and never at once.
pub fn send<J: Job>(job: &J, on_reply: impl Fn(Reply<J::Answer>) + 'static) -> Option<SentJob> {
    let format = JobFormat::named(FORMATS.get(), type_name::<J>())?;
    let listener = move |text: Option<String>, is_last: bool| {
        let answer = text.and_then(|text| (format.read_answer)(&text)?.downcast().ok());
        on_reply(match answer {
            Some(answer) if is_last => Reply::Last(*answer),
            Some(answer) => Reply::Early(*answer),
            None => Reply::Failed,
        });
    };
    post(format, job, Box::new(listener))
}

/// It has no type parameter, so that its code is compiled only once.
fn post(
    format: &JobFormat,
    job: &dyn Any,
    listener: Box<dyn Fn(Option<String>, bool)>,
) -> Option<SentJob> {
    let request = Array::of2(&(format.name)().into(), &(format.write_job)(job)?.into());
    let listener = Closure::wrap(listener);
    let cancel = global_function("sudokuJob")?.call2(&JsValue::NULL, &request, listener.as_ref());
    Some(SentJob { cancel: cancel.ok()?.dyn_into().ok()?, _listener: listener })
}

/// Does a job in the worker.
fn answer(name: String, job: String) -> Option<String> {
    let format = JobFormat::named(JOBS, &name)?;
    (format.answer)(&job, &Reporter { last_sent: Cell::new(0.0) })
}

struct Reporter {
    last_sent: Cell<f64>,
}

impl AnswerSink for Reporter {
    fn is_due(&self) -> bool {
        Date::now() - self.last_sent.get() >= REPORT_EVERY
    }

    fn send(&self, answer: &str) {
        self.last_sent.set(Date::now());
        if let Some(report) = global_function("sudokuReport") {
            _ = report.call1(&JsValue::NULL, &answer.into());
        }
    }
}
