//! A game as one printed page, with the player's own writing.

use leptos::prelude::*;

use super::store::Store;
use crate::app::session::Session;
use crate::scene::Drawing;
use crate::ui::components::controls::block;
use crate::ui::components::printed_page::{ink, printed_page};
use crate::ui::platform::render::{dynamic, listen};
use crate::ui::settings::Settings;
use crate::words::{Arg, Locale, common, play, sheet};

/// Set while the browser prints.
pub fn follow_printing() -> RwSignal<bool> {
    let printing = RwSignal::new(false);
    listen(&window(), "beforeprint", move |_| printing.set(true));
    listen(&window(), "afterprint", move |_| printing.set(false));
    printing
}

#[component]
pub fn Paper(store: Store, printing: RwSignal<bool>) -> impl IntoView {
    let settings = Settings::get();
    dynamic(move || printing.get().then(|| store.read(|it| page(it, settings.locale())))?)
}

fn page(session: &Session, locale: Locale) -> AnyView {
    let (game, shape) = (session.game(), session.shape());
    let mut drawing = Drawing::on_paper(game.puzzle().sudoku(), &game.state().board);
    drawing.add_marks(&crate::scene::Scene::of_position(session));
    let plates = block("plates", vec![block("plate", vec![ink(shape, drawing, locale)])]);
    let told = Some(&game.about.ruleset)
        .filter(|it| !it.is_empty())
        .map(|it| common::number(Arg::Foreign(it.clone())));
    let foot = sheet::rules_of(game.puzzle().variant()).chain(told).collect();
    let corner = common::number(Arg::Foreign(game.about.author.clone()));
    printed_page(play::title(game).render(locale), corner, vec![plates], foot, locale)
}
