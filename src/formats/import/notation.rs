//! Other tools' ways to write a row, respelled in place so that each symbol keeps its column.

use super::symbols::{cell_of_word, is_filler, is_separator};

/// Blanks out LaTeX's commands, and turns a `tabular` row into a spreadsheet's.
pub fn respell_latex(symbols: &mut [char]) {
    let count = |symbols: &[char], sign| symbols.iter().filter(|&&symbol| symbol == sign).count();
    let is_tabular = count(symbols, '&') == 8 && !symbols.contains(&'=');
    let starts_with_command = symbols.iter().find(|symbol| !symbol.is_whitespace()) == Some(&'\\');
    if is_tabular || starts_with_command || count(symbols, '|') == 10 {
        blank_out_commands(symbols);
    }
    if is_tabular {
        for symbol in symbols.iter_mut() {
            if *symbol == '&' {
                *symbol = ',';
            }
        }
    }
    // The `sudoku` package ends each row with a full stop.
    let mut written = (0..symbols.len()).filter(|&index| !symbols[index].is_whitespace());
    if let (Some(first), Some(last), Some(bar)) =
        (written.next(), written.next_back(), written.next_back())
        && [first, bar, last].map(|index| symbols[index]) == ['|', '|', '.']
        && count(symbols, '|') == 10
    {
        symbols[last] = ' ';
    }
}

/// Leaves the cell of `\textbf{5}`, and nothing of `\\`, `\hline` or `\begin{sudoku}`.
fn blank_out_commands(mut symbols: &mut [char]) {
    while let Some(start) = symbols.iter().position(|&symbol| symbol == '\\') {
        symbols = &mut symbols[start..];
        let name = symbols[1..].iter().take_while(|symbol| symbol.is_ascii_alphabetic()).count();
        let mut end = symbols.len().min(1 + name.max(1));
        let wraps_cell = symbols[1..].starts_with(&['t', 'e', 'x', 't']);
        let mut cell = None;
        while matches!(symbols.get(end), Some('{' | '['))
            && let Some(length) =
                symbols[end..].iter().position(|symbol| matches!(symbol, '}' | ']'))
        {
            cell = (length == 2 && wraps_cell).then(|| (end + 1, symbols[end + 1]));
            end += length + 1;
        }
        // Any other command with digits may hold clues. It stays, so that the row is refused.
        let digits = symbols[..end].iter().filter(|symbol| symbol.is_ascii_digit()).count();
        let is_layout = matches!(symbols[1..], ['\\', ..] | ['b' | 'e' | 'c' | 'h' | 'X', ..]);
        if digits == 0 || is_layout || cell.is_some() {
            symbols[..end].fill(' ');
        }
        if let Some((index, symbol)) = cell {
            symbols[index] = symbol;
        }
        symbols = &mut symbols[end..];
    }
}

/// Turns `NaN`, `-1` and `4.0` into cells, in a line that has nothing else.
pub fn respell_numbers(symbols: &mut [char]) {
    let words = || symbols.split(|&symbol| is_filler(symbol)).filter(|word| !word.is_empty());
    let is_row = || {
        words().count() >= 9 || symbols.iter().filter(|&&symbol| is_separator(symbol)).count() >= 8
    };
    let cell = |word: &[char]| match *word {
        [symbol] => Some(symbol),
        _ if word.len() > 24 => None,
        _ => cell_of_word(&String::from_iter(word)),
    };
    if words().all(|word| cell(word).is_some()) && words().any(|word| word.len() > 1) && is_row() {
        for word in symbols.split_mut(|&symbol| is_filler(symbol)) {
            if let (Some(cell), [first, rest @ ..]) = (cell(word), word) {
                *first = cell;
                rest.fill(' ');
            }
        }
    }
}
