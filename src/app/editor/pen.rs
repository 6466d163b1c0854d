//! Drawing a rule: its cells one by one, and its number.

use crate::rules::{
    Cell, CellSet, MAX_CELLS, Rule, RuleFault, RuleKind, SetupError, Shape, Sudoku,
    USUAL_DIFFERENCE, USUAL_FACTOR, Variant, cell_numbers, usual_gap,
};
use RuleKind::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Pen {
    pub shape: Shape,
    pub kind: RuleKind,
    /// In the order in which they were chosen.
    pub cells: Vec<Cell>,
    pub number: Option<usize>,
}

/// How a rule's cells are chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choosing {
    /// The rule is for the whole board.
    Nothing,
    One,
    Neighbours,
    Line,
    Any,
}

impl Pen {
    fn choosing(&self) -> Choosing {
        match self.kind {
            NoBoxes | FallingDiagonal | RisingDiagonal | Disjoint | AntiKnight | AntiKing
            | NonConsecutive | NoRatio | NoXv => Choosing::Nothing,
            LittleKiller | Odd | Even | Minimum | Maximum | Candidates => Choosing::One,
            Difference | Ratio | Xv => Choosing::Neighbours,
            Thermometer | Arrow | Whisper | Renban | Palindrome => Choosing::Line,
            Region | ExtraRegion | Cage | Quadruple => Choosing::Any,
        }
    }

    fn most_cells(&self) -> usize {
        match self.choosing() {
            Choosing::Nothing => 0,
            Choosing::One => 1,
            Choosing::Neighbours => 2,
            Choosing::Line | Choosing::Any => MAX_CELLS,
        }
    }

    /// `None` if it lacks cells, or is of a kind that cannot be drawn.
    fn rule(&self) -> Option<Rule> {
        let cells = cell_numbers(self.cells.iter().copied());
        let first = cells.first().copied();
        Some(match self.kind {
            Region => Rule::Region { cells },
            FallingDiagonal => Rule::FallingDiagonal,
            RisingDiagonal => Rule::RisingDiagonal,
            ExtraRegion => Rule::ExtraRegion { cells },
            AntiKnight => Rule::AntiKnight,
            AntiKing => Rule::AntiKing,
            Cage => Rule::Cage { cells, sum: self.number },
            Arrow => Rule::Arrow { bulb: vec![first?], line: cells },
            Thermometer => Rule::Thermometer { line: cells },
            Difference => {
                Rule::Difference { cells: cells.try_into().ok()?, difference: USUAL_DIFFERENCE }
            }
            Ratio => Rule::Ratio { cells: cells.try_into().ok()?, factor: USUAL_FACTOR },
            Xv => Rule::Xv { cells: cells.try_into().ok()?, sum: self.number.unwrap_or(10) },
            NonConsecutive => Rule::NonConsecutive,
            Whisper => Rule::Whisper { line: cells, gap: usual_gap(self.shape) },
            Renban => Rule::Renban { line: cells },
            Palindrome => Rule::Palindrome { line: cells },
            Odd => Rule::Odd { cell: first? },
            Even => Rule::Even { cell: first? },
            NoBoxes | Disjoint | LittleKiller | NoRatio | NoXv | Minimum | Maximum | Quadruple
            | Candidates => return None,
        })
    }

    /// The rules that can be drawn on this board.
    pub fn kinds(shape: Shape) -> Vec<RuleKind> {
        let everywhere = [
            Cage,
            Thermometer,
            Arrow,
            Difference,
            Ratio,
            Xv,
            Whisper,
            Renban,
            Palindrome,
            Odd,
            Even,
            ExtraRegion,
        ];
        let on_squares =
            [Region, FallingDiagonal, RisingDiagonal, AntiKnight, AntiKing, NonConsecutive];
        everywhere
            .into_iter()
            .chain(on_squares.into_iter().filter(|_| shape.side().is_some()))
            .collect()
    }

    pub fn new(shape: Shape, kind: RuleKind) -> Self {
        Self { shape, kind, cells: Vec::new(), number: None }
    }

    /// The same pen, with nothing chosen.
    pub fn cleared(&self) -> Self {
        Self::new(self.shape, self.kind)
    }

    fn is_line(&self) -> bool {
        self.choosing() == Choosing::Line
    }

