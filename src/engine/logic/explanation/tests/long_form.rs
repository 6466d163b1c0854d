//! Reads a long form: a line may use only the position and the lines before it.

use super::super::{Claim, Line, Pairing};
use super::sums::ways;
use crate::engine::logic::{Candidate, Detail, Grid, Step};
use crate::rules::{Cell, CellSet, Digit, DigitSet};

/// What the lines so far have shown, under their suppositions.
#[derive(Clone, Default)]
struct Known {
    supposed: Option<(Claim, bool)>,
    holding: Vec<Claim>,
    gone: Vec<Candidate>,
    dead_end: bool,
}

struct Reader<'a> {
    step: &'a Step,
    grid: &'a Grid,
    known: Known,
    outer: Vec<Known>,
    either: Option<[Claim; 2]>,
}

impl Reader<'_> {
    fn digits_left(&self, cell: Cell) -> DigitSet {
        let is_filled_otherwise = |digit| {
            self.known.holding.iter().any(|it| it.cells == CellSet::of(cell) && it.digit != digit)
        };
        self.grid.candidates(cell).filter(|digit| {
            !self.known.gone.contains(&Candidate { cell, digit }) && !is_filled_otherwise(digit)
        })
    }

    fn places_left(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.filter(|cell| self.digits_left(cell).contains(digit))
    }

    fn remove(&mut self, cells: CellSet, digits: DigitSet) {
        let gone = self.grid.existing(cells, digits);
        assert_eq!(
            gone.len(),
            cells.len() * digits.len(),
            "it names a candidate that is not there"
        );
        self.known.gone.extend(gone);
    }

    fn all_differ(&self, cells: CellSet) -> bool {
        self.grid.tables().groups().iter().any(|group| cells.is_subset(group.cells))
    }

    fn clashes(&self, claim: Claim, it: Candidate) -> bool {
        let peers = self.grid.tables().peers(it.cell);
        if claim.digit == it.digit {
            claim.cells.is_subset(peers)
        } else {
            claim.cells == CellSet::of(it.cell)
        }
    }

    fn read(&mut self, line: &Line) {
        let (grid, board, tables) = (self.grid, self.grid.board(), self.grid.tables());
        match *line {
            Line::Summary(_) => panic!("a second short form"),
            Line::Result(ref gone) => assert_eq!(*gone, self.step.eliminate),
            Line::Earlier(ref gone) => {
                assert!(gone.iter().all(|it| {
                    (grid.allowed(it.cell) - grid.candidates(it.cell)).contains(it.digit)
                }));
            }
            Line::Blocks { ref by, cells, group } => {
                assert!(cells.is_subset(group.cells & board.blanks()));
                for it in by {
                    assert!(group.cells.contains(it.cell) && board.get(it.cell) == Some(it.digit));
                    self.known.gone.extend(cells.iter().map(|cell| Candidate { cell, ..*it }));
                }
            }
            Line::Places { group, digit, cells } => {
                assert_eq!(group.cells & grid.places(digit), cells)
            }
            Line::Sees { cell, cells, ref groups, digits } => {
                assert!(groups.iter().all(|it| it.cells.contains(cell) && it.cells.meets(cells)));
                assert!(cells.is_subset(groups.iter().flat_map(|it| it.cells).collect()));
                assert!(cells == self.step.cells && digits.is_subset(grid.digits_in(cells)));
                self.remove(CellSet::of(cell), digits);
            }
            Line::Suppose { claim, holds } => {
                self.outer.push(self.known.clone());
                self.known.supposed = Some((claim, holds));
                if holds {
                    self.known.holding.push(claim)
                } else {
                    self.remove(claim.cells, DigitSet::of(claim.digit))
                }
            }
            Line::Excludes { from, cells, ref groups } => {
                let tied = |a, b| {
                    a != b && groups.iter().any(|it| it.cells.contains(a) && it.cells.contains(b))
                };
                assert!(self.known.holding.contains(&from));
                assert!(from.cells.iter().all(|a| cells.iter().all(|b| tied(a, b))));
                assert!(
                    groups.iter().all(|it| it.cells.meets(from.cells) && it.cells.meets(cells))
                );
                self.remove(cells, DigitSet::of(from.digit));
            }
            Line::LastDigit { cell, gone, digit } => {
                assert_eq!(grid.candidates(cell) - gone, DigitSet::from_iter(digit));
                assert!(!self.digits_left(cell).meets(gone));
                self.known.holding.extend(digit.map(|digit| Claim::of(Candidate { cell, digit })));
                self.known.dead_end = digit.is_none();
            }
            Line::LastPlace { group, digit, gone, left } => {
                assert!(grid.needs().any(|it| it.0 == group && it.1.contains(digit)));
                assert_eq!(
                    ((group.cells & grid.places(digit)) - gone, self.places_left(gone, digit)),
                    (left, CellSet::EMPTY)
                );
                self.known.holding.push(Claim { digit, cells: left });
                self.known.dead_end = left.is_empty();
            }
            Line::UsesUp { cells, digits, claim } => {
                assert!(
                    self.all_differ(cells)
                        && cells.len() == digits.len()
                        && digits.contains(claim.digit)
                );
                assert_eq!(
                    cells.iter().flat_map(|cell| self.digits_left(cell)).collect::<DigitSet>(),
                    digits
                );
                assert_eq!(self.places_left(cells, claim.digit), claim.cells);
                self.known.holding.push(claim);
            }
            Line::Barred { cell, digits, .. } => {
                assert!(!digits.meets(tables.digits_of(cell)));
                self.known.gone.extend(digits.iter().map(|digit| Candidate { cell, digit }));
            }
            Line::Paired(Pairing { from, held, cell, gone, .. }) => {
                let left = board.get(from).map_or_else(|| self.digits_left(from), DigitSet::of);
                assert!(left.is_subset(held) && !tables.partners_of(from, held, cell).meets(gone));
                self.known.gone.extend(gone.iter().map(|digit| Candidate { cell, digit }));
            }
            Line::Adds(ref tally, ref gone) => {
                let ways = ways(grid, tally, &|cell| self.digits_left(cell));
                assert!(ways.iter().flatten().all(|it| !gone.contains(it)));
                self.known.gone.extend(gone);
                self.known.dead_end = ways.is_empty();
            }
            Line::Needs(ref tally, claim) => {
                let holds =
                    |it: &Candidate| it.digit == claim.digit && claim.cells.contains(it.cell);
                assert!(
                    ways(grid, tally, &|cell| self.digits_left(cell))
                        .iter()
                        .all(|way| way.iter().any(holds))
                );
                self.known.holding.push(claim);
            }
            Line::Refuted(it) => {
                assert!(self.known.dead_end && self.known.supposed == Some((Claim::of(it), true)));
                self.known = self.outer.pop().unwrap();
                self.known.gone.push(it);
            }
            Line::Either(ends) => {
                assert!(
                    self.known.supposed == Some((ends[0], false))
                        && self.known.holding.contains(&ends[1])
                );
                (self.known, self.either) = (self.outer.pop().unwrap(), Some(ends));
            }
            Line::Both(ends, ref gone) => {
                assert_eq!(self.either, Some(ends));
                assert!(gone.iter().all(|&it| ends.iter().all(|&end| self.clashes(end, it))));
                self.known.gone = gone.clone();
            }
        }
    }
}

pub fn assert_true(step: &Step, grid: &Grid, lines: &[Line]) {
    let mut reader =
        Reader { step, grid, known: Known::default(), outer: Vec::new(), either: None };
    lines.iter().for_each(|line| reader.read(line));
    assert_eq!(reader.outer.len(), 0, "{lines:?}");
    match step.detail {
        Detail::Wing { .. } | Detail::Sets { .. } | Detail::Chain(_) | Detail::Net(_) => {
            assert_eq!(reader.known.gone, step.eliminate, "{lines:?}");
        }
        // Every rival of a single that a digit on the board rules out has its line.
        Detail::Single => {
            let (cells, digits) = step.because(grid)[0].scope(grid);
            for cell in cells & grid.open() {
                let mut blocked = (digits - grid.allowed(cell)).iter();
                assert!(
                    blocked.all(|digit| reader.known.gone.contains(&Candidate { cell, digit }))
                );
            }
        }
        _ => {}
    }
}
