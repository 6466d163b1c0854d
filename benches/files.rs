//! The command on public files, which are not in this repository.
//!
//! `cargo bench --bench files -- PATH...` solves and rates each file of puzzles, and reads each folder
//! of photos that has an `expected.json`.

#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use serde_json::Value;

fn main() {
    for path in std::env::args().skip(1).filter(|it| !it.starts_with("--")) {
        if Path::new(&path).is_dir() { photos(Path::new(&path)) } else { puzzles(&path) }
    }
}

fn run(args: &[&str]) -> (Output, Duration) {
    let start = Instant::now();
    (Command::new(env!("CARGO_BIN_EXE_sudoku")).args(args).output().unwrap(), start.elapsed())
}

fn puzzles(path: &str) {
    let solving = (0..3).map(|_| run(&["solve", "--threads", "1", path]).1).min().unwrap();
    let (rated, rating) = run(&["rate", "--json", "--threads", "1", path]);
    let all = Vec::from_iter(
        String::from_utf8(rated.stdout).unwrap().lines().map(|it| it.parse::<Value>().unwrap()),
    );
    let largest = |it: &Value| it["steps"].as_array().unwrap().iter().map(size).max();
    let mut sizes =
        Vec::from_iter(all.iter().filter(|it| it["solved"] == true).filter_map(largest));
    sizes.sort_unstable();
    let (count, median) = (all.len() as u32, sizes.get(sizes.len() / 2).unwrap_or(&0));
    let (solving, rating, finished) = (solving / count, rating / count, sizes.len());
    println!(
        "{path}: solve {solving:.2?}, rate {rating:.2?}; {finished} of {count} finished; largest step {median}"
    );
}

/// Its facts about digits, and the cells that it names or leaves in an equation. Filled cells count
/// too, so this is an upper bound.
fn size(step: &Value) -> usize {
    let (facts, mut cells) =
        (step["because"].as_array().unwrap(), std::collections::BTreeSet::new());
    for fact in facts {
        let listed = |side: &str| {
            Vec::from_iter(
                fact[side]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .flat_map(|it| it.as_array().unwrap())
                    .filter_map(Value::as_u64),
            )
        };
        let (plus, minus) = (listed("plus"), listed("minus"));
        let count = |list: &[u64], cell| list.iter().filter(|&&it| it == cell).count();
        cells.extend(
            (1..=81)
                .filter(|&cell| count(&plus, cell) != count(&minus, cell))
                .chain(fact["cell"].as_u64()),
        );
    }
    cells.len() + facts.iter().filter(|it| !it["digit"].is_null()).count()
}

/// For each start of a file's name: how many are right, refused as unsure, and wrong.
fn photos(folder: &Path) {
    let expected: Value =
        std::fs::read_to_string(folder.join("expected.json")).unwrap().parse().unwrap();
    let (mut counts, mut slowest) =
        (std::collections::BTreeMap::<_, [usize; 3]>::new(), Duration::ZERO);
    for (name, answer) in
        expected.as_object().unwrap().iter().filter(|it| it.1["clues"].is_string())
    {
        let (read, time) = run(&["convert", "--to", "line", folder.join(name).to_str().unwrap()]);
        let line = String::from_utf8(read.stdout).unwrap();
        let outcome = if answer["clues"] == line.trim() {
            0
        } else if line.is_empty() {
            1
        } else {
            2
        };
        counts.entry(name.split(|it: char| !it.is_alphabetic()).next().unwrap()).or_default()
            [outcome] += 1;
        slowest = slowest.max(time);
    }
    println!("right, unsure, wrong: {counts:?}; slowest {slowest:.0?}");
}
