//! Reads a short form: each statement must be true of the position, and its conclusions must follow
//! from the statements before them and cover all that the step does.

use super::super::{Claim, Line, Pairing, Statement};
use super::sums::ways;
use crate::engine::logic::{Candidate, Fact, Grid, Step};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group};

struct Reader<'a> {
    grid: &'a Grid,
    /// The long form, which tells the links that a short one passes over.
    long_form: &'a [Line],
    /// The statement that the others speak of.
    opening: &'a Statement,
    holding: Vec<Claim>,
    either: Option<[Claim; 2]>,
    gone: Vec<Candidate>,
    placed: Option<Candidate>,
}

fn union(groups: &[Group]) -> CellSet {
    groups.iter().flat_map(|group| group.cells).collect()
}

impl Reader<'_> {
    fn in_one_group(&self, cells: CellSet) -> bool {
        self.grid.tables().groups().iter().any(|group| cells.is_subset(group.cells))
    }

    fn see(&self, cells: CellSet, others: CellSet) -> bool {
        others.is_subset(self.grid.tables().common_peers(cells))
    }

    fn clash(&self, one: Claim, other: Claim) -> bool {
        match one.digit == other.digit {
            true => self.see(one.cells, other.cells),
            false => one.cells == other.cells && one.cells.len() == 1,
        }
    }

    fn seen_from(&self, cell: Cell) -> DigitSet {
        self.grid.tables().digits() - self.grid.allowed(cell)
    }

    fn ways(&self) -> Vec<Vec<Candidate>> {
        let Statement::Adds(tally) = self.opening else { panic!("no sum") };
        ways(self.grid, tally, &|cell| self.grid.candidates(cell))
    }

    /// The side of the leftovers that these cells are not on.
    fn other_side(&self, cells: CellSet) -> CellSet {
        let Statement::Leftovers { sides, .. } = *self.opening else { panic!("no leftovers") };
        sides[usize::from(sides[0].meets(cells))]
    }

    /// Where the digit can be in a group that still needs it.
    fn places(&self, group: Group, digit: Digit) -> CellSet {
        assert!(self.grid.needs().any(|it| it.0 == group && it.1.contains(digit)));
        group.cells & self.grid.places(digit)
    }

    fn hold(&mut self, cells: CellSet, digits: DigitSet) {
        let claim = |digit| Claim { digit, cells: cells & self.grid.places(digit) };
        self.holding.extend(digits.iter().map(claim));
    }

    fn held_within(&self, cells: CellSet, digit: Digit) -> CellSet {
        self.holding.iter().find(|it| it.digit == digit && it.cells.is_subset(cells)).unwrap().cells
    }

    /// Whether `to` is all that some cell or group has left, once `is_gone` candidates are.
    fn is_forced(&self, to: Claim, is_gone: impl Fn(Candidate) -> bool) -> bool {
        let groups =
            self.grid.needs().filter(|it| it.0.cells.meets(to.cells) && it.1.contains(to.digit));
        let mut facts =
            groups.map(|it| Fact::Digit(to.digit, it.0)).chain(to.cells.only().map(Fact::Cell));
        let is_in = |it: Candidate| it.digit == to.digit && to.cells.contains(it.cell);
        facts.any(|fact| fact.options(self.grid).into_iter().all(|it| is_in(it) || is_gone(it)))
    }

    /// The cells of a deadly pattern that can break it, and its two digits.
    fn exits(&self) -> (CellSet, DigitSet) {
        let Statement::Deadly { cells, digits } = *self.opening else { panic!("no pattern") };
        (cells.filter(|cell| self.grid.candidates(cell) != digits), digits)
    }

    fn pivot(&self) -> (Cell, DigitSet) {
        let Statement::Pivot { cell, digits } = *self.opening else { panic!("no pivot") };
        (cell, digits)
    }

    fn refute_supposition(&mut self) {
        let Statement::Suppose(it) = *self.opening else { panic!("no supposition") };
        self.gone.push(it);
    }

    fn read(&mut self, statement: &Statement) {
        let (grid, tables, one) = (self.grid, self.grid.tables(), CellSet::of);
        match *statement {
            Statement::LastBlank { it, group } => {
                let held = group.cells.iter().filter_map(|cell| grid.board().get(cell)).collect();
                assert_eq!((group.cells & grid.open()).only(), Some(it.cell));
                assert_eq!((tables.digits() - held).only(), Some(it.digit));
                self.holding.push(Claim::of(it));
            }
            Statement::Seen { cell, digits, by_rules } => {
                let held: DigitSet =
                    tables.peers(cell).iter().filter_map(|it| grid.board().get(it)).collect();
                assert_eq!(by_rules, digits != held);
                assert_eq!(digits, self.seen_from(cell));
                self.gone.extend(digits.iter().map(|digit| Candidate { cell, digit }));
            }
            Statement::Lost { cell, digits } => {
                assert!(!digits.meets(grid.candidates(cell) | self.seen_from(cell)));
                self.gone.extend(digits.iter().map(|digit| Candidate { cell, digit }));
            }
            Statement::Blocked { it, group, earlier, .. } => {
                let others = (group.cells & grid.open()).without(it.cell);
                assert_eq!(others.filter(|cell| !self.seen_from(cell).contains(it.digit)), earlier);
                assert!(!earlier.meets(grid.places(it.digit)));
            }
            Statement::Places { digits, ref groups } => {
                for &(group, cells) in groups {
                    let places = digits.iter().flat_map(|digit| self.places(group, digit));
                    assert_eq!(places.collect::<CellSet>(), cells);
                    self.hold(cells, digits);
                }
            }
            Statement::Covered { digit, ref bases, ref covers } => {
                let cells: CellSet = bases.iter().flat_map(|&it| self.places(it, digit)).collect();
                assert!(cells.is_subset(union(covers)) && covers.len() == bases.len());
                self.holding.extend((bases.len() == 1).then_some(Claim { digit, cells }));
            }
            Statement::UsedUp(digit) => {
                let Statement::Covered { bases, covers, .. } = self.opening else { panic!() };
                assert_eq!(
                    union(bases).len(),
                    bases.iter().map(|it| it.cells.len()).sum::<usize>()
                );
                covers
                    .iter()
                    .for_each(|it| self.hold(it.cells & union(bases), DigitSet::of(digit)));
            }
            Statement::Subset { cells, digits } => {
                assert!(self.in_one_group(cells) && cells.len() == digits.len());
                assert_eq!(grid.digits_in(cells), digits);
                self.hold(cells, digits);
            }
            Statement::FarEnds { digit, near, far } => {
                let links = [0, 1].map(|end| Claim { digit, cells: near[end] | far[end] });
                assert!(self.holding == links && self.see(near[0], near[1]));
                self.holding.push(Claim { digit, cells: far[0] | far[1] });
            }
            Statement::Pivot { cell, digits } => assert_eq!(grid.candidates(cell), digits),
            Statement::Cases(cases) => {
                let ((pivot, mut left), target) = (self.pivot(), cases[0].1.digit);
                for (digit, wing) in cases {
                    assert!(self.see(one(pivot), one(wing.cell)) && left.contains(digit));
                    assert_eq!(grid.candidates(wing.cell).without(digit).only(), Some(target));
                    assert_eq!(wing.digit, target);
                    left.remove(digit);
                }
                assert!(left.is_subset(DigitSet::of(target)));
                let cells = cases.iter().map(|it| it.1.cell).chain([pivot]).collect();
                self.hold(cells, DigitSet::of(target));
            }
            Statement::Locks { link, cells, digits, target } => {
                let (pivot, options) = self.pivot();
                assert_eq!(options, DigitSet::from_iter([link, target]));
                assert!(
                    self.see(one(pivot), cells & grid.places(link)) && self.in_one_group(cells)
                );
                assert_eq!(
                    (grid.digits_in(cells).without(link), cells.len()),
                    (digits, digits.len())
                );
                assert!(digits.contains(target));
                self.hold(cells | one(pivot), DigitSet::of(target));
            }
            Statement::Twins { cells, digits } => {
                assert!(cells.len() == 2 && cells.iter().all(|it| grid.candidates(it) == digits));
            }
            Statement::NotBoth { digit, group, other } => {
                let Statement::Twins { cells, digits } = *self.opening else { panic!() };
                assert_eq!(digits, DigitSet::from_iter([digit, other]));
                let seen = cells.iter().flat_map(|cell| tables.peers(cell)).collect();
                assert!(self.places(group, digit).is_subset(seen));
                self.hold(cells, DigitSet::of(other));
            }
            Statement::Sets(sets) => {
                for (cells, digits) in sets {
                    assert!(self.in_one_group(cells) && digits.len() == cells.len() + 1);
                    assert_eq!(grid.digits_in(cells), digits);
                }
            }
            Statement::OneLacks { link, target } => {
                let Statement::Sets([(a, ours), (b, theirs)]) = *self.opening else { panic!() };
                assert!(DigitSet::from_iter([link, target]).is_subset(ours & theirs));
                assert!(link != target && self.see(a & grid.places(link), b & grid.places(link)));
                self.hold(a | b, DigitSet::of(target));
            }
            Statement::Deadly { cells, digits } => {
                assert!(tables.groups().iter().all(|it| matches!((it.cells & cells).len(), 0 | 2)));
                assert!(
                    digits.len() == 2
                        && cells.iter().all(|it| digits.is_subset(grid.candidates(it)))
                );
            }
            Statement::OneExit(cell) => {
                let (exits, digits) = self.exits();
                assert_eq!(exits, one(cell));
                self.gone.extend(grid.existing(exits, digits));
            }
            Statement::Bug { cells, digits } => {
                let mut rest = grid.clone();
                cells.iter().for_each(|cell| rest.eliminate(cell, digits));
                assert_eq!(rest.pairs(), grid.open());
                for (group, digit) in tables
                    .groups()
                    .iter()
                    .flat_map(|it| tables.digits().iter().map(move |digit| (it, digit)))
                {
                    assert!(matches!((group.cells & rest.places(digit)).len(), 0 | 2));
                }
            }
            Statement::Escapes { cells, digits } => {
                if *self.opening != (Statement::Bug { cells, digits }) {
                    let (exits, pair) = self.exits();
                    assert_eq!((exits, grid.digits_in(exits) - pair), (cells, digits));
                }
                self.holding.extend(digits.only().map(|digit| Claim { digit, cells }));
                if cells.len() == 1 {
                    self.gone.extend(grid.existing(cells, tables.digits() - digits));
                }
            }
            Statement::Partners { exits, partners, digits } => {
                let (expected, pair) = self.exits();
                assert!(exits == expected && self.in_one_group(exits | partners));
                assert_eq!(grid.digits_in(partners) | (grid.digits_in(exits) - pair), digits);
                assert_eq!(digits.len(), partners.len() + 1);
                self.hold(exits | partners, digits);
            }
            Statement::Chain { first, ref truths } => {
                let denied =
                    |it: Candidate| it.digit == first.digit && first.cells.contains(it.cell);
                assert!(self.is_forced(truths[0], denied));
                for link in truths.windows(2) {
                    assert!(self.is_forced(link[1], |it| self.clash(link[0], Claim::of(it))));
                }
                self.either = truths.last().map(|&last| [first, last]);
            }
            Statement::LongChain { first, last } => {
                assert!(self.long_form.contains(&Line::Either([first, last])));
                self.either = Some([first, last]);
            }
            Statement::Either([first, last]) => {
                assert_eq!(self.either, Some([first, last]));
                if first.digit == last.digit {
                    self.holding.push(Claim { cells: first.cells | last.cells, ..first });
                }
            }
            Statement::Suppose(it) => {
                assert!(grid.candidates(it.cell).contains(it.digit));
                self.holding.push(Claim::of(it));
            }
            Statement::Forces { ref singles, dead_end } => {
                let is_gone = |reader: &Self, it| {
                    reader.holding.iter().any(|&by| reader.clash(by, Claim::of(it)))
                };
                for &single in singles {
                    assert!(self.is_forced(Claim::of(single), |it| is_gone(self, it)));
                    self.holding.push(Claim::of(single));
                }
                assert!(dead_end.options(grid).into_iter().all(|it| is_gone(self, it)));
                self.refute_supposition();
            }
            Statement::LeadsTo { dead_end, nested } => {
                let opened = self.long_form.iter().filter(|it| matches!(it, Line::Suppose { .. }));
                let last = match self.long_form[self.long_form.len() - 2] {
                    Line::LastDigit { cell, digit: None, .. } => Fact::Cell(cell),
                    Line::LastPlace { group, digit, .. } => Fact::Digit(digit, group),
                    _ => panic!("no dead end"),
                };
                assert_eq!((last, opened.count() > 1), (dead_end, nested));
                self.refute_supposition();
            }

            Statement::Narrows { .. } => {
                assert!(matches!(self.long_form.last(), Some(Line::Refuted(_))));
                self.refute_supposition();
            }
            Statement::Adds(ref tally) => {
                assert_eq!(tally.whole, tally.groups.len() * tables.digits().total());
                if let [way] = &self.ways()[..]
                    && let [only] = way[..]
                {
                    self.holding.push(Claim::of(only));
                }
            }
            Statement::Combinations(ref sets) => {
                let digits = |way: &Vec<Candidate>| way.iter().map(|it| it.digit).collect();
                let ways = self.ways();
                assert!(ways.iter().all(|way| sets.contains(&digits(way))));
                let unlisted = tables.digits() - sets.iter().copied().flatten().collect();
                self.gone
                    .extend(grid.existing(ways[0].iter().map(|it| it.cell).collect(), unlisted));
            }
            Statement::Needs(claim) => {
                let holds =
                    |it: &Candidate| it.digit == claim.digit && claim.cells.contains(it.cell);
                assert!(self.ways().iter().all(|way| way.iter().any(holds)));
                self.holding.push(claim);
            }
            Statement::Related(ref pairing) => assert!(!pairing.relations.is_empty()),
            Statement::Bound { it, rises } => {
                let digits = grid.candidates(it.cell);
                assert_eq!(if rises { digits.first() } else { digits.last() }, Some(it.digit));
            }
            Statement::Leftovers { ref lines, ref regions, sides } => {
                let (ours, theirs) = (union(lines), union(regions));
                assert_eq!((lines.len(), sides), (regions.len(), [ours - theirs, theirs - ours]));
            }
            Statement::Absent { cells, digit } => {
                assert!(!cells.meets(grid.places(digit) | grid.board().cells_holding(digit)));
                self.gone.extend(grid.existing(self.other_side(cells), DigitSet::of(digit)));
            }
            Statement::Mirrors { held, other } => {
                assert_eq!(
                    (grid.board().get(held.cell), other),
                    (Some(held.digit), self.other_side(one(held.cell)))
                );
                assert!(!other.meets(grid.board().cells_holding(held.digit)));
                self.hold(other, DigitSet::of(held.digit));
            }

            Statement::NoWay(ref gone) => {
                assert!(self.ways().iter().flatten().all(|it| !gone.contains(it)));
                self.gone.extend(gone);
            }
            Statement::Unmatched { ref missing, ref gone } => {
                assert!(missing.iter().all(|it| !grid.candidates(it.cell).contains(it.digit)));
                assert!(self.ways().iter().flatten().all(|it| !gone.contains(it)));
                self.gone.extend(gone);
            }
            Statement::Unpartnered(Pairing { from, held, cell, gone, .. }) => {
                assert!(
                    held == grid.candidates(from)
                        && !tables.partners_of(from, held, cell).meets(gone)
                );
                self.gone.extend(grid.existing(one(cell), gone));
            }
            Statement::Limits { ref limits, rises } => {
                let Statement::Bound { it, .. } = *self.opening else { panic!() };
                for &(cell, limit) in limits {
                    let beyond = tables.digits().filter(|digit| {
                        if rises {
                            digit.value() < limit.value()
                        } else {
                            digit.value() > limit.value()
                        }
                    });
                    assert!(
                        !tables.partners_of(it.cell, grid.candidates(it.cell), cell).meets(beyond)
                    );
                    self.gone.extend(grid.existing(one(cell), beyond));
                }
            }
            Statement::NothingElse if matches!(self.opening, Statement::Adds(_)) => {}
            Statement::Is(it) => {
                let is_gone = |digit| self.gone.contains(&Candidate { digit, ..it });
                let is_last =
                    tables.digits().filter(|digit| !is_gone(digit)).only() == Some(it.digit);
                assert!(is_last || self.holding.contains(&Claim::of(it)));
                self.placed = Some(it);
            }
            Statement::Leaves { it, group } => {
                let is_left = |cell| !self.gone.contains(&Candidate { cell, ..it });
                assert_eq!(self.places(group, it.digit).filter(is_left), one(it.cell));
                self.placed = Some(it);
            }
            Statement::Not { cells, digits } => {
                // With one digit of a deadly pair in its two exits, the other cannot be there too.
                if let (Statement::Deadly { .. }, [held]) = (self.opening, &self.holding[..]) {
                    let (exits, pair) = self.exits();
                    assert!(held.cells == exits && exits.len() == 2 && pair.contains(held.digit));
                    self.gone.extend(grid.existing(exits, pair.without(held.digit)));
                }
                assert!(grid.existing(cells, digits).iter().all(|it| self.gone.contains(it)));
            }
            Statement::NothingElse => {
                let Statement::Places { digits, ref groups } = *self.opening else { panic!() };
                assert!(groups.len() == 1 && groups[0].1.len() == digits.len());
                self.gone.extend(grid.existing(groups[0].1, tables.digits() - digits));
            }
            Statement::Rest { ref groups, digits } => {
                for (group, digit) in
                    groups.iter().flat_map(|it| digits.iter().map(move |digit| (it, digit)))
                {
                    let rest = group.cells - self.held_within(group.cells, digit);
                    self.gone.extend(grid.existing(rest, DigitSet::of(digit)));
                }
            }
            Statement::Seeing { cells, digits } => {
                assert!(digits.iter().all(|digit| !self.held_within(cells, digit).is_empty()));
                self.gone.extend(grid.existing(tables.common_peers(cells), digits));
            }
            Statement::EitherWay(ref gone) => {
                let ends = self.either.unwrap();
                assert!(
                    gone.iter().all(|&it| ends.iter().all(|&end| self.clash(end, Claim::of(it))))
                );
                self.gone.extend(gone);
            }
        }
    }
}

pub fn assert_true(step: &Step, grid: &Grid, statements: &[Statement], long_form: &[Line]) {
    assert!((1..=3).contains(&statements.len()), "{statements:?}");
    let (holding, gone, opening) = (Vec::new(), Vec::new(), &statements[0]);
    let mut reader = Reader { grid, long_form, opening, holding, either: None, gone, placed: None };
    statements.iter().for_each(|statement| reader.read(statement));
    assert_eq!(reader.placed, step.place, "{statements:?}");
    assert!(step.eliminate.iter().all(|it| reader.gone.contains(it)), "{statements:?}");
}
