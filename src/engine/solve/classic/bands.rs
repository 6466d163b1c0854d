//! Sets of classic cells as SIMD words, and what one digit's places imply on their own.
//!
//! A lane holds a band of three rows. A row takes ten bits: its nine cells, then a guard that
//! catches carries, so that one addition asks a question of all nine rows. The fourth lane repeats
//! the first, and so needs no masking.

use wide::u32x4;

pub type Bands = u32x4;

pub const NONE: Bands = Bands::new([0; 4]);
pub const ALL: Bands = in_each_row(0o777);
const GUARDS: Bands = in_each_row(0o1000);
const ROW_STARTS: Bands = in_each_row(1);
/// A triad is the three cells that a row shares with a box.
const TRIAD_STARTS: Bands = in_each_row(0o111);

const fn in_each_row(bits: u32) -> Bands {
    Bands::new([bits | bits << 10 | bits << 20; 4])
}

/// The bit of a row's first cell, within its band.
pub const fn row_start(row: usize) -> usize {
    row % 3 * 10
}

pub const fn of_bands([top, middle, bottom]: [u32; 3]) -> Bands {
    Bands::new([top, middle, bottom, top])
}

/// The three bands end to end, 32 bits apart.
#[inline(always)]
pub fn to_bits(cells: Bands) -> u128 {
    let [top, middle, bottom, _] = cells.to_array().map(u128::from);
    top | middle << 32 | bottom << 64
}

/// The cell at this bit of `to_bits`.
#[inline(always)]
pub fn cell_at(bit: usize) -> Bands {
    let bits = 1_u128 << bit;
    of_bands([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32])
}

/// For each bit of `to_bits`, its cell's row, column and box.
pub static PEERS: [u128; 96] = {
    const fn bit(cell: usize) -> usize {
        cell / 27 * 32 + row_start(cell / 9) + cell % 9
    }
    let mut peers = [0; 96];
    let mut pair = 0;
    while pair < 81 * 81 {
        let a = pair / 81;
        let b = pair % 81;
        if a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) {
            peers[bit(a)] |= 1 << bit(b);
        }
        pair += 1;
    }
    peers
};

/// Every cell of the rows that `cells` meets.
#[inline(always)]
fn rows_meeting(cells: Bands) -> Bands {
    let guards = (cells + ALL) & GUARDS;
    guards - (guards >> 9)
}

/// The places that are the only one in their row. An empty row, which is a dead end anyway, garbles
/// the next.
#[inline(always)]
pub fn alone_in_row(places: Bands) -> Bands {
    places & !rows_meeting(places & (places - ROW_STARTS))
}

/// Gives each row to its `certain` place. Of two in a row the first stays, which empties the other.
#[inline(always)]
pub fn claim_rows(places: Bands, certain: Bands) -> Bands {
    places & (!rows_meeting(certain) | certain & !(certain + ALL))
}

/// Keeps the triads that are part of some pairing of their band's three rows with its three boxes.
#[inline(always)]
pub fn pair_rows_with_boxes(places: Bands) -> Bands {
    let next_row = |triads: Bands| triads >> 10 | triads << 20;
    let triads = (places | places >> 1 | places >> 2) & TRIAD_STARTS;
    let next_box = (triads >> 3 | triads << 6) & TRIAD_STARTS;
    let last_box = (triads >> 6 | triads << 3) & TRIAD_STARTS;
    let paired = triads & next_row(next_box & next_row(last_box) | last_box & next_row(next_box));
    places & ((paired << 3) - paired)
}

/// The same for each stack's three columns and three boxes.
#[inline(always)]
pub fn pair_columns_with_boxes(places: Bands) -> Bands {
    let next_column =
        |columns: Bands| columns >> 1 & Bands::splat(0o333) | columns << 2 & Bands::splat(0o444);
    let other_bands = |columns: Bands| {
        let [top, middle, bottom, _] = columns.to_array();
        (of_bands([middle, bottom, top]), of_bands([bottom, top, middle]))
    };
    let columns = (places | places >> 10 | places >> 20) & Bands::splat(0o777);
    let (below, above) = other_bands(columns);
    let (next_below, next_above) = other_bands(next_column(columns));
    let paired = next_column(below & next_above | above & next_below);
    places & (paired | paired << 10 | paired << 20)
}
