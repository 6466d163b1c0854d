//! The pages, as they will be printed. `cli/sheet.rs` writes the same boxes for the same styles.

use leptos::prelude::*;

use super::block;
use super::store::Store;
use crate::app::sheet::SheetPage;
use crate::scene::Drawing;
use crate::ui::components::board::still;
use crate::ui::components::controls::span;
use crate::ui::settings::say;
use crate::words::{common, sheet as words};

pub fn sheet_pages(store: Store, sheet_pages: &[SheetPage]) -> AnyView {
    let untitled = say(words::untitled());
    let title = Signal::derive(move || match store.link.read().layout.title.trim() {
        "" => untitled.get(),
        title => title.into(),
    });
    let mut pages = Vec::new();
    for page in sheet_pages {
        let corner = span("folio", words::corner(page, pages.len() + 1, sheet_pages.len()));
        let head = block("leaf-head", vec![view! { <h2>{title}</h2> }.into_any(), corner]);
        let mut parts = vec![head, block(page.class(), plates(page))];
        for line in words::rules(page) {
            parts.push(span("how", line));
        }
        pages.push(block("leaf", parts));
    }
    block("leaves", pages)
}

fn plates(page: &SheetPage) -> Vec<AnyView> {
    let mut plates = Vec::new();
    for item in &page.items {
        let (shape, drawing) =
            (item.clues.shape(), Drawing::on_paper(&item.clues, &page.digits(item)));
        let number = span("ordinal", common::number(item.number));
        let parts = vec![
            block("legend", vec![number, span("grade", words::caption(item))]),
            still(shape, Drawing::paper_class(shape), drawing),
        ];
        plates.push(block("plate", parts));
    }
    plates
}
