//! Keeps the second half of a double tap or double click from a control that the first half brought.
//!
//! Each press notes the controls around it before anything changes. A second press that comes soon
//! and near reaches only those, so a key can be pressed as quickly as anyone likes. Scripts and
//! WebDriver's clicks are never a second press: their events are untrusted, or count one click.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::render::listen;

const CONTROLS: &str = "a, button, input, label, select, summary, textarea";
/// How soon a second tap comes, in milliseconds. A mouse's clicks are counted by the system.
const SOON: f64 = 500.0;
/// How near it lands, in pixels along either axis.
const NEAR: i32 = 24;
/// Where controls are looked for along either axis: closer together than the smallest is wide.
const PROBES: [i32; 5] = [-32, -16, 0, 16, 32];

#[derive(Default)]
struct Guard {
    by_finger: bool,
    last: Option<Press>,
    /// The last `mousedown` was stopped, so its `click` must be too.
    stopped: bool,
}

struct Press {
    x: i32,
    y: i32,
    time: f64,
    controls: Vec<String>,
    /// Where the press left the page scrolled to.
    scroll: Option<f64>,
}

/// Must run before anything else listens for clicks on the window.
pub fn guard() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    for name in ["pointerdown", "mousedown", "click"] {
        let guard = Rc::clone(&guard);
        listen(&window(), name, move |event| {
            let Some(event) = event.dyn_ref::<MouseEvent>().filter(|it| it.is_trusted()) else {
                return;
            };
            let mut guard = guard.borrow_mut();
            let stop = match name {
                "mousedown" => guard.press(event),
                // A click by the keyboard has a count of 0.
                "click" => event.detail() > 0 && std::mem::take(&mut guard.stopped),
                _ => return guard.by_finger = is_finger(event),
            };
            if stop {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        });
    }
    for name in ["click", "hashchange"] {
        let guard = Rc::clone(&guard);
        listen(&window(), name, move |_| {
            let guard = Rc::clone(&guard);
            let note =
                move || guard.borrow_mut().last.iter_mut().for_each(|it| it.scroll = scroll());
            Timeout::new(0, note).forget();
        });
    }
}

/// Whether the pointer is one that scrolls the page when it moves: a finger or a pen.
pub fn is_finger(event: &Event) -> bool {
    event.dyn_ref().is_some_and(|it: &PointerEvent| matches!(&*it.pointer_type(), "touch" | "pen"))
}

impl Guard {
    /// Returns whether to stop the press. Taps that go on after a stopped one are stopped too.
    fn press(&mut self, event: &MouseEvent) -> bool {
        let target = event.target().and_then(|it| control_name(it.dyn_ref()?));
        let first = self.last.as_mut().filter(|it| it.is_doubled_by(event, self.by_finger));
        let stray = first.filter(|first| target.is_some_and(|it| !first.controls.contains(&it)));
        self.stopped = stray.is_some();
        match stray {
            Some(first) => first.time = event.time_stamp(),
            None => self.last = Some(Press::of(event)),
        }
        self.stopped
    }
}

impl Press {
    fn of(event: &MouseEvent) -> Self {
        let (x, y) = (event.client_x(), event.client_y());
        let probe = |(x, y)| control_name(&document().element_from_point(x as f32, y as f32)?);
        let points =
            PROBES.into_iter().flat_map(|down| PROBES.map(|across| (x + across, y + down)));
        let controls = points.filter_map(probe).collect();
        Self { x, y, time: event.time_stamp(), controls, scroll: None }
    }

    fn is_doubled_by(&self, event: &MouseEvent, by_finger: bool) -> bool {
        let is_near =
            (event.client_x() - self.x).abs().max((event.client_y() - self.y).abs()) <= NEAR;
        // A program that taps by touch scrolls each control into view, often to the same spot.
        let is_scrolled = self.scroll.is_some() && self.scroll != scroll();
        let is_soon = event.time_stamp() - self.time < SOON;
        is_near && if by_finger { is_soon && !is_scrolled } else { event.detail() > 1 }
    }
}

/// Tells apart the controls of a page. Elements do not, since Leptos reuses them for other rows and
/// pages.
fn control_name(element: &Element) -> Option<String> {
    let control = element.closest(CONTROLS).ok()??;
    let markup = || control.closest("li").ok().flatten().as_ref().unwrap_or(&control).outer_html();
    Some(Some(control.id()).filter(|id| !id.is_empty()).unwrap_or_else(markup))
}

fn scroll() -> Option<f64> {
    window().scroll_y().ok()
}
