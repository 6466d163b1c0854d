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
                at.get() > 0 && index.wrapping_sub(start) < WINDOW
            };
            view! {
                <li aria-current=Signal::derive(move || (at.get() == index).then_some("step")) data-near=Signal::derive(is_near)>
                    {say(text)}
                    " "
                </li>
            }
        };
        (!lines.is_empty()).then(|| view! { <ol class="lines">{lines.into_iter().enumerate().map(item).collect_view()}</ol> })
    };
    dynamic(list)
}

#[component]
pub fn ExplanationButtons(
    explanation: Memo<Option<Explanation>>,
    on_move: Callback<isize>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let place = Memo::new(move |_| {
        explanation.read().as_ref().map_or((0, 0), |it| (it.at() + 1, it.lines().len()))
    });
    let (has_lines, is_short) = (move || place.get().1 > 1, move || place.get().0 <= 1);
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
            <span id="hint-line">{say_with(move || Some(hints::line_number(place.get().0, place.get().1)))}</span>
            {children.map(|children| children())}
            <Button
                id="hint-forward"
                class="button bare"
                icon=icons::FORWARD
                label=say_with(move || Some(if is_short() { explain::step_by_step() } else { hints::forward() }))
                idle=Signal::derive(move || place.get().0 == place.get().1)
                on_press=move || on_move.run(1)
            />
        </div>
    }
}
