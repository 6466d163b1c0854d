//! Writes a classic position as the grid of candidates that other programs and forums use.

use crate::rules::{Board, Cell, Digit, DigitSet};

pub fn write(board: &Board, candidates: &dyn Fn(Cell) -> DigitSet) -> String {
    let cell_text = |cell| {
        let digits = board.get(cell).map_or_else(|| candidates(cell), DigitSet::of);
        // A cell that nothing fits still needs its place in the row.
        if digits.is_empty() {
            ".".into()
        } else {
            digits.iter().map(Digit::to_char).collect::<String>()
        }
    };
    let cells: Vec<String> = board.shape().cells().iter().map(cell_text).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let box_border = "-".repeat(3 * width + 4);
    let border = format!("+{box_border}+{box_border}+{box_border}+\n");
    let mut text = border.clone();
    for band in cells.chunks(27) {
        for row in band.chunks(9) {
            for cells_in_box in row.chunks(3) {
                text += "| ";
                for cell in cells_in_box {
                    text += &format!("{cell:width$} ");
                }
            }
            text += "|\n";
        }
        text += &border;
    }
    text
}

#[test]
fn each_cell_has_its_digit_or_its_candidates() {
    let board = Board::from_line(&format!("{:.<81}", "1234567")).unwrap();
    let text = write(&board, &|cell| board.allowed(cell));
    let first_row: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(
        (first_row.join(" ").as_str(), text.lines().count()),
        ("| 1 2 3 | 4 5 6 | 7 89 89 |", 13)
    );
}
