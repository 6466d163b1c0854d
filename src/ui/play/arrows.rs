//! A chain's links, drawn from candidate to candidate.

use leptos::prelude::*;

use super::store::{ShownHint, Store};
use crate::play::game::Hint;
use crate::engine::logic::{Detail, Node, Step};
use crate::rules::Shape;
use crate::ui::board::Drawing;
use crate::ui::board::geometry::{Point, mark_centre, towards};

/// An arrow stops this far from a candidate's centre.
const CLEARANCE: i32 = 14;
const HEAD: i32 = 13;

pub fn arrows(store: Store) -> Option<AnyView> {
    let shown = store.hint.read();
    let Some(ShownHint {
        hint: Hint::Step(Step { detail: Detail::Chain(nodes), .. }),
        explained: true,
    }) = &*shown
    else {
        return None;
    };
    let shape = store.shape;
    let mut paths = Vec::new();
    for (index, link) in nodes.windows(2).enumerate() {
        let (from, to) = nearest(shape, &link[0], &link[1])?;
        let (shaft, head) = arrow(from, to);
        paths.extend([(if index % 2 == 0 { "strong" } else { "weak" }, shaft), ("head", head)]);
    }
    Some(view! { <Drawing shape class="arrows" paths /> }.into_any())
}

/// The closest two candidates of two nodes, which may be groups of cells.
fn nearest(shape: Shape, from: &Node, to: &Node) -> Option<(Point, Point)> {
    let points =
        |node: Node| node.cells.iter().map(move |cell| mark_centre(shape, cell, node.digit));
    let pairs = points(*from).flat_map(|from| points(*to).map(move |to| (from, to)));
    pairs.min_by_key(|(from, to)| (from.0 - to.0).abs() + (from.1 - to.1).abs())
}

/// A bowed shaft, so that it misses the candidates in between, and its head.
fn arrow(from: Point, to: Point) -> (String, String) {
    let sideways =
        |at: Point, distance| towards(at, (at.0 + to.1 - from.1, at.1 + from.0 - to.0), distance);
    let bend = sideways(((from.0 + to.0) / 2, (from.1 + to.1) / 2), 36);
    let (start, tip, base) = (
        towards(from, bend, CLEARANCE),
        towards(to, bend, CLEARANCE),
        towards(to, bend, CLEARANCE + HEAD),
    );
    let (across, down) = ((tip.1 - base.1) / 2, (base.0 - tip.0) / 2);
    let path = |start: Point, command, a: Point, b: Point| {
        format!("M{} {}{command}{} {} {} {}", start.0, start.1, a.0, a.1, b.0, b.1)
    };
    (
        path(start, "Q", bend, base),
        path(tip, "L", (base.0 + across, base.1 + down), (base.0 - across, base.1 - down)),
    )
}
