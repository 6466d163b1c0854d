//! A step's short form: its pattern in at most three statements, the last of which concludes.

use super::{Claim, Statement, narrowing, rules, singles};
use crate::engine::logic::forcing::{self, Inference};
use crate::engine::logic::{Candidate, Detail, Escape, Fact, Grid, Node, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet};

/// More links or singles than this do not fit a sentence.
const MOST_TOLD: usize = 4;

pub fn of(step: &Step, grid: &Grid) -> Vec<Statement> {
    let (cells, digits) = (step.cells, step.digits);
    let covered = |covers: &[_]| {
        digits.first().map(|digit| Statement::Covered {
            digit,
            bases: step.groups.clone(),
            covers: covers.to_vec(),
        })
    };
    let rest = |groups: &[_]| Some(Statement::Rest { groups: groups.to_vec(), digits });
    let leaves = |group: Option<_>| Some(Statement::Leaves { it: step.place?, group: group? });
    let statements = match step.detail {
        Detail::Single => return singles::summary(step, grid),
        Detail::Wing { pair, link, target } => return wing(step, grid, pair, link, target),
        Detail::Sets { sets, link, target } => return two_sets(grid, sets, link, target),
        Detail::Loop { exits, extras, escape } => return deadly(step, grid, exits, extras, escape),
        // Pointing or claiming, with no one group that holds all of its cells and its target.
        Detail::Chain(ref nodes) if nodes.len() == 2 && step.groups.len() == 1 => [
            Some(Statement::Places { digits, groups: vec![(step.groups[0], cells)] }),
            Some(Statement::Seeing { cells, digits }),
            None,
        ],
        Detail::Chain(ref nodes) => return chain(step, grid, nodes),
        Detail::Net(ref facts) => return net(step, grid, facts),
        Detail::Sum(equation) => return rules::of_sum(step, grid, equation),
        Detail::Required(equation, places) => {
            return rules::of_required(step, grid, equation, places);
        }
        Detail::Partners(sources) => return rules::of_partners(step, grid, sources),
        Detail::Leftovers { ref lines, ref regions } => {
            return rules::of_leftovers(step, grid, lines, regions);
        }
        Detail::NakedSubset => [
            Some(Statement::Subset { cells, digits }),
            Some(Statement::Seeing { cells, digits }),
            None,
        ],
        Detail::HiddenSubset { single_in } => {
            let groups = step.groups.iter().map(|&group| (group, cells)).collect();
            let places = Statement::Places { digits, groups };
            [Some(places), Some(Statement::NothingElse), leaves(single_in)]
        }
        Detail::Locked { into, single_in } => [covered(&[into]), rest(&[into]), leaves(single_in)],
        Detail::Fish { ref cover } => {
            [covered(cover), digits.first().map(Statement::UsedUp), rest(cover)]
        }
        Detail::Bug => [
            Some(Statement::Bug { cells, digits }),
            Some(Statement::Escapes { cells, digits }),
            (cells.len() > 1).then_some(Statement::Seeing { cells, digits }),
        ],
    };
    statements.into_iter().flatten().collect()
}

/// The conclusion, where one of `cells` is known to hold the digit.
fn seeing(grid: &Grid, cells: CellSet, digit: Digit) -> Statement {
    Statement::Seeing { cells: cells & grid.places(digit), digits: DigitSet::of(digit) }
}

/// Three cells are told case by case from the middle one, and more from the cell outside the set.
fn wing(step: &Step, grid: &Grid, pair: Cell, link: Digit, target: Digit) -> Vec<Statement> {
    let cases_from = |pivot: Cell| {
        let case = |digit| {
            let (wings, both) = (step.cells & grid.tables().peers(pivot), [digit, target]);
            let cell = wings.iter().find(|&it| grid.candidates(it) == DigitSet::from_iter(both))?;
            Some((digit, Candidate { cell, digit: target }))
        };
        let cases: Vec<_> =
            grid.candidates(pivot).without(target).iter().map(case).collect::<Option<_>>()?;
        (step.cells.len() == 3).then_some((pivot, Statement::Cases(cases.try_into().ok()?)))
    };
    let (cell, middle) = step.cells.iter().find_map(cases_from).unwrap_or_else(|| {
        let (cells, digits) = (step.cells.without(pair), step.digits.without(link));
        (pair, Statement::Locks { link, cells, digits, target })
    });
    let pivot = Statement::Pivot { cell, digits: grid.candidates(cell) };
    vec![pivot, middle, seeing(grid, step.cells, target)]
}

fn two_sets(grid: &Grid, sets: [CellSet; 2], link: Digit, target: Digit) -> Vec<Statement> {
    vec![
        Statement::Sets(sets.map(|cells| (cells, grid.digits_in(cells)))),
        Statement::OneLacks { link, target },
        seeing(grid, sets[0] | sets[1], target),
    ]
}

