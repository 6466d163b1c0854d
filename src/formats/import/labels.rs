//! The labels around a grid. They look like cells, and are told from them by counting up.

use super::grid;
use super::row::{Doubt, PlacedRow};

/// Whether the later row's label comes next after the earlier one's.
pub fn follows(earlier: &PlacedRow, later: &PlacedRow) -> bool {
    match (earlier.row.label, later.row.label) {
        // Some leave out the letter I, which looks like a digit.
        (Some(a), Some(b)) => a.symbol + 1 == b.symbol || (a.symbol, b.symbol) == (b'H', b'J'),
        _ => false,
    }
}

/// If the last nine rows are labelled, drops their labels and the numbers above their columns.
pub fn drop_from_rows(rows: &mut Vec<PlacedRow>) {
    let Some(start) = rows.len().checked_sub(9) else { return };
    let nine = &mut rows[start..];
    // Nine cells that are all spelled out leave no room for a label.
    let is_whole = |placed: &PlacedRow| placed.row.cells.is_ok_and(|cells| cells.fields.is_none());
    if !nine.windows(2).all(|pair| follows(&pair[0], &pair[1])) || nine.iter().all(is_whole) {
        return;
    }
    for PlacedRow { row, .. } in nine {
        row.cells = row.label.take().map_or(row.cells, |label| Ok(label.cells));
        row.doubt = None;
        row.counts_up = false;
    }
    let above = rows[..start].iter().rev().take_while(|placed| placed.row.doubt.is_none());
    // A lone row above is a header whatever it holds.
    let is_header = match above.take(9).count() {
        1 => true,
        9 if start.is_multiple_of(9) => false,
        _ => start > 0 && rows[start - 1].row.counts_up,
    };
    if is_header {
        remove_header(rows, start - 1);
    }
}

fn remove_header(rows: &mut Vec<PlacedRow>, header: usize) {
    rows[header + 1].gap = rows[header].gap;
    rows.remove(header);
}

/// Drops the numbers above the columns of grids whose rows have no labels, or fails with the line
/// of one that could as well be the first row.
pub fn drop_headers(rows: &mut Vec<PlacedRow>) -> Result<(), usize> {
    let titles = rows.iter().take_while(|placed| placed.is(Doubt::Title)).count();
    let each_has_one = rows.get(titles + 10).is_some_and(|placed| placed.row.counts_up);
    if (rows.len() - titles).is_multiple_of(9) && !each_has_one {
        return Ok(());
    }
    let blanks_are_spelled =
        rows.iter().any(|placed| !placed.row.counts_up && placed.blank_symbol().is_some());
    let mut index = titles;
    while let Some(ten @ [first, second, third, .., last]) = rows.get(index..index + 10) {
        if first.row.doubt.is_some() {
            index += 1;
            continue;
        }
        let ends_empty = last.is(Doubt::Padding);
        if first.row.counts_up && !(ends_empty && blanks_are_spelled) {
            let as_row = grid::read(&ten[..9]).ok().map(|position| *position.clues());
            // As a row, a header all but surely repeats a digit in some column or box.
            if as_row.is_none_or(|board| !board.repeats().is_empty())
                || second.gap > third.gap
                || (first.blank_symbol().is_some() && !ends_empty)
            {
                remove_header(rows, index);
            } else if ends_empty && as_row.is_some_and(|board| !board.blanks().is_empty()) {
                return Err(first.line);
            }
        }
        index += 9;
    }
    Ok(())
}
