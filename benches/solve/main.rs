//! The slowest sparse board, and puzzles solved and proven unique per second for each file named.
//!
//! `cargo bench --features peer --bench solve -- FILE...` runs the `sudoku` crate alongside: first
//! as a function, then as a whole process from text to text, against `sudoku solve` on one thread.

#[cfg(feature = "peer")]
mod process;
mod sparse;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use honeycomb_sudoku::Board;

/// The solvers take turns, and each keeps its best round, so that noise hits both alike.
const ROUNDS: usize = 7;
const ROUND_TIME: Duration = Duration::from_millis(150);

/// Counts one puzzle's solutions up to two, by its index.
type Solver = Box<dyn Fn(usize) -> usize>;

fn main() -> ExitCode {
    #[cfg(feature = "peer")]
    if let Some(status) = process::act_as_peer() {
        return status;
    }
    let paths: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    sparse::measure();
    if paths.is_empty() {
        println!("Name files with one classic puzzle per line, after `--`.");
    }
    for path in paths {
        match std::fs::read_to_string(&path) {
            Ok(text) if text.contains(':') => compare_counts(&path, &text),
            Ok(text) => measure(&path, &text),
            Err(error) => {
                eprintln!("cannot read {path}: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// For a file of `puzzle:count` lines.
fn compare_counts(name: &str, text: &str) {
    let agrees = |line: &&str| {
        let mut fields = line.split(':');
        let ours =
            fields.next().and_then(Board::from_line).map(|board| board.count_solutions(usize::MAX));
        ours.is_some() && ours == fields.next().and_then(|count| count.parse().ok())
    };
    println!(
        "{name}: {} of {} counts reproduced",
        text.lines().filter(agrees).count(),
        text.lines().count()
    );
}

fn measure(name: &str, text: &str) {
    let words = text.lines().filter_map(|line| line.split(' ').find(|word| word.len() == 81));
    let boards: Vec<Board> = words.filter_map(Board::from_line).collect();
    let count = boards.len();
    let peer = peer(&boards);
    let ours: Solver = Box::new(move |index| black_box(&boards[index]).count_solutions(2));
    if let Some(peer) = &peer {
        assert!(
            (0..count).all(|index| ours(index) == peer(index)),
            "the solvers disagree on {name}"
        );
    }

    let mut our_rate = 0.0_f64;
    let mut peer_rate = 0.0_f64;
    for _ in 0..ROUNDS {
        our_rate = our_rate.max(rate(&ours, count));
        peer_rate = peer_rate.max(peer.as_ref().map_or(0.0, |peer| rate(peer, count)));
    }
    print!("{name}: {count} puzzles, {our_rate:.0}/s");
    if peer.is_some() {
        print!("; peer {peer_rate:.0}/s; ratio {:.2}", our_rate / peer_rate);
    }
    println!();
    #[cfg(feature = "peer")]
    if let Err(error) = process::compare(text, count) {
        eprintln!("cannot compare the processes: {error}");
    }
}

fn rate(solver: &Solver, count: usize) -> f64 {
    let start = Instant::now();
    let mut solved = 0;
    while start.elapsed() < ROUND_TIME {
        black_box((0..count).map(solver).sum::<usize>());
        solved += count;
    }
    solved as f64 / start.elapsed().as_secs_f64()
}

#[cfg(feature = "peer")]
fn peer(boards: &[Board]) -> Option<Solver> {
    let parse = |board: &Board| peer::Sudoku::from_str_line(&board.to_string()).ok();
    let boards: Vec<peer::Sudoku> = boards.iter().map(parse).collect::<Option<_>>()?;
    Some(Box::new(move |index| black_box(boards[index]).solutions_count_up_to(2)))
}

#[cfg(not(feature = "peer"))]
fn peer(_: &[Board]) -> Option<Solver> {
    None
}
