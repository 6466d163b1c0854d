//! Small programs that each show one page, until the whole app has arrived and takes over.
//!
//! Each is linked on its own, so it holds only the code that it names, less what stands behind
//! `is_whole_app`. `scripts/build` fails if one grows.

use std::any::Any;
use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::components::controls::Button;
use super::frame::{frame, waiting_page};
use super::pages::blank::{BlankPage, BlankStore};
use super::pages::play::PlayPage;
use super::platform::render::{self, dynamic, listen};
use super::saves::Saves;
use super::settings::say;
use crate::app::route::{Page, Route};
use crate::rules::Kind;
use crate::words::common;

thread_local! {
    /// Dropping it takes the screen off the page.
    static MOUNTED: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

/// Shows the blank honeycomb.
pub fn blank() {
    show(|_, page| {
        let store = BlankStore::new();
        on_cleanup(move || store.leave_for_next_program());
        dynamic(move || match page.get() {
            Page::Blank => view! { <BlankPage store /> }.into_any(),
            _ => waiting_page(),
        })
    });
}

/// Shows the game that the address names. Its moves are saved, so the whole app finds them.
pub fn game() {
    show(|route, page| {
        let is_plain_game = Memo::new(move |_| {
            let route = route.read();
            route.kind.is_some_and(Kind::is_main) && route.date.is_none()
        });
        dynamic(move || match page.get() {
            Page::Play(shape) if is_plain_game.get() => {
                view! { <PlayPage shape route /> }.into_any()
            }
            _ => waiting_page(),
        })
    });
}

fn show(pages: fn(RwSignal<Route>, Memo<Page>) -> AnyView) {
    if render::install().is_err() {
        return;
    }
    let Some(body) = document().body() else { return };
    let mounted = leptos::mount::mount_to(body, move || {
        Saves::provide_for_first_screen();
        frame(move |route, page| view! { <DownloadNotice /> {pages(route, page)} }.into_any())
    });
    MOUNTED.set(Some(Box::new(mounted)));
    render::flush();

    // `assets/start.js` calls this when the whole app is ready to start.
    let leave = Closure::<dyn Fn()>::new(|| drop(MOUNTED.take()));
    _ = js_sys::Reflect::set(&window(), &"leaveFirstScreen".into(), &leave.into_js_value());
}

/// Says that the whole app did not arrive, and offers to ask for it again.
#[component]
fn DownloadNotice() -> impl IntoView {
    let failed_source = RwSignal::new(None::<String>);
    listen(&window(), "error", move |event| {
        if let Some(target) = event.target()
            && let Some(script) = target.dyn_ref::<Element>()
            && script.local_name() == "script"
        {
            failed_source.set(script.get_attribute("src"));
        }
    });
    let try_again = move || {
        if let Some(source) = failed_source.get_untracked() {
            failed_source.set(None);
            _ = add_script(&source);
        }
    };
    dynamic(move || {
        failed_source.read().as_ref()?;
        Some(view! {
            <div class="storage-notice" data-shown="">
                <p id="download-notice" role="alert">{say(common::not_downloaded())}</p>
                <Button id="download-again" label=common::try_again() on_press=try_again />
            </div>
        })
    })
}

fn add_script(source: &str) -> Result<(), JsValue> {
    let script = document().create_element("script")?;
    script.set_attribute("src", source)?;
    document().body().ok_or(JsValue::NULL)?.append_with_node_1(&script)
}
