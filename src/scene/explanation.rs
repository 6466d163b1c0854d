//! An explanation on the board, as it stands at the reader's line.

use super::{Arrow, Flag, Role, Scene};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Candidate, Claim, Detail, Grid, Line, Step};
use crate::rules::{CellSet, DigitSet, Group};

/// More arrows than this at once are a tangle.
const MOST_ARROWS: usize = 8;

/// Digits in cells, with their part in the argument.
type Casting = (CellSet, DigitSet, Role);

impl Scene {
    pub fn show_explanation(&mut self, explanation: &Explanation) {
        let (step, grid, lines) = (&explanation.step, &explanation.grid, explanation.lines());
        let Some(line) = lines.get(explanation.at()) else { return };
        // The player's marks may be partial or wrong, so the true candidates take their place.
        for cell in grid.open() {
            let look = self.edit(cell);
            look.corner = DigitSet::EMPTY;
            look.cast(look.marks, Role::Idle);
        }
        let targets: CellSet = step.place.iter().chain(&step.eliminate).map(|it| it.cell).collect();
        self.flag(targets, Flag::Target);
        self.flag(targets, Flag::Named);
        let (cells, groups) = subject(explanation, line);
        if step.detail != Detail::Single {
            self.show_pattern(step, grid, targets, &groups);
        }
        for (cells, digits, role) in castings(step, lines, explanation.at()) {
            self.show(cells & grid.open(), digits, Some(role));
        }

        self.flag(cells, Flag::Evidence);
        self.flag(cells, Flag::Named);
        groups.iter().for_each(|group| self.flag(group.cells, Flag::Area));
        self.framed.extend(groups.iter().map(|group| group.cells).filter(|_| groups.len() <= 2));
        // The overview leaves out the last line, whose arrows would cross the chain's own.
        let drawn = if *line == Line::Goal {
            &lines[..lines.len() - 1]
        } else {
            std::slice::from_ref(line)
        };
        let arrows: Vec<Arrow> = drawn.iter().flat_map(|it| arrows(step, grid, it)).collect();
        self.arrows = if arrows.len() <= MOST_ARROWS { arrows } else { Vec::new() };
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
        let used = options.iter().map(|it| it.cell).collect::<CellSet>() | step.cells;
        // "Only here in this group" can be checked only against the rest of the group.
        let around = groups
            .iter()
            .filter(|_| !self.shape.complete_groups().is_empty())
            .flat_map(|it| it.cells);
        for cell in (used | targets | around.collect()) & grid.open() {
            self.show(CellSet::of(cell), grid.candidates(cell), None);
        }
        self.flag(used, Flag::Named);
        // In a net every candidate takes part, so picking them out would say nothing.
        for cell in used.filter(|_| !matches!(step.detail, Detail::Net(_))) {
            self.show(
                CellSet::of(cell),
                step.evidence(cell) & grid.candidates(cell),
                Some(Role::Key),
            );
        }
    }
}

/// What is known at the line, in the order in which later parts override earlier ones.
fn castings(step: &Step, lines: &[Line], at: usize) -> Vec<Casting> {
    let one = |it: &Candidate, role| (CellSet::of(it.cell), DigitSet::of(it.digit), role);
    // "One of these cells" makes none of them true.
    let holding = |it: Claim| {
        (
            it.cells,
            DigitSet::of(it.digit),
            if it.cells.len() == 1 { Role::True } else { Role::OneOf },
        )
    };
    let mut cast: Vec<Casting> = step.eliminate.iter().map(|it| one(it, Role::Struck)).collect();
    cast.extend(step.place.iter().map(|it| one(it, Role::Placed)));
    for line in lines {
        match *line {
            Line::Earlier(ref gone) => cast.extend(gone.iter().map(|it| one(it, Role::Earlier))),
            Line::Blocks { cells, digits, .. } => cast.push((cells, digits, Role::False)),
            _ => {}
        }
    }
    // Where in `cast` each open supposition began.
    let mut open = Vec::new();
    for line in &lines[..=at] {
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
            Line::Fills { it, others } => cast.push((CellSet::of(it.cell), others, Role::False)),
            Line::LastDigit { cell, digit: Some(digit), .. } => {
                cast.push(one(&Candidate { cell, digit }, Role::True))
            }
            Line::LastPlace { digit, left, .. } => cast.push(holding(Claim { digit, cells: left })),
            Line::UsesUp { claim, .. } => cast.push(holding(claim)),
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
fn subject(explanation: &Explanation, line: &Line) -> (CellSet, Vec<Group>) {
    let (step, grid, none) = (&explanation.step, &explanation.grid, Vec::new);
    match *line {
        Line::Goal => (step.cells, none()),
        Line::Earlier(ref gone) => (gone.iter().map(|it| it.cell).collect(), none()),
        Line::Pattern | Line::Escape | Line::Result => {
            let cells = grid.open().filter(|cell| !step.evidence(cell).is_empty());
            let more = match (&step.detail, line) {
                (Detail::Fish { cover }, Line::Result) => return (cells, cover.clone()),
                (&Detail::Locked { into, single_in }, _) => {
                    Some(single_in.filter(|_| *line == Line::Result).unwrap_or(into))
                }
                _ => None,
            };
            (cells, step.groups.iter().copied().chain(more).collect())
        }
        Line::OnlyDigit { it, .. } => {
            let by =
                |line: &Line| if let Line::Blocks { by, .. } = *line { by } else { CellSet::EMPTY };
            (explanation.lines().iter().flat_map(by).chain([it.cell]).collect(), none())
        }
        Line::OnlyPlace { it, group, by, .. } => (by | CellSet::of(it.cell), vec![group]),
        Line::Blocks { by, group, .. } => (by, vec![group]),
        Line::Suppose { claim, .. } => (claim.cells, none()),
        Line::Excludes { from, cells, ref groups } => (from.cells | cells, groups.clone()),
        Line::Fills { it, .. } | Line::Refuted(it) => (CellSet::of(it.cell), none()),
        Line::LastDigit { cell, .. } => (CellSet::of(cell), none()),
        Line::LastPlace { group, gone, left, .. } => (gone | left, vec![group]),
        Line::UsesUp { cells, .. } => (cells, none()),
        Line::Either([first, last]) | Line::Both([first, last]) => {
            (first.cells | last.cells, none())
        }
    }
}

/// Arrows run between cells. Within a cell, the marks' own shapes say enough.
fn arrows(step: &Step, grid: &Grid, line: &Line) -> Vec<Arrow> {
    let fan = |Claim { digit, cells: from }, to: CellSet, forces| {
        Vec::from_iter(to.iter().map(|to| Arrow { digit, from, to, forces }))
    };
    match *line {
        Line::Excludes { from, cells, .. } => fan(from, cells, false),
        Line::LastPlace { digit, gone, left, .. } if !gone.is_empty() => {
            fan(Claim { digit, cells: gone }, left, true)
        }
        Line::Blocks { by, cells, .. } => {
            let held = by
                .iter()
                .filter_map(|cell| Some(Candidate { cell, digit: grid.board().get(cell)? }));
            held.flat_map(|it| fan(Claim::of(it), cells, false)).collect()
        }
        Line::Both(ends) => {
            let losing = |end: Claim| {
                step.eliminate.iter().filter(|it| it.digit == end.digit).map(|it| it.cell).collect()
            };
            ends.into_iter().flat_map(|end| fan(end, losing(end), false)).collect()
        }
        _ => Vec::new(),
    }
}
