//! Random puzzles under any mix of rules.

use proptest::prelude::*;

use super::{minimal, naive};
use crate::engine::random::Random;
use crate::engine::solve::{Puzzle, solutions};
use crate::rules::{Board, Cell, FlatRule, Rule, RuleKind, Shape, Sudoku, Variant, cell_numbers};
use RuleKind::*;

const WHOLE_BOARD: [RuleKind; 6] =
    [FallingDiagonal, RisingDiagonal, AntiKnight, AntiKing, Disjoint, NoBoxes];

/// Each has a few kinds of rule, and few clues.
pub fn any_variant_puzzle(shapes: &'static [Shape]) -> impl Strategy<Value = Puzzle> {
    let whole = prop::sample::subsequence(&WHOLE_BOARD[..], 0..=2);
    let pieces = prop::sample::subsequence(&RuleKind::ALL[..], 1..=5);
    let parts = (prop::sample::select(shapes), whole, pieces, any::<u64>());
    parts.no_shrink().prop_filter_map("no such board", |(shape, whole, pieces, seed)| {
        let (mut rules, mut random) = (
            Vec::from_iter(whole.into_iter().filter_map(|kind| rule_on(kind, [], []))),
            Random::new(seed),
        );
        let solved = any_solved(&Variant::new(shape, rules.clone()).ok()?, &mut random)?;
        for kind in pieces.into_iter().flat_map(|kind| [kind; 5]) {
            let holds = |rules: &Vec<Rule>| {
                let variant = Variant::new(shape, rules.clone());
                variant.is_ok_and(|it| !naive::solutions(Sudoku::new(it, solved), 1).is_empty())
            };
            let mut tries =
                (0..12).map(|_| [rules.clone(), propose(kind, &solved, &mut random)].concat());
            rules = tries.find(holds).unwrap_or(rules);
        }
        let mut order = random.shuffled(shape.cells());
        // With still fewer clues, a large board would take too long.
        order.truncate(if order.len() > 31 { order.len() * 4 / 5 } else { order.len() });
        Some(minimal(Sudoku::new(Variant::new(shape, rules).ok()?, solved), order))
    })
}

fn any_solved(variant: &Variant, random: &mut Random) -> Option<Board> {
    let (shape, mut board) = (variant.shape(), Board::empty(variant.shape()));
    for (cell, digit) in random.shuffled(shape.cells()).into_iter().zip(shape.digits()).skip(2) {
        board.set(cell, Some(digit));
    }
    solutions(variant.tables(), &board, 1).first
}

/// `None` if the kind takes more or fewer cells or numbers.
fn rule_on(
    kind: RuleKind,
    cells: impl IntoIterator<Item = Cell>,
    numbers: impl IntoIterator<Item = usize>,
) -> Option<Rule> {
    FlatRule { kind, cells: cell_numbers(cells), numbers: Vec::from_iter(numbers) }.to_rule()
}

/// Rules of this kind, which the board may or may not keep.
fn propose(kind: RuleKind, solved: &Board, random: &mut Random) -> Vec<Rule> {
    let (shape, chance) = (solved.shape(), random.number() as usize >> 8);
    let value = |cell: &Cell| solved.get(*cell).unwrap().value();
    let mut line = vec![random.shuffled(shape.cells())[0]];
    for _ in 0..1 + chance % 4 {
        let free = shape.neighbours(line[line.len() - 1]) - line.iter().copied().collect();
        line.extend(random.shuffled(free).pop());
    }
    let (first, two) = ([line[0]], [line[0], line[1]]);
    let one = |cells: &[Cell], numbers: &[usize]| {
        Vec::from_iter(rule_on(kind, cells.iter().copied(), numbers.iter().copied()))
    };
    let dot = |kind, cells: [Cell; 2]| {
        let [low, high] =
            [value(&cells[0]).min(value(&cells[1])), value(&cells[0]).max(value(&cells[1]))];
        rule_on(
            kind,
            cells,
            [match kind {
                Difference => high - low,
                Ratio => high / low,
                _ => high + low,
            }],
        )
    };
    match kind {
        Region => {
            // Each takes one cell of each digit.
            let holders = Vec::from_iter(
                shape.digits().iter().map(|it| random.shuffled(solved.cells_holding(it))),
            );
            (0..holders.len())
                .filter_map(|nth| {
                    rule_on(kind, holders.iter().filter_map(|it| it.get(nth).copied()), [])
                })
                .collect()
        }
        ExtraRegion => {
            let holders = shape
                .digits()
                .iter()
                .filter_map(|it| random.shuffled(solved.cells_holding(it)).pop());
            one(&Vec::from_iter(holders.take(if chance.is_multiple_of(4) { 3 } else { 9 })), &[])
        }
        Cage => one(&line, &[line.iter().map(value).sum()]),
        LittleKiller => {
            let diagonal = rule_on(kind, first, [chance % 4, 0]).unwrap().reach(shape);
            one(&first, &[chance % 4, diagonal.iter().map(|it| value(&it)).sum()])
        }
        Arrow => one(&[&first, &line[..]].concat(), &[1]),
        Thermometer | Renban | Palindrome => one(&line, &[]),
        Whisper => one(&line, &[2 + chance / 4 % 2]),
        Difference | Ratio | Xv => Vec::from_iter(dot(kind, two)),
        NonConsecutive | NoRatio | NoXv => {
            let (mark, numbers) = match kind {
                NonConsecutive => (Difference, [1, 1]),
                NoRatio => (Ratio, [2, 2]),
                _ => (Xv, [5, 10]),
            };
            let pairs =
                shape.cells().iter().flat_map(|a| shape.neighbours(a).iter().map(move |b| [a, b]));
            let is_exact = |[a, b]: &[Cell; 2]| {
                a.index() < b.index()
                    && (mark != Ratio
                        || value(a).max(value(b)).is_multiple_of(value(a).min(value(b))))
            };
            let marks = pairs
                .filter(is_exact)
                .filter_map(|pair| dot(mark, pair))
                .filter(|rule| numbers.contains(&FlatRule::from(rule).numbers[0]));
            marks.chain(rule_on(kind, [], [])).collect()
        }
        Odd | Even | Minimum | Maximum => one(&first, &[]),
        Quadruple => {
            let cells = Vec::from_iter(
                [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .into_iter()
                    .filter_map(|it| shape.offset(line[0], it)),
            );
            one(&cells, &Vec::from_iter(cells.iter().map(value).take(1 + chance % 4)))
        }
        Candidates => one(&first, &two.each_ref().map(value)),
        NoBoxes | FallingDiagonal | RisingDiagonal | Disjoint | AntiKnight | AntiKing => Vec::new(),
    }
}
