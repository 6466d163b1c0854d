//! An explanation on the board, as it stands at the reader's line.

use super::{Arrow, Flag, Role, Scene};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Candidate, Claim, Detail, Grid, Line, Pairing, Statement, Step};
use crate::rules::{CellSet, DigitSet, Group};

/// More arrows than this at once are a tangle.
const MOST_ARROWS: usize = 8;

/// Digits in cells, with their part in the argument.
type Casting = (CellSet, DigitSet, Role);

impl Scene {
    pub fn show_explanation(&mut self, explanation: &Explanation) {
        let (step, grid, line) = (&explanation.step, &explanation.grid, explanation.line());
        // The player's marks may be partial or wrong, so the true candidates take their place.
        for cell in grid.open() {
            let look = self.edit(cell);
            look.corner = DigitSet::EMPTY;
            look.cast(look.marks, Role::Idle);
        }
        let targets: CellSet = step.place.iter().chain(&step.eliminate).map(|it| it.cell).collect();
        self.flag(targets, Flag::Target);
        self.letter(explanation.letters(), line.named());
        let (cells, groups) = subject(step, grid, line);
        if step.detail != Detail::Single
            && !(matches!(step.detail, Detail::Sum(_)) && step.place.is_some())
        {
            self.show_pattern(step, grid, targets, &groups);
        }
        self.flag(cells, Flag::Evidence);
        self.cast(grid, outcome(step));
        if let Line::Summary(statements) = line {
            let run = run(explanation.lines(), statements);
            self.cast(grid, [castings(run), outcome(step)].concat());
            self.arrows.extend(run.iter().flat_map(arrows));
            statements.iter().for_each(|it| self.show_statement(step, grid, it));
        } else {
            self.cast(grid, castings(&explanation.lines()[..=explanation.at()]));
            self.arrows.extend(arrows(line));
            groups.iter().for_each(|group| self.flag(group.cells, Flag::Area));
            self.framed.extend(groups.iter().map(|it| it.cells).filter(|_| groups.len() <= 2));
            if let Line::Adds(tally, _) | Line::Needs(tally, _) = line {
                self.show_tally(grid, tally);
            }
            if let Line::Places { group, .. } | Line::LastPlace { group, .. } = *line {
                self.numbered.push(group);
            }
        }
        if self.arrows.len() > MOST_ARROWS {
            self.arrows.clear();
        }
    }

    fn cast(&mut self, grid: &Grid, castings: Vec<Casting>) {
        for (cells, digits, role) in castings {
            self.show(cells & grid.open(), digits, Some(role));
        }
    }

    pub(super) fn show(&mut self, cells: CellSet, digits: DigitSet, role: Option<Role>) {
        for cell in cells {
            let look = self.edit(cell);
            look.lent |= digits - look.marks;
            digits.iter().for_each(|digit| look.roles[digit.index()] = role);
        }
    }

    /// The candidates of every cell that the reason uses, with those of the pattern picked out.
    fn show_pattern(&mut self, step: &Step, grid: &Grid, targets: CellSet, groups: &[Group]) {
        let options: Vec<Candidate> =
            step.because(grid).iter().flat_map(|fact| fact.options(grid)).collect();
        let options = options.iter().filter(|_| !matches!(step.detail, Detail::Leftovers { .. }));
        let used = options.map(|it| it.cell).collect::<CellSet>() | step.cells;
        let is_about_its_cells =
            matches!(step.detail, Detail::Sum(_) | Detail::Required(..) | Detail::Leftovers { .. });
        // "Only here in this group" can be checked only against the rest of the group.
        let around = groups
            .iter()
            .filter(|_| !self.shape.complete_groups().is_empty() && !is_about_its_cells)
            .flat_map(|it| it.cells);
        for cell in (used | targets | around.collect()) & grid.open() {
            self.show(CellSet::of(cell), grid.candidates(cell), None);
        }
        // In a net, a sum or a pair every candidate takes part, so picking them out would say nothing.
        for cell in used.filter(|_| {
            !matches!(step.detail, Detail::Net(_) | Detail::Sum(_) | Detail::Partners(_))
        }) {
            self.show(
                CellSet::of(cell),
                step.evidence(cell) & grid.candidates(cell),
                Some(Role::Key),
            );
        }
    }
}

fn one(it: &Candidate, role: Role) -> Casting {
    (CellSet::of(it.cell), DigitSet::of(it.digit), role)
}

fn outcome(step: &Step) -> Vec<Casting> {
    let placed = step.place.iter().map(|it| one(it, Role::Placed));
    step.eliminate.iter().map(|it| one(it, Role::Struck)).chain(placed).collect()
}

/// The lines of a chain or net that its short form sums up, which are drawn all at once.
fn run<'a>(lines: &'a [Line], summary: &[Statement]) -> &'a [Line] {
    let is_run = |it: &Statement| {
        use Statement::*;
        matches!(
            it,
            Chain { .. } | LongChain { .. } | Forces { .. } | LeadsTo { nested: false, .. }
        )
    };
    let end = lines.iter().position(|it| matches!(it, Line::Either(_) | Line::Refuted(_)));
    &lines[..end.filter(|_| summary.iter().any(is_run)).unwrap_or(0)]
}

