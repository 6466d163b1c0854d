//! Routes: the steps from a position to one digit, with none that the digit does not need.
//!
//! A `survey` runs the techniques without placing anything, and keeps each step as a `lead`. Then
//! `support` walks back from a digit to the leads that it rests on, and a `plan` finds those again
//! in the position as the player will see it. For a cell that is far off, `way` finds the digits
//! that come first.

mod lead;
mod plan;
mod sequence;
mod support;
mod survey;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod way;

pub use sequence::{RouteLimit, RouteSequence};

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, Rating, Step, Technique, next_step, next_step_within, observations};
use crate::engine::solve::{Budget, GaveUp};
use crate::rules::{Cell, CellSet};
use survey::{Ceiling, Survey};

/// With more steps than this, a chosen cell is far off, if another digit lies on the way to it.
const MOST_NEAR_STEPS: usize = 6;
/// A route with more steps than this is worth a second look, after each of these numbers of steps.
const MOST_SHORT_STEPS: usize = 10;
const SECOND_LOOKS: [usize; 4] = [3, 6, 9, 12];

/// The eliminations that one digit needs, in order, and then its placing. Each step is proved in the
/// position that the steps before it leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DigitRoute {
    /// The digit that the last step places. No other step places one.
    pub digit: Candidate,
    pub steps: Vec<Step>,
}

/// The route to a chosen cell or, if that is far off, to the nearest digit on the way there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellRoute {
    pub route: DigitRoute,
    /// The other cells that are filled on the way, including the route's. It is empty if the route
    /// reaches the chosen cell. A shorter way may turn up as they are filled.
    pub on_the_way: CellSet,
}

impl DigitRoute {
    /// The route that is least work, or `None` if the grid is full or logic places no digit. It uses
    /// nothing harder than the rest of the puzzle calls for. The grid's candidates must leave
    /// exactly one solution. A digit that needs no elimination is found whatever the budget says.
    pub fn nearest(grid: &Grid, budget: &mut Budget) -> Result<Option<Self>, GaveUp> {
        let Some(path) = easiest_steps(grid, budget, &|_, step| step.place.is_some())? else {
            return Ok(None);
        };
        if let [step] = &path[..] {
            return Ok(Self::of(vec![step.clone()]));
        }
        let mut best = Survey::along(grid, &path).best_route(grid.open(), budget)?;
        if best.is_none() {
            best = Self::of(path.clone());
        }
        let ceilings = [Ceiling::of(&path, grid), ceiling_ahead(grid, &path, budget)?];
        improve(best, grid, grid.open(), ceilings, budget)
    }

    /// The route to an open cell, or `None` if logic does not get there. Otherwise it is like
    /// [`Self::nearest`].
    pub fn toward(
        grid: &Grid,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<CellRoute>, GaveUp> {
        if !grid.open().contains(cell) {
            return Ok(None);
        }
        if let Some(step) = way::single_in(grid, cell) {
            return Ok(Self::of(vec![step]).map(CellRoute::arriving));
        }
        let Some(path) = way::path_to(grid, cell, budget)? else { return Ok(None) };
        let on_the_way = way::cells_on(grid, &path).without(cell);
        let ceiling = ceiling_ahead(grid, &path, budget)?;
        if let Some(route) = Self::to_any(grid, CellSet::of(cell), &path, ceiling, budget)?
            && (route.steps.len() <= MOST_NEAR_STEPS || on_the_way.is_empty())
        {
            return Ok(Some(CellRoute::arriving(route)));
        }
        let route = match Self::to_any(grid, on_the_way, &path, ceiling, budget)? {
            Some(route) => Some(route),
            None => Self::nearest(grid, budget)?,
        };
        Ok(route.map(|route| {
            if route.digit.cell == cell {
                return CellRoute::arriving(route);
            }
            CellRoute { on_the_way: on_the_way | CellSet::of(route.digit.cell), route }
        }))
    }

    /// How much work a person would find it. A single is about 12, and a long chain about 60.
    pub fn work(&self) -> usize {
        self.steps.iter().map(|step| work_at(step.rating)).sum()
    }

    /// The technique of the step with the highest rating, and that rating.
    pub fn hardest(&self) -> Option<(Technique, Rating)> {
        let step = self.steps.iter().max_by_key(|step| step.rating)?;
        Some((step.technique, step.rating))
    }

    /// `None` unless the last step places a digit.
    fn of(steps: Vec<Step>) -> Option<Self> {
        Some(Self { digit: steps.last()?.place?, steps })
    }

    /// The best route to one of the `wanted` cells. `path` has the easiest steps from the grid on.
    fn to_any(
        grid: &Grid,
        wanted: CellSet,
        path: &[Step],
        ceiling: Ceiling,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let first_digit = path.iter().position(|step| step.place.is_some()).unwrap_or(0);
        let start = &path[..=first_digit];
        let best = Survey::along(grid, start).best_route(wanted, budget)?;
        improve(best, grid, wanted, [Ceiling::of(start, grid), ceiling], budget)
    }
}

impl CellRoute {
    /// Whether the route ends short of the chosen cell.
    pub fn is_far(&self) -> bool {
        !self.on_the_way.is_empty()
    }

