//! The points of the setters' arguments on the board.

use super::summary::Rim;
use super::{Flag, Role, Scene};
use crate::engine::logic::arguments::{Count, Ending, Link};
use crate::engine::logic::{Grid, Point, ShareRule};
use crate::rules::{Cell, CellSet, Digit, DigitSet};

impl Scene {
    pub(super) fn show_point(&mut self, grid: &Grid, point: &Point) {
        match *point {
            Point::Repeats { quadruple, digit, ref ways, .. } => {
                self.flag(quadruple.cells, Flag::Area);
                self.flag(quadruple.cells & grid.board().cells_holding(digit), Flag::Evidence);
                for (&way, rim) in ways.iter().zip([Rim::Pivot, Rim::Wing]) {
                    self.rim_each(rim, way);
                }
            }
            Point::Fills { quadruple: group, .. } | Point::Runs { renban: group, .. } => {
                self.flag(group.cells, Flag::Area);
            }
            Point::Crowds { others, ref cases, .. } => {
                self.rim_each(Rim::Wing, others);
                for &(_, left) in cases {
                    self.pick_out(grid, others, left, Role::Key);
                }
            }
            Point::Counted(ref count) | Point::TooMany { ref count, .. } => {
                self.show_count(grid, count);
            }
            Point::Room(share) => self.rims.push((Rim::Pivot, share.cells)),
            Point::Holds { ref rule, share, .. } => {
                if let ShareRule::Sum(equation) = rule {
                    self.show_equation(grid, equation);
                }
                self.rims.push((Rim::Wing, share.cells));
            }
            Point::TakeTurns { line, .. } => self.flag(line, Flag::Evidence),
            Point::Follows { start, digit, ref links } => {
                self.show_start(start, digit);
                for link in links {
                    self.show_holders(grid, link.holders(), digit);
                }
            }
            Point::Link { start, digit, link } => {
                self.show_start(start, digit);
                self.show_holders(grid, link.holders(), digit);
                if let Link::Lies { group, .. } = link {
                    self.show_base(group);
                }
            }
            Point::Ends { digits, ending: Ending::Blocks(group), .. } => {
                self.show_base(group);
                self.pick_out(grid, group.cells, digits, Role::False);
            }
            Point::SameDigits { ref bases, ref covers, .. } => {
                for base in bases {
                    self.flag(base.cells, Flag::Area);
                }
                self.rims.extend(covers.iter().map(|cover| (Rim::Cover, cover.cells)));
            }
            Point::EveryWay
            | Point::InEveryRun(_)
            | Point::Starves { .. }
            | Point::OneOfEach(..)
            | Point::Sides { .. }
            | Point::Ends { .. } => {}
        }
    }

    /// Each share has one rim around all its cells.
    fn show_count(&mut self, grid: &Grid, count: &Count) {
        self.show_base(count.group);
        for share in &count.shares {
            self.rims.push((Rim::Wing, share.cells));
            self.pick_out(grid, share.cells, count.digits, Role::Key);
        }
    }

    /// The cell whose digit is followed has the same rim as the cells that are equal to it.
    fn show_start(&mut self, start: Cell, digit: Option<Digit>) {
        self.flag(CellSet::of(start), Flag::Evidence);
        if digit.is_none() {
            self.rim_each(Rim::Pivot, CellSet::of(start));
        }
    }

    /// One of the cells holds the followed digit.
    fn show_holders(&mut self, grid: &Grid, cells: CellSet, digit: Option<Digit>) {
        let (rim, role) =
            if cells.len() == 1 { (Rim::Pivot, Role::True) } else { (Rim::Wing, Role::OneOf) };
        self.rim_each(rim, cells);
        if let Some(digit) = digit {
            self.pick_out(grid, cells, DigitSet::of(digit), role);
        }
    }

    /// Gives the role to those of the digits that are candidates, unless the step strikes them out.
    fn pick_out(&mut self, grid: &Grid, cells: CellSet, digits: DigitSet, role: Role) {
        for candidate in grid.existing(cells, digits) {
            if self.cell(candidate.cell).role(candidate.digit) != Some(Role::Struck) {
                self.show(CellSet::of(candidate.cell), DigitSet::of(candidate.digit), Some(role));
            }
        }
    }
}