fn deadly(
    step: &Step,
    grid: &Grid,
    exits: CellSet,
    extras: DigitSet,
    escape: Escape,
) -> Vec<Statement> {
    let not = |digits| Statement::Not { cells: exits, digits };
    let (middle, last) = match escape {
        Escape::OneExit => (exits.only().map(Statement::OneExit), not(step.digits)),
        Escape::OneExtra => (
            Some(Statement::Escapes { cells: exits, digits: extras }),
            Statement::Seeing { cells: exits, digits: extras },
        ),
        Escape::Subset(partners, digits) => {
            let all =
                step.eliminate.iter().map(|it| it.cell).collect::<CellSet>() | exits | partners;
            let group = grid.tables().groups().iter().find(|group| all.is_subset(group.cells));
            (
                Some(Statement::Partners { exits, partners, digits }),
                Statement::Rest { groups: Vec::from_iter(group.copied()), digits },
            )
        }
        Escape::Locked(group, digit) => (
            Some(Statement::Places { digits: DigitSet::of(digit), groups: vec![(group, exits)] }),
            not(step.digits.without(digit)),
        ),
    };
    let first = Statement::Deadly { cells: step.cells, digits: step.digits };
    [first].into_iter().chain(middle).chain([last]).collect()
}

fn chain(step: &Step, grid: &Grid, nodes: &[Node]) -> Vec<Statement> {
    let claims = Vec::from_iter(nodes.iter().map(|it| Claim { digit: it.digit, cells: it.cells }));
    let [first, .., last] = claims[..] else { return Vec::new() };
    let [opening, middle] = named_chain(step, grid, nodes).unwrap_or_else(|| {
        let truths = Vec::from_iter(claims.iter().copied().skip(1).step_by(2));
        let run = match truths.len() {
            ..=MOST_TOLD => Statement::Chain { first, truths },
            _ => Statement::LongChain { first, last },
        };
        [run, Statement::Either([first, last])]
    });
    let conclusion = match first.digit == last.digit {
        true => seeing(grid, first.cells | last.cells, first.digit),
        false => Statement::EitherWay(step.eliminate.clone()),
    };
    vec![opening, middle, conclusion]
}

/// The chains that are taught as patterns: two links on one digit, and the W-wing.
fn named_chain(step: &Step, grid: &Grid, nodes: &[Node]) -> Option<[Statement; 2]> {
    match (nodes, &step.groups[..]) {
        ([a, b, c, d], &[one, other]) if step.digits.len() == 1 => {
            let groups = vec![(one, a.cells | b.cells), (other, c.cells | d.cells)];
            let (near, far) = ([b.cells, c.cells], [a.cells, d.cells]);
            let ends = Statement::FarEnds { digit: a.digit, near, far };
            Some([Statement::Places { digits: step.digits, groups }, ends])
        }
        ([a, b, c, _, e, f], _)
            if step.technique == Technique::WWing
                && (b.digit, e.digit) == (c.digit, c.digit)
                && a.cells != f.cells =>
        {
            let Fact::Digit(digit, group) = step.strong_link(&nodes[2..4], grid)? else {
                return None;
            };
            let twins = Statement::Twins { cells: a.cells | f.cells, digits: step.digits };
            Some([twins, Statement::NotBoth { digit, group, other: a.digit }])
        }
        _ => None,
    }
}

fn net(step: &Step, grid: &Grid, facts: &[Fact]) -> Vec<Statement> {
    let Some(&it) = step.eliminate.first() else { return Vec::new() };
    let run = if grid.tables().has_only_groups() { singles_from } else { narrowing::summary };
    let not = Statement::Not { cells: CellSet::of(it.cell), digits: DigitSet::of(it.digit) };
    [Statement::Suppose(it)].into_iter().chain(run(grid, facts, it)).chain([not]).collect()
}

fn singles_from(grid: &Grid, facts: &[Fact], it: Candidate) -> Option<Statement> {
    let proof = forcing::prove(grid, facts, it)?;
    let (mut singles, mut end, mut suppositions) = (Vec::new(), None, 0);
    for inference in proof {
        match inference {
            Inference::Supposed(_) => suppositions += 1,
            Inference::Forced(_, Some(single)) => singles.push(single),
            Inference::Forced(fact, None) => end = Some(fact),
            Inference::Refuted(_) => {}
        }
    }
    let nested = suppositions > 1;
    end.map(|dead_end| match nested || singles.len() > MOST_TOLD {
        true => Statement::LeadsTo { dead_end, nested },
        false => Statement::Forces { singles, dead_end },
    })
}
