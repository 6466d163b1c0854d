//! Routes: the steps from a position to one digit, with none that the digit does not need.
//!
//! A `survey` runs the techniques without placing anything, and keeps each step as a `lead`. Then
//! `support` walks back from a digit to the leads that it rests on, and a `plan` finds those again
//! in the position as the player will see it. For a cell that is far off, `way` finds the digits
//! that come first.

mod lead;
mod plan;
mod recall;
mod sequence;
mod support;
mod survey;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod way;

pub use sequence::{RouteLimit, RouteSequence};

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, Rating, Step, Technique, next_hint_within, next_step, observations};
use crate::engine::solve::{Budget, GaveUp};
use crate::rules::{Cell, CellSet};
use recall::Recall;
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
        Self::nearest_with(grid, &mut Recall::default(), budget)
    }

    /// The route to an open cell, or `None` if logic does not get there. Otherwise it is like
    /// [`Self::nearest`].
    pub fn toward(
        grid: &Grid,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<CellRoute>, GaveUp> {
        Self::toward_with(grid, cell, &mut Recall::default(), budget)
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

    fn nearest_with(
        grid: &Grid,
        recall: &mut Recall,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let Some(path) = path_to_a_digit(grid, recall, budget)? else { return Ok(None) };
        if let [step] = &path[..] {
            return Ok(Self::of(vec![step.clone()]));
        }
        let mut best = Survey::along(grid, &path).best_route(grid.open(), budget)?;
        if best.is_none() {
            best = Self::of(path.clone());
        }
        let needed = Ceiling::of(&path, grid);
        let ahead = rating_ahead(after(grid, &path), needed.rating, budget)?;
        improve(best, grid, grid.open(), [needed, Ceiling { rating: ahead, ..needed }], budget)
    }

    fn toward_with(
        grid: &Grid,
        cell: Cell,
        recall: &mut Recall,
        budget: &mut Budget,
    ) -> Result<Option<CellRoute>, GaveUp> {
        if !grid.open().contains(cell) {
            return Ok(None);
        }
        if let Some(step) = way::single_in(grid, cell) {
            return Ok(Self::of(vec![step]).map(CellRoute::arriving));
        }
        let ahead = rating_ahead(grid.clone(), Rating(0), budget)?;
        let Some(path) = way::path_to(grid, cell, ahead, recall, budget)? else { return Ok(None) };
        let on_the_way = way::cells_on(grid, &path).without(cell);
        let mut ceiling = Ceiling::of(&path, grid);
        ceiling.rating = ceiling.rating.max(ahead);
        if let Some(route) = Self::to_any(grid, CellSet::of(cell), &path, ceiling, budget)?
            && (route.steps.len() <= MOST_NEAR_STEPS || on_the_way.is_empty())
        {
            return Ok(Some(CellRoute::arriving(route)));
        }
        let route = match Self::to_any(grid, on_the_way, &path, ceiling, budget)? {
            Some(route) => Some(route),
            None => Self::nearest_with(grid, recall, budget)?,
        };
        Ok(route.map(|route| {
            if route.digit.cell == cell {
                return CellRoute::arriving(route);
            }
            CellRoute { on_the_way: on_the_way | CellSet::of(route.digit.cell), route }
        }))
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

/// The easiest step of a hint, as a whole observation.
fn easiest_step(grid: &Grid, budget: &mut Budget) -> Result<Option<Step>, GaveUp> {
    let step = next_hint_within(grid, budget)?;
    Ok(step.map(|step| observations::whole(step, grid)))
}

/// The easiest step again and again, until one places a digit. `None` if logic stalls before that.
fn path_to_a_digit(
    start: &Grid,
    recall: &mut Recall,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, GaveUp> {
    let mut grid = start.clone();
    let mut steps = Vec::new();
    while !grid.open().is_empty()
        && let Some(step) = recall.step(&grid, budget)?
    {
        grid.apply(&step);
        let places = step.place.is_some();
        steps.push(step);
        if places {
            return Ok(Some(steps));
        }
        budget.check()?;
    }
    Ok(None)
}

/// The puzzle's rating from this position on, or `least` if that is higher. To be quick, it looks no
/// further than the first master technique.
fn rating_ahead(mut grid: Grid, least: Rating, budget: &Budget) -> Result<Rating, GaveUp> {
    let easiest_master = Technique::ForcingChain.rating();
    let mut rating = least;
    while !grid.open().is_empty() && rating < easiest_master {
        budget.check()?;
        let Some(step) = next_step(&grid, Rating::EXPERT) else { return Ok(easiest_master) };
        rating = rating.max(step.rating);
        grid.apply(&step);
    }
    Ok(rating)
}
