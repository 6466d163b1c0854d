//! How well `sudoku rate` agrees with published ratings.
//!
//! `cargo bench --bench rating -- FILE...`, with a puzzle on each line and its rating at the end.

use std::error::Error;
use std::process::Command;

use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Rated {
    rating: Option<f64>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
}

#[derive(Deserialize)]
struct Candidate {
    cell: usize,
    digit: u8,
}

impl Step {
    fn contradicts(&self, solution: &str) -> bool {
        let is_true =
            |it: &Candidate| solution.as_bytes().get(it.cell - 1) == Some(&(b'0' + it.digit));
        !self.place.iter().all(is_true) || self.eliminate.iter().any(is_true)
    }
}

fn main() -> Outcome<()> {
    let mut pairs = Vec::new();
    for path in std::env::args().skip(1).filter(|arg| !arg.starts_with("--")) {
        pairs.extend(measure(&path)?);
    }
    if pairs.is_empty() {
        println!("Name files of rated puzzles, after `--`.");
        return Ok(());
    }
    let finished = pairs.iter().filter(|(ours, _)| ours.is_finite()).copied().collect();
    println!("Spearman over the finished puzzles: {:.3}", spearman(finished));
    println!("Spearman with the stalled ones ranked hardest: {:.3}", spearman(pairs));
    Ok(())
}

fn sudoku(args: &[&str]) -> Outcome<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_sudoku")).args(args).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(format!("`sudoku {}` failed", args.join(" ")).into()),
    }
}

/// Prints a file's figures, and returns our rating and the published one for each puzzle.
fn measure(path: &str) -> Outcome<Vec<(f64, f64)>> {
    let text = std::fs::read_to_string(path)?;
    let (ratings, solutions) = (sudoku(&["rate", "--json", path])?, sudoku(&["solve", path])?);
    let (mut pairs, mut steps, mut contradictions) = (Vec::new(), 0, 0);
    for ((line, rated), solution) in text.lines().zip(ratings.lines()).zip(solutions.lines()) {
        let rated: Rated = serde_json::from_str(rated)?;
        steps += rated.steps.len();
        contradictions += rated.steps.iter().filter(|step| step.contradicts(solution)).count();
        let published = line.split_whitespace().last().unwrap_or_default().parse()?;
        pairs.push((rated.rating.unwrap_or(f64::INFINITY), published));
    }
    let finished = pairs.iter().filter(|(ours, _)| ours.is_finite()).count();
    let equal = pairs.iter().filter(|(ours, published)| ours == published).count();
    println!(
        "{path}: {} puzzles, {finished} finished, {equal} rated the same; \
         {contradictions} of {steps} steps contradict the solution",
        pairs.len()
    );
    Ok(pairs)
}

fn spearman(pairs: Vec<(f64, f64)>) -> f64 {
    let (ours, published): (Vec<f64>, Vec<f64>) = pairs.into_iter().unzip();
    let (ours, published) = (centred_ranks(&ours), centred_ranks(&published));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&ours, &published) / (dot(&ours, &ours) * dot(&published, &published)).sqrt()
}

/// Twice each value's rank, less the mean. Equal values share their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}
