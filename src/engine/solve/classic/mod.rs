//! A quicker search for tables that hold only the classic groups, in native builds.
//!
//! Each sweep applies every rule to every digit without a branch, which costs less than finding
//! out what changed. It does not learn where to guess, so it gives up when it seems lost.

mod bands;

use std::ops::ControlFlow;

use wide::u8x32;

use super::solutions::Solutions;
use crate::rules::{Board, MAX_CELLS, Shape, Tables};
use bands::{ALL, Cells, NONE};

/// The dead ends in a row after which to give up: under a millisecond's worth.
const PATIENCE: u32 = 1000;

/// Where each digit is, or can still go.
type Places = [Cells; 9];

/// `None` if the board is for the general search.
pub fn solutions(tables: &Tables, board: &Board, limit: usize) -> Option<Solutions> {
    if !tables.is_bare_nine_by_nine() || limit == 0 {
        return None;
    }
    let mut search = Search { limit, found: Solutions::default(), patience: PATIENCE };
    _ = search.explore(read(board));
    (search.patience > 0).then_some(search.found)
}

fn read(board: &Board) -> Places {
    // A byte for each bit of each band, so that one comparison finds a value's cells in a band.
    let mut bytes = [[u8::MAX; 32]; 3];
    for (row, values) in board.values().chunks_exact(9).enumerate() {
        bytes[row / 3][bands::row_start(row)..][..9].copy_from_slice(values);
    }
    let holding = |value: u8| {
        bands::of_bands(
            bytes.map(|band| u8x32::new(band).simd_eq(u8x32::splat(value)).to_bitmask()),
        )
    };
    let blanks = holding(0);
    std::array::from_fn(|index| blanks | holding(index as u8 + 1))
}

fn to_board(solved: &Places) -> Board {
    let mut values = [0; MAX_CELLS];
    for (value, places) in (1..).zip(solved) {
        let places = places.to_array();
        for (row, cells) in values.chunks_exact_mut(9).enumerate() {
            let column = (places[row / 3] >> bands::row_start(row) | 1 << 8).trailing_zeros();
            cells[column as usize] = value;
        }
    }
    Board::from_values(Shape::Classic, values)
}

struct Search {
    limit: usize,
    found: Solutions,
    patience: u32,
}

impl Search {
    fn explore(&mut self, mut places: Places) -> ControlFlow<()> {
        while let Some(open) = settle(&mut places) {
            if open == NONE {
                return self.record(&places);
            }
            let cell = choose(&places, open);
            let fitting =
                (0..9).fold(0_u32, |all, i| all | u32::from(places[i] & cell != NONE) << i);
            let digit = fitting.trailing_zeros() as usize;
            let mut guess = places.map(|places| places & !cell);
            std::mem::swap(&mut guess[digit], &mut places[digit]);
            self.explore(guess)?;
        }
        self.patience -= 1;
        if self.patience > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn record(&mut self, solved: &Places) -> ControlFlow<()> {
        self.found.first.get_or_insert_with(|| to_board(solved));
        self.found.count += 1;
        self.patience = PATIENCE;
        if self.found.count < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// The cells with at least one candidate, with at least two, and so on.
#[inline(always)]
fn tally<const MOST: usize>(places: &Places) -> [Cells; MOST] {
    let mut at_least = [NONE; MOST];
    for &places in places {
        for count in (1..MOST).rev() {
            at_least[count] |= at_least[count - 1] & places;
        }
        at_least[0] |= places;
    }
    at_least
}

/// Sweeps until no more cells get their digit. Returns the open cells, or `None` at a dead end.
///
/// The last sweep over a full board has changed nothing, which proves that it keeps the rules.
#[inline(always)]
fn settle(places: &mut Places) -> Option<Cells> {
    let [_, mut open] = tally(places);
    loop {
        // A short loop for each rule lets the processor work on several digits at once.
        for places in &mut *places {
            *places = bands::claim_rows(*places, *places & !open);
        }
        for places in &mut *places {
            *places = bands::pair_rows_with_boxes(*places);
        }
        for places in &mut *places {
            *places = bands::pair_columns_with_boxes(*places);
        }
        let (mut singles, mut taken, mut broken) = ([NONE; 9], NONE, NONE);
        for (&places, singles) in places.iter().zip(&mut singles) {
            *singles = bands::alone_in_row(places);
            broken |= taken & *singles | places.simd_eq(NONE);
            taken |= *singles;
        }
        for (places, singles) in places.iter_mut().zip(singles) {
            *places = *places & !taken | singles;
        }
        let [fillable, still_open] = tally(places);
        if broken | (fillable ^ ALL) != NONE {
            return None;
        }
        if still_open == open {
            return Some(open);
        }
        open = still_open;
    }
}

/// A cell with few candidates, next to as many open cells as possible.
#[inline(always)]
fn choose(places: &Places, open: Cells) -> Cells {
    let [_, _, three, four] = tally(places);
    let fewest = [open & !three, open & !four].into_iter().find(|&cells| cells != NONE);
    let (mut choices, open) = (bands::to_bits(fewest.unwrap_or(open)), bands::to_bits(open));
    // The score, with the cell's bit below it.
    let mut best = 0;
    while choices != 0 {
        let bit = choices.trailing_zeros();
        choices &= choices - 1;
        best = best.max((bands::PEERS[bit as usize] & open).count_ones() << 7 | bit);
    }
    bands::cell_at(best as usize % 128)
}
