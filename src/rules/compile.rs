//! What each rule means: the primitives that it puts in the tables.

use super::{
    Cell, CellSet, Digit, DigitSet, GroupKind, Relation, Rule, RuleKind, Shape, Slant, SumKind,
    Tables,
};

impl Rule {
    /// The rule must have been checked. `all` are the puzzle's rules, since some exempt cells from others.
    pub(super) fn compile(&self, shape: Shape, all: &[Self], tables: &mut Tables) {
        let cells = self.cells_on(shape);
        let reach = self.reach(shape);
        match self {
            Self::NoBoxes => {}
            Self::Region { .. } => tables.add_group(GroupKind::Region, reach),
            Self::FallingDiagonal => tables.add_group(GroupKind::Diagonal(Slant::Falling), reach),
            Self::RisingDiagonal => tables.add_group(GroupKind::Diagonal(Slant::Rising), reach),
            Self::ExtraRegion { .. } => tables.add_group(GroupKind::ExtraRegion, reach),
            Self::Disjoint => add_disjoint_groups(tables),
            Self::AntiKnight => add_moves(shape, GroupKind::KnightMove, (1, 2), tables),
            Self::AntiKing => add_moves(shape, GroupKind::KingMove, (1, 1), tables),
            Self::Cage { sum, .. } => {
                tables.add_cage(reach, sum.unwrap_or(0));
                if let Some(sum) = sum {
                    add_plain_sum(SumKind::Cage, reach, *sum, tables);
                }
            }
            Self::LittleKiller { sum, .. } => {
                add_plain_sum(SumKind::LittleKiller, reach, *sum, tables);
            }
            Self::Arrow { bulb, .. } => {
                let (bulb, line) = cells.split_at(bulb.len());
                add_arrow(bulb, line, tables);
            }
            Self::Thermometer { .. } => add_thermometer(&cells, tables),
            Self::Difference { difference, .. } => {
                add_along(&cells, Relation::Difference(*difference), tables);
            }
            Self::Ratio { factor, .. } => add_along(&cells, Relation::Ratio(*factor), tables),
            Self::Xv { sum, .. } => add_along(&cells, Relation::AddTo(*sum), tables),
            Self::Whisper { gap, .. } => add_along(&cells, Relation::FarApart(*gap), tables),
            Self::NonConsecutive => {
                let dots = marked_by(&[RuleKind::Difference, RuleKind::Ratio], all, shape);
                add_unmarked_neighbours(shape, &dots, Relation::NotConsecutive, tables);
            }
            Self::NoRatio => {
                let dots = marked_by(&[RuleKind::Difference, RuleKind::Ratio], all, shape);
                add_unmarked_neighbours(shape, &dots, Relation::NotDouble, tables);
            }
            Self::NoXv => {
                let letters = marked_by(&[RuleKind::Xv], all, shape);
                add_unmarked_neighbours(shape, &letters, Relation::NotFiveOrTen, tables);
            }
            Self::Renban { .. } => {
                tables.add_group(GroupKind::Renban, reach);
                for pair in pairs_of(reach) {
                    tables.add_pair(pair, Relation::InRunOf(reach.len()));
                }
            }
            Self::Palindrome { .. } => {
                for index in 0..cells.len() / 2 {
                    let mirrored = cells[cells.len() - 1 - index];
                    tables.add_pair([cells[index], mirrored], Relation::Equal);
                }
            }
            Self::Odd { .. } => {
                let odd = shape.digits().filter(|digit| digit.value() % 2 == 1);
                tables.restrict(cells[0], RuleKind::Odd, odd);
            }
            Self::Even { .. } => {
                let even = shape.digits().filter(|digit| digit.value() % 2 == 0);
                tables.restrict(cells[0], RuleKind::Even, even);
            }
            Self::Minimum { .. } => {
                let minimums = marked_by(&[RuleKind::Minimum], all, shape);
                add_extreme(
                    shape,
                    cells[0],
                    &minimums,
                    Relation::Minimum { is_first: true },
                    tables,
                );
            }
            Self::Maximum { .. } => {
                let maximums = marked_by(&[RuleKind::Maximum], all, shape);
                add_extreme(
                    shape,
                    cells[0],
                    &maximums,
                    Relation::Maximum { is_first: true },
                    tables,
                );
            }
            Self::Quadruple { digits, .. } => tables.add_must(reach, as_digits(digits)),
            Self::Candidates { digits, .. } => {
                let allowed = DigitSet::from_iter(as_digits(digits));
                tables.restrict(cells[0], RuleKind::Candidates, allowed);
            }
        }
    }
}

