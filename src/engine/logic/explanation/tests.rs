//! Reads each explanation as a sceptic would: a line may use only the position and the lines before it.

use proptest::prelude::*;

use super::*;
use crate::engine::logic::{Rating, SolvePath, Technique, instances};
use crate::engine::solve::Puzzle;
use crate::rules::Shape;
use crate::testing::{any_puzzle, seeded};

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
        self.grid
            .candidates(cell)
            .filter(|digit| !self.known.gone.contains(&Candidate { cell, digit }))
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
            Line::Goal | Line::Result => {}
            Line::Pattern => self.read_pattern(),
            Line::Escape => self.read_escape(),
            Line::Earlier(ref gone) => {
                assert!(gone.iter().all(|it| {
                    (grid.allowed(it.cell) - grid.candidates(it.cell)).contains(it.digit)
                }));
            }
            Line::OnlyDigit { it, seen, earlier } => {
                assert_eq!(
                    seen,
                    tables.peers(it.cell).iter().filter_map(|peer| board.get(peer)).collect()
                );
                assert_eq!(
                    (tables.digits() - seen - earlier, grid.candidates(it.cell).only()),
                    (DigitSet::of(it.digit), Some(it.digit))
                );
            }
            Line::OnlyPlace { it, group, by, earlier } => {
                assert!(
                    by.is_subset(board.cells_holding(it.digit))
                        && !earlier.meets(grid.places(it.digit))
                );
                let open = (group.cells & board.blanks()) - earlier;
                assert_eq!(open.filter(|cell| !tables.peers(cell).meets(by)), CellSet::of(it.cell));
            }
            Line::Blocks { by, digits, cells, group } => {
                assert!((by | cells).is_subset(group.cells) && cells.is_subset(board.blanks()));
                assert_eq!(
                    by.iter().map(|cell| board.get(cell).unwrap()).collect::<DigitSet>(),
                    digits
                );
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
            Line::Fills { it, others } => {
                assert!(self.known.holding.contains(&Claim::of(it)) && !others.contains(it.digit));
                self.remove(CellSet::of(it.cell), others);
            }
            Line::LastDigit { cell, gone, digit } => {
                assert_eq!(grid.candidates(cell) - gone, DigitSet::from_iter(digit));
                assert!(!self.digits_left(cell).meets(gone));
                self.known.holding.extend(digit.map(|digit| Claim::of(Candidate { cell, digit })));
                self.known.dead_end = digit.is_none();
            }
            Line::LastPlace { group, digit, gone, left } => {
                assert!(
                    tables.complete_groups().contains(&group)
                        && !group.cells.meets(board.cells_holding(digit))
                );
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
            Line::Both(ends) => {
                assert_eq!(self.either, Some(ends));
                let gone = self
                    .step
                    .eliminate
                    .iter()
                    .filter(|&&it| ends.iter().all(|&end| self.clashes(end, it)));
                self.known.gone = gone.copied().collect();
            }
        }
    }

    fn read_pattern(&self) {
        let (step, grid) = (self.step, self.grid);
        let union =
            |groups: &[Group]| groups.iter().flat_map(|group| group.cells).collect::<CellSet>();
        let places = step
            .digits
            .iter()
            .flat_map(|digit| grid.places(digit) & union(&step.groups))
            .collect::<CellSet>();
        let targets: CellSet = step.eliminate.iter().map(|it| it.cell).collect();
        let lost: DigitSet = step.eliminate.iter().map(|it| it.digit).collect();
        let single_in = match step.detail {
            Detail::Single => {
                let held =
                    union(&step.groups).iter().filter_map(|cell| grid.board().get(cell)).collect();
                assert_eq!(
                    (union(&step.groups) & grid.open(), grid.tables().digits() - held),
                    (step.cells, step.digits)
                );
                None
            }
            Detail::NakedSubset => {
                assert!(self.all_differ(step.cells) && step.cells.len() == step.digits.len());
                assert_eq!(grid.digits_in(step.cells), step.digits);
                assert!(
                    targets.is_subset(grid.tables().common_peers(step.cells))
                        && lost.is_subset(step.digits)
                );
                None
            }
            Detail::HiddenSubset { single_in } => {
                assert!(places == step.cells && step.cells.len() == step.digits.len());
                assert!(targets.is_subset(step.cells) && !lost.meets(step.digits));
                single_in
            }
            Detail::Locked { into, single_in } => {
                assert!(
                    places.is_subset(into.cells)
                        && targets.is_subset(into.cells - union(&step.groups))
                        && lost == step.digits
                );
                single_in
            }
            Detail::Fish { ref cover } => {
                assert!(cover.len() == step.groups.len() && places.is_subset(union(cover)));
                assert!(
                    targets.is_subset(union(cover) - union(&step.groups)) && lost == step.digits
                );
                None
            }
            Detail::Loop { exits, escape, .. } => {
                let touched = |group: &Group| (group.cells & step.cells).len();
                assert!(grid.tables().groups().iter().all(|group| matches!(touched(group), 0 | 2)));
                assert_eq!(
                    (grid.digits_in(step.cells - exits), step.digits.len()),
                    (step.digits, 2)
                );
                assert!(
                    escape != Escape::OneExit
                        || (exits.only() == targets.only() && lost == step.digits)
                );
                None
            }
            Detail::Bug => {
                let mut rest = grid.clone();
                step.cells.iter().for_each(|cell| rest.eliminate(cell, step.digits));
                let twice = |group: &Group, digit| {
                    matches!((group.cells & rest.places(digit)).len(), 0 | 2)
                };
                assert!(
                    grid.tables().groups().iter().all(|group| grid
                        .tables()
                        .digits()
                        .iter()
                        .all(|digit| twice(group, digit)))
                );
                None
            }
            _ => panic!("no plain sentence"),
        };
        if let Some((group, it)) = single_in.zip(step.place) {
            assert_eq!(((group.cells & grid.places(it.digit)) - targets).only(), Some(it.cell));
        }
    }

    fn read_escape(&self) {
        let Detail::Loop { exits, extras, escape } = self.step.detail else { panic!("no loop") };
        assert_eq!(self.grid.digits_in(exits) - self.step.digits, extras);
        match escape {
            Escape::OneExit | Escape::OneExtra => assert_eq!(extras.len(), 1),
            Escape::Subset(partners, digits) => {
                assert!(self.all_differ(exits | partners) && digits.len() == partners.len() + 1);
                assert_eq!(self.grid.digits_in(partners) | extras, digits);
            }
            Escape::Locked(group, digit) => {
                assert_eq!(group.cells & self.grid.places(digit), exits)
            }
        }
    }
}

