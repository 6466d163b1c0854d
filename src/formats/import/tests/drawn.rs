//! Honeycombs as they are drawn.

use super::*;
use crate::formats::import::honeycomb::write;

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn drawn_honeycombs_are_read_back_among_grids_and_titles(
        boards in prop::collection::vec(any_shape().prop_flat_map(any_board), 1..5),
        between in prop::sample::select(&["", "\n", "\nPuzzle 12\n"][..]),
        blank in prop::sample::select(&[".", "0"][..]),
    ) {
        let text = |board: &Board| if board.shape() == Shape::Classic { board.to_grid() } else { write(board) };
        let text = boards.iter().map(text).collect::<Vec<_>>().join(between).replace('.', blank);
        prop_assert_eq!(import(&text), boards.into_iter().map(|board| Ok(board.into())).collect::<Vec<_>>());
    }
}

#[test]
fn a_broken_honeycomb_is_one_error_at_its_line_and_spares_the_next() {
    let solved = board("3478651451237237866845127123468");
    let text = write(&solved);
    assert!(text.starts_with("         3   4\n   7   8  (6)  5   1\n"), "{text}");
    let nine = ImportErrorKind::Symbol { symbol: '9', column: Some(12) };
    let cut = text.split_inclusive('\n').take(4).collect();
    for (broken, error) in [
        (text.replacen("(6)", "", 1), ImportErrorKind::HoneycombRows.at(2)),
        (text.replacen("(6)", "(9)", 1), nine.at(2)),
        (cut, ImportErrorKind::HoneycombRows.at(4)),
    ] {
        assert_eq!(import(&format!("{broken}\n{}", write(&board(HEX)))), [Err(error), ok(HEX)]);
    }
}