/// What is known at the last of the lines, in the order in which later parts override earlier ones.
fn castings(lines: &[Line]) -> Vec<Casting> {
    // "One of these cells" makes none of them true.
    let holding = |it: Claim| {
        (
            it.cells,
            DigitSet::of(it.digit),
            if it.cells.len() == 1 { Role::True } else { Role::OneOf },
        )
    };
    let mut cast: Vec<Casting> = match lines.last() {
        Some(Line::Earlier(gone)) => gone.iter().map(|it| one(it, Role::Earlier)).collect(),
        Some(Line::Blocks { by, cells, .. }) => {
            vec![(*cells, by.iter().map(|it| it.digit).collect(), Role::False)]
        }
        _ => Vec::new(),
    };
    // Where in `cast` each open supposition began.
    let mut open = Vec::new();
    for line in lines {
        match *line {
            Line::Suppose { claim, holds } => {
                open.push(cast.len());
                cast.push(if holds {
                    holding(claim)
                } else {
                    (claim.cells, DigitSet::of(claim.digit), Role::False)
                });
            }
            Line::Excludes { from, cells, .. } => {
                cast.push((cells, DigitSet::of(from.digit), Role::False))
            }
            Line::LastDigit { cell, gone, digit } => {
                cast.push((CellSet::of(cell), gone, Role::False));
                cast.push((CellSet::of(cell), DigitSet::from_iter(digit), Role::True));
            }
            Line::LastPlace { digit, gone, left, .. } => {
                cast.push((gone, DigitSet::of(digit), Role::False));
                cast.push(holding(Claim { digit, cells: left }));
            }
            Line::UsesUp { claim, .. } | Line::Needs(_, claim) => cast.push(holding(claim)),
            Line::Paired(Pairing { cell, gone: digits, .. })
            | Line::Barred { cell, digits, .. } => {
                cast.push((CellSet::of(cell), digits, Role::False))
            }
            Line::Adds(_, ref gone) => cast.extend(gone.iter().map(|it| one(it, Role::False))),
            Line::Refuted(it) => {
                cast.truncate(open.pop().unwrap_or(cast.len()));
                cast.extend((!open.is_empty()).then(|| one(&it, Role::False)));
            }
            Line::Either(ends) => {
                cast.truncate(open.pop().unwrap_or(cast.len()));
                cast.extend(ends.map(|it| (it.cells, DigitSet::of(it.digit), Role::OneOf)));
            }
            _ => {}
        }
    }
    cast
}

/// The cells and groups that a line is about.
fn subject(step: &Step, grid: &Grid, line: &Line) -> (CellSet, Vec<Group>) {
    let named = line.named().into_iter().flatten().collect();
    let pattern = || grid.open().filter(|cell| !step.evidence(cell).is_empty());
    match *line {
        Line::Summary(_) if matches!(step.detail, Detail::Net(_)) => (named, Vec::new()),
        Line::Summary(_) if matches!(step.detail, Detail::Partners(_)) => (step.cells, Vec::new()),
        Line::Summary(_) => (pattern(), step.groups.clone()),
        Line::Result(_) => (pattern(), Vec::new()),
        Line::Earlier(ref gone) => (gone.iter().map(|it| it.cell).collect(), Vec::new()),
        Line::Blocks { ref by, group, .. } => (by.iter().map(|it| it.cell).collect(), vec![group]),
        Line::Places { group, .. } | Line::LastPlace { group, .. } => (named, vec![group]),
        Line::Excludes { ref groups, .. } | Line::Sees { ref groups, .. } => {
            (named, groups.clone())
        }
        Line::Both([first, last], _) => (first.cells | last.cells, Vec::new()),
        _ => (named, Vec::new()),
    }
}

/// Arrows run between cells. Within a cell, the marks' own shapes say enough.
fn arrows(line: &Line) -> Vec<Arrow> {
    let fan = |Claim { digit, cells: from }, to: CellSet, forces| {
        Vec::from_iter(to.iter().map(|to| Arrow { digit, from, to, forces }))
    };
    match *line {
        Line::Excludes { from, cells, .. } => fan(from, cells, false),
        Line::LastPlace { digit, gone, left, .. } if !gone.is_empty() => {
            fan(Claim { digit, cells: gone }, left, true)
        }
        Line::Blocks { ref by, cells, .. } => {
            by.iter().flat_map(|&it| fan(Claim::of(it), cells, false)).collect()
        }
        Line::Both(ends, ref gone) => {
            let losing = |end: Claim| {
                gone.iter().filter(|it| it.digit == end.digit).map(|it| it.cell).collect()
            };
            ends.into_iter().flat_map(|end| fan(end, losing(end), false)).collect()
        }
        _ => Vec::new(),
    }
}
