//! Counts some digits in a group. If separate pieces of it need them all, the rest has none.

use serde::{Deserialize, Serialize};

use super::pieces::{Part, Piece};
use super::{Argument, Bond, Half, add_if_new, alternation, subsets};
use crate::engine::logic::search::{Flow, PatternSearch};
use crate::engine::logic::{Grid, Step, Technique};
use crate::rules::{CellSet, DigitSet, Group};

/// No more digits than this are counted at once, unless they are a half.
const MOST_DIGITS: usize = 4;

/// Separate parts of a group, each of which holds some of the digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub group: Group,
    pub digits: DigitSet,
    /// The half of which the digits are all that the group has left, if they are told as that.
    pub half: Option<Half>,
    pub shares: Vec<Share>,
}

/// Some cells of a group, and how many of the counted digits they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub bond: Bond,
    pub cells: CellSet,
    /// The least that they hold. For the target of a count, it is the most.
    pub amount: usize,
}

impl Count {
    /// The parts and single cells, outside `avoided`, that between them need most of the digits.
    pub(super) fn new(
        grid: &Grid,
        group: Group,
        digits: DigitSet,
        parts: &[Part],
        avoided: CellSet,
    ) -> Self {
        let open = (group.cells & grid.open()) - avoided;
        let confined = open.filter(|cell| grid.candidates(cell).is_subset(digits));
        let mut useful = Vec::new();
        for part in parts.iter().filter(|part| part.cells.is_subset(open)) {
            let amount = part.least(digits);
            if amount > (part.cells & confined).len() {
                useful.push(Share { bond: part.piece.bond, cells: part.cells, amount });
            }
        }
        let (mut shares, _) = best_packing(&useful, confined, CellSet::EMPTY);
        for cell in confined - cells_of(&shares) {
            shares.push(Share { bond: Bond::Cell(cell), cells: CellSet::of(cell), amount: 1 });
        }
        Self { group, digits, half: None, shares }
    }

    pub fn total(&self) -> usize {
        self.shares.iter().map(|share| share.amount).sum()
    }

    pub fn cells(&self) -> CellSet {
        cells_of(&self.shares)
    }
}

fn cells_of(shares: &[Share]) -> CellSet {
    shares.iter().flat_map(|share| share.cells).collect()
}

/// The separate shares that add most to what the `confined` cells hold alone, and what they add.
fn best_packing(shares: &[Share], confined: CellSet, taken: CellSet) -> (Vec<Share>, usize) {
    let mut best = (Vec::new(), 0);
    for (index, share) in shares.iter().enumerate() {
        if share.cells.meets(taken) {
            continue;
        }
        let (mut chosen, rest) = best_packing(&shares[index + 1..], confined, taken | share.cells);
        let gain = rest + share.amount - (share.cells & confined).len();
        if gain > best.1 {
            chosen.insert(0, *share);
            best = (chosen, gain);
        }
    }
    best
}

pub fn high_and_low(search: &mut PatternSearch) -> Flow {
    by_halves(search, Technique::HighAndLow, Half::Low)
}

pub fn odd_and_even(search: &mut PatternSearch) -> Flow {
    by_halves(search, Technique::OddAndEven, Half::Odd)
}

/// Counts a half and its opposite, where pairs hold one of each.
fn by_halves(search: &mut PatternSearch, technique: Technique, first: Half) -> Flow {
    let grid = search.grid;
    let tables = grid.tables();
    let mut pieces = Piece::pairs(grid);
    pieces.retain(|piece| matches!(piece.bond, Bond::Pair(a, b) if first.splits(tables, a, b)));
    let mut steps = Vec::new();
    for &group in tables.groups() {
        let parts = parts_in(&pieces, group);
        for half in [first, first.opposite()] {
            let digits = half.digits(tables) & grid.digits_in(group.cells & grid.open());
            let count = Count::new(grid, group, digits, &parts, CellSet::EMPTY);
            if let Some(step) = use_up(grid, technique, Count { half: Some(half), ..count }) {
                add_if_new(&mut steps, step);
            }
        }
    }
    steps.extend(alternation::find(grid, technique, first, &pieces));
    search.offer_all(steps)
}

/// Counts any few digits, in pieces of any sort.
pub fn used_up(search: &mut PatternSearch) -> Flow {
    let grid = search.grid;
    let pieces = Piece::all(grid);
    let mut steps = Vec::new();
    for size in 1..=MOST_DIGITS {
        for &group in grid.tables().groups().iter().filter(|group| group.cells.len() > 2) {
            let parts = parts_in(&pieces, group);
            if parts.is_empty() {
                continue;
            }
            for digits in subsets(grid.digits_in(group.cells & grid.open()), size) {
                let count = Count::new(grid, group, digits, &parts, CellSet::EMPTY);
                let spare = size.saturating_sub(count.total());
                if let Some(step) = use_up(grid, Technique::UsedUpDigits, count) {
                    add_if_new(&mut steps, step);
                }
                for part in parts.iter().filter(|part| part.most(digits) > spare.max(1)) {
                    let others = Count::new(grid, group, digits, &parts, part.cells);
                    if let Some(step) = limit(others, part) {
                        add_if_new(&mut steps, step);
                    }
                }
            }
        }
    }
    search.offer_all(steps)
}

pub(super) fn parts_in(pieces: &[Piece], group: Group) -> Vec<Part<'_>> {
    pieces.iter().filter_map(|piece| piece.part(group.cells)).collect()
}

/// Takes the digits from the rest of the group, if the count needs them all.
fn use_up(grid: &Grid, technique: Technique, count: Count) -> Option<Step> {
    let is_naked_subset = count.shares.iter().all(|share| matches!(share.bond, Bond::Cell(_)));
    if count.total() != count.digits.len() || is_naked_subset {
        return None;
    }
    let eliminate = grid.existing(count.group.cells - count.cells(), count.digits);
    Some(Step { eliminate, ..step(technique, count, None) })
}

/// Rules out the ways of a part that need more of the digits than the `others` leave it.
fn limit(others: Count, part: &Part) -> Option<Step> {
    let room = others.digits.len().checked_sub(others.total())?;
    if room == 0 || part.most(others.digits) <= room {
        return None;
    }
    let eliminate = part.needing_more(others.digits, room);
    let target = Share { bond: part.piece.bond, cells: part.cells, amount: room };
    Some(Step { eliminate, ..step(Technique::UsedUpDigits, others, Some(target)) })
}

fn step(technique: Technique, count: Count, target: Option<Share>) -> Step {
    let cells = count.cells() | cells_of(target.as_slice());
    let groups = vec![count.group];
    let digits = count.digits;
    let rating = technique.rating().plus(count.shares.len() + target.as_slice().len() - 1);
    Step { groups, rating, ..Argument::UsesUp { count, target }.step(technique, cells, digits) }
}
