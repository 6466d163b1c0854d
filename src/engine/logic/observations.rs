//! What a person sees of a rule at one go. A rating takes it pair by pair, but a hint says it once.

use super::{Candidate, Detail, Grid, Step, Technique};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Pair, Relation, Rule};

/// The whole observation that a step about pairs is a part of, or else the step itself.
pub fn whole(step: Step, grid: &Grid) -> Step {
    let Detail::Partners(sources) = step.detail else { return step };
    let found = match step.technique {
        Technique::ThermometerRange => thermometer_of(&step, sources, grid),
        _ => barring_relation(&step, grid).and_then(|relation| barred(grid, relation)),
    };
    found.unwrap_or(step)
}

/// No cell under this relation holds a digit that has no partner at all, such as 5 on a whisper.
pub fn barred(grid: &Grid, relation: Relation) -> Option<Step> {
    let mut step = plain_step(Technique::NoPartner, Detail::Single);
    let mut sources = CellSet::EMPTY;
    for cell in grid.open() {
        let pairs = grid.tables().pairs(cell).iter();
        let mut open =
            pairs.filter(|pair| pair.relation == relation && grid.open().contains(pair.other));
        let Some(pair) = open.next() else { continue };
        for digit in barred_by(pair, cell, grid) & grid.candidates(cell) {
            step.cells.insert(cell);
            step.digits.insert(digit);
            step.eliminate.push(Candidate { cell, digit });
            sources.insert(pair.other);
        }
    }
    step.detail = Detail::Barred(relation, sources);
    if step.eliminate.is_empty() { None } else { Some(step) }
}

/// A step between two cells, less what [`barred`] rules out.
pub fn without_barred(mut step: Step, grid: &Grid) -> Step {
    let Detail::Partners(mut sources) = step.detail else { return step };
    for cell in step.cells {
        for pair in pairs_within(step.cells, cell, grid) {
            let barred = barred_by(pair, cell, grid);
            step.eliminate.retain(|gone| gone.cell != cell || !barred.contains(gone.digit));
            if step.eliminated(cell).is_empty() {
                sources.remove(pair.other);
            }
        }
    }
    Step { detail: Detail::Partners(sources), digits: grid.digits_in(sources), ..step }
}

/// Each cell of a thermometer stays within the limits that the others set, from both ends.
pub fn thermometer(grid: &Grid, line: &[Cell]) -> Option<Step> {
    let mut step = plain_step(Technique::ThermometerRange, Detail::Thermometer(line.into()));
    for rises in [true, false] {
        for (cell, limit) in limits(grid, line, rises) {
            step.cells.insert(cell);
            step.digits |= grid.candidates(cell);
            for digit in grid.candidates(cell).filter(|digit| is_beyond(digit, limit, rises)) {
                step.eliminate.push(Candidate { cell, digit });
            }
        }
    }
    if step.eliminate.is_empty() { None } else { Some(step) }
}

/// The lowest digit that each open cell can hold, from the bulb on, or else the highest, from the
/// tip on. It has only the cells that lose a candidate by it, and those that set their limits.
pub fn limits(grid: &Grid, line: &[Cell], rises: bool) -> Vec<(Cell, Digit)> {
    let mut cells: Vec<Cell> =
        line.iter().copied().filter(|&cell| grid.open().contains(cell)).collect();
    if !rises {
        cells.reverse();
    }
    let extreme = |digits: DigitSet| if rises { digits.first() } else { digits.last() };
    let mut found = Vec::new();
    let mut previous: Option<(Cell, Digit)> = None;
    for cell in cells {
        let fits = |digit| previous.is_none_or(|(_, bound)| is_beyond(bound, digit, rises));
        let Some(limit) = extreme(grid.candidates(cell).filter(fits)) else { break };
        if let Some(before) = previous
            && Some(limit) != extreme(grid.candidates(cell))
        {
            if found.last() != Some(&before) {
                found.push(before);
            }
            found.push((cell, limit));
        }
        previous = Some((cell, limit));
    }
    found
}

/// Whether the digit is below a lowest limit, or above a highest one.
fn is_beyond(digit: Digit, limit: Digit, is_lowest: bool) -> bool {
    if is_lowest { digit.value() < limit.value() } else { digit.value() > limit.value() }
}

fn plain_step(technique: Technique, detail: Detail) -> Step {
    Step::new(technique, technique.rating(), CellSet::EMPTY, DigitSet::EMPTY, detail)
}

/// The step for a thermometer that has the source of a step and the first cell that it changes.
fn thermometer_of(step: &Step, sources: CellSet, grid: &Grid) -> Option<Step> {
    let ends = sources | CellSet::of(step.eliminate.first()?.cell);
    let rules = grid.variant().rules().iter();
    let mut lines = rules.filter(|rule| matches!(rule, Rule::Thermometer { .. }));
    let rule = lines.find(|rule| ends.is_subset(rule.reach(grid.shape())))?;
    thermometer(grid, &rule.cells_on(grid.shape()))
}

/// The relation that bars some of what a step between two cells rules out.
fn barring_relation(step: &Step, grid: &Grid) -> Option<Relation> {
    for cell in step.cells {
        for pair in pairs_within(step.cells, cell, grid) {
            if barred_by(pair, cell, grid).meets(step.eliminated(cell)) {
                return Some(pair.relation);
            }
        }
    }
    None
}

fn pairs_within(cells: CellSet, cell: Cell, grid: &Grid) -> impl Iterator<Item = &Pair> {
    grid.tables().pairs(cell).iter().filter(move |pair| cells.contains(pair.other))
}

/// The digits of `cell` that go with no digit at all across a dot or a letter, or along a whisper.
fn barred_by(pair: &Pair, cell: Cell, grid: &Grid) -> DigitSet {
    let is_drawn = matches!(
        pair.relation,
        Relation::FarApart(_) | Relation::Difference(_) | Relation::Ratio(_) | Relation::AddTo(_)
    );
    if !is_drawn {
        return DigitSet::EMPTY;
    }
    let must_differ = grid.tables().peers(cell).contains(pair.other);
    grid.tables().digits().filter(|digit| {
        let partners = pair.partners[digit.index()];
        partners.is_empty() || (must_differ && partners == DigitSet::of(digit))
    })
}