    pub fn takes_cells(&self) -> bool {
        self.choosing() != Choosing::Nothing
    }

    pub fn takes_number(&self) -> bool {
        matches!(self.kind, Cage | Xv)
    }

    /// It has all that its rule can take.
    pub fn is_full(&self) -> bool {
        self.takes_cells() && self.cells.len() == self.most_cells() && !self.takes_number()
    }

    /// Adds the cell, or takes it out again. A line is cut off there.
    pub fn tap(&mut self, cell: Cell) {
        match self.cells.iter().position(|&it| it == cell) {
            Some(index) if self.is_line() => self.cells.truncate(index),
            Some(index) => _ = self.cells.remove(index),
            None => self.drag(cell),
        }
    }

    /// What is drawn must say what the rule means. So a line takes the cells that it passes, and a
    /// dot lies between neighbours.
    pub fn drag(&mut self, cell: Cell) {
        let most = self.most_cells();
        let added = match self.cells.last() {
            Some(&last) if self.is_line() => straight_line(self.shape, last, cell),
            Some(&last) if most == 2 && !self.shape.neighbours(last).contains(cell) => {
                self.cells.clear();
                vec![cell]
            }
            _ => vec![cell],
        };
        if self.cells.len() < most && !added.iter().any(|it| self.cells.contains(it)) {
            self.cells.extend(added);
        }
    }

    /// A third digit starts the number again.
    pub fn type_digit(&mut self, digit: usize) {
        let before = self.number.filter(|&it| it < 10).unwrap_or(0);
        self.number = Some(10 * before + digit).filter(|&it| it > 0 && self.takes_number());
    }

    pub fn untype_digit(&mut self) {
        self.number = self.number.map(|it| it / 10).filter(|&it| it > 0);
    }

    /// Whether anything is drawn or typed that the draft does not have yet.
    pub fn is_started(&self) -> bool {
        self.takes_cells() && (!self.cells.is_empty() || self.number.is_some())
    }

    /// Whether it is a whole rule, and more than a stray tap on one cell.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_started() && self.is_ready() && (self.cells.len() > 1 || self.number.is_some())
    }

    /// Takes back the last digit of the number, or else the last cell.
    pub fn undo(&mut self) {
        if self.number.is_some() {
            self.untype_digit();
        } else {
            self.cells.pop();
        }
    }

    pub fn is_ready(&self) -> bool {
        let fewest = match self.kind {
            Region => return self.cells.len() == self.shape.digits().len(),
            Cage | Odd | Even => 1,
            _ => 2 * usize::from(self.takes_cells()),
        };
        self.cells.len() >= fewest
    }

    /// The puzzle with the rule. A cage or region takes the place of those that it overlaps, and a rule
    /// that is there already goes.
    pub fn draw(&self, sudoku: &Sudoku) -> Result<Sudoku, SetupError> {
        let shape = sudoku.shape();
        let Some(rule) = self.rule() else {
            let cell = self.cells.first().map(|cell| cell.number());
            return Err(SetupError::Rule(self.kind, RuleFault::Details { cell }, shape));
        };
        let is_overlapped = |other: &Rule| {
            matches!(self.kind, Cage | Region)
                && other.kind() == self.kind
                && other.reach(shape).meets(rule.reach(shape))
        };
        let mut rules = sudoku.variant().rules().to_vec();
        let switches_off = !self.takes_cells() && rules.contains(&rule);
        rules.retain(|other| !is_overlapped(other) && *other != rule);
        if !switches_off {
            rules.push(rule);
        }
        Ok(Sudoku::new(Variant::new(shape, rules)?, *sudoku.board()))
    }

    /// The puzzle without this kind's rules in the pen's cells.
    pub fn erase(&self, sudoku: &Sudoku) -> Result<Sudoku, SetupError> {
        let (shape, cells) = (sudoku.shape(), CellSet::from_iter(self.cells.iter().copied()));
        let is_hit = |it: &&Rule| {
            it.kind() == self.kind && (!self.takes_cells() || it.reach(shape).meets(cells))
        };
        let rules = sudoku.variant().rules().iter().filter(|it| !is_hit(it)).cloned().collect();
        Ok(Sudoku::new(Variant::new(shape, rules)?, *sudoku.board()))
    }
}

