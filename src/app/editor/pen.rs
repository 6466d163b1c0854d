//! Drawing a rule: its cells one by one, and its number.

use crate::rules::{
    Cell, CellSet, MAX_CELLS, Rule, RuleFault, RuleKind, SetupError, Shape, Sudoku,
    USUAL_DIFFERENCE, USUAL_FACTOR, Variant, cell_numbers, usual_gap,
};
use RuleKind::{
    AntiKing, AntiKnight, Arrow, Cage, Candidates, Difference, Disjoint, Even, ExtraRegion,
    FallingDiagonal, LittleKiller, Maximum, Minimum, NoBoxes, NoRatio, NoXv, NonConsecutive, Odd,
    Palindrome, Quadruple, Ratio, Region, Renban, RisingDiagonal, Thermometer, Whisper, Xv,
};

/// The sum of an X, which an XV pair has unless another is typed.
const X_SUM: usize = 10;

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
            Xv => Rule::Xv { cells: cells.try_into().ok()?, sum: self.number.unwrap_or(X_SUM) },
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
        let mut kinds = vec![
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
        if shape.side().is_some() {
            kinds.extend([
                Region,
                FallingDiagonal,
                RisingDiagonal,
                AntiKnight,
                AntiKing,
                NonConsecutive,
            ]);
        }
        kinds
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

    /// Whether the rule can take no further cell or number.
    pub fn is_full(&self) -> bool {
        self.takes_cells() && self.cells.len() == self.most_cells() && !self.takes_number()
    }

    /// Adds the cell, or takes it out again. A line is cut off there.
    pub fn tap(&mut self, cell: Cell) {
        match self.cells.iter().position(|&chosen| chosen == cell) {
            Some(index) if self.is_line() => self.cells.truncate(index),
            Some(index) => {
                self.cells.remove(index);
            }
            None => self.drag(cell),
        }
    }

    /// Adds a cell. A line also takes the cells on the way to it. A dot lies between neighbours, so
    /// it starts again at a cell that is no neighbour of its first.
    pub fn drag(&mut self, cell: Cell) {
        let is_dot = self.choosing() == Choosing::Neighbours;
        let added = match self.cells.last() {
            Some(&last) if self.is_line() => straight_line(self.shape, last, cell),
            Some(&last) if is_dot && !self.shape.neighbours(last).contains(cell) => {
                self.cells.clear();
                vec![cell]
            }
            _ => vec![cell],
        };
        let crosses_itself = added.iter().any(|new| self.cells.contains(new));
        if self.cells.len() < self.most_cells() && !crosses_itself {
            self.cells.extend(added);
        }
    }

    /// A third digit starts the number again.
    pub fn type_digit(&mut self, digit: usize) {
        let number = match self.number {
            Some(tens) if tens < 10 => 10 * tens + digit,
            _ => digit,
        };
        self.number = if number > 0 && self.takes_number() { Some(number) } else { None };
    }

    pub fn untype_digit(&mut self) {
        self.number = match self.number {
            Some(number) if number >= 10 => Some(number / 10),
            _ => None,
        };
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
        match self.kind {
            Region => self.cells.len() == self.shape.digits().len(),
            Cage | Odd | Even => !self.cells.is_empty(),
            _ => !self.takes_cells() || self.cells.len() >= 2,
        }
    }

    /// The puzzle with the rule added. A cage or region replaces those that it overlaps. Drawing a
    /// rule for the whole board a second time removes it.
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
        let shape = sudoku.shape();
        let cells: CellSet = self.cells.iter().copied().collect();
        let is_erased = |rule: &Rule| {
            rule.kind() == self.kind && (!self.takes_cells() || rule.reach(shape).meets(cells))
        };
        let mut rules = sudoku.variant().rules().to_vec();
        rules.retain(|rule| !is_erased(rule));
        Ok(Sudoku::new(Variant::new(shape, rules)?, *sudoku.board()))
    }
}

/// The cells after `from` on the way to `to`. It is empty if no row, column or diagonal joins the two.
fn straight_line(shape: Shape, from: Cell, to: Cell) -> Vec<Cell> {
    for next in shape.cells() {
        let step = offset(shape, from, next);
        let touches = next != from && matches!(step, [-2..=2, -1..=1]);
        if touches && let Some(cells) = walk(shape, next, step, to) {
            return cells;
        }
    }
    Vec::new()
}

/// How far `to` lies from `from`: across in half cells, and down in rows.
fn offset(shape: Shape, from: Cell, to: Cell) -> [isize; 2] {
    let start = shape.spot(from);
    let end = shape.spot(to);
    [end.x as isize - start.x as isize, end.y as isize - start.y as isize]
}

/// The cells from `first` to `last` in equal steps, or `None` if those steps miss `last`.
fn walk(shape: Shape, first: Cell, step: [isize; 2], last: Cell) -> Option<Vec<Cell>> {
    let mut cells = vec![first];
    let mut current = first;
    while current != last {
        current = shape.cells().iter().find(|&cell| offset(shape, current, cell) == step)?;
        cells.push(current);
    }
    Some(cells)
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;

    fn pen(kind: RuleKind, cells: &[usize], digits: &[usize]) -> Pen {
        let mut pen = Pen::new(Shape::Square4, kind);
        for &number in cells {
            pen.tap(Shape::Square4.cell(number).unwrap());
        }
        for &digit in digits {
            pen.type_digit(digit);
        }
        pen
    }

    #[test]
    fn a_line_or_a_dot_never_skips_a_cell() {
        let chosen = |kind, taps| {
            pen(kind, taps, &[]).cells.iter().map(|cell| cell.number()).collect::<Vec<_>>()
        };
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
        let mut drawn = crate::testing::sudoku(&".".repeat(16));
        for pen in &pens {
            drawn = pen.draw(&drawn).unwrap();
        }
        assert_eq!(rules(&drawn), "_antiking_arrow.16161514.1_cage.02030407.10");
        let erased = pen(Cage, &[3], &[]).erase(&pens[3].draw(&drawn).unwrap()).unwrap();
        assert_eq!(rules(&erased), "_arrow.16161514.1");
        assert!(pen(Region, &[1, 2], &[]).draw(&drawn).is_err());
    }
}
