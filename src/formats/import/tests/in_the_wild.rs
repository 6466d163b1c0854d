//! Files as other programs and people write them.

use super::*;

fn nested(line: &str, blank: &str, gap: &str, [open, between, close]: [&str; 3]) -> String {
    format!("{open}{}{close}", rows(line, blank, gap).join(between))
}

fn labelled(line: &str, header: &str, labels: &str, blank: &str, gap: &str) -> String {
    let rows = labels.chars().zip(rows(line, blank, gap));
    let mut text = header.to_owned();
    for (label, row) in rows {
        text += &format!("\n{label}{gap}{row}");
    }
    text
}

fn solo_id(line: &str) -> String {
    let runs = line.split(|symbol| symbol != '.').map(|run| match run.len() {
        0 => "_".into(),
        length => {
            "z".repeat((length - 1) / 26) + &char::from(b'a' + (length as u8 - 1) % 26).to_string()
        }
    });
    let digits = line.matches(|symbol| symbol != '.').chain([""]);
    let mut id = "3x3:".to_owned();
    for (run, digit) in runs.zip(digits) {
        id += &format!("{run}{digit}");
    }
    id
}

fn wild_forms(line: &str) -> Vec<String> {
    let zeros = line.replace('.', "0");
    let json = nested(line, "0", ", ", ["[[", "], [", "]]"]);
    // Only a full solution is compared, and these boards may have none.
    let solution = format!("{:.<81}", 1);
    let export = line
        .chars()
        .map(|cell| if cell == '.' { "4|1,2,|1|".into() } else { format!("{cell}|-|0|") });
    vec![
        nested(line, "0", ", ", ["[", "]\n[", "]"]),
        nested(line, "0", " ", ["[[", "]\n [", "]]"]),
        nested(line, "nan", ". ", ["[[", "]\n [", "]]"]).replace("nan.", "nan"),
        nested(line, "-1", ", ", ["array([[", "],\n [", "]], dtype=int8)"]),
        nested(line, "None", ", ", ["grid = [  # it's hard\n  [", "],\n  [", "],\n]\nprint(grid)"]),
        nested(line, "0", ", ", ["grid = (\n(", "),\n(", "))"]),
        nested(line, "", "', '", ["const board = [['", "'], // row\n['", "']];"]),
        nested(line, " ", "\",\"", ["board = [[\"", "\"],[\"", "\"]]"]),
        nested(line, "0", ",", ["int grid[9][9] = { /* 1, 2 */\n{", "},\n{", "}\n};"]),
        nested(line, "0", ",", ["int grid[81] = {", ",\n", "};"]),
        nested(line, ".", "", ["rows = [\n'", "',\n'", "']"]),
        format!(
            "{{\"at\": \"2026-12-25T12:00:00.000Z\", \"tags\": [1, 2], \"a\": {{\"b\": [{{\"c\": {json}}}]}}}}"
        ),
        format!(
            "{{\n\"solution\": \"{solution}\",\n\"id\": 123456789,\n\"puzzle\": \"{line}\"\n}}"
        ),
        format!("{{puzzle: '{line}', state: '{}'}}", line.replacen('.', "4", 1)),
        format!("solution = {}\nunsolved = {json}", nested(SOLVED, "", ",", ["[[", "],[", "]]"])),
        labelled(line, ",0,1,2,3,4,5,6,7,8", "012345678", "0", ","),
        labelled(line, ";1;2;3;4;5;6;7;8;9", "123456789", "", ";"),
        labelled(line, ",A,B,C,D,E,F,G,H,I", "123456789", "", ","),
        labelled(line, "\t1\t2\t3\t4\t5\t6\t7\t8\t9", "ABCDEFGHI", "", "\t"),
        labelled(line, "  1 2 3 4 5 6 7 8 9", "ABCDEFGHJ", ".", " "),
        rows(line, "NaN", ".0,").join("\n").replace("NaN.0", "NaN"),
        labelled(line, "  0 1 2 3 4 5 6 7 8", "012345678", "NA", " "),
        nested(line, " ", "|", ["\\begin{sudoku}\n|", "|.\n|", "|.\n\\end{sudoku}"]),
        nested(line, "", " & ", ["\\begin{tabular}{|c|c|}\n", " \\\\\n\\hline\n", " \\\\ \\hline"]),
        boxed(line, ".", "|", "+–––+–––+–––+"),
        boxed(line, ".", "", "—————————"),
        boxed(line, " ", "|", "+---+---+---+"),
        boxed(line, ".", "|", "_____________"),
        nested(line, " ", " : ", ["|| ", " ||\n|| ", " ||"]),
        format!("<https://example.org/{zeros}>"),
        format!("https://example.org/play/?s={zeros}&d=2"),
        format!("https://example.org/?puzzle={line}&lang=en"),
        format!("Try this (example.org/en/play/{zeros})."),
        format!("Try https://example.org/#/classic/{zeros}."),
        solo_id(line),
        format!(
            "<opensudoku version=\"2\"><game data=\"version: 1&#10;{}\"/></opensudoku>",
            export.collect::<String>()
        ),
        format!("[Puzzle]\n{}[State]\n{}", grid(line), grid(&line.replacen('.', "4", 1))),
        format!("{line}\nGiven cells: 26\nTime: 0.001234567\nThe solution is unique."),
    ]
}

