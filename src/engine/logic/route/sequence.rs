//! One route after another, as hints take them.

use super::DigitRoute;
use super::recall::Recall;
use crate::engine::logic::Grid;
use crate::engine::solve::{Budget, Effort, GaveUp};
use crate::rules::{Cell, CellSet};

/// Where a sequence of routes ends before the puzzle does.
#[derive(Clone, Copy, Default)]
pub struct RouteLimit {
    /// It ends with the route that has the step with this number.
    pub steps: Option<usize>,
    /// It heads for this cell, and ends with its digit.
    pub cell: Option<Cell>,
}

pub struct RouteSequence {
    pub routes: Vec<DigitRoute>,
    /// The search reached its limit or was stopped, so logic may get further.
    pub gave_up: bool,
}

impl RouteSequence {
    /// It gives up when the effort is spent, or once `go_on` says no. The grid's candidates must
    /// leave exactly one solution.
    pub fn search(
        start: &Grid,
        limit: RouteLimit,
        effort: Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Self {
        let mut routes = Vec::new();
        let mut budget = Budget::new(effort.steps(), go_on);
        let gave_up = add_routes(&mut routes, start.clone(), limit, &mut budget).is_err();
        Self { routes, gave_up }
    }
}

fn add_routes(
    routes: &mut Vec<DigitRoute>,
    mut grid: Grid,
    limit: RouteLimit,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let wanted = limit.cell.map_or(grid.open(), CellSet::of);
    let mut heading = limit.cell;
    let mut recall = Recall::default();
    let mut steps = 0;
    while grid.open().meets(wanted) && limit.steps.is_none_or(|most| steps < most) {
        budget.check()?;
        let found = match heading {
            Some(cell) => {
                DigitRoute::toward_with(&grid, cell, &mut recall, budget)?.map(|found| found.route)
            }
            None => DigitRoute::nearest_with(&grid, &mut recall, budget)?,
        };
        let Some(route) = found else {
            // Where logic does not get to the cell, the routes go on as far as it does get.
            if heading.take().is_some() {
                continue;
            }
            break;
        };
        for step in &route.steps {
            grid.apply(step);
        }
        steps += route.steps.len();
        routes.push(route);
    }
    Ok(())
}
