//! A puzzle's [line](super::line) in about a quarter of the characters, for a QR code.
//!
//! The clues come first. Each kind of rule follows as `_`, its name, `.` and all its rules. Each
//! such part is a run of bits, six to a character, and holds counts and lists of numbers:
//!
//! | Part | What it holds, in order |
//! |---|---|
//! | Clues | The count of cells, the count of clues, the steps from clue to clue, the digits |
//! | Rules | The count of rules, their counts of cells, the steps from cell to cell, their counts of numbers, the numbers |
//!
//! A step is how far a cell comes after the one before, going round from the last cell to the
//! first. A rule's first cell steps from the first cell of the rule before. A list is its least
//! value, a width, and then in so many bits how far each value lies above the least.
//!
//! Short lines are printed, so what this file reads must never change.

use crate::rules::{Cell, FlatRule, MAX_RULES, Shape, Sudoku};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-~";
const SYMBOL_BITS: usize = 6;
const COUNT_BITS: usize = 9;
const LEAST_BITS: usize = 6;
const WIDTH_BITS: usize = 3;
/// No QR code holds more characters.
const LONGEST: usize = 3000;

/// `None` if a number is too large for it, which no puzzle with a solution has.
pub fn write(sudoku: &Sudoku) -> Option<String> {
    let mut text = write_clues(sudoku)?;
    let all_rules: Vec<_> = sudoku.variant().rules().iter().map(FlatRule::from).collect();
    for rules in all_rules.chunk_by(|one, next| one.kind == next.kind) {
        text += &format!("_{}.{}", rules[0].kind.name(), write_rules(rules, sudoku.shape())?);
    }
    Some(text)
}

/// The line, whose rules are still to be checked. `None` if the text is damaged.
pub fn expand(text: &str) -> Option<String> {
    if text.len() > LONGEST {
        return None;
    }
    let mut parts = text.split('_');
    let mut line = read_clues(parts.next()?)?;
    let cell_count = line.len();
    let mut rule_count = 0;
    for part in parts {
        let (name, symbols) = part.split_once('.')?;
        let rules = read_rules(symbols, cell_count)?;
        rule_count += rules.len();
        if rules.is_empty() || rule_count > MAX_RULES {
            return None;
        }
        for details in rules {
            line += &format!("_{name}{details}");
        }
    }
    Some(line)
}

fn write_clues(sudoku: &Sudoku) -> Option<String> {
    let board = sudoku.board();
    let cells: Vec<_> = board.filled().iter().map(Cell::number).collect();
    let digits = board.filled().iter().filter_map(|cell| Some(board.get(cell)?.value()));
    let mut bits = BitWriter::default();
    bits.number(sudoku.shape().cell_count(), COUNT_BITS)?;
    bits.number(cells.len(), COUNT_BITS)?;
    bits.list(steps(1, &cells, sudoku.shape().cell_count()))?;
    bits.list(digits)?;
    Some(bits.into_text())
}

fn read_clues(symbols: &str) -> Option<String> {
    let mut bits = BitReader::new(symbols)?;
    let cell_count = Shape::with_cell_count(bits.number(COUNT_BITS)?)?.cell_count();
    let clue_count = bits.number(COUNT_BITS)?;
    let cells = walk(1, bits.list(clue_count)?, cell_count);
    let mut line = vec!['0'; cell_count];
    for (cell, digit) in cells.into_iter().zip(bits.list(clue_count)?) {
        line[cell - 1] = char::from_digit(digit.try_into().ok()?, 10)?;
    }
    Some(String::from_iter(line))
}

fn write_rules(rules: &[FlatRule], shape: Shape) -> Option<String> {
    let mut all_steps = Vec::new();
    let mut start = 1;
    for rule in rules {
        all_steps.extend(steps(start, &rule.cells, shape.cell_count()));
        start = rule.cells.first().copied().unwrap_or(start);
    }
    let mut bits = BitWriter::default();
    bits.number(rules.len(), COUNT_BITS)?;
    bits.list(rules.iter().map(|rule| rule.cells.len()))?;
    bits.list(all_steps)?;
    bits.list(rules.iter().map(|rule| rule.numbers.len()))?;
    bits.list(rules.iter().flat_map(|rule| rule.numbers.clone()))?;
    Some(bits.into_text())
}

/// For each rule, what follows its name in the line.
fn read_rules(symbols: &str, cell_count: usize) -> Option<Vec<String>> {
    let mut bits = BitReader::new(symbols)?;
    let rule_count = bits.number(COUNT_BITS)?;
    let cell_counts = bits.list(rule_count)?;
    let mut all_steps = bits.list(cell_counts.iter().sum())?.into_iter();
    let number_counts = bits.list(rule_count)?;
    let mut numbers = bits.list(number_counts.iter().sum())?.into_iter();

    let mut rules = Vec::new();
    let mut start = 1;
    for (step_count, number_count) in cell_counts.into_iter().zip(number_counts) {
        let cells = walk(start, all_steps.by_ref().take(step_count), cell_count);
        let mut details = String::new();
        if let Some(&first) = cells.first() {
            start = first;
            details.push('.');
        }
        for cell in cells {
            details += &format!("{cell:02}");
        }
        for number in numbers.by_ref().take(number_count) {
            details += &format!(".{number}");
        }
        rules.push(details);
    }
    Some(rules)
}

