//! The logic solver: what it finishes, with how large proofs, how fast, and how well its ratings
//! agree with published ones.
//!
//! `cargo bench --bench rating -- FILE...`, with a puzzle on each line and any rating at the end.
//! Random honeycombs are measured too.

use std::error::Error;
use std::process::Command;
use std::time::Duration;

use honeycomb_sudoku::{Board, Shape, measure};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::Deserialize;
use serde::de::IgnoredAny;

const HONEYCOMBS: u64 = 1000;
const DEALS: u64 = 100;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Rated {
    puzzle: String,
    rating: Option<f64>,
    level: Option<String>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
    because: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Candidate {
    cell: usize,
    digit: u8,
}

impl Rated {
    fn is_master(&self) -> bool {
        self.level.as_deref() == Some("master")
    }

    fn largest_step(&self) -> usize {
        self.steps.iter().map(|step| step.because.len()).max().unwrap_or(0)
    }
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
        pairs.extend(measure_file(&path)?);
    }
    report_agreement("All files", pairs);

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/minimal-honeycombs.txt");
    std::fs::write(path, String::from_iter((0..HONEYCOMBS).map(minimal_honeycomb)))?;
    measure_file(path)?;

    for shape in [Shape::Classic, Shape::Honeycomb] {
        let deals = Vec::from_iter((0..DEALS).map(|seed| measure::master_attempts(shape, seed)));
        println!("Dealing {shape:?} at master");
        report_times("a puzzle", deals.iter().map(|attempts| attempts.iter().sum()), 95);
        report_times("an attempt", deals.into_iter().flatten(), 99);
    }
    Ok(())
}

/// A line with a random honeycomb from which no clue can be taken.
fn minimal_honeycomb(seed: u64) -> String {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut shuffled = |count: u8| {
        let mut items = Vec::from_iter(0..count);
        items.sort_by_cached_key(|_| random.next_u32());
        items
    };
    let mut line = ['.'; 31];
    // Changes a cell, unless that leaves no solution, or several where `unique`.
    let mut try_symbol = |cell: u8, symbol: char, unique: bool| {
        let mut changed = line;
        changed[usize::from(cell)] = symbol;
        let count = |board: Board| board.count_solutions(1 + usize::from(unique));
        let fits = Board::from_line(&String::from_iter(changed)).map(count) == Some(1);
        if fits {
            line = changed;
        }
        fits
    };
    for cell in shuffled(31) {
        shuffled(8).into_iter().any(|digit| try_symbol(cell, char::from(b'1' + digit), false));
    }
    for cell in shuffled(31) {
        try_symbol(cell, '.', true);
    }
    String::from_iter(line) + "\n"
}

fn sudoku(args: &[&str]) -> Outcome<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_sudoku")).args(args).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(format!("`sudoku {}` failed", args.join(" ")).into()),
    }
}

/// Prints a file's figures, and returns our rating and the published one where there are both.
fn measure_file(path: &str) -> Outcome<Vec<(f64, f64)>> {
    let text = std::fs::read_to_string(path)?;
    let (ratings, solutions) = (sudoku(&["rate", "--json", path])?, sudoku(&["solve", path])?);
    let all: Vec<Rated> = ratings.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let masters = || all.iter().filter(|rated| rated.is_master());
    let finished = all.iter().filter(|rated| rated.rating.is_some()).count();
    println!("{path}: {} puzzles, {finished} finished, {} master", all.len(), masters().count());

    let steps = all
        .iter()
        .zip(solutions.lines())
        .flat_map(|(rated, solution)| rated.steps.iter().map(|step| step.contradicts(solution)));
    let wrong = steps.clone().filter(|&wrong| wrong).count();
    println!("  {wrong} of {} steps contradict the solution", steps.count());
    report_sizes("facts in a puzzle's largest step", all.iter().map(Rated::largest_step));
    report_sizes("the same, master puzzles", masters().map(Rated::largest_step));

    let boards = all.iter().filter_map(|rated| Board::from_line(&rated.puzzle));
    let timed = Vec::from_iter(boards.map(measure::steps));
    let longest = timed.iter().filter_map(|steps| steps.iter().map(|step| step.1).max());
    report_sizes("lines in a puzzle's longest explanation", longest);
    report_times("finding and explaining a step", timed.iter().flatten().map(|step| step.0), 99);

    let pairs = |wanted: fn(&Rated) -> bool| -> Vec<(f64, f64)> {
        let rows = all.iter().zip(text.lines()).filter(|(rated, _)| wanted(rated));
        rows.filter_map(|(rated, line)| rated.rating.zip(line.rsplit_once(' ')?.1.parse().ok()))
            .collect()
    };
    report_agreement("  ratings", pairs(|_| true));
    report_agreement("  the same, master puzzles", pairs(Rated::is_master));
    Ok(pairs(|_| true))
}

fn percentiles<T: Ord + Copy>(values: impl Iterator<Item = T>, high: usize) -> Option<[T; 3]> {
    let mut values = Vec::from_iter(values);
    values.sort();
    let at = |percent: usize| values[(values.len() * percent).div_ceil(100) - 1];
    (!values.is_empty()).then(|| [50, high, 100].map(at))
}

fn report_sizes(name: &str, sizes: impl Iterator<Item = usize>) {
    if let Some([median, high, most]) = percentiles(sizes, 90) {
        println!("  {name}: median {median}, 90% {high}, most {most}");
    }
}

fn report_times(name: &str, times: impl Iterator<Item = Duration>, percent: usize) {
    if let Some([median, high, most]) = percentiles(times, percent) {
        println!("  {name}: median {median:.1?}, {percent}% {high:.1?}, most {most:.1?}");
    }
}

fn report_agreement(name: &str, pairs: Vec<(f64, f64)>) {
    if pairs.is_empty() {
        return;
    }
    let errors = || pairs.iter().map(|(ours, published)| (ours - published).abs());
    let (count, equal) = (pairs.len(), errors().filter(|&error| error == 0.0).count());
    let mean = errors().sum::<f64>() / count as f64;
    println!(
        "{name}: {equal} of {count} equal, mean error {mean:.2}, Spearman {:.3}",
        spearman(pairs)
    );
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
