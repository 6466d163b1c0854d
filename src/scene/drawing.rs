//! A scene's line work, as SVG paths. It keeps to the gaps between cells, or lies under the digits.

use super::geometry::{Geometry, Point, point, polyline};
use super::{Flag, Role, Scene, Tag, arrows};
use crate::rules::{Board, Cell, CellSet, Group, GroupKind, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub class: &'static str,
    pub path: String,
}

/// The number of a cell, a row or a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub class: &'static str,
    pub at: Point,
    pub number: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    pub labels: Vec<Label>,
    pub tags: Vec<Tag>,
}

impl Drawing {
    pub(super) fn add(&mut self, class: &'static str, path: String) {
        self.strokes.extend((!path.is_empty()).then_some(Stroke { class, path }));
    }

    /// What never changes under the cells.
    pub fn tiles(shape: Shape) -> Self {
        let mut drawing = Self::default();
        drawing.add("tiles", Geometry::of(shape).tiles(shape.cells()));
        drawing
    }

    /// What never changes over them: box borders, and a collar around the centre of each ring.
    pub fn frame(shape: Shape) -> Self {
        let (geometry, mut drawing) = (Geometry::of(shape), Self::default());
        let of_kind = |kind| shape.groups().iter().filter(move |group| group.kind == kind);
        drawing
            .add("boxes", of_kind(GroupKind::Box).map(|it| geometry.outline(it.cells)).collect());
        drawing.collars(shape, of_kind(GroupKind::Ring).copied().collect(), ["rings", "beads"]);
        drawing
    }

    /// A collar has a bead towards each of the ring's six cells.
    fn collars(&mut self, shape: Shape, rings: Vec<Group>, [collar, beads]: [&'static str; 2]) {
        let centres: CellSet = rings.iter().filter_map(|ring| shape.cell(ring.number)).collect();
        let geometry = Geometry::of(shape);
        let bead = |[from, to]: [Point; 2]| polyline([from.plus(to).times(1, 2); 2]);
        self.add(collar, geometry.outline(centres));
        self.add(beads, geometry.border(centres).into_iter().map(bead).collect());
    }

    /// A game at a glance: its clues and entries, without their digits. Without clues, the rules.
    pub fn thumbnail(clues: &Board, board: &Board) -> Self {
        if clues.filled().is_empty() {
            return Self::rules(clues.shape());
        }
        let (geometry, mut drawing) = (Geometry::of(clues.shape()), Self::tiles(clues.shape()));
        drawing.add("clues", geometry.tiles(clues.filled()));
        drawing.add("entries", geometry.tiles(board.filled() - clues.filled()));
        drawing.strokes.extend(
            Self::frame(clues.shape()).strokes.into_iter().filter(|it| it.class == "boxes"),
        );
        drawing
    }

    /// A small board with one line and one ring or box picked out.
    pub fn rules(shape: Shape) -> Self {
        let picked = match shape {
            Shape::Honeycomb => [("line", GroupKind::Rising, 6), ("area", GroupKind::Ring, 9)],
            _ => [("line", GroupKind::Row, 8), ("area", GroupKind::Box, 1)],
        };
        let mut drawing = Self::tiles(shape);
        for (class, kind, number) in picked {
            let group = shape.groups().iter().filter(|it| (it.kind, it.number) == (kind, number));
            drawing.add(class, group.map(|it| Geometry::of(shape).tiles(it.cells)).collect());
        }
        drawing.strokes.extend(Self::frame(shape).strokes);
        drawing
    }
}

impl Scene {
    fn groups_of(&self, cell: Option<Cell>) -> impl Iterator<Item = Group> {
        self.shape
            .groups()
            .iter()
            .copied()
            .filter(move |it| cell.is_some_and(|cell| it.cells.contains(cell)))
    }

    pub(super) fn flagged(&self, flag: Flag) -> CellSet {
        self.shape.cells().filter(|cell| self.cell(cell).has(flag))
    }

    /// A band along each of the guide's lines. Squares show their lines without one.
    pub fn under(&self) -> Drawing {
        let (geometry, mut drawing) = (Geometry::of(self.shape), Drawing::default());
        for group in self.groups_of(self.guide.filter(|_| self.shape == Shape::Honeycomb)) {
            let class = match group.kind {
                GroupKind::Row => "band row",
                GroupKind::Falling => "band falling",
                GroupKind::Rising => "band rising",
                _ => continue,
            };
            drawing.add(class, polyline(group.cells.iter().map(|cell| geometry.centre(cell))));
        }
        drawing
    }

    /// Outlines, arrows, numbers and letters.
    pub fn over(&self) -> Drawing {
        let (geometry, mut drawing) = (Geometry::of(self.shape), Drawing::default());
        let outlines =
            |sets: &[CellSet]| sets.iter().map(|&cells| geometry.outline(cells)).collect();
        let rings = self.groups_of(self.guide).filter(|group| group.kind == GroupKind::Ring);
        drawing.collars(self.shape, rings.collect(), ["rings lit", "beads lit"]);
        drawing.add("broken", outlines(&self.broken));
        drawing.add("framed", outlines(&self.framed));
        for &(rim, cells) in &self.rims {
            rim.classes().iter().for_each(|class| drawing.add(class, geometry.outline(cells)));
        }
        for cell in self.flagged(Flag::Target) {
            let has = |role| self.cell(cell).roles.contains(&Some(role));
            let class = if has(Role::Placed) { "targets gains" } else { "targets" };
            drawing.add(class, geometry.outline(CellSet::of(cell)));
        }
        drawing.add("chosen", geometry.outline(self.flagged(Flag::Selected)));
        arrows::draw(self, &mut drawing);
        (drawing.labels, drawing.tags) = (self.labels(), self.tags());
        drawing
    }

    /// Squares are named by row and column, so those are numbered along the edge.
    pub(super) fn labels(&self) -> Vec<Label> {
        let geometry = Geometry::of(self.shape);
        let named = self.flagged(Flag::Named).filter(|cell| self.cell(cell).letter.is_none());
        if self.shape == Shape::Honeycomb {
            let label = |cell: Cell| Label {
                class: "number",
                at: geometry.label(cell),
                number: cell.number(),
            };
            return named.iter().map(label).collect();
        }
        let edge = |group: &Group| {
            let first = geometry.centre(group.cells.first()?);
            let at = match group.kind {
                GroupKind::Row => point(-16, first.y),
                GroupKind::Column => point(first.x, -18),
                _ => return None,
            };
            let is_named = group.cells.meets(named) || self.numbered.contains(group);
            Some(Label {
                class: if is_named { "edge named" } else { "edge" },
                at,
                number: group.number,
            })
        };
        let edges = Vec::from_iter(self.shape.groups().iter().filter_map(edge));
        if edges.iter().all(|it| it.class == "edge") { Vec::new() } else { edges }
    }
}