    fn arriving(route: DigitRoute) -> Self {
        Self { route, on_the_way: CellSet::EMPTY }
    }
}

/// The work of one step. Any step takes some reading, and the search grows faster than the rating.
fn work_at(rating: Rating) -> usize {
    10 + usize::from(rating.0).pow(2) / 100
}

/// Looks for a route that is less work than `best`, under each of the rising `ceilings` in turn.
/// Under a high one alone, a hard step would hide two easy ones that have the same effect.
fn improve(
    mut best: Option<DigitRoute>,
    grid: &Grid,
    wanted: CellSet,
    ceilings: [Ceiling; 2],
    budget: &mut Budget,
) -> Result<Option<DigitRoute>, GaveUp> {
    let mut tried = Ceiling { rating: Rating(0), forcing: None };
    for mut ceiling in ceilings {
        let work_to_beat = best.as_ref().map_or(usize::MAX, DigitRoute::work);
        while ceiling.rating > tried.rating && work_at(ceiling.rating) >= work_to_beat {
            ceiling.rating.0 -= 1;
        }
        if ceiling == tried {
            continue;
        }
        tried = ceiling;
        let survey = Survey::wide(grid, wanted, ceiling, budget)?;
        if let Some(route) = survey.best_route(wanted, budget)?
            && route.work() < work_to_beat
        {
            best = Some(route);
        }
    }
    best.map(|route| shorten(route, grid, wanted, tried, budget)).transpose()
}

/// Surveys again from points along a long route. A later step of it may lean on many eliminations
/// where another could use those that the route makes anyway.
fn shorten(
    mut best: DigitRoute,
    grid: &Grid,
    wanted: CellSet,
    ceiling: Ceiling,
    budget: &mut Budget,
) -> Result<DigitRoute, GaveUp> {
    for kept in SECOND_LOOKS {
        if best.steps.len() <= MOST_SHORT_STEPS.max(kept) {
            break;
        }
        let start = &best.steps[..kept];
        let middle = after(grid, start);
        let survey = Survey::wide(&middle, wanted, ceiling, budget)?;
        let Some(rest) = survey.best_route(wanted, budget)? else { continue };
        let joined = [start, &rest.steps].concat();
        if let Some(route) = Survey::along(grid, &joined).best_route(wanted, budget)?
            && route.work() < best.work()
        {
            best = route;
        }
    }
    Ok(best)
}

fn after(start: &Grid, steps: &[Step]) -> Grid {
    let mut grid = start.clone();
    for step in steps {
        grid.apply(step);
    }
    grid
}

/// The easiest step again and again, up to the one after which `is_last` holds of the position and
/// that step. `None` if logic stalls before it.
fn easiest_steps(
    grid: &Grid,
    budget: &mut Budget,
    is_last: &dyn Fn(&Grid, &Step) -> bool,
) -> Result<Option<Vec<Step>>, GaveUp> {
    let mut grid = grid.clone();
    let mut steps = Vec::new();
    while !grid.open().is_empty()
        && let Some(step) = next_step_within(&grid, budget)?
    {
        let step = observations::whole(step, &grid);
        grid.apply(&step);
        let is_done = is_last(&grid, &step);
        steps.push(step);
        if is_done {
            return Ok(Some(steps));
        }
        budget.check()?;
    }
    Ok(None)
}

/// As hard as `path`, and as the rest of the puzzle, as far as that goes without master techniques.
fn ceiling_ahead(start: &Grid, path: &[Step], budget: &Budget) -> Result<Ceiling, GaveUp> {
    let mut ceiling = Ceiling::of(path, start);
    let mut grid = after(start, path);
    while !grid.open().is_empty() && ceiling.rating < Technique::ForcingChain.rating() {
        budget.check()?;
        let Some(step) = next_step(&grid, Rating::EXPERT) else {
            // Whatever comes next is rated at least as a forcing chain is.
            ceiling.rating = Technique::ForcingChain.rating();
            break;
        };
        ceiling.rating = ceiling.rating.max(step.rating);
        grid.apply(&step);
    }
    Ok(ceiling)
}
