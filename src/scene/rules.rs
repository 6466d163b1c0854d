//! Each rule's usual drawing, for screen and paper alike. No two kinds of line differ only in colour.

use super::geometry::{Geometry, Point, circle, point, polyline};
use super::{Drawing, Label};
use crate::rules::{
    Cell, CellSet, Diagonal, Rule, RuleKind, Shape, USUAL_DIFFERENCE, USUAL_FACTOR, Variant,
};

/// The room that a little killer takes outside the board.
const OUTSIDE: i32 = 62;
const BULB: i32 = 39;
const DOT: i32 = 10;
/// A dot with any but the usual number is larger, and shows it.
const NUMBERED_DOT: i32 = 15;

/// Between hexagons, dashes alone do not show which cells belong together. Neighbouring cages differ in tint.
const TINTS: [&str; 4] = ["tint first", "tint second", "tint third", "tint fourth"];

/// The classes of what lies under the digits, from the bottom up.
const UNDER: [&str; 16] = [
    TINTS[0],
    TINTS[1],
    TINTS[2],
    TINTS[3],
    "extra",
    "parity",
    "thermo",
    "bulb",
    "renban",
    "renban-core",
    "whisper",
    "palindrome",
    "diagonal",
    "shaft",
    "chevron",
    "cage",
];
/// The same for what lies on the lines between cells, or outside them.
const OVER: [&str; 4] = ["halo", "white-dot", "black-dot", "sign"];

/// The pieces so far, each with its class.
struct Sketch {
    shape: Shape,
    geometry: Geometry,
    pieces: Vec<(&'static str, String)>,
    labels: Vec<Label>,
    tinted: [CellSet; TINTS.len()],
}

impl Drawing {
    /// What lies under the digits, and what lies over the grid.
    pub fn of_rules(variant: &Variant) -> [Self; 2] {
        let shape = variant.shape();
        let mut sketch = Sketch {
            shape,
            geometry: Geometry::of(shape),
            pieces: Vec::new(),
            labels: Vec::new(),
            tinted: Default::default(),
        };
        variant.rules().iter().for_each(|rule| sketch.draw(rule, variant));
        let [under, over] = [&UNDER[..], &OVER].map(|classes| {
            let mut drawing = Self::default();
            for &class in classes {
                let own = sketch.pieces.iter().filter(|(it, _)| *it == class);
                drawing.add(class, own.map(|(_, path)| path.as_str()).collect());
            }
            drawing
        });
        [under, Self { labels: sketch.labels, ..over }]
    }

    /// How far the rules reach outside the board.
    pub fn margin_of(variant: &Variant) -> i32 {
        if variant.rules().iter().any(|rule| rule.kind() == RuleKind::LittleKiller) {
            OUTSIDE
        } else {
            0
        }
    }
}

/// The squares whose top is taken by a cage's sum or by given candidates.
pub(super) fn headed(variant: &Variant) -> CellSet {
    let shape = variant.shape();
    if shape.side().is_none() {
        return CellSet::EMPTY;
    }
    let has_heading =
        |rule: &&Rule| matches!(rule, Rule::Cage { sum: Some(_), .. } | Rule::Candidates { .. });
    variant
        .rules()
        .iter()
        .filter(has_heading)
        .filter_map(|rule| rule.reach(shape).first())
        .collect()
}

/// The point at the middle of some others.
fn middle_of(points: &[Point]) -> Point {
    let total = points.iter().fold(point(0, 0), |sum, &next| sum.plus(next));
    total.times(1, points.len().max(1) as i32)
}

/// Digits written side by side.
fn run(digits: &[usize]) -> usize {
    digits.iter().fold(0, |number, digit| 10 * number + digit)
}

/// The two barbs of an arrow that points from one place to another.
fn head(from: Point, tip: Point, size: i32) -> String {
    let back = from.minus(tip).times(size, from.minus(tip).length());
    polyline([tip.plus(back).plus(back.across()), tip, tip.plus(back).minus(back.across())])
}

impl Sketch {
    fn add(&mut self, class: &'static str, path: String) {
        self.pieces.push((class, path));
    }

    fn write(&mut self, class: &'static str, at: Point, number: usize) {
        self.labels.push(Label { class, at, number });
    }

