//! A drawing as SVG.

use leptos::prelude::*;

use crate::rules::Shape;
use crate::scene::{Drawing, Geometry, Label, Stroke, Tag};
use crate::ui::platform::render::dynamic;
use crate::ui::settings::Settings;

#[component]
pub fn Picture(shape: Shape, class: &'static str, drawing: Memo<Drawing>) -> impl IntoView {
    let (size, settings) = (Geometry::of(shape).size(), Settings::get());
    let path = |Stroke { class, path }| view! { <path class=class d=path /> };
    let text = move |Label { class, at, number }| {
        let text = settings.locale().numerals(&number.to_string());
        view! { <text class=class x=at.x.to_string() y=at.y.to_string()>{text}</text> }
    };
    let tag = |Tag { letter, at, radius }| {
        view! {
            <g class="letter" transform=format!("translate({} {}) scale({radius})", at.x, at.y)>
                <circle r="1" />
                <text transform="scale(0.05)">{letter.to_string()}</text>
            </g>
        }
    };
    view! {
        <svg class=class viewBox=format!("0 0 {} {}", size.x, size.y) aria-hidden="true">
            {dynamic(move || {
                let Drawing { strokes, labels, tags } = drawing.get();
                (
                    strokes.into_iter().map(path).collect_view(),
                    labels.into_iter().map(text).collect_view(),
                    tags.into_iter().map(tag).collect_view(),
                )
            })}
        </svg>
    }
    .into_any()
}
