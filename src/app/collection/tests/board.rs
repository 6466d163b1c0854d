//! Keys on the board, and Convert, in each form of text.

use super::*;
use crate::formats::text::decode;

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn a_key_changes_one_character_of_a_list_with_ids_comments_solutions_and_a_bad_line() {
    let file = |third: &str| {
        format!(
            "# Week 1\r\na1 {CLUES} {SOLUTION} # easy\r\na2 {}\r\n\r\na3 {third} {SOLUTION} 2.5",
            &CLUES[1..]
        )
    };
    let all = &mut after([Open(file(CLUES)), Choose(1)]);
    assert_eq!(text_after(all, write(3, 4)), file(&CLUES.replacen("53.", "534", 1)));
}

#[test]
fn a_key_follows_the_spelling_of_the_other_cells() {
    let cases = [
        ("", "5", "3", "0", ""),
        (" ", "۵", "۳", "۰", ""),
        (",", "5", "3", "", ""),
        ("\t", "5.0", "3.0", "NaN", ""),
        (" ", "5", "3", "_", ""),
        (", ", "5", "3", "null", "json"),
        (",", "\"5\"", "\"3\"", "\"\"", "json"),
    ];
    for (gap, five, three, blank, form) in cases {
        let text = |first: [&str; 2]| {
            let mut cells = [[blank; 9]; 9];
            cells[0][..2].copy_from_slice(&first);
            cells[4][4] = five;
            cells[8][8] = three;
            let rows = cells.map(|row| row.join(gap));
            match form {
                "json" => format!("{{\"id\": 17, \"puzzle\": [[{}]]}}", rows.join("],\n[")),
                _ => format!("Puzzle 17\n{}\n", rows.join("\n")),
            }
        };
        let all = &mut after([Open(text([five, blank]))]);
        assert_eq!(text_after(all, write(2, 3)), text([five, three]));
        assert_eq!(text_after(all, write(1, 0)), text([blank, three]));
    }
}

#[test]
fn only_the_chosen_one_of_equal_puzzles_changes() {
    let edited = CLUES.replacen('5', ".", 1);
    let forms: [fn([&str; 3]) -> String; 3] = [
        |lines| lines.join("\n"),
        |lines| format!("[\"{}\"]", lines.join("\",\"")),
        |lines| {
            format!("<opensudoku><game data=\"{}\"/></opensudoku>", lines.join("\"/><game data=\""))
        },
    ];
    for form in forms {
        let all = &mut after([Open(form([CLUES; 3])), Choose(1)]);
        assert_eq!(text_after(all, write(1, 0)), form([CLUES, &edited, CLUES]));
    }
}

#[test]
fn editing_goes_on_while_the_puzzle_contradicts_its_stated_solution() {
    for gap in [",", "\n"] {
        let file =
            |start: &str| format!("{}{start}{}{gap}{SOLUTION}\n{}", line(1), &CLUES[4..], line(2));
        let all = &mut after([Open(file("53..")), Choose(1)]);
        assert_eq!(text_after(all, write(3, 1)), file("531."));
        assert_eq!(text_after(all, write(4, 2)), file("5312"));
        assert!(all.current().board().unwrap().to_string().starts_with("5312"));
        assert_eq!(all.current().chosen(), 1);

        let turned = &mut all.clone();
        turned.apply(Choose(turned.current().count() - 1)).unwrap();
        assert_eq!(turned.current().board(), Board::from_line(line(2).trim()));
        assert_eq!(text_after(turned, Undo), file("531."));
        assert_eq!(text_after(turned, write(3, 4)), file("534."));
        assert!(turned.current().source().errors().is_empty());
    }
}

/// Every text in `tests/boards` and its folder of imports.
fn samples() -> Vec<(String, String)> {
    let mut samples = Vec::new();
    for folder in ["tests/boards", "tests/boards/imports"] {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            if path.is_file() && !["expected.json", "README.md", "samples.rs"].contains(&&*name) {
                samples.push((name, decode(&std::fs::read(path).unwrap())));
            }
        }
    }
    samples.sort();
    samples
}

