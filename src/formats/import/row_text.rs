//! A line that is no whole puzzle: a grid's row, its frame, or words.

use super::error::ImportErrorKind;
use super::row::{Doubt, FieldSpan, Row, RowCells, RowLabel};
use super::symbols::{
    CleanLine, all_alike, is_cell, is_dash, is_filler, is_frame, is_separator, trim,
};
use super::{candidates, small};

/// What such a line turns out to be.
pub enum RowReading {
    Blank,
    Border,
    Words,
    Row(Row),
}

fn words(symbols: &[char]) -> impl Iterator<Item = &[char]> {
    symbols.split(|&symbol| is_filler(symbol)).filter(|word| !word.is_empty())
}

fn sure(cells: Result<RowCells, ImportErrorKind>) -> RowReading {
    RowReading::Row(Row::sure(cells))
}

fn doubtful(cells: Result<RowCells, ImportErrorKind>, doubt: Doubt) -> RowReading {
    RowReading::Row(Row { doubt: Some(doubt), ..Row::sure(cells) })
}

/// Reads the line as it stands, and also without what might be its label.
pub fn read(line: &CleanLine) -> RowReading {
    let label = split_label(&line.symbols).and_then(|(symbol, rest)| match read_part(line, rest) {
        RowReading::Row(Row { cells: Ok(cells), .. }) => Some(RowLabel { symbol, cells }),
        _ => None,
    });
    let reading = match read_part(line, &line.symbols) {
        RowReading::Words if label.is_some() => {
            let first = line.symbols.iter().position(|&symbol| !is_filler(symbol));
            doubtful(Err(line.blame(first.unwrap_or(0))), Doubt::Title)
        }
        reading => reading,
    };
    let short = || small::row_of_line(&line.symbols);
    match reading {
        RowReading::Row(row) => {
            let short = if row.cells.is_err() { short() } else { None };
            RowReading::Row(Row { label, counts_up: counts_up(&line.symbols), short, ..row })
        }
        RowReading::Blank
            if line.symbols.iter().any(|symbol| matches!(symbol, ',' | ';'))
                && short().is_some() =>
        {
            let empty = Row::sure(Err(ImportErrorKind::RowLength(0)));
            RowReading::Row(Row { doubt: Some(Doubt::Padding), short: short(), ..empty })
        }
        reading => reading,
    }
}

/// Parts a first word such as `1`, `1.`, `A`, `r1` or `Row 1` from the rest of its line.
fn split_label(symbols: &[char]) -> Option<(u8, &[char])> {
    let start = symbols.iter().position(|&symbol| !is_filler(symbol))?;
    let (symbol, mut rest) = match &symbols[start..] {
        ['R' | 'r', 'o', 'w', ' ', symbol, rest @ ..]
        | ['R' | 'r', 'o', 'w', symbol, rest @ ..]
        | ['R' | 'r', symbol, rest @ ..]
        | [symbol, '.', '0', rest @ ..]
        | [symbol, '.' | ')', rest @ ..]
        | [symbol, rest @ ..] => (u8::try_from(*symbol).ok()?, rest),
        [] => return None,
    };
    if !matches!(symbol, b'0'..=b'9' | b'A'..=b'J' | b'a'..=b'j') || !is_filler(*rest.first()?) {
        return None;
    }
    let next = rest.iter().position(|symbol| !matches!(symbol, ' ' | '"'))?;
    if is_separator(rest[next]) {
        rest = &rest[next + 1..];
    }
    Some((symbol, rest))
}

/// Whether the line ends in `1` to `9` or `0` to `8`, as the numbers above columns do.
fn counts_up(symbols: &[char]) -> bool {
    let mut cells = symbols.iter().rev().filter(|&&symbol| is_cell(symbol));
    let Some(&last @ ('8' | '9')) = cells.next() else { return false };
    (1..9).all(|back| cells.next() == Some(&char::from(last as u8 - back)))
}

