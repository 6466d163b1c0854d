//! A puzzle's steps as JSON, with the facts that prove them. It is written by hand because
//! `serde_json` prints a rating with floating-point code for which the page has no room. No string
//! here needs escaping.

use crate::engine::logic::{Candidate, Fact, Grid, Rating, SolvePath, Step};
use crate::engine::solve::PuzzleError;

/// The word for how many solutions a board has.
pub fn solutions(flaw: Option<PuzzleError>) -> &'static str {
    match flaw {
        None => "one",
        Some(PuzzleError::NoSolution) => "none",
        Some(PuzzleError::SeveralSolutions) => "multiple",
    }
}

pub fn rating(rating: Option<Rating>) -> String {
    let Some(Rating(tenths)) = rating else { return "null".into() };
    format!("{}.{}", usize::from(tenths / 10), usize::from(tenths % 10))
}

/// The object of `sudoku rate --json`.
pub fn rated(start: &Grid, path: &Result<SolvePath, PuzzleError>) -> String {
    let solutions = solutions(path.as_ref().err().copied());
    let no_path = SolvePath { steps: Vec::new(), solved: false };
    let (path, mut grid) = (path.as_ref().unwrap_or(&no_path), start.clone());
    let steps = list(&mut path.steps.iter().map(|taken| {
        let json = step(taken, &grid);
        grid.apply(taken);
        json
    }));
    let level = path.level(start.shape()).map_or("null".into(), |it| format!("\"{}\"", it.name()));
    let (puzzle, solved, rating) = (start.board(), path.solved, rating(path.rating()));
    format!(
        r#"{{"puzzle":"{puzzle}","solutions":"{solutions}","solved":{solved},"rating":{rating},"level":{level},"steps":[{steps}]}}"#
    )
}

/// Steps that are all found in one position.
#[cfg(not(target_arch = "wasm32"))]
pub fn instances(steps: &[Step], grid: &Grid) -> String {
    format!(r#"{{"steps":[{}]}}"#, list(&mut steps.iter().map(|found| step(found, grid))))
}

/// `grid` is the position that the step was found in.
fn step(step: &Step, grid: &Grid) -> String {
    let (technique, rating) = (step.technique.name(), rating(Some(step.rating)));
    let (place, eliminate) = (candidates(step.place.as_slice()), candidates(&step.eliminate));
    let because = list(&mut step.because(grid).iter().map(fact));
    let unique = if step.assumes_unique() { r#","assumes_unique":true"# } else { "" };
    format!(
        r#"{{"technique":"{technique}","rating":{rating},"place":[{place}],"eliminate":[{eliminate}],"because":[{because}]{unique}}}"#
    )
}

fn candidates(candidates: &[Candidate]) -> String {
    let json =
        |it: &Candidate| format!(r#"{{"cell":{},"digit":{}}}"#, it.cell.number(), it.digit.value());
    list(&mut candidates.iter().map(json))
}

fn fact(fact: &Fact) -> String {
    match fact {
        Fact::Cell(cell) => format!(r#"{{"cell":{}}}"#, cell.number()),
        Fact::Digit(digit, group) => {
            let cells = list(&mut group.cells.iter().map(|cell| cell.number().to_string()));
            format!(r#"{{"digit":{},"cells":[{cells}]}}"#, digit.value())
        }
    }
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut list = String::new();
    for item in items {
        list += if list.is_empty() { "" } else { "," };
        list += &item;
    }
    list
}
