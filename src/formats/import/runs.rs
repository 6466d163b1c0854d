//! Cuts a run of rows into grids, so that a grid with a row too few never borrows its neighbour's.

use super::error::ImportErrorKind;
use super::output::Output;
use super::row::{Doubt, PlacedRow};
use super::{grid, labels, small};

/// More doubtful lines than this in a run are a broken grid, not its heading.
const MOST_TITLES: usize = 5;

/// Reads the grids in these rows. A small grid is read only if a gap parts it from other rows.
pub fn read(rows: Vec<PlacedRow>, out: &mut Output) {
    let mut others = Vec::new();
    for run in rows.chunk_by(|last, next| next.gap == 0 || last.short_side() == next.short_side()) {
        let Some(grids) = small::grids(run) else {
            others.extend(run);
            continue;
        };
        read_nines(std::mem::take(&mut others), out);
        for (line, board) in grids {
            out.push_grid(line, Ok(board.into()));
        }
    }
    read_nines(others, out);
}

fn read_nines(mut rows: Vec<PlacedRow>, out: &mut Output) {
    let opens_file = !out.has_entries;
    let is_empty_board = opens_file
        && rows.len() == 9
        && rows.iter().all(|row| row.row.cells.is_ok() && row.row.doubt.is_some());
    if !is_empty_board {
        for ruler in ['-', '*', ' ', '–'] {
            if !rows.iter().any(|row| row.has_blanks_like(ruler)) {
                make_gaps_of(&mut rows, Doubt::Ruler(ruler));
            }
        }
        if let Err(line) = labels::drop_headers(&mut rows) {
            return out.push_grid(line, Err(ImportErrorKind::UnclearHeader.at(line)));
        }
        let titles = rows.iter().take_while(|row| row.is(Doubt::Title)).count();
        let rest = &rows[titles..];
        let whole_grids =
            rest.len().is_multiple_of(9) || rest.iter().any(|row| row.is(Doubt::Padding));
        if titles <= MOST_TITLES
            && whole_grids
            && (opens_file || !rest.is_empty())
            && rows.len() != 9
        {
            rows.drain(..titles);
        }
        if let Err(line) = drop_padding(&mut rows) {
            return out.push_grid(line, Err(ImportErrorKind::UnclearEdges.at(line)));
        }
    }
    split(&rows, out);
}

/// Whether a grid surely ends with these rows: the gaps around it are wider than those inside.
pub fn ends_grid(rows: &[PlacedRow], gap: u8) -> bool {
    let Some([first, rest @ ..]) = rows.last_chunk::<9>() else { return false };
    rest.iter().all(|row| row.gap < gap.min(first.gap) && row.row.doubt.is_none())
}

/// Removes the rows with this doubt, and counts each as a gap above the next row.
fn make_gaps_of(rows: &mut Vec<PlacedRow>, doubt: Doubt) {
    let mut carried: u8 = 0;
    for row in rows.iter_mut() {
        row.gap = row.gap.saturating_add(carried);
        carried = if row.is(doubt) { row.gap.saturating_add(1) } else { 0 };
    }
    rows.retain(|row| !row.is(doubt));
}

/// Decides which empty spreadsheet rows are padding, or fails with a line if that is open.
fn drop_padding(rows: &mut Vec<PlacedRow>) -> Result<(), usize> {
    let is_content = |row: &PlacedRow| !row.is(Doubt::Padding);
    let Some(first_empty) = rows.iter().find(|row| !is_content(row)).map(|row| row.line) else {
        return Ok(());
    };
    let start = rows.iter().position(is_content).unwrap_or(0);
    let end = rows.iter().rposition(is_content).map_or(0, |last| last + 1);
    let blanks_are_spelled = rows.iter().any(|row| row.blank_symbol().is_some());
    let bands = || rows.split(|row| !is_content(row)).map(<[_]>::len);
    let only_between_bands =
        bands().all(|length| length.is_multiple_of(3)) && bands().sum::<usize>().is_multiple_of(9);
    if only_between_bands || (blanks_are_spelled && rows.len() != 9) {
        make_gaps_of(rows, Doubt::Padding);
    } else if end - start == 9 {
        *rows = rows[start..end].to_vec();
    } else if rows.len() > 9 {
        return Err(first_empty);
    }
    Ok(())
}

/// Splits at the widest gaps first: they part grids, where narrower ones part bands.
fn split(rows: &[PlacedRow], out: &mut Output) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    if rows.len() == 9 || widest == 0 {
        return take_nines(rows, out);
    }
    let parts: Vec<&[PlacedRow]> = rows.chunk_by(|_, next| next.gap < widest).collect();
    let is_band = |part: &[PlacedRow]| {
        // Six rows with a gap among them are a grid that lacks a band.
        part.len() <= 4 || (part.len() <= 6 && part[1..].iter().all(|row| row.gap == 0))
    };
    for run in parts.chunk_by(|a, b| is_band(a) && is_band(b)) {
        match run {
            [part] => split(part, out),
            bands => join_bands(bands, out),
        }
    }
}

fn join_bands(bands: &[&[PlacedRow]], out: &mut Output) {
    let mut total = 0;
    let mut none_straddles = true;
    for band in bands {
        none_straddles = total % 9 + band.len() <= 9;
        total += band.len();
        if !none_straddles {
            break;
        }
    }
    if none_straddles && total.is_multiple_of(9) {
        take_nines(&bands.concat(), out);
    } else if bands.len().is_multiple_of(3)
        && bands.iter().all(|band| (2..=4).contains(&band.len()))
    {
        for three in bands.chunks(3) {
            push_grid(&three.concat(), out);
        }
    } else if total < 18 {
        push_grid(&bands.concat(), out);
    } else {
        // Any grid could lack the rows. The first that has a repeat is the likeliest.
        let rows = bands.concat();
        let is_odd =
            |nine: &&[_]| !grid::read(nine).is_ok_and(|grid| grid.clues().repeats().is_empty());
        let line = rows.chunks(9).find(is_odd).unwrap_or(&rows)[0].line;
        out.push_grid(line, Err(ImportErrorKind::UnclearBands(total).at(line)));
    }
}

fn take_nines(rows: &[PlacedRow], out: &mut Output) {
    let all_broken = rows.iter().all(|row| row.row.cells.is_err());
    let size = if rows.len().is_multiple_of(9) {
        9
    } else if all_broken {
        // These are likelier to be one-line puzzles cut short, each of which needs its message.
        1
    } else {
        rows.len()
    };
    for rows in rows.chunks(size) {
        push_grid(rows, out);
    }
}

fn push_grid(rows: &[PlacedRow], out: &mut Output) {
    out.push_grid(rows.first().map_or(1, |row| row.line), grid::read(rows));
}