fn assert_reads(line: &str) {
    for form in wild_forms(line) {
        for (above, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("\u{feff}My puzzle\n", "\r")] {
            let text = format!("{above}{form}\n").replace('\n', end);
            assert_eq!(import(&text), [ok(line)], "{above}{form}");
        }
    }
}

#[test]
fn every_form_survives_an_empty_row_or_column() {
    assert_reads(A);
    assert_reads(&format!("{:.<81}", &A[..72]));
    assert_reads(&format!("{:.>81}", &A[9..]));
    assert_reads(&rows(A, ".", "").iter().map(|row| format!("{}.", &row[..8])).collect::<String>());
}

#[test]
fn forms_can_follow_each_other() {
    for (a, b) in wild_forms(A).into_iter().zip(wild_forms(B)).filter(|(a, _)| !a.starts_with('<'))
    {
        assert_eq!(import(&format!("{a}\n\n{b}")), [ok(A), ok(B)], "{a}");
    }
}

#[test]
fn numbers_above_the_columns_are_a_row_only_where_they_can_be() {
    let csv = |header, line: &str| format!("{header}\n{}", rows(line, "", ",").join("\n"));
    let ends_empty = format!("{:.<81}", &A[..72]);
    for line in [A, &ends_empty] {
        for header in ["1,2,3,4,5,6,7,8,9", "0,1,2,3,4,5,6,7,8"] {
            assert_eq!(import(&csv(header, line)), [ok(line)], "{header} {line}");
        }
    }
    let either = csv("1,2,3,4,5,6,7,8,9", &format!("{:.<81}", "4"));
    assert_eq!(import(&either), [Err(ImportErrorKind::UnclearHeader.at(1))]);
    let counting = format!("{:.<81}", "1234567894");
    assert_eq!(import(&grid(&counting).repeat(2)), [ok(&counting), ok(&counting)]);
}

#[test]
fn a_solution_after_its_puzzle_is_skipped_and_counted() {
    let text = format!("{A}\n{SOLVED}\n{}\n{}\n{SOLVED}", grid(A), grid(SOLVED));
    let mut importer = Importer::default();
    assert_eq!(importer.feed(&text, true), [ok(A), ok(A)]);
    assert_eq!(importer.solutions(), 3);
}

#[test]
fn a_near_miss_names_its_cause() {
    use ImportErrorKind::{
        Damaged, JsonSyntax, LineLength, LostZeros, OnlySolution, PencilMarks, RowCount, RowLength,
        SolutionDisagrees,
    };
    let array = nested(A, "0", ",", ["[[", "],\n[", "]]"]);
    for (text, error) in [
        (format!("{B},{SOLVED}"), SolutionDisagrees { cell: 1 }.at(1)),
        (format!("{{\"solution\": \"{SOLVED}\"}}"), OnlySolution.at(1)),
        (format!("{{\"puzzle\": \"{}\"}}", &A[1..]), LineLength(80).at(1)),
        (format!("a.org/{}.", A[1..].replace('.', "0")), LostZeros(80).at(1)),
        (solo_id(&A[1..]), Damaged("Solo").at(1)),
        (array.replace("[6,0,0,", "[6,0,"), RowLength(8).at(2)),
        (array.replace("[6,0,0,", "[6,0,24,"), PencilMarks.at(2)),
        (array.replace("[6,0,0,1,9,5,0,0,0],", ""), RowCount(8).at(1)),
        (array.replace("]]", "]"), JsonSyntax.at(9)),
    ] {
        assert_eq!(import(&text), [Err(error)], "{text}");
    }
    let lines = format!("{{\"p\": \"53..\n{{\"p\": \"{B}\"}}");
    assert_eq!(import(&lines), [Err(JsonSyntax.at(1)), ok(B)]);
}

#[test]
fn grids_in_bands_and_long_lists_stream() {
    let banded = boxed(A, ".", "", "").trim().to_owned();
    for piece in [format!("{banded}\n#\n"), format!("{banded}\n\n\n")] {
        let mut importer = Importer::default();
        let mut entries = importer.feed(&piece.repeat(1100), false);
        assert!(entries.len() >= 999);
        entries.extend(importer.feed("", true));
        assert_eq!(entries, vec![ok(A); 1100]);
    }
    let endless = format!("[{}", format!("\"{A}\",").repeat(1000));
    assert_eq!(Importer::default().feed(&endless, false).len(), 999);
}

#[test]
fn errors_are_bounded() {
    assert_eq!(import(&format!("[{}[]]", "[],".repeat(100_000))).len(), 1);
    let entries = import(&format!("{}\n", &A[1..]).repeat(MAX_ERRORS_IN_A_ROW + 9));
    let last = ImportErrorKind::TooManyErrors.at(MAX_ERRORS_IN_A_ROW + 1);
    assert_eq!(entries[MAX_ERRORS_IN_A_ROW..], [Err(last)]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_form_round_trips(board in any_board(Shape::Classic)) {
        prop_assume!(!board.filled().is_empty());
        assert_reads(&board.to_string());
    }

    #[test]
    fn the_fast_path_agrees_with_the_slow_one(text in "[0-9.]{81}|[0-8.]{30}[0-9]") {
        prop_assert_eq!(import(&text), import(&format!("{text} ")));
    }
}