    fn draw(&mut self, rule: &Rule, variant: &Variant) {
        let geometry = self.geometry;
        let reach = rule.reach(self.shape);
        let Some(first) = reach.first() else { return };
        let cells = rule.cells_on(self.shape);
        let points: Vec<Point> = cells.into_iter().map(|cell| geometry.centre(cell)).collect();
        let middle = middle_of(&points);
        let line = polyline(points.iter().copied());
        let size = geometry.size();
        match rule {
            Rule::FallingDiagonal => self.add("diagonal", polyline([point(0, 0), size])),
            Rule::RisingDiagonal => {
                self.add("diagonal", polyline([point(0, size.y), point(size.x, 0)]));
            }
            Rule::ExtraRegion { .. } => self.add("extra", geometry.tiles(reach)),
            Rule::Cage { sum, .. } => {
                self.add("cage", geometry.inset(reach));
                self.tint(reach);
                if let Some(sum) = sum {
                    let class = if self.shape.side().is_some() { "sum" } else { "sum centred" };
                    self.write(class, geometry.sum(first), *sum);
                }
            }
            Rule::LittleKiller { direction, sum, .. } => {
                self.little_killer(middle, *direction, *sum)
            }
            Rule::Arrow { bulb, .. } => self.arrow(&points, bulb.len()),
            Rule::Thermometer { .. } => {
                self.add("thermo", line);
                self.add("bulb", circle(points[0], BULB));
            }
            Rule::Difference { difference: USUAL_DIFFERENCE, .. } => {
                self.add("white-dot", circle(middle, DOT));
            }
            Rule::Difference { difference, .. } => {
                self.add("white-dot", circle(middle, NUMBERED_DOT));
                self.write("tiny", middle, *difference);
            }
            Rule::Ratio { factor: USUAL_FACTOR, .. } => self.add("black-dot", circle(middle, DOT)),
            Rule::Ratio { factor, .. } => {
                self.add("black-dot", circle(middle, NUMBERED_DOT));
                self.write("tiny reversed", middle, *factor);
            }
            Rule::Xv { sum, .. } => self.letter(middle, *sum),
            Rule::Whisper { .. } => self.add("whisper", line),
            Rule::Renban { .. } => {
                self.add("renban", line.clone());
                self.add("renban-core", line);
            }
            Rule::Palindrome { .. } => self.add("palindrome", line),
            Rule::Odd { .. } => self.add("parity", circle(middle, BULB)),
            Rule::Even { .. } => {
                let corners = [(-36, -36), (36, -36), (36, 36), (-36, 36)];
                self.add("parity", polyline(corners.map(|(x, y)| middle.plus(point(x, y)))) + "z");
            }
            Rule::Minimum { .. } | Rule::Maximum { .. } => {
                self.chevrons(rule.kind(), first, variant)
            }
            Rule::Quadruple { digits, .. } => self.quadruple(middle, digits),
            Rule::Candidates { digits, .. } => {
                self.write("allowed", middle.plus(point(44, -34)), run(digits));
            }
            // A region's walls belong to the grid, and the others have no drawing.
            Rule::Region { .. }
            | Rule::NoBoxes
            | Rule::Disjoint
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::NonConsecutive
            | Rule::NoRatio
            | Rule::NoXv => {}
        }
    }

    /// A V for 5, and an X for 10.
    fn letter(&mut self, middle: Point, sum: usize) {
        let at = |x, y| middle.plus(point(x, y));
        self.add("halo", circle(middle, 13));
        if sum == 5 {
            self.add("sign", polyline([at(-8, -10), at(0, 10), at(8, -10)]));
        } else {
            let falling = polyline([at(-8, -10), at(8, 10)]);
            self.add("sign", falling + &polyline([at(8, -10), at(-8, 10)]));
        }
    }

    fn quadruple(&mut self, middle: Point, digits: &[usize]) {
        self.add("white-dot", circle(middle, 25));
        let rows = digits.chunks(2);
        let top = -10 * (rows.len() as i32 - 1);
        for (row, digits) in (0..).zip(rows) {
            self.write("tiny", middle.plus(point(0, top + 20 * row)), run(digits));
        }
    }

    fn tint(&mut self, cage: CellSet) {
        let around: CellSet = cage.iter().flat_map(|cell| self.shape.neighbours(cell)).collect();
        let free = self.tinted.iter().position(|cells| !cells.meets(around));
        if let Some(index) = free.filter(|_| self.shape.side().is_none()) {
            self.tinted[index] |= cage;
            self.add(TINTS[index], self.geometry.inset(cage));
        }
    }

    fn little_killer(&mut self, first: Point, direction: Diagonal, sum: usize) {
        let (down, across) = direction.step();
        let back =
            |distance: i32| first.minus(point(across as i32, down as i32).times(distance, 1));
        self.add("sign", polyline([back(70), back(54)]) + &head(back(70), back(54), 7));
        self.write("outside", back(90), sum);
    }

    /// `points` are the bulb's, and then the line's, which starts in the bulb.
    fn arrow(&mut self, points: &[Point], bulb: usize) {
        let (ring, mut line) = (&points[..bulb], points[bulb..].to_vec());
        let [start, second, ..] = line[..] else { return };
        let [.., before, last] = line[..] else { return };
        let towards =
            |from: Point, to: Point, length| to.minus(from).times(length, to.minus(from).length());
        let tip = last.plus(towards(before, last, 26));
        line[0] = start.plus(towards(start, second, BULB));
        line.push(tip);
        // A bulb of several cells is one outline around them all.
        let (from, to) = (ring[0], ring[bulb - 1]);
        let side = if bulb == 1 { point(0, BULB) } else { towards(from, to, BULB).across() };
        let turn = |end: Point| format!("A{BULB} {BULB} 0 0 1 {} {}", end.x, end.y);
        let far = to.minus(side);
        let outline = polyline([from.plus(side), to.plus(side)]) + &turn(far);
        let outline = outline + &polyline([far, from.minus(side)]) + &turn(from.plus(side));
        self.add("shaft", outline + &polyline(line) + &head(last, tip, 14));
    }

    /// Each points at the lower cell.
    fn chevrons(&mut self, kind: RuleKind, cell: Cell, variant: &Variant) {
        let alike: CellSet = variant
            .rules()
            .iter()
            .filter(|rule| rule.kind() == kind)
            .flat_map(|it| it.reach(self.shape))
            .collect();
        let centre = self.geometry.centre(cell);
        self.add("parity", self.geometry.tiles(CellSet::of(cell)));
        for other in self.shape.neighbours(cell) - alike {
            let at = |percent| {
                centre.plus(self.geometry.centre(other).minus(centre).times(percent, 100))
            };
            let (from, tip) =
                if kind == RuleKind::Maximum { (centre, at(47)) } else { (at(100), at(39)) };
            self.add("chevron", head(from, tip, 8));
        }
    }
}