/// The cells after `from` on the way to `to`. None, if no row, column or diagonal joins the two.
fn straight_line(shape: Shape, from: Cell, to: Cell) -> Vec<Cell> {
    let place = |cell| [shape.spot(cell).x, shape.spot(cell).y].map(|it| it as isize);
    let step = |a, b| [0, 1].map(|axis| place(b)[axis] - place(a)[axis]);
    // Places across count half cells.
    let touches = |it: Cell| it != from && matches!(step(from, it), [-2..=2, -1..=1]);
    let ray = |next: Cell| {
        let further =
            |&at: &Cell| shape.cells().iter().find(|&it| step(at, it) == step(from, next));
        let mut cells = Vec::from_iter(std::iter::successors(Some(next), further));
        cells.truncate(cells.iter().position(|&it| it == to)? + 1);
        Some(cells)
    };
    shape.cells().filter(touches).iter().find_map(ray).unwrap_or_default()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    fn pen(kind: RuleKind, cells: &[usize], digits: &[usize]) -> Pen {
        let mut pen = Pen::new(Shape::Square4, kind);
        cells.iter().for_each(|&it| pen.tap(Shape::Square4.cell(it).unwrap()));
        digits.iter().for_each(|&it| pen.type_digit(it));
        pen
    }

    #[test]
    fn a_line_or_a_dot_never_skips_a_cell() {
        let chosen =
            |kind, taps| Vec::from_iter(pen(kind, taps, &[]).cells.iter().map(|it| it.number()));
        assert_eq!(chosen(Thermometer, &[4, 12, 2]), [4, 8, 12, 7, 2]);
        assert_eq!(chosen(Whisper, &[1, 7, 3]), [1, 2, 3]);
        assert_eq!(chosen(Arrow, &[2, 3, 1]), [2, 3]);
        assert_eq!(chosen(Thermometer, &[1, 4, 3]), [1, 2]);
        assert_eq!(chosen(Difference, &[1, 6, 7]), [6, 7]);
    }

    #[test]
    fn a_sum_loses_its_last_digit_and_keeps_its_cells() {
        let mut typed = pen(Cage, &[1, 2], &[1, 2]);
        typed.untype_digit();
        assert_eq!(typed, pen(Cage, &[1, 2], &[1]));
    }

    #[test]
    fn undo_takes_back_the_sum_and_then_the_cells() {
        let mut cage = pen(Cage, &[1, 2], &[7]);
        for expected in [pen(Cage, &[1, 2], &[]), pen(Cage, &[1], &[]), pen(Cage, &[], &[])] {
            assert!(cage.is_started());
            cage.undo();
            assert_eq!(cage, expected);
        }
        assert!(!cage.is_started());
    }

    #[test]
    fn a_stray_tap_or_half_a_region_is_not_worth_keeping() {
        assert!(pen(Cage, &[1], &[3]).is_worth_keeping());
        assert!(pen(Thermometer, &[1, 2], &[]).is_worth_keeping());
        assert!(!pen(Cage, &[1], &[]).is_worth_keeping());
        assert!(!pen(Region, &[1, 2], &[]).is_worth_keeping());
        assert!(!pen(AntiKing, &[1, 2], &[]).is_worth_keeping());
    }

    #[test]
    fn rules_are_drawn_replaced_and_erased() {
        let rules = |sudoku: &Sudoku| sudoku.to_string()[16..].to_owned();
        let pens = [
            pen(Cage, &[1, 2], &[3]),
            pen(Cage, &[2, 3, 9, 4, 9, 7], &[1, 0]),
            pen(Arrow, &[16, 15, 14], &[]),
            pen(AntiKing, &[], &[]),
        ];
        let drawn = pens
            .iter()
            .fold(crate::testing::sudoku(&".".repeat(16)), |it, pen| pen.draw(&it).unwrap());
        assert_eq!(rules(&drawn), "_antiking_arrow.16161514.1_cage.02030407.10");
        let erased = pen(Cage, &[3], &[]).erase(&pens[3].draw(&drawn).unwrap()).unwrap();
        assert_eq!(rules(&erased), "_arrow.16161514.1");
        assert!(pen(Region, &[1, 2], &[]).draw(&drawn).is_err());
    }
}
