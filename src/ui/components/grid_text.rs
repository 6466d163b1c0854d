//! Shows a text box's rows in cell order, and its Persian and Arabic words as they are read.
//!
//! A `textarea` has one order for all its lines. So a text that has such words is drawn over the
//! box, and the box takes the order of the line that the caret is in.

use leptos::html::{Pre, Textarea};
use leptos::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};

use crate::ui::platform::browser;
use crate::ui::platform::render::{listen, set_attribute, target_is};
use crate::words::bidi;

/// The `children` must contain the text box. `area` refers to that box, and `text` is its text.
#[component]
pub fn GridText(
    area: NodeRef<Textarea>,
    text: Signal<String>,
    children: Children,
) -> impl IntoView {
    let drawn = Memo::new(move |_| {
        text.with(|text| bidi::has_words(text).then(|| bidi::isolate_words(text)))
    });
    let overlay = NodeRef::<Pre>::new();
    for name in ["input", "scroll", "selectionchange"] {
        listen(&document(), name, move |event| {
            // Reading the scroll forces a layout, which the rest of the page must not wait for.
            if (target_is(event, "textarea") || browser::has_focus("textarea"))
                && let (Some(area), Some(overlay)) = (area.get_untracked(), overlay.get_untracked())
            {
                follow(&area, &overlay);
            }
        });
    }
    view! {
        <div class="grid-text" data-words=Signal::derive(move || drawn.read().is_some())>
            {children()}
            <div class="overlay" dir="ltr" aria-hidden="true">
                <pre node_ref=overlay>{Signal::derive(move || drawn.get().unwrap_or_default())}</pre>
            </div>
        </div>
    }
    .into_any()
}

fn follow(area: &HtmlTextAreaElement, overlay: &Element) {
    let caret = area.selection_start().ok().flatten().unwrap_or(0);
    let is_in_words = bidi::is_words(line_at(&area.value(), caret as usize));
    set_attribute(area, "data-in-words", is_in_words.then_some(""));
    let scrolled = format!("translate:{}px {}px", -area.scroll_left(), -area.scroll_top());
    set_attribute(overlay, "style", Some(&scrolled));
}

/// `offset` counts UTF-16 units, as the browser does.
fn line_at(text: &str, offset: usize) -> &str {
    let mut end = 0;
    for line in text.split('\n') {
        end += line.encode_utf16().count() + 1;
        if end > offset {
            return line;
        }
    }
    ""
}
