//! The logic solver: what it finishes, with how large proofs, how fast, and how well its ratings
//! agree with published ones.
//!
//! `cargo bench --bench rating -- FILE...`, with a puzzle on each line and any rating at the end.
//! Random honeycombs are measured too.

use std::error::Error;
use std::time::Duration;

use honeycomb_sudoku::{Analysis, Board, Candidate, Level, Shape, Step, measure};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const HONEYCOMBS: u64 = 1000;
const DEALS: u64 = 100;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Rated {
    puzzle: Board,
    solution: Vec<Option<u8>>,
    analysis: Analysis,
    published: Option<f64>,
}

impl Rated {
    fn of(line: &str) -> Outcome<Self> {
        let puzzle: Board = line.parse()?;
        let published = line.rsplit_once(' ').and_then(|(_, rating)| rating.parse().ok());
        let solution = puzzle.solve()?.cells().collect();
        Ok(Self { puzzle, solution, analysis: puzzle.rate()?, published })
    }

    fn is_master(&self) -> bool {
        self.analysis.level == Some(Level::Master)
    }

    fn largest_step(&self) -> usize {
        self.analysis.steps.iter().map(|step| step.because.len()).max().unwrap_or(0)
    }

    fn is_wrong(&self, step: &Step) -> bool {
        let is_true =
            |candidate: &Candidate| self.solution[candidate.cell - 1] == Some(candidate.digit);
        !step.place.iter().all(is_true) || step.eliminate.iter().any(is_true)
    }
}

fn main() -> Outcome<()> {
    let mut pairs = Vec::new();
    for path in std::env::args().skip(1).filter(|arg| !arg.starts_with("--")) {
        pairs.extend(measure_lines(&path, &std::fs::read_to_string(&path)?)?);
    }
    report_agreement("All files", pairs);

    measure_lines(
        "Minimal honeycombs",
        &(0..HONEYCOMBS).map(minimal_honeycomb).collect::<String>(),
    )?;

    for shape in [Shape::Classic, Shape::Honeycomb] {
        let deals: Vec<_> = (0..DEALS).map(|seed| measure::master_attempts(shape, seed)).collect();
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
        let mut items: Vec<_> = (0..count).collect();
        items.sort_by_cached_key(|_| random.next_u32());
        items
    };
    let mut line = ['.'; 31];
    for cell in shuffled(31) {
        for digit in shuffled(8) {
            line[usize::from(cell)] = char::from(b'1' + digit);
            if count_solutions(&line, 1) == 1 {
                break;
            }
        }
    }
    for cell in shuffled(31) {
        let mut thinner = line;
        thinner[usize::from(cell)] = '.';
        if count_solutions(&thinner, 2) == 1 {
            line = thinner;
        }
    }
    String::from_iter(line) + "\n"
}

fn count_solutions(line: &[char], limit: usize) -> usize {
    Board::from_line(&String::from_iter(line)).map_or(0, |board| board.count_solutions(limit))
}

/// Prints a file's figures, and returns our rating and the published one where there are both.
fn measure_lines(name: &str, text: &str) -> Outcome<Vec<(f64, f64)>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let all: Vec<Rated> = lines.map(Rated::of).collect::<Outcome<_>>()?;
    let masters = || all.iter().filter(|rated| rated.is_master());
    let finished = all.iter().filter(|rated| rated.analysis.rating.is_some()).count();
    println!("{name}: {} puzzles, {finished} finished, {} master", all.len(), masters().count());

    let steps =
        all.iter().flat_map(|rated| rated.analysis.steps.iter().map(|step| rated.is_wrong(step)));
    let wrong = steps.clone().filter(|&wrong| wrong).count();
    println!("  {wrong} of {} steps contradict the solution", steps.count());
    report_sizes("facts in a puzzle's largest step", all.iter().map(Rated::largest_step));
    report_sizes("the same, master puzzles", masters().map(Rated::largest_step));

    let timed: Vec<_> = all.iter().map(|rated| measure::steps(rated.puzzle)).collect();
    let longest = timed.iter().filter_map(|steps| steps.iter().map(|&(_, lines)| lines).max());
    report_sizes("lines in a puzzle's longest explanation", longest);
    report_times(
        "finding and explaining a step",
        timed.iter().flatten().map(|&(time, _)| time),
        99,
    );

    let pairs = |wanted: fn(&Rated) -> bool| -> Vec<(f64, f64)> {
        let rows = all.iter().filter(|rated| wanted(rated));
        rows.filter_map(|rated| rated.analysis.rating.zip(rated.published)).collect()
    };
    report_agreement("  ratings", pairs(|_| true));
    report_agreement("  the same, master puzzles", pairs(Rated::is_master));
    Ok(pairs(|_| true))
}

fn percentiles<T: Ord + Copy>(values: impl Iterator<Item = T>, high: usize) -> Option<[T; 3]> {
    let mut values: Vec<T> = values.collect();
    if values.is_empty() {
        return None;
    }
    values.sort();
    let at = |percent: usize| values[(values.len() * percent).div_ceil(100) - 1];
    Some([50, high, 100].map(at))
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
    let count = pairs.len();
    let equal = errors().filter(|&error| error == 0.0).count();
    let mean = errors().sum::<f64>() / count as f64;
    println!(
        "{name}: {equal} of {count} equal, mean error {mean:.2}, Spearman {:.3}",
        spearman(pairs)
    );
}

fn spearman(pairs: Vec<(f64, f64)>) -> f64 {
    let (ours, published): (Vec<f64>, Vec<f64>) = pairs.into_iter().unzip();
    let ours = centred_ranks(&ours);
    let published = centred_ranks(&published);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&ours, &published) / (dot(&ours, &ours) * dot(&published, &published)).sqrt()
}

/// Twice each value's rank, less the mean. Equal values share their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}
