//! Drawing a rule: its cells one by one, and its number.

use crate::formats::fpuzzles::usual_number;
use crate::rules::{Cell, CellSet, Rule, RuleKind, SetupError, Shape, Sudoku, Variant};
use RuleKind::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Pen {
    pub kind: RuleKind,
    /// In the order in which they were chosen.
    pub cells: Vec<Cell>,
    pub number: Option<usize>,
}

impl Pen {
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

    pub fn new(kind: RuleKind) -> Self {
        Self { kind, cells: Vec::new(), number: None }
    }

    pub fn takes_cells(&self) -> bool {
        *self.kind.cell_count().end() > 0
    }

    pub fn takes_number(&self) -> bool {
        matches!(self.kind, Cage | Xv)
    }

    /// It has all that its rule can take.
    pub fn is_full(&self) -> bool {
        self.takes_cells()
            && self.cells.len() == *self.kind.cell_count().end()
            && !self.takes_number()
    }

    /// Adds the cell, or takes it out again.
    pub fn tap(&mut self, cell: Cell) {
        if self.cells.contains(&cell) {
            self.cells.retain(|&it| it != cell)
        } else {
            self.drag(cell)
        }
    }

    pub fn drag(&mut self, cell: Cell) {
        if !self.cells.contains(&cell) && self.cells.len() < *self.kind.cell_count().end() {
            self.cells.push(cell);
        }
    }

    /// A third digit starts the number again.
    pub fn type_digit(&mut self, digit: usize) {
        let before = self.number.filter(|&it| it < 10).unwrap_or(0);
        self.number = Some(10 * before + digit).filter(|&it| it > 0 && self.takes_number());
    }

    pub fn is_ready(&self) -> bool {
        let fewest = match self.kind {
            Cage | Odd | Even => 1,
            _ => 2 * usize::from(self.takes_cells()),
        };
        self.cells.len() >= fewest
    }

    /// The puzzle with the rule. A cage or region takes the place of those that it overlaps, and a rule
    /// that is there already goes.
    pub fn draw(&self, sudoku: &Sudoku) -> Result<Sudoku, SetupError> {
        let (shape, cells) = (sudoku.shape(), self.cells.iter().copied());
        let rule = match self.kind {
            Arrow => Rule::on(Arrow, self.cells.first().copied().into_iter().chain(cells), [1]),
            Xv => Rule::on(Xv, cells, [self.number.unwrap_or(10)]),
            kind => Rule::on(kind, cells, self.number.or(usual_number(kind, shape))),
        };
        let is_replaced = |it: &Rule| {
            it.kind == rule.kind
                && matches!(it.kind, Cage | Region)
                && it.reach(shape).meets(rule.reach(shape))
        };
        let is_there = !self.takes_cells() && sudoku.variant().rules().contains(&rule);
        let kept =
            sudoku.variant().rules().iter().filter(|&it| !is_replaced(it) && *it != rule).cloned();
        let rules = kept.chain((!is_there).then(|| rule.clone())).collect();
        Ok(Sudoku::new(Variant::new(shape, rules)?, *sudoku.board()))
    }

    /// The puzzle without this kind's rules in the pen's cells.
    pub fn erase(&self, sudoku: &Sudoku) -> Result<Sudoku, SetupError> {
        let (shape, cells) = (sudoku.shape(), CellSet::from_iter(self.cells.iter().copied()));
        let is_hit = |it: &&Rule| {
            it.kind == self.kind && (!self.takes_cells() || it.reach(shape).meets(cells))
        };
        let rules = sudoku.variant().rules().iter().filter(|it| !is_hit(it)).cloned().collect();
        Ok(Sudoku::new(Variant::new(shape, rules)?, *sudoku.board()))
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn rules_are_drawn_replaced_and_erased() {
    let pen = |kind, cells: &[usize], digits: &[usize]| {
        let mut pen = Pen::new(kind);
        cells.iter().for_each(|&it| pen.tap(Shape::Square4.cell(it).unwrap()));
        digits.iter().for_each(|&it| pen.type_digit(it));
        pen
    };
    let rules = |sudoku: &Sudoku| sudoku.to_string()[16..].to_owned();
    let pens = [
        pen(Cage, &[1, 2], &[3]),
        pen(Cage, &[2, 3, 9, 4, 9, 7], &[1, 0]),
        pen(Arrow, &[16, 15, 14], &[]),
        pen(AntiKing, &[], &[]),
    ];
    let drawn =
        pens.iter().fold(crate::testing::sudoku(&".".repeat(16)), |it, pen| pen.draw(&it).unwrap());
    assert_eq!(rules(&drawn), "_antiking_arrow.16161514.1_cage.02030407.10");
    let erased = pen(Cage, &[3], &[]).erase(&pens[3].draw(&drawn).unwrap()).unwrap();
    assert_eq!(rules(&erased), "_arrow.16161514.1");
    assert!(pen(Region, &[1, 2], &[]).draw(&drawn).is_err());
}
