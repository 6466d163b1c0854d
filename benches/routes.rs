//! Hints: how many it takes to get a digit, and how long a route takes to find.
//!
//! `cargo bench --bench routes -- FILE...`, with a puzzle on each line. With no file, it times the
//! routes in dealt puzzles.

use std::error::Error;
use std::fmt::Debug;

use honeycomb_sudoku::{Language, Step, Sudoku, measure};

const DEALS: u64 = 10;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let paths: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    for path in &paths {
        println!("{path}");
        measure_runs(&std::fs::read_to_string(path)?)?;
    }
    if paths.is_empty() {
        for (kind, times) in measure::route_times(DEALS) {
            report(kind.name(), times);
        }
    }
    Ok(())
}

fn measure_runs(text: &str) -> Outcome<()> {
    let mut rating_runs = Vec::new();
    let mut hint_runs = Vec::new();
    let mut unmarked_runs = Vec::new();
    let mut harder = 0;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let puzzle: Sudoku = line.parse()?;
        let analysis = puzzle.rate()?;
        let hints = puzzle.explain(Language::English, None)?;
        let steps: Vec<Step> = hints.into_iter().map(|hint| hint.step).collect();
        let (run, digits_before) = longest_run(&analysis.steps);
        rating_runs.push(run);
        hint_runs.push(longest_run(&steps).0);
        let is_harder = |step: &Step| analysis.rating.is_some_and(|rating| step.rating > rating);
        harder += usize::from(steps.iter().any(is_harder));

        let worst = with_digits(&puzzle, &analysis.steps, digits_before)?;
        let first = worst.explain(Language::English, Some(1))?.pop();
        if let Some(route) = first.and_then(|hint| hint.route) {
            unmarked_runs.push(route.steps);
        }
    }
    report("the rating's longest run up to a digit", rating_runs);
    report("the longest route", hint_runs);
    report("the route from where the rating's run starts, with no marks", unmarked_runs);
    println!("  {harder} puzzles have a hint that is harder than their rating");
    Ok(())
}

/// The most steps from one digit up to the next, and how many digits are placed before them.
fn longest_run(steps: &[Step]) -> (usize, usize) {
    let runs = steps.split_inclusive(|step| step.place.is_some());
    runs.map(<[Step]>::len).zip(0..).max().unwrap_or((0, 0))
}

/// The puzzle with the first `count` digits that the steps place.
fn with_digits(puzzle: &Sudoku, steps: &[Step], count: usize) -> Outcome<Sudoku> {
    let mut line = puzzle.to_string().into_bytes();
    for placed in steps.iter().filter_map(|step| step.place).take(count) {
        line[placed.cell - 1] = b'0' + placed.digit;
    }
    Ok(String::from_utf8(line)?.parse()?)
}

fn report<T: Ord + Debug>(name: &str, mut values: Vec<T>) {
    values.sort();
    let at = |percent: usize| values.get((values.len() * percent).div_ceil(100).max(1) - 1);
    if let [Some(median), Some(high), Some(higher), Some(most)] = [50, 90, 99, 100].map(at) {
        println!(
            "  {name}: median {median:.1?}, 90% {high:.1?}, 99% {higher:.1?}, most {most:.1?}"
        );
    }
}
