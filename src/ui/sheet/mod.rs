//! The page that prints a set of puzzles.

use leptos::prelude::*;

use super::settings::say;
use super::signals::Var;
use crate::formats::route::Route;
use crate::words::sheet as words;

#[component]
pub fn SheetPage(route: Var<Route>) -> impl IntoView {
    _ = route;
    view! { <main class="page"><h1 tabindex="-1">{say(words::title())}</h1></main> }
}
