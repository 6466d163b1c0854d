//! The slowest of many boards with few clues, where a search can get lost.

use std::hint::black_box;
use std::time::{Duration, Instant};

use honeycomb_sudoku::Board;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const CLUES: std::ops::RangeInclusive<usize> = 8..=26;
const BOARDS_EACH: usize = 4000;

pub fn measure() {
    let mut random = Pcg32::new(1, 1);
    let lines = CLUES.flat_map(|clues| [clues; BOARDS_EACH]).map(|clues| line(clues, &mut random));
    let boards: Vec<_> = lines.filter_map(|line| Board::from_line(&line)).collect();
    let unsolvable = boards.iter().filter(|board| board.count_solutions(1) == 0).count();
    let worst = boards.iter().map(time).max().unwrap_or_default();
    println!("{} sparse boards, {unsolvable} with no solution: worst {worst:.1?}", boards.len());
}

/// Random clues of which none repeats, so that any contradiction is hidden.
fn line(clues: usize, random: &mut Pcg32) -> String {
    let mut cells = ['.'; 81];
    let mut placed = 0;
    while placed < clues {
        let cell = random.next_u32() as usize % 81;
        let digit = char::from(b'1' + (random.next_u32() % 9) as u8);
        let groups = |at: usize| [at / 9, at % 9, at / 27 * 3 + at % 9 / 3];
        let sees = |other| groups(cell).into_iter().zip(groups(other)).any(|(a, b)| a == b);
        if cells[cell] == '.' && !(0..81).any(|other| cells[other] == digit && sees(other)) {
            cells[cell] = digit;
            placed += 1;
        }
    }
    String::from_iter(cells)
}

/// The best of three, so that a pause of the machine's does not count.
fn time(board: &Board) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(black_box(board).count_solutions(2));
        start.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}
