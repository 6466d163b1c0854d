//! A quicker search for tables that hold only the classic groups, in native builds.
//!
//! Each sweep applies every rule to every digit without a branch, which costs less than finding
//! out what changed. It does not learn where to guess, so it gives up when it seems lost.

mod bands;

use std::ops::ControlFlow;

use wide::u8x32;

use super::solutions::Solutions;
use crate::rules::{Board, MAX_CELLS, Shape, Tables};
use bands::{ALL, Bands, NONE};

/// The dead ends in a row after which to give up: under a millisecond's worth.
const PATIENCE: u32 = 1000;

/// Where each digit is, or can still go.
type BandPlaces = [Bands; 9];

/// `None` if the board is for the general search.
pub fn solutions(tables: &Tables, board: &Board, limit: usize) -> Option<Solutions> {
    if !tables.is_bare_nine_by_nine() || limit == 0 {
        return None;
    }
    let mut search = ClassicSearch { limit, found: Solutions::default(), patience: PATIENCE };
    // The search also breaks off at the limit, so only its patience tells whether it gave up.
    let _ = search.explore(read(board));
    if search.patience > 0 { Some(search.found) } else { None }
}

fn read(board: &Board) -> BandPlaces {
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

fn to_board(solved: &BandPlaces) -> Board {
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

struct ClassicSearch {
    limit: usize,
    found: Solutions,
    patience: u32,
}

impl ClassicSearch {
    fn explore(&mut self, mut places: BandPlaces) -> ControlFlow<()> {
        while let Some(open) = settle(&mut places) {
            if open == NONE {
                return self.record(&places);
            }
            let cell = choose(&places, open);
            // One bit for each candidate of the cell is gathered without a branch, for speed.
            let mut fitting = 0_u32;
            for (index, &digit_places) in places.iter().enumerate() {
                fitting |= u32::from(digit_places & cell != NONE) << index;
            }
            let digit = fitting.trailing_zeros() as usize;
            // The guess has only this digit in the cell, and `places` goes on without it.
            let mut guess = places.map(|places| places & !cell);
            std::mem::swap(&mut guess[digit], &mut places[digit]);
            self.explore(guess)?;
        }
        self.patience -= 1;
        if self.patience > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn record(&mut self, solved: &BandPlaces) -> ControlFlow<()> {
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
fn cells_with_at_least<const MOST: usize>(places: &BandPlaces) -> [Bands; MOST] {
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
fn settle(places: &mut BandPlaces) -> Option<Bands> {
    let [_, mut open] = cells_with_at_least(places);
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
        let mut singles = [NONE; 9];
        let mut taken = NONE;
        let mut broken = NONE;
        for (&places, singles) in places.iter().zip(&mut singles) {
            *singles = bands::alone_in_row(places);
            broken |= taken & *singles | places.simd_eq(NONE);
            taken |= *singles;
        }
        for (places, singles) in places.iter_mut().zip(singles) {
            *places = *places & !taken | singles;
        }
        let [fillable, still_open] = cells_with_at_least(places);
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
fn choose(places: &BandPlaces, open: Bands) -> Bands {
    let [_, _, three, four] = cells_with_at_least(places);
    let fewest = [open & !three, open & !four].into_iter().find(|&cells| cells != NONE);
    let mut choices = bands::to_bits(fewest.unwrap_or(open));
    let open = bands::to_bits(open);
    // The score is stored above the seven bits of the cell's position, so that one `max` keeps both.
    let mut best = 0;
    while choices != 0 {
        let bit = choices.trailing_zeros();
        choices &= choices - 1;
        best = best.max((bands::PEERS[bit as usize] & open).count_ones() << 7 | bit);
    }
    bands::cell_at(best as usize % 128)
}
