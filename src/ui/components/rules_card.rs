//! The rules in three lines, beside a small diagram.

use leptos::prelude::*;

use super::board::Picture;
use crate::rules::Shape;
use crate::scene::Drawing;
use crate::ui::platform::render::handler;
use crate::ui::settings::{Switch, say};
use crate::words::{Text, common};

/// Whether a board's rules are unfolded. They fold by themselves after its first game.
pub fn rules_shown(shape: Shape) -> Switch {
    Switch::load(if shape == Shape::Classic { "rules-classic" } else { "rules-honeycomb" }, true)
}

/// The rules in one sentence, for a screen that keeps the card in its menu.
pub fn in_short(shape: Shape) -> Text {
    if shape == Shape::Honeycomb { common::rule_of_honeycomb() } else { common::rule_of_classic() }
}

#[component]
pub fn RulesCard(shape: Shape, shown: Switch) -> impl IntoView {
    let (lines, areas) = match shape {
        Shape::Honeycomb => (common::rule_lines(), common::rule_rings()),
        _ => (common::rule_rows_and_columns(), common::rule_boxes()),
    };
    // Not a `details`, because paper shows the rules even when they are folded.
    view! {
        <section class="card rules" data-folded=Signal::derive(move || !shown.get())>
            <h2>
                <button
                    type="button"
                    id="rules"
                    aria-expanded=Signal::derive(move || Some(if shown.get() { "true" } else { "false" }))
                    on:click=handler(move |_| shown.toggle())
                ></button>
                <label for="rules">{say(common::rules())}</label>
            </h2>
            <ol>
                <li>{say(common::rule_digits(shape.digits().len()))}</li>
                <li>{say(lines)}</li>
                <li>{say(areas)}</li>
            </ol>
            <Picture shape class="diagram" drawing=Memo::new(move |_| Drawing::rules(shape)) />
        </section>
    }
}