fn read_part(line: &CleanLine, symbols: &[char]) -> RowReading {
    let cells: Vec<char> = symbols.iter().copied().filter(|&symbol| is_cell(symbol)).collect();
    let separator = [';', ',', '\t']
        .into_iter()
        .find(|separator| symbols.iter().filter(|&symbol| symbol == separator).count() >= 8);

    if is_date(symbols) {
        return RowReading::Words;
    }
    if let Some(cells) = with_entries(symbols) {
        return sure(cells);
    }
    if let Some(first) = symbols.iter().position(is_foreign) {
        return with_foreign_symbols(symbols, &cells, separator, line.blame(first));
    }
    if cells.len() > 9
        && let Some(digits) = candidates::lists(words(symbols))
    {
        return sure(Ok(RowCells { digits, entries: 0, words: 9, blank: None, fields: None }));
    }
    if let Some(fields) = table_fields(symbols) {
        return spreadsheet_row(&fields);
    }
    if cells.len() < 9
        && let Some(spaced) = framed_cells(symbols)
    {
        let row = Ok(RowCells { blank: Some(' '), ..RowCells::new(&spaced, None) });
        return if cells.is_empty() { doubtful(row, Doubt::Ruler(' ')) } else { sure(row) };
    }
    if let Some(separator) = separator {
        let fields: Vec<&[char]> = symbols.split(|&symbol| symbol == separator).map(trim).collect();
        if cells.len() != 9 || (fields.len() == 9 && fields.iter().any(|field| field.is_empty())) {
            return spreadsheet_row(&fields);
        }
    }
    spelled_out_row(symbols, cells)
}

fn is_foreign(&symbol: &char) -> bool {
    !is_cell(symbol) && !is_filler(symbol)
}

/// Reads a line that has symbols which are neither cells nor fillers. `fault` blames the first.
fn with_foreign_symbols(
    symbols: &[char],
    cells: &[char],
    separator: Option<char>,
    fault: ImportErrorKind,
) -> RowReading {
    let foreign = symbols.iter().filter(|symbol| is_foreign(symbol)).count();
    let draws_ruler =
        |&symbol: &char| is_dash(symbol) || is_filler(symbol) || matches!(symbol, '-' | '.' | '*');
    if symbols.iter().all(draws_ruler) {
        let as_wide_as_a_row = foreign + cells.len() == 9 && !symbols.contains(&'+');
        let dots = cells.iter().filter(|&&cell| cell == '.').count();
        if !as_wide_as_a_row && foreign > dots {
            // Bare dashes may part grids as well as bands, as a blank line does.
            let is_framed = symbols.iter().any(|&symbol| is_frame(symbol));
            return if is_framed { RowReading::Border } else { RowReading::Blank };
        }
        if cells.is_empty() {
            return doubtful(Err(fault), Doubt::Ruler('–'));
        }
    }
    let mostly_cells = cells.len() > foreign && cells.iter().any(|cell| !matches!(cell, '-' | '*'));
    if mostly_cells && cells.len() >= 7 && foreign <= 2 {
        return sure(Err(fault));
    }
    let may_be_row = (mostly_cells && cells.len() >= 9)
        || (separator.is_some() && has_digit_field(symbols))
        || has_unknown_blanks(symbols);
    if may_be_row { doubtful(Err(fault), Doubt::Title) } else { RowReading::Words }
}

/// A row of an `.sdx` file, in which `u5` is a player's entry.
fn with_entries(symbols: &[char]) -> Option<Result<RowCells, ImportErrorKind>> {
    let is_entry = |word: &[char]| matches!(word, ['u', '1'..='9']);
    if !symbols.contains(&'u') || !words(symbols).any(is_entry) {
        return None;
    }
    let list = |word: &[char]| candidates::list(if is_entry(word) { &word[1..] } else { word });
    let lists: Vec<_> = words(symbols).map(list).collect::<Option<_>>()?;
    let Ok(digits) = lists[..].try_into() else {
        return Some(Err(ImportErrorKind::RowLength(lists.len())));
    };
    let mut entries = 0;
    for (column, word) in words(symbols).enumerate() {
        if is_entry(word) {
            entries |= 1 << column;
        }
    }
    Some(Ok(RowCells { digits, entries, words: 9, blank: None, fields: None }))
}