#[test]
fn a_clue_of_any_sample_is_erased_alone_and_comes_back() {
    let mut rewritten = Vec::new();
    for (name, text) in samples() {
        let opened = after([Open(text.clone())]);
        for index in 0..opened.current().count() {
            let all = &mut after([Open(text.clone()), Choose(index)]);
            let Some(board) = all.current().board() else { continue };
            for clue in board.filled().iter().step_by(4) {
                let mut expected: Vec<_> = opened.current().boards().collect();
                let mut erased = board;
                erased.set(clue, None);
                expected[index] = erased.into();
                assert_eq!(all.apply(write(clue.number(), 0)), Ok(()), "{name}");
                assert_eq!(all.current().board(), Some(erased), "{name}");
                // A mask or a player's progress beside the puzzle no longer fits it.
                if !name.contains("mask") && !name.contains("marks-and") {
                    assert_eq!(all.current().boards().collect::<Vec<_>>(), expected, "{name}");
                }
                let mut retyped = all.clone();
                if text_after(&mut retyped, Write(clue, vec![board.get(clue)])) != text {
                    rewritten.push(name.clone());
                }
                assert_eq!(text_after(all, Undo), text, "{name}");
            }
        }
    }
    rewritten.dedup();
    // These forms do not spell their cells one by one, so the puzzle's own span is rewritten.
    assert_eq!(
        rewritten,
        [
            "candidates-729.txt",
            "export-version-2.opensudoku",
            "export-version-3.opensudoku",
            "hodoku-library-plus.txt",
            "solo-id.txt",
            "spaces-for-blanks.txt"
        ]
    );
}

#[test]
fn convert_writes_a_lone_puzzle_as_the_whole_text() {
    let text = format!("# Monday\n{}", line(1));
    let all = &mut after([Open(text.clone())]);
    assert_eq!(text_after(all, Convert), grid(1));
    assert!(!all.current().can_convert());
    assert_eq!(text_after(all, Undo), text);
}

#[test]
fn convert_rewrites_one_of_several_puzzles_and_keeps_its_id() {
    let all = &mut after([Open(format!("{}b7 {}{}", line(1), line(2), line(3))), Choose(1)]);
    assert_eq!(all.current().checked_board(), None);
    assert_eq!(text_after(all, Convert), format!("{}# b7\n{}\n{}", line(1), grid(2), line(3)));
    assert_eq!(all.current().checked_board(), Board::from_line(line(2).trim()));
    assert!(!all.current().can_convert());
}

#[test]
fn convert_leaves_a_text_alone_that_has_no_place_for_nine_lines() {
    let xml = include_str!("../../../../tests/boards/two.opensudoku");
    let mut all = after([Open(xml.into())]);
    assert_eq!(all.apply(Convert), Err(EditError::CannotConvert));
    assert_eq!(all.current().text(), xml);
    assert_eq!(all.current().checked_board(), Board::from_line(CLUES));
}

#[test]
fn a_key_on_a_blank_text_starts_a_board() {
    assert_eq!(after([write(1, 7)]).current().text(), grid(7));
}

#[test]
fn a_text_with_a_slip_takes_no_typing_on_the_board() {
    for text in [grid(1).replacen('.', "q", 1), grid(1).replacen('.', "", 1), HONEYCOMB.into()] {
        let mut all = after([Open(text.clone())]);
        assert_eq!(all.apply(write(2, 7)), Err(EditError::NoBoard));
        assert_eq!(all.current().text(), text);
    }
}

#[test]
fn a_paste_on_the_board_is_a_run_of_cells_or_a_text_and_one_undo_takes_it_back() {
    let all = &mut after([Open(grid(1))]);
    let run = text_after(all, TextAction::paste(cell(8), "۲ 3,.4\n"));
    assert!(run.starts_with("1......23\n.4.......\n"));
    assert_eq!(text_after(all, Undo), grid(1));
    for (number, text) in [(1, line(5)), (81, "12".into()), (1, "12q".into())] {
        assert_eq!(text_after(all, TextAction::paste(cell(number), &text)), text);
        assert_eq!(text_after(all, Undo), grid(1));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn a_run_of_keys_leaves_a_text_that_reads_as_the_board(
        keys in prop::collection::vec((1..=81usize, 0..=9usize), 1..12),
    ) {
        for (name, text) in samples() {
            let mut all = after([Open(text)]);
            let Some(mut board) = all.current().board() else { continue };
            for &(number, value) in &keys {
                board.set(cell(number), Digit::new(value));
                prop_assert_eq!(all.apply(write(number, value)), Ok(()), "{}", name);
            }
            prop_assert_eq!(all.current().board(), Some(board));
            let source = all.current().source();
            let is_read = source.puzzles().first().is_some_and(|first| *first.clues() == board);
            prop_assert!(is_read || !source.errors().is_empty(), "{}: {}", name, source.text());
        }
    }
}
