//! The board's line work: box borders, rings, and the diagram beside the rules.

use leptos::prelude::*;

use super::geometry::{centre, circle, outline, towards, view_box};
use crate::rules::{CellSet, GroupKind, Shape};

/// Just outside the centre's corners, and clear of the digits around it.
const RING_RADIUS: i32 = 63;

/// An SVG over a board of this shape, with one path for each class.
#[component]
pub fn Drawing(
    shape: Shape,
    class: &'static str,
    paths: Vec<(&'static str, String)>,
) -> impl IntoView {
    let path = |(class, path)| view! { <path class=class d=path /> };
    view! {
        <svg class=class viewBox=view_box(shape) aria-hidden="true">
            {paths.into_iter().map(path).collect_view()}
        </svg>
    }
    .into_any()
}

/// A ring is a circle around its centre, with a bead on each of its six cells.
fn lines(shape: Shape) -> Vec<(&'static str, String)> {
    let (mut boxes, mut rings, mut beads) = (String::new(), String::new(), String::new());
    for group in shape.groups() {
        match (group.kind, group.cells.first(), shape.cell(group.number)) {
            (GroupKind::Box, Some(corner), _) => {
                let (x, y) = centre(shape, corner);
                boxes += &format!("M{x} {y}m-50-50h300v300h-300z");
            }
            (GroupKind::Ring, _, Some(middle)) => {
                let middle = centre(shape, middle);
                rings += &circle(middle, RING_RADIUS);
                for cell in group.cells {
                    beads += &circle(towards(middle, centre(shape, cell), RING_RADIUS), 5);
                }
            }
            _ => {}
        }
    }
    vec![("boxes", boxes), ("rings", rings), ("beads", beads)]
}

#[component]
pub fn Lines(shape: Shape) -> impl IntoView {
    view! { <Drawing shape class="lines" paths=lines(shape) /> }
}

/// A small board with one line and one ring or box picked out.
#[component]
pub fn Diagram(shape: Shape) -> impl IntoView {
    let (line, area) = match shape {
        Shape::Classic => ((GroupKind::Row, 8), (GroupKind::Box, 1)),
        Shape::Honeycomb => ((GroupKind::Rising, 6), (GroupKind::Ring, 9)),
    };
    let outlines = |cells: CellSet| cells.iter().map(|cell| outline(shape, cell)).collect();
    let group = |wanted| {
        let found = shape.groups().iter().find(|group| (group.kind, group.number) == wanted);
        outlines(found.map_or(CellSet::EMPTY, |group| group.cells))
    };
    let mut paths =
        vec![("plain", outlines(shape.cells())), ("line", group(line)), ("area", group(area))];
    paths.extend(lines(shape));
    view! { <Drawing shape class="diagram" paths /> }
}
