//! The rules in three lines, beside a small diagram.

use leptos::prelude::*;

use super::board::Diagram;
use super::settings::say;
use crate::words::common;
use crate::rules::Shape;

#[component]
pub fn RulesCard(shape: Shape) -> impl IntoView {
    let (lines, areas) = match shape {
        Shape::Classic => (common::rule_rows_and_columns(), common::rule_boxes()),
        Shape::Honeycomb => (common::rule_lines(), common::rule_rings()),
    };
    view! {
        <section class="card rules">
            <h2>{say(common::rules())}</h2>
            <ol>
                <li>{say(common::rule_digits(shape.digits().len()))}</li>
                <li>{say(lines)}</li>
                <li>{say(areas)}</li>
            </ol>
            <Diagram shape />
        </section>
    }
}