fn spelled_out_row(symbols: &[char], mut cells: Vec<char>) -> RowReading {
    if !cells.iter().any(char::is_ascii_digit) {
        if cells.is_empty() {
            let is_framed = symbols.iter().any(|&symbol| is_frame(symbol));
            return if is_framed { RowReading::Border } else { RowReading::Blank };
        }
        if let Some(&ruler) = cells.iter().find(|symbol| matches!(symbol, '-' | '*')) {
            if cells.len() == 9 && all_alike(cells.iter()) && !symbols.contains(&'+') {
                return doubtful(Ok(RowCells::new(&cells, None)), Doubt::Ruler(ruler));
            }
            let is_row_in_frame_of_stars = cells.len() == 13
                && cells.iter().filter(|&&symbol| symbol == '*').count() == 4
                && !cells.contains(&'-');
            if !is_row_in_frame_of_stars {
                return RowReading::Border;
            }
        }
    }
    // Stars at both ends and between the boxes are the frame.
    if cells.len() == 13 && cells.iter().step_by(4).all(|&symbol| symbol == '*') {
        cells = cells.chunks(4).flat_map(|part| &part[1..]).copied().collect();
    }
    let count = words(symbols).count();
    let are_marks = || words(symbols).all(|word| candidates::list(word).is_some());
    match cells.len() {
        9 => sure(Ok(RowCells { words: count.min(9) as u8, ..RowCells::new(&cells, None) })),
        10.. if count == 9 => sure(Err(ImportErrorKind::PencilMarks)),
        10.. if count > 6 && are_marks() => sure(Err(ImportErrorKind::RowLength(count))),
        found @ ..=6 if is_numbering(&cells) => {
            doubtful(Err(ImportErrorKind::RowLength(found)), Doubt::Title)
        }
        found => sure(Err(ImportErrorKind::RowLength(found))),
    }
}

fn spreadsheet_row(fields: &[&[char]]) -> RowReading {
    let filled = |field: &&[char]| !field.is_empty();
    let start = fields.iter().position(filled).unwrap_or(0);
    let end = fields.iter().rposition(filled).map_or(0, |last| last + 1);
    let cell = |field: &&[char]| match **field {
        [] => Some(' '),
        [symbol] if is_cell(symbol) => Some(symbol),
        _ => None,
    };
    let place = Some(FieldSpan { count: fields.len(), start, end });
    match fields[start..end].iter().map(cell).collect::<Option<Vec<char>>>() {
        None if end - start == 1 => doubtful(Err(ImportErrorKind::PencilMarks), Doubt::Title),
        None => sure(Err(ImportErrorKind::PencilMarks)),
        Some(cells) if cells.is_empty() => doubtful(Ok(RowCells::new(&[], place)), Doubt::Padding),
        Some(cells) if cells.len() > 9 => sure(Err(ImportErrorKind::RowLength(cells.len()))),
        Some(cells) => sure(Ok(RowCells::new(&cells, place))),
    }
}

fn is_bar(symbol: &char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '¦' | '!')
}

