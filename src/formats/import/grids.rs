//! Cuts a run of rows into grids, so that a grid with a row too few never borrows its neighbour's.

use super::row::{Cells, Doubt, Row};
use super::symbols::is_dash;
use super::{ImportErrorKind, ImportResult, Output, labels};
use crate::formats::imported::Imported;
use crate::rules::{Board, DigitSet, Shape};

/// More doubtful lines than this in a run are a broken grid, not its heading.
const MOST_TITLES: usize = 5;

#[derive(Clone, Copy)]
pub struct PlacedRow {
    pub line: usize,
    /// The blank and border lines above the row.
    pub gap: u8,
    pub row: Row,
}

impl PlacedRow {
    pub fn is(&self, doubt: Doubt) -> bool {
        self.row.doubt == Some(doubt)
    }

    pub fn blank_symbol(&self) -> Option<char> {
        self.row.cells.ok().filter(|_| self.row.doubt.is_none())?.blank
    }

    fn has_blanks_like(&self, ruler: char) -> bool {
        match self.row.cells {
            Err(ImportErrorKind::Symbol { symbol, .. }) => {
                ruler == '–' && is_dash(symbol) && !self.is(Doubt::Ruler(ruler))
            }
            _ => self.blank_symbol() == Some(ruler),
        }
    }
}

pub fn read(mut rows: Vec<PlacedRow>, out: &mut Output) {
    let opens_file = !out.any;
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
            return out.push(Err(ImportErrorKind::UnclearHeader.at(line)));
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
            return out.push(Err(ImportErrorKind::UnclearEdges.at(line)));
        }
    }
    split(&rows, out);
}

/// Whether a grid is likely to end with these rows, when this gap follows them.
pub fn likely_end(rows: &[PlacedRow], gap: u8) -> bool {
    let Some([first, rest @ ..]) = rows.last_chunk::<9>() else { return false };
    let inner = rest.iter().map(|row| row.gap).max().unwrap_or(0);
    if gap == 0 || gap.min(first.gap) < inner || rest.iter().any(|row| row.row.doubt.is_some()) {
        return false;
    }
    let count = rows.len() - rows.iter().take(MOST_TITLES).filter(|it| it.is(Doubt::Title)).count();
    // Where a band has a row too few or too many, the bands still come in threes.
    let bands = || 1 + rows.iter().skip(1).filter(|row| row.gap > 0).count();
    gap.min(first.gap) > inner
        || count.is_multiple_of(9)
        || (!count.is_multiple_of(3) && rest[7].gap == 0 && bands().is_multiple_of(3))
}

fn make_gaps_of(rows: &mut Vec<PlacedRow>, doubt: Doubt) {
    let mut carried: u8 = 0;
    rows.retain_mut(|row| {
        row.gap = row.gap.saturating_add(carried);
        carried = if row.is(doubt) { row.gap.saturating_add(1) } else { 0 };
        !row.is(doubt)
    });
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
    let is_band = |part: &[PlacedRow]| part.len() <= 6;
    for run in parts.chunk_by(|a, b| is_band(a) && is_band(b)) {
        match run {
            [part] => split(part, out),
            bands => join_bands(bands, out),
        }
    }
}

fn join_bands(bands: &[&[PlacedRow]], out: &mut Output) {
    let mut total = 0;
    let none_straddles = bands.iter().all(|band| {
        let fits = total % 9 + band.len() <= 9;
        total += band.len();
        fits
    });
    if none_straddles && total.is_multiple_of(9) {
        take_nines(&bands.concat(), out);
    } else if bands.len().is_multiple_of(3)
        && bands.iter().all(|band| (2..=4).contains(&band.len()))
    {
        bands.chunks(3).for_each(|three| out.push(grid(&three.concat())));
    } else {
        out.push(grid(&bands.concat()));
    }
}

fn take_nines(rows: &[PlacedRow], out: &mut Output) {
    let all_broken = rows.iter().all(|row| row.row.cells.is_err());
    let size = match rows.len().is_multiple_of(9) {
        true => 9,
        // These are likelier to be one-line puzzles cut short, each of which needs its message.
        false if all_broken => 1,
        false => rows.len(),
    };
    rows.chunks(size).for_each(|rows| out.push(grid(rows)));
}

pub fn grid(rows: &[PlacedRow]) -> ImportResult {
    let cells = rows.iter().map(|row| row.row.cells.map_err(|kind| kind.at(row.line)));
    let cells: Vec<Cells> = cells.collect::<Result<_, _>>()?;
    let first_line = rows.first().map_or(1, |row| row.line);
    if cells.len() != 9 {
        return Err(ImportErrorKind::RowCount(cells.len()).at(first_line));
    }
    if let Some(marked) = cells.iter().position(Cells::has_marks) {
        return position(&cells, marked).map_err(|(kind, index)| kind.at(rows[index].line));
    }
    let left = left_edge(&cells).map_err(|(kind, index)| kind.at(rows[index].line))?;
    let digits = cells.iter().flat_map(|row| {
        let indent = row.fields.map_or(0, |fields| fields.start.saturating_sub(left));
        std::iter::repeat_n(None, indent).chain(row.digits.map(DigitSet::only)).take(9)
    });
    Ok(Board::from_digits(Shape::Classic, digits).into())
}

/// Nine rows of which the one at `marked` has pencil marks, or a fault and its row's index.
fn position(cells: &[Cells], marked: usize) -> Result<Imported, (ImportErrorKind, usize)> {
    // Beside a blank, several digits in a cell are as likely to be a slip of the finger.
    if cells.iter().any(|row| row.digits.contains(&DigitSet::EMPTY)) {
        return Err((ImportErrorKind::PencilMarks, marked));
    }
    if let Some(index) = cells.iter().position(|row| row.words != 9) {
        return Err((ImportErrorKind::RowLength(cells[index].words.into()), index));
    }
    Ok(Imported::of_candidates(std::array::from_fn(|index| cells[index / 9].digits[index % 9])))
}

/// The spreadsheet column in which the grid starts, or a fault and its row's index.
fn left_edge(cells: &[Cells]) -> Result<usize, (ImportErrorKind, usize)> {
    let fields = || cells.iter().enumerate().filter_map(|(index, row)| Some((index, row.fields?)));
    let narrowest = fields().map(|(_, fields)| fields.count).min().unwrap_or(9);
    if let Some((index, wider)) = fields().find(|(_, fields)| fields.count > narrowest) {
        return Err((ImportErrorKind::RowLength(wider.count), index));
    }
    let used = || fields().map(|(_, fields)| fields).filter(|fields| fields.end > 0);
    let start = used().map(|fields| fields.start).min().unwrap_or(0);
    let end = used().map(|fields| fields.end).max().unwrap_or(9);
    // The grid must cover the used columns and lie within the row.
    let (leftmost, rightmost) = (end.saturating_sub(9), start.min(narrowest - 9));
    match leftmost.cmp(&rightmost) {
        std::cmp::Ordering::Equal => Ok(leftmost),
        std::cmp::Ordering::Less => Err((ImportErrorKind::UnclearEdges, 0)),
        std::cmp::Ordering::Greater => Err((ImportErrorKind::RowLength(end - start), 0)),
    }
}