pub fn assert_explained(step: &Step, grid: &Grid) {
    let lines = step.explanation(grid);
    let mut reader =
        Reader { step, grid, known: Known::default(), outer: Vec::new(), either: None };
    lines.iter().for_each(|line| reader.read(line));
    assert_eq!(reader.outer.len(), 0, "{lines:?}");
    if lines[0] == Line::Goal {
        assert_eq!(reader.known.gone, step.eliminate, "{lines:?}");
    }
    if let Line::OnlyDigit { seen, .. } = lines[0] {
        let shown = lines.iter().flat_map(|line| {
            if let Line::Blocks { digits, .. } = line { *digits } else { DigitSet::EMPTY }
        });
        assert_eq!(shown.collect::<DigitSet>(), seen);
    }
}

/// Checks the way through the puzzle, and every instance of every technique below master
/// at its hardest point.
fn assert_all_explained(puzzle: &Puzzle) {
    let (mut grid, path) = (Grid::new(puzzle), SolvePath::of(puzzle, Rating::MAX));
    let hardest = path.steps.iter().max_by_key(|step| step.rating);
    for step in &path.steps {
        assert_explained(step, &grid);
        for technique in
            Technique::ALL.into_iter().filter(|it| !it.is_master() && Some(step) == hardest)
        {
            instances(&grid, technique).iter().for_each(|other| assert_explained(other, &grid));
        }
        grid.apply(step);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_classic_line_follows(puzzle in any_puzzle(Shape::Classic)) {
        assert_all_explained(&puzzle);
    }

    #[test]
    fn every_honeycomb_line_follows(puzzle in any_puzzle(Shape::Honeycomb)) {
        assert_all_explained(&puzzle);
    }
}
