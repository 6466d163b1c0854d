//! A scene's line work, as SVG paths. It keeps to the gaps between cells, or lies under the digits.

use super::geometry::{Geometry, Point, circle, point, polyline};
use super::{Flag, Role, Scene, Tag, arrows};
use crate::rules::{Board, Cell, CellSet, Group, GroupKind, Shape, Sudoku, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub class: &'static str,
    pub path: String,
}

/// The number of a cell, a row or a column, or one that a rule shows.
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
    /// The room that it needs around the board.
    pub margin: i32,
    /// It is for paper, and takes its looks from [`ink`](super::ink).
    pub is_ink: bool,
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

    /// The same, with the rules that lie under the digits.
    pub fn ground(variant: &Variant) -> Self {
        let [under, _] = Self::of_rules(variant);
        Self::tiles(variant.shape()).and(under)
    }

    /// What never changes over them.
    pub(super) fn frame(variant: &Variant) -> Self {
        Self::borders(variant).and(Self::signs(variant))
    }

    /// The rules that lie on the grid, such as dots and sums.
    pub fn signs(variant: &Variant) -> Self {
        let [_, over] = Self::of_rules(variant);
        over
    }

    /// The borders of boxes or regions, and a collar around the centre of each ring.
    pub fn borders(variant: &Variant) -> Self {
        let (shape, groups) = (variant.shape(), variant.tables().groups().iter());
        let (geometry, mut drawing) = (Geometry::of(shape), Self::default());
        let areas = groups.clone().filter(|it| it.kind.is_area()).map(|it| it.cells);
        drawing.add(
            "boxes",
            areas
                .chain(shape.side().map(|_| shape.cells()))
                .map(|it| geometry.outline(it))
                .collect(),
        );
        drawing.collars(
            shape,
            groups.filter(|it| it.kind == GroupKind::Ring).copied().collect(),
            ["rings", "beads"],
        );
        drawing
    }

    pub(super) fn and(mut self, over: Self) -> Self {
        self.strokes.extend(over.strokes);
        self.labels.extend(over.labels);
        self
    }

    /// A whole puzzle in small.
    pub fn picture(sudoku: &Sudoku) -> Self {
        let (geometry, board) = (Geometry::of(sudoku.shape()), sudoku.board());
        let mut drawing = Self::ground(sudoku.variant()).and(Self::frame(sudoku.variant()));
        let label = |cell| {
            Some(Label {
                class: "digit",
                at: geometry.centre(cell),
                number: board.get(cell)?.value(),
            })
        };
        drawing.labels.extend(board.filled().iter().filter_map(label));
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
    pub fn thumbnail(clues: &Sudoku, board: &Board) -> Self {
        let (shape, given) = (clues.shape(), clues.board().filled());
        if given.is_empty() && clues.variant().is_bare() {
            return Self::rules(shape);
        }
        let (geometry, mut drawing) = (Geometry::of(shape), Self::ground(clues.variant()));
        drawing.add("clues", geometry.tiles(given));
        drawing.add("entries", geometry.tiles(board.filled() - given));
        let frame = Self::frame(clues.variant()).strokes.into_iter();
        drawing.strokes.extend(frame.filter(|it| !matches!(it.class, "rings" | "beads")));
        drawing
    }

    /// A small board with one line and one ring or box picked out.
    pub fn rules(shape: Shape) -> Self {
        let picked = match shape {
            Shape::Honeycomb => [("line", GroupKind::Rising, 6), ("area", GroupKind::Ring, 9)],
            _ => [("line", GroupKind::Row, shape.digits().len() - 1), ("area", GroupKind::Box, 1)],
        };
        let mut drawing = Self::tiles(shape);
        for (class, kind, number) in picked {
            let group = shape.groups().iter().filter(|it| (it.kind, it.number) == (kind, number));
            drawing.add(class, group.map(|it| Geometry::of(shape).tiles(it.cells)).collect());
        }
        drawing.strokes.extend(Self::frame(&shape.into()).strokes);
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

    /// The lit marks, and a band along each of the guide's lines. Squares need no band.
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
        drawing.add("lit-marks", self.lit_marks().map(|(at, size)| circle(at, size / 2)).collect());
        drawing
    }

    /// Their places and sizes. One path for them all is far quicker than a style on each.
    pub(super) fn lit_marks(&self) -> impl Iterator<Item = (Point, i32)> {
        let blanks =
            self.shape.cells().filter(|it| self.lit.is_some() && self.cell(it).digit.is_none());
        blanks.iter().flat_map(move |cell| {
            let (glyphs, centre) =
                (self.cell(cell).glyphs(self.shape), Geometry::of(self.shape).centre(cell));
            let lit = glyphs.into_iter().filter(|it| Some(it.digit) == self.lit);
            lit.map(move |it| (centre.plus(it.at), it.size))
        })
    }

    /// They run along the cells' edges, so they go under the signs that lie there.
    pub fn outlines(&self) -> Drawing {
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
        // A solid line would hide a target's dots.
        drawing.add(
            "chosen",
            geometry.outline(self.flagged(Flag::Selected) - self.flagged(Flag::Target)),
        );
        drawing
    }

    /// Arrows, numbers and letters.
    pub fn over(&self) -> Drawing {
        let mut drawing = Drawing::default();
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