/// The steps that lead from `start` through the cells, which count from 1.
fn steps(start: usize, cells: &[usize], cell_count: usize) -> Vec<usize> {
    let before = std::iter::once(&start).chain(cells);
    before.zip(cells).map(|(from, to)| (to + cell_count - from) % cell_count).collect()
}

/// The cells that the steps lead through.
fn walk(start: usize, steps: impl IntoIterator<Item = usize>, cell_count: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    let mut cell = start;
    for step in steps {
        cell = (cell - 1 + step) % cell_count + 1;
        cells.push(cell);
    }
    cells
}

/// Numbers are written with their lowest bit first.
#[derive(Default)]
struct BitWriter(Vec<bool>);

impl BitWriter {
    /// `None` if the value does not fit.
    fn number(&mut self, value: usize, width: usize) -> Option<()> {
        self.0.extend(bits_of(value, width));
        if value >> width == 0 { Some(()) } else { None }
    }

    fn list(&mut self, values: impl IntoIterator<Item = usize>) -> Option<()> {
        let values = Vec::from_iter(values);
        let least = values.iter().copied().min().unwrap_or(0).min((1 << LEAST_BITS) - 1);
        let spread = values.iter().map(|value| value - least).max().unwrap_or(0);
        let width = (usize::BITS - spread.leading_zeros()) as usize;
        self.number(least, LEAST_BITS)?;
        self.number(width, WIDTH_BITS)?;
        for value in values {
            self.number(value - least, width)?;
        }
        Some(())
    }

    fn into_text(self) -> String {
        self.0.chunks(SYMBOL_BITS).map(|bits| char::from(ALPHABET[value_of(bits)])).collect()
    }
}

struct BitReader {
    bits: Vec<bool>,
    position: usize,
}

impl BitReader {
    fn new(symbols: &str) -> Option<Self> {
        let mut bits = Vec::new();
        for symbol in symbols.bytes() {
            let value = ALPHABET.iter().position(|&known| known == symbol)?;
            bits.extend(bits_of(value, SYMBOL_BITS));
        }
        Some(Self { bits, position: 0 })
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        let bits = self.bits.get(self.position..self.position + width)?;
        self.position += width;
        Some(value_of(bits))
    }

    fn list(&mut self, count: usize) -> Option<Vec<usize>> {
        let least = self.number(LEAST_BITS)?;
        let width = self.number(WIDTH_BITS)?;
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(least + self.number(width)?);
        }
        Some(values)
    }
}

fn bits_of(value: usize, width: usize) -> impl Iterator<Item = bool> {
    (0..width).map(move |place| (value >> place) & 1 == 1)
}

fn value_of(bits: &[bool]) -> usize {
    bits.iter().enumerate().map(|(place, &bit)| usize::from(bit) << place).sum()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::line;
    use crate::testing::{any_variant_puzzle, seeded, sudoku};

    const LINE: &str = "1004001002004003_antiknight_cage.0203.5_cage.0506.7_thermo.1615";
    /// Printed codes must keep their meaning, so never edit this.
    const SHORT: &str = "QwAAi~PQMt_antiknight.BAAAAAAA_cage.CQABCkAUIE_thermo.BQAPAAAA";

    #[test]
    fn a_short_line_gives_its_puzzle_for_good() {
        assert_eq!(expand(SHORT).as_deref(), Some(LINE));
        assert_eq!(write(&sudoku(LINE)).as_deref(), Some(SHORT));
    }

    #[test]
    fn one_that_is_cut_inside_a_part_is_refused() {
        for (end, symbol) in SHORT.char_indices() {
            assert!(symbol == '_' || expand(&SHORT[..end]).is_none(), "{end}");
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn any_puzzle_leads_back(puzzle in any_variant_puzzle(&Shape::LAYOUTS)) {
            let expanded = expand(&write(puzzle.sudoku()).unwrap()).unwrap();
            prop_assert_eq!(line::parse(&expanded), Some(puzzle.sudoku().clone()));
        }

        #[test]
        fn a_damaged_one_is_refused_or_keeps_its_board(
            at in 2..SHORT.len(),
            junk in "[A-Za-z0-9_.~é-]{0,9}",
        ) {
            if let Some(line) = expand(&format!("{}{junk}{}", &SHORT[..at], &SHORT[at + 1..])) {
                prop_assert_eq!(line.split('_').next().map(str::len), Some(16));
            }
        }
    }
}
