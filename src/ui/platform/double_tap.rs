//! Keeps the second half of a double tap or double click from a control that the first half brought.
//!
//! Each press notes the controls around it before anything changes. A second press that comes soon
//! and near reaches only those, and only where they were, so a key can be pressed as quickly as
//! anyone likes. Scripts and WebDriver's clicks are never a second press: their events are
//! untrusted, or count one click.
//!
//! Keys inside an element with `data-aim` count as other controls once that attribute changes. A
//! page sets it where a key's second press would write somewhere that the user has not looked yet.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent, PointerEvent};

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
    controls: Vec<Control>,
    /// Where the press left the page scrolled to.
    scroll: Option<f64>,
}

/// A control as it was at one moment.
struct Control {
    /// Tells apart the controls of a page. Elements do not, since Leptos reuses them for other rows
    /// and pages.
    name: String,
    aim: Option<String>,
    area: DomRect,
}

/// Must run before anything else listens for clicks on the window.
pub fn guard() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    for name in ["pointerdown", "mousedown", "click"] {
        let guard = Rc::clone(&guard);
        listen(&window(), name, move |event| {
            let Some(event) = event.dyn_ref::<MouseEvent>() else { return };
            if !event.is_trusted() {
                return;
            }
            let mut guard = guard.borrow_mut();
            let stop = match name {
                "mousedown" => guard.press(event),
                // A click by the keyboard has a count of 0.
                "click" => event.detail() > 0 && std::mem::take(&mut guard.stopped),
                _ => {
                    guard.by_finger = is_finger(event);
                    false
                }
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
            let note_scroll = move || {
                if let Some(press) = &mut guard.borrow_mut().last {
                    press.scroll = scroll();
                }
            };
            Timeout::new(0, note_scroll).forget();
        });
    }
}

/// Whether the pointer is one that scrolls the page when it moves: a finger or a pen.
pub fn is_finger(event: &Event) -> bool {
    event
        .dyn_ref()
        .is_some_and(|pointer: &PointerEvent| matches!(&*pointer.pointer_type(), "touch" | "pen"))
}

impl Guard {
    /// Returns whether to stop the press. Taps that go on after a stopped one are stopped too.
    fn press(&mut self, event: &MouseEvent) -> bool {
        if let Some(first) = &mut self.last
            && first.is_doubled_by(event, self.by_finger)
            && first.has_changed_target_of(event)
        {
            first.time = event.time_stamp();
            self.stopped = true;
        } else {
            self.last = Some(Press::of(event));
            self.stopped = false;
        }
        self.stopped
    }
}

impl Press {
    fn of(event: &MouseEvent) -> Self {
        let x = event.client_x();
        let y = event.client_y();
        let mut controls = Vec::new();
        for down in PROBES {
            for across in PROBES {
                if let Some(element) =
                    document().element_from_point((x + across) as f32, (y + down) as f32)
                    && let Some(control) = Control::around(&element)
                {
                    controls.push(control);
                }
            }
        }
        Self { x, y, time: event.time_stamp(), controls, scroll: None }
    }

    /// Whether the event lands on a control that was not there before this press.
    fn has_changed_target_of(&self, event: &MouseEvent) -> bool {
        let Some(target) = event.target().and_then(|node| Control::around(node.dyn_ref()?)) else {
            return false;
        };
        let was_there = |before: &Control| {
            before.name == target.name
                && before.aim == target.aim
                && (before.is_under(event) || before.is_in_place_of(&target))
        };
        !self.controls.iter().any(was_there)
    }

    fn is_doubled_by(&self, event: &MouseEvent, by_finger: bool) -> bool {
        let is_near =
            (event.client_x() - self.x).abs().max((event.client_y() - self.y).abs()) <= NEAR;
        // A program that taps by touch scrolls each control into view, often to the same spot.
        let is_scrolled = self.scroll.is_some() && self.scroll != scroll();
        let is_soon = event.time_stamp() - self.time < SOON;
        let is_second = if by_finger { is_soon && !is_scrolled } else { event.detail() > 1 };
        is_near && is_second
    }
}

impl Control {
    fn around(element: &Element) -> Option<Self> {
        let control = element.closest(CONTROLS).ok()??;
        let ancestor = |selector| control.closest(selector).ok().flatten();
        let name = if control.id().is_empty() {
            ancestor("li").as_ref().unwrap_or(&control).outer_html()
        } else {
            control.id()
        };
        let aim = ancestor("[data-aim]").and_then(|keys| keys.get_attribute("data-aim"));
        Some(Self { name, aim, area: control.get_bounding_client_rect() })
    }

    fn is_under(&self, event: &MouseEvent) -> bool {
        (self.area.left()..=self.area.right()).contains(&event.client_x().into())
            && (self.area.top()..=self.area.bottom()).contains(&event.client_y().into())
    }

    /// A browser may give a tap that only comes close to a control to that control.
    fn is_in_place_of(&self, other: &Self) -> bool {
        self.area.x() == other.area.x() && self.area.y() == other.area.y()
    }
}

fn scroll() -> Option<f64> {
    window().scroll_y().ok()
}
