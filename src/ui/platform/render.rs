//! Renders before an event handler returns.
//!
//! Leptos runs effects as async tasks, a microtask late, but scripts that drive the page read it
//! as soon as `click()` returns. So the tasks go on a queue of our own, which handlers drain.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use any_spawner::{CustomExecutor, Executor, ExecutorError, PinnedFuture, PinnedLocalFuture};
use async_task::Runnable;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

thread_local! {
    static QUEUE: RefCell<VecDeque<Runnable>> = const { RefCell::new(VecDeque::new()) };
    static BUSY: Cell<bool> = const { Cell::new(false) };
    static MICROTASK_PENDING: Cell<bool> = const { Cell::new(false) };
}

struct Queue;

impl CustomExecutor for Queue {
    fn spawn(&self, future: PinnedFuture<()>) {
        self.spawn_local(future);
    }

    fn spawn_local(&self, future: PinnedLocalFuture<()>) {
        let (runnable, task) = async_task::spawn_local(future, schedule);
        task.detach();
        runnable.schedule();
    }

    fn poll_local(&self) {
        flush();
    }
}

fn schedule(runnable: Runnable) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(runnable));
    // Changes made outside a handler, by a timer or a promise, still get their render.
    if !MICROTASK_PENDING.replace(true) {
        leptos::prelude::queue_microtask(|| {
            MICROTASK_PENDING.set(false);
            flush();
        });
    }
}

/// Must run before the first mount, which would otherwise install Leptos's own executor.
pub fn install() -> Result<(), ExecutorError> {
    Executor::init_local_custom_executor(Queue)
}

/// Runs `change`, then every effect that is due. Handlers nest, as when a key moves the focus:
/// only the outermost renders, so that nothing is torn down under a running handler.
fn batch(change: &mut dyn FnMut()) {
    let nested = BUSY.replace(true);
    change();
    if !nested {
        while let Some(runnable) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            runnable.run();
        }
        BUSY.set(false);
    }
}

pub fn flush() {
    batch(&mut || ());
}

/// Wraps an event handler so that the page is up to date when it returns.
pub fn handler<E: 'static>(handle: impl FnMut(&E) + 'static) -> Box<dyn FnMut(E)> {
    batched(Box::new(handle))
}

/// It takes a boxed closure, so that its code is compiled only once for each type of event.
fn batched<E: 'static>(mut handle: Box<dyn FnMut(&E)>) -> Box<dyn FnMut(E)> {
    // Removing a focused input fires its `change` and `blur`, when its component's signals are gone.
    let alive = StoredValue::new(());
    Box::new(move |event| {
        if !alive.is_disposed() {
            batch(&mut || handle(&event));
        }
    })
}

/// Listens to a target outside the view until the current component is removed.
pub fn listen(
    target: &web_sys::EventTarget,
    name: &'static str,
    handle: impl FnMut(&web_sys::Event) + 'static,
) {
    attach(target, name, Box::new(handle));
}

fn attach(
    target: &web_sys::EventTarget,
    name: &'static str,
    mut handle: Box<dyn FnMut(&web_sys::Event)>,
) {
    // In the capture phase, a page's shortcuts come before a cell's own keys.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    keep(EventListener::new_with_options(target, name, options, move |event| {
        batch(&mut || handle(event));
    }));
}

pub fn target_is(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// `None` removes the attribute.
pub fn set_attribute(element: &web_sys::Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Keeps a listener or a timer alive until the current component is removed.
pub fn keep(guard: impl std::any::Any) {
    StoredValue::new_local(Box::new(guard) as Box<dyn std::any::Any>);
}

/// `Effect::new`, compiled once instead of once per closure.
pub fn effect(run: impl FnMut() + 'static) {
    leptos::prelude::Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// A part of a view that is built again when its signals change. Like [`effect`], it is compiled once.
pub fn dynamic<V: IntoView + 'static>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(move || view().into_any());
    view.into_any()
}
