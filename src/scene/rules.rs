//! Each rule's usual drawing, for screen and paper alike. No two kinds of line differ only in colour.

use super::geometry::{Geometry, Point, circle, point, polyline};
use super::{Drawing, Label};
use crate::formats::fpuzzles::usual_number;
use crate::rules::{Cell, CellSet, Rule, RuleKind, Shape, Variant};

/// The room that a little killer takes outside the board.
const OUTSIDE: i32 = 62;
const BULB: i32 = 39;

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
        if variant.rules().iter().any(|it| it.kind == RuleKind::LittleKiller) { OUTSIDE } else { 0 }
    }
}

/// The squares whose top is taken by a cage's sum or by given candidates.
pub(super) fn headed(variant: &Variant) -> CellSet {
    let has_heading = |it: &&Rule| {
        matches!(it.kind, RuleKind::Cage | RuleKind::Candidates) && !it.numbers.is_empty()
    };
    let rules = variant.rules().iter().filter(|_| variant.shape().side().is_some());
    rules.filter(has_heading).filter_map(|it| variant.shape().cell(*it.cells.first()?)).collect()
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
        use RuleKind::*;
        let (geometry, reach) = (self.geometry, rule.reach(self.shape));
        let points =
            Vec::from_iter(rule.cells_on(self.shape).into_iter().map(|it| geometry.centre(it)));
        let middle = points
            .iter()
            .fold(point(0, 0), |sum, &it| sum.plus(it))
            .times(1, points.len().max(1) as i32);
        let (line, size) = (polyline(points.iter().copied()), geometry.size());
        let Some(first) = reach.first() else { return };
        match rule.kind {
            FallingDiagonal => self.add("diagonal", polyline([point(0, 0), size])),
            RisingDiagonal => self.add("diagonal", polyline([point(0, size.y), point(size.x, 0)])),
            ExtraRegion => self.add("extra", geometry.tiles(reach)),
            Cage => {
                self.add("cage", geometry.inset(reach));
                self.tint(reach);
                let class = if self.shape.side().is_some() { "sum" } else { "sum centred" };
                rule.number()
                    .into_iter()
                    .for_each(|sum| self.write(class, geometry.sum(first), sum));
            }
            LittleKiller => self.little_killer(rule, middle),
            Arrow => self.arrow(&points, rule.number().unwrap_or(1)),
            Thermometer => {
                self.add("thermo", line);
                self.add("bulb", circle(points[0], BULB));
            }
            Difference | Ratio => self.dot(rule, middle),
            Xv => {
                let at = |x, y| middle.plus(point(x, y));
                self.add("halo", circle(middle, 13));
                self.add(
                    "sign",
                    match rule.number() {
                        Some(5) => polyline([at(-8, -10), at(0, 10), at(8, -10)]),
                        _ => {
                            polyline([at(-8, -10), at(8, 10)]) + &polyline([at(8, -10), at(-8, 10)])
                        }
                    },
                );
            }
            Whisper => self.add("whisper", line),
            Renban => {
                ["renban", "renban-core"].into_iter().for_each(|it| self.add(it, line.clone()))
            }
            Palindrome => self.add("palindrome", line),
            Odd => self.add("parity", circle(middle, BULB)),
            Even => {
                let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
                self.add(
                    "parity",
                    polyline(corners.map(|(x, y)| middle.plus(point(36 * x, 36 * y)))) + "z",
                );
            }
            Minimum | Maximum => self.chevrons(rule.kind, first, variant),
            Quadruple => {
                self.add("white-dot", circle(middle, 25));
                let rows = Vec::from_iter(rule.numbers.chunks(2));
                for (row, digits) in (0..).zip(&rows) {
                    self.write(
                        "tiny",
                        middle.plus(point(0, 20 * row - 10 * (rows.len() as i32 - 1))),
                        run(digits),
                    );
                }
            }
            Candidates => self.write("allowed", middle.plus(point(44, -34)), run(&rule.numbers)),
            Region | NoBoxes | Disjoint | AntiKnight | AntiKing | NonConsecutive | NoRatio
            | NoXv => {}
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

    /// A dot with any but the usual number is larger, and shows it.
    fn dot(&mut self, rule: &Rule, at: Point) {
        let number = rule.number().filter(|&it| Some(it) != usual_number(rule.kind, self.shape));
        let [dot, text] = if rule.kind == RuleKind::Ratio {
            ["black-dot", "tiny reversed"]
        } else {
            ["white-dot", "tiny"]
        };
        self.add(dot, circle(at, if number.is_some() { 15 } else { 10 }));
        number.into_iter().for_each(|number| self.write(text, at, number));
    }

    fn little_killer(&mut self, rule: &Rule, first: Point) {
        let Some(((down, across), sum)) = rule.heading().zip(rule.number()) else { return };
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
            .filter(|it| it.kind == kind)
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
