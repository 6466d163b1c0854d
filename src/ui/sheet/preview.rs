//! The pages, as they will be printed. `cli/sheet.rs` writes the same boxes for the same styles.

use leptos::prelude::*;

use super::block;
use super::store::Store;
use crate::play::sheet::Leaf;
use crate::scene::Drawing;
use crate::ui::board::Picture;
use crate::ui::controls::span;
use crate::ui::settings::say;
use crate::ui::signals::{computed, derive};
use crate::words::{common, sheet as words};

pub fn leaves(store: Store, leaves: &[Leaf]) -> AnyView {
    let untitled = say(words::untitled());
    let title = derive(move || match store.link.read().layout.title.trim() {
        "" => untitled.get(),
        title => title.into(),
    });
    let mut pages = Vec::new();
    for leaf in leaves {
        let corner = span("folio", words::corner(leaf, pages.len() + 1, leaves.len()));
        let head = block("leaf-head", vec![view! { <h2>{title}</h2> }.into_any(), corner]);
        let mut parts = vec![head, block(leaf.class(), plates(leaf))];
        for line in words::rules(leaf) {
            parts.push(span("how", line));
        }
        pages.push(block("leaf", parts));
    }
    block("leaves", pages)
}

fn plates(leaf: &Leaf) -> Vec<AnyView> {
    let mut plates = Vec::new();
    for item in &leaf.items {
        let (clues, digits) = (item.clues, leaf.digits(item));
        let drawing = computed(move || Drawing::on_paper(&clues, &digits));
        let number = span("ordinal", common::number(item.number));
        let parts = vec![
            block("legend", vec![number, span("grade", words::caption(item))]),
            view! { <Picture shape=clues.shape() class=Drawing::paper_class(clues.shape()) drawing /> }.into_any(),
        ];
        plates.push(block("plate", parts));
    }
    plates
}