fn as_digits(numbers: &[usize]) -> Vec<Digit> {
    numbers.iter().filter_map(|&number| Digit::new(number)).collect()
}

/// The cells of each rule of these kinds.
fn marked_by(kinds: &[RuleKind], all: &[Rule], shape: Shape) -> Vec<CellSet> {
    all.iter().filter(|rule| kinds.contains(&rule.kind())).map(|rule| rule.reach(shape)).collect()
}

fn pairs_of(cells: CellSet) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    let mut later = cells;
    for first in cells {
        later = later.without(first);
        for second in later {
            pairs.push([first, second]);
        }
    }
    pairs
}

fn add_plain_sum(kind: SumKind, cells: CellSet, total: usize, tables: &mut Tables) {
    tables.add_sum(kind, cells.iter().map(|cell| (cell, 1)), total as i32);
}

/// The line less the bulb's number is zero. The line's first cell is in the bulb, and is not added.
fn add_arrow(bulb: &[Cell], line: &[Cell], tables: &mut Tables) {
    let added = line[1..].iter().map(|&cell| (cell, 1));
    let subtracted = bulb.iter().rev().copied().zip([-1, -10, -100]);
    tables.add_sum(SumKind::Arrow, added.chain(subtracted), 0);
}

fn add_thermometer(line: &[Cell], tables: &mut Tables) {
    for (index, &low) in line.iter().enumerate() {
        for (steps, &high) in (1..).zip(&line[index + 1..]) {
            tables.add_pair([low, high], Relation::Rises(steps));
        }
    }
}

/// Binds each cell to the next.
fn add_along(line: &[Cell], relation: Relation, tables: &mut Tables) {
    for neighbours in line.windows(2) {
        tables.add_pair([neighbours[0], neighbours[1]], relation);
    }
}

fn add_unmarked_neighbours(
    shape: Shape,
    marked: &[CellSet],
    relation: Relation,
    tables: &mut Tables,
) {
    for pair @ [first, second] in pairs_of(shape.cells()) {
        if shape.neighbours(first).contains(second) && !marked.contains(&CellSet::from_iter(pair)) {
            tables.add_pair(pair, relation);
        }
    }
}

/// Binds a minimum or a maximum to each neighbour that is not one of the `alike`.
fn add_extreme(
    shape: Shape,
    cell: Cell,
    alike: &[CellSet],
    relation: Relation,
    tables: &mut Tables,
) {
    for other in shape.neighbours(cell) {
        if !alike.contains(&CellSet::of(other)) {
            tables.add_pair([cell, other], relation);
        }
    }
}

/// Adds a group for each two cells that are so far apart, in rows and columns or the other way round.
fn add_moves(shape: Shape, kind: GroupKind, distance: (usize, usize), tables: &mut Tables) {
    for pair @ [first, second] in pairs_of(shape.cells()) {
        let (row, column) = shape.row_and_column(first);
        let (other_row, other_column) = shape.row_and_column(second);
        let rows = row.abs_diff(other_row);
        let columns = column.abs_diff(other_column);
        if (rows, columns) == distance || (columns, rows) == distance {
            tables.add_group(kind, CellSet::from_iter(pair));
        }
    }
}

fn add_disjoint_groups(tables: &mut Tables) {
    let areas = tables.groups().iter().filter(|group| group.kind.is_area());
    let areas: Vec<CellSet> = areas.map(|group| group.cells).collect();
    for index in 0..tables.digits().len() {
        let cells: CellSet = areas.iter().filter_map(|area| area.iter().nth(index)).collect();
        if cells.len() > 1 {
            tables.add_group(GroupKind::Disjoint, cells);
        }
    }
}