/// A row with spaces for blanks, in which the bars between its boxes fix the columns.
fn framed_cells(symbols: &[char]) -> Option<[char; 9]> {
    let parts: Vec<&[char]> = symbols.split(is_bar).collect();
    let boxes = match parts[..] {
        [left, a, b, c, right] if a.len() == b.len() && b.len() == c.len() => {
            if !trim(left).is_empty() || !trim(right).is_empty() {
                return None;
            }
            [a, b, c]
        }
        [a, b, c] => [a, b, c],
        _ => return None,
    };
    let width = boxes[1].len();
    // The pitch is the distance from one cell to the next, and the margin is the rest of a box's width.
    let pitch = (width + 1) / 3;
    if pitch == 0 {
        return None;
    }
    let margin = width.checked_sub(2 * pitch + 1)?;
    let mut cells = [' '; 9];
    for (index, part) in boxes.iter().enumerate() {
        for (offset, &symbol) in part.iter().enumerate().filter(|&(_, &symbol)| symbol != ' ') {
            // Without an outer frame, the first box is measured from its right.
            let offset =
                if index == 0 { (offset + width).checked_sub(part.len())? } else { offset };
            let offset = offset.checked_sub(margin / 2)?;
            let cell = cells[index * 3..][..3].get_mut(offset / pitch)?;
            if offset % pitch > margin % 2 || *cell != ' ' || !matches!(symbol, '1'..='9') {
                return None;
            }
            *cell = symbol;
        }
    }
    Some(cells)
}

/// A row of a Markdown table, or of any frame around each cell, in which blanks are left empty.
fn table_fields(symbols: &[char]) -> Option<Vec<&[char]>> {
    let mut fields: Vec<&[char]> =
        symbols.split(|symbol| is_bar(symbol) || *symbol == ':').collect();
    let right = fields.pop()?;
    let left = *fields.first()?;
    fields.remove(0);
    if fields.len() > 9 {
        // Doubled bars part the boxes.
        fields.retain(|field| !field.is_empty());
    }
    let inner: Vec<&[char]> = fields.iter().map(|field| trim(field)).collect();
    let fits = trim(left).is_empty()
        && trim(right).is_empty()
        && inner.len() == 9
        && inner.iter().all(|field| field.len() <= 1);
    (fits && inner.iter().any(|field| field.is_empty())).then_some(inner)
}

/// Such as `OO3O2O6OO`, or `53…7….` from a word processor: as wide as a row, and with no word in
/// it. Passing over it as a title could lose a whole grid without a message.
fn has_unknown_blanks(symbols: &[char]) -> bool {
    let written = || symbols.iter().filter(|&&symbol| is_cell(symbol) || !is_filler(symbol));
    let stands_for = |symbol: &char| match symbol {
        '…' => 3,
        '–' | '—' => 2,
        _ => 1,
    };
    let width: usize = written().map(stands_for).sum();
    let is_wide = width > 9 && (written().count() == 9 || written().any(char::is_ascii_digit));
    (width == 9 || is_wide)
        && all_alike(written().filter(|&&symbol| symbol.is_alphabetic() && !is_cell(symbol)))
}

fn has_digit_field(symbols: &[char]) -> bool {
    symbols.split(|&symbol| is_separator(symbol)).any(|field| matches!(trim(field), ['0'..='9']))
}

/// Such as `12` or `12.`.
fn is_numbering(cells: &[char]) -> bool {
    cells.strip_suffix(&['.']).unwrap_or(cells).iter().all(char::is_ascii_digit)
}

/// Such as `2026-12-25` or `25.12.2026`. Nine symbols are left to be a row.
fn is_date(symbols: &[char]) -> bool {
    let end = symbols.iter().rposition(|&symbol| !is_filler(symbol)).map_or(0, |last| last + 1);
    let text = trim(&symbols[..end]);
    let parts = text.split(|symbol| matches!(symbol, '-' | '.' | '/'));
    let is_year = |year: &[char]| matches!(year, ['1', '3' | '4' | '9', _, _] | ['2', '0', _, _]);
    match parts.collect::<Vec<_>>()[..] {
        [year, [_, _], [_, _]] | [[_, _], [_, _], year] if is_year(year) => {
            text.iter().filter(|symbol| symbol.is_ascii_digit()).count() == 8
        }
        _ => false,
    }
}
