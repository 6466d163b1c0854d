//! Forcing chains and nets: suppose a candidate, and follow the step's facts to a dead end.

use super::{Claim, Line, excludes};
use crate::engine::logic::{Candidate, Fact, Grid};
use crate::rules::{CellSet, DigitSet};

/// How many suppositions may lie inside the first.
const DEEPEST: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Supposed(Candidate),
    /// The fact has this option left, or none.
    Forced(Fact, Option<Candidate>),
    /// The supposition at this index is false.
    Refuted(usize),
}

#[derive(Clone)]
struct Event {
    kind: Kind,
    /// Each option that the fact has lost, with the index of the event that took it.
    losses: Vec<(Candidate, usize)>,
    /// It is not inside a supposition that has been refuted.
    stands: bool,
}

#[derive(Clone)]
struct Trail<'a> {
    grid: &'a Grid,
    facts: &'a [Fact],
    events: Vec<Event>,
}

/// The lines that show `target` false. There are none if the facts do not.
pub fn refute(grid: &Grid, facts: &[Fact], target: Candidate) -> Vec<Line> {
    let start = Trail { grid, facts, events: Vec::new() };
    (0..=DEEPEST)
        .find_map(|depth| start.refuting(target, depth))
        .map(|it| it.lines())
        .unwrap_or_default()
}

impl Event {
    fn truth(&self) -> Option<Candidate> {
        match self.kind {
            Kind::Supposed(it) | Kind::Forced(_, Some(it)) => Some(it),
            _ => None,
        }
    }
}

impl Trail<'_> {
    fn push(&mut self, kind: Kind, losses: Vec<(Candidate, usize)>) {
        self.events.push(Event { kind, losses, stands: true });
    }

    fn is_true(&self, option: Candidate) -> bool {
        self.events.iter().any(|event| event.stands && event.truth() == Some(option))
    }

    /// The first event that makes the option false.
    fn cause(&self, option: Candidate) -> Option<usize> {
        let clashes = |it: Candidate| match it.digit == option.digit {
            true => self.grid.shape().peers(it.cell).contains(option.cell),
            false => it.cell == option.cell,
        };
        self.events.iter().position(|event| match event.kind {
            _ if !event.stands => false,
            Kind::Refuted(index) => self.events[index].truth() == Some(option),
            _ => event.truth().is_some_and(clashes),
        })
    }

    /// The options of each fact that nothing has settled yet.
    fn open_facts(&self) -> impl Iterator<Item = (Fact, Vec<Candidate>)> {
        let facts = self.facts.iter().map(|&fact| (fact, fact.options(self.grid)));
        facts.filter(|(_, options)| !options.iter().any(|&it| self.is_true(it)))
    }

    /// A fact with no option left, or else one with a single option.
    fn next_forced(&self) -> Option<(Kind, Vec<(Candidate, usize)>)> {
        let forced = self.open_facts().filter_map(|(fact, options)| {
            let losses: Vec<_> =
                options.iter().filter_map(|&it| Some((it, self.cause(it)?))).collect();
            let left = options.iter().copied().find(|&it| self.cause(it).is_none());
            (options.len() - losses.len() <= 1).then_some((fact, left, losses))
        });
        let (fact, left, losses) = forced.min_by_key(|(_, left, _)| left.is_some())?;
        Some((Kind::Forced(fact, left), losses))
    }

    /// This trail, carried on until `supposed` is refuted.
    fn refuting(&self, supposed: Candidate, depth: usize) -> Option<Self> {
        let (mut trail, start) = (self.clone(), self.events.len());
        trail.push(Kind::Supposed(supposed), Vec::new());
        loop {
            let Some((kind, losses)) = trail.next_forced() else {
                let inner = depth.checked_sub(1)?;
                let options = trail.open_facts().flat_map(|(_, options)| options);
                let tried = options
                    .filter(|&it| trail.cause(it).is_none())
                    .filter_map(|it| trail.refuting(it, inner));
                trail = tried.min_by_key(|longer| longer.needed().len())?;
                continue;
            };
            trail.push(kind, losses);
            if matches!(kind, Kind::Forced(_, None)) {
                trail.events[start..].iter_mut().for_each(|event| event.stands = false);
                trail.push(Kind::Refuted(start), Vec::new());
                return Some(trail);
            }
        }
    }

    /// The indices of the events that the last one rests on, in order.
    fn needed(&self) -> Vec<usize> {
        let mut needed = vec![false; self.events.len()];
        for (index, event) in self.events.iter().enumerate().rev() {
            if needed[index] || index + 1 == self.events.len() {
                needed[index] = true;
                event.losses.iter().for_each(|&(_, cause)| needed[cause] = true);
                if let Kind::Refuted(start) = event.kind {
                    (needed[start], needed[index - 1]) = (true, true);
                }
            }
        }
        (0..needed.len()).filter(|&index| needed[index]).collect()
    }

    fn lines(&self) -> Vec<Line> {
        let (needed, mut lines) = (self.needed(), Vec::new());
        for &index in &needed {
            let event = &self.events[index];
            let lost = || event.losses.iter().map(|&(it, _)| it);
            lines.extend(match event.kind {
                Kind::Supposed(it) => Some(Line::Suppose { claim: Claim::of(it), holds: true }),
                Kind::Forced(Fact::Cell(cell), left) => Some(Line::LastDigit {
                    cell,
                    gone: lost().map(|it| it.digit).collect(),
                    digit: left.map(|it| it.digit),
                }),
                Kind::Forced(Fact::Digit(digit, group), left) => {
                    let (gone, left) = (
                        lost().map(|it| it.cell).collect(),
                        left.iter().map(|it| it.cell).collect(),
                    );
                    Some(Line::LastPlace { group, digit, gone, left })
                }
                Kind::Refuted(start) => self.events[start].truth().map(Line::Refuted),
            });
            // Each truth is followed by those of its consequences that are used later.
            let Some(it) = event.truth() else { continue };
            let losses = needed.iter().flat_map(|&later| &self.events[later].losses);
            let taken =
                Vec::from_iter(losses.filter(|&&(_, cause)| cause == index).map(|&(lost, _)| lost));
            let others: DigitSet =
                taken.iter().map(|lost| lost.digit).collect::<DigitSet>().without(it.digit);
            let cells: CellSet =
                taken.iter().map(|lost| lost.cell).collect::<CellSet>().without(it.cell);
            lines.extend((!others.is_empty()).then_some(Line::Fills { it, others }));
            lines.extend(
                (!cells.is_empty()).then(|| excludes(self.grid.shape(), Claim::of(it), cells)),
            );
        }
        lines
    }
}
