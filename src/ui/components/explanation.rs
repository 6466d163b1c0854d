//! An explanation's lines, and the buttons that walk them.

use leptos::prelude::*;

use super::controls::Button;
use super::icons;
use crate::app::explanation::Explanation;
use crate::ui::platform::render::dynamic;
use crate::ui::platform::render::handler;
use crate::ui::settings::{say, say_with};
use crate::words::{explain, hints};

/// How many lines a large screen shows at once.
const WINDOW: usize = 5;

#[component]
pub fn ExplanationLines(explanation: Memo<Option<Explanation>>) -> impl IntoView {
    let at = Memo::new(move |_| explanation.read().as_ref().map_or(0, Explanation::at));
    let lines =
        Memo::new(move |_| explanation.read().as_ref().map(explain::on_board).unwrap_or_default());
    let list = move || {
        let lines = lines.get();
        let last_start = lines.len().saturating_sub(WINDOW);
        let item = |(index, text): (usize, _)| {
            // The short form stands alone, until the reader asks for the steps.
            let is_near = move || {
                let start = at.get().saturating_sub(WINDOW / 2).min(last_start);
                at.get() > 0 && (start..start + WINDOW).contains(&index)
            };
            view! {
                <li aria-current=Signal::derive(move || (at.get() == index).then_some("step")) data-near=Signal::derive(is_near)>
                    {say(text)}
                    " "
                </li>
            }
        };
        if lines.is_empty() {
            return None;
        }
        let items = lines.into_iter().enumerate().map(item).collect_view();
        Some(view! { <ol class="lines">{items}</ol> })
    };
    dynamic(list)
}

#[component]
pub fn ExplanationButtons(
    explanation: Memo<Option<Explanation>>,
    on_move: Callback<isize>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // Both are 0 while there is no explanation.
    let line_number =
        Memo::new(move |_| explanation.read().as_ref().map_or(0, |shown| shown.at() + 1));
    let line_count =
        Memo::new(move |_| explanation.read().as_ref().map_or(0, |shown| shown.lines().len()));
    let has_lines = move || line_count.get() > 1;
    let is_short = move || line_number.get() <= 1;
    // The lines do not change as they are walked, so a screen reader is told each one here.
    let current = move || explain::spoken(explanation.read().as_ref()?);
    view! {
        <p class="unseen" role="status">{say_with(current)}</p>
        // A press must not take the focus from the board, or typing would stop working.
        <div class="walk" data-lines=Signal::derive(has_lines) data-short=Signal::derive(is_short) on:mousedown=handler(|event: &web_sys::MouseEvent| event.prevent_default())>
            <Button
                id="hint-back"
                class="button bare"
                icon=icons::BACK
                label=hints::back()
                idle=Signal::derive(is_short)
                on_press=move || on_move.run(-1)
            />
            <span id="hint-line">{say_with(move || Some(hints::line_number(line_number.get(), line_count.get())))}</span>
            {children.map(|children| children())}
            <Button
                id="hint-forward"
                class="button bare"
                icon=icons::FORWARD
                label=say_with(move || Some(if is_short() { explain::step_by_step() } else { hints::forward() }))
                idle=Signal::derive(move || line_number.get() == line_count.get())
                on_press=move || on_move.run(1)
            />
        </div>
    }
}
