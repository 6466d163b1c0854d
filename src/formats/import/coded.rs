//! Lines that hold a puzzle with all its rules: our line, and other programs' links and codes.

use percent_encoding::percent_decode_str;

use super::error::{ImportErrorKind, Name};
use super::record::is_full;
use super::regions::{self, by_label, cages_with_sums, with_rules};
use super::{fpuzzles, single, solo};
use crate::formats::about::About;
use crate::formats::imported::Imported;
use crate::formats::line;
use crate::formats::packed::{UnpackError, unpack};
use crate::formats::text::is_invisible;
use crate::rules::{Board, Rule, RuleKind, Shape, Sudoku};

type Read = Result<Imported, ImportErrorKind>;

const CELLS: usize = 81;
/// How a packed JSON object starts.
const PAYLOAD: &str = "N4Ig";

/// `None` if the line has no such thing.
pub fn read(text: &str) -> Option<Read> {
    let text = text.trim_matches(|it: char| it.is_whitespace() || is_invisible(it));
    if text.starts_with('{') {
        return text.contains("\"size\"").then(|| fpuzzles::read(text))?;
    }
    let is_comment = (text.starts_with('#') && !text.starts_with("#/")) || text.starts_with("//");
    // A forum's tags, such as `[code]`, may stand around a link.
    let is_list = text.starts_with('[') && !text.contains("[/");
    if is_comment || is_list || !text.contains([':', '/', '=', '_', '%', 'N']) {
        return None;
    }
    let text = &percent_decode_str(text).decode_utf8_lossy();
    let forms: [fn(&str) -> Option<Read>; 6] =
        [ours, rest_of_ours, packed, jsudoku, sudokuwiki, solo::read];
    forms.iter().find_map(|form| form(text))
}

/// Our line, alone, among a record's fields or in a link. A bare one is left to the other readers,
/// unless it is in a link that names a kind, which would be taken for a rule that is not there.
fn ours(text: &str) -> Option<Read> {
    let gap =
        |word: &str| if line::starts_with_rule(word) && !word.ends_with('_') { "" } else { " " };
    let joined = String::from_iter(text.split_whitespace().flat_map(|word| [gap(word), word]));
    let words = joined.split(|it: char| it.is_whitespace() || ",;:|\"'/?&=#()[]<>!-".contains(it));
    let read =
        |word: &str| line::read(if word.contains('_') { word.trim_end_matches('.') } else { word });
    let mut found = Vec::from_iter(words.filter_map(read));
    let is_own_link = ["puzzle", "4x4", "6x6"].iter().any(|it| text.contains(&format!("#/{it}/")));
    let is_bare = |it: &Result<Sudoku, _>| it.as_ref().ok().and_then(Sudoku::bare);
    if found.iter().all(|it| is_bare(it).is_some()) && !(is_own_link && found.len() == 1) {
        return None;
    }
    if found.len() > 1 {
        found.retain(|it| {
            is_bare(it).is_none_or(|board| !is_full(&board) && board.values().len() > 30)
        });
    }
    Some(match found.pop()? {
        Ok(_) if !found.is_empty() => Err(ImportErrorKind::TwoPuzzlesOnALine),
        Ok(sudoku) => Ok(Imported::from(sudoku).described(About::in_link(text))),
        Err(error) => Err(error.into()),
    })
}

/// What a line break has cut off our line, which is another puzzle without it.
fn rest_of_ours(text: &str) -> Option<Read> {
    let (start, rules) = text.split_once('_')?;
    let is_rule = |rule: &str| {
        let (name, details) = rule.split_once('.').unwrap_or((rule, ""));
        RuleKind::ALL.iter().any(|kind| kind.name() == name)
            && (start.is_empty() || details.starts_with(|it: char| it.is_ascii_digit()))
    };
    (start.len() < line::FEWEST_CELLS && !text.contains(' ') && rules.split('_').any(is_rule))
        .then_some(Err(ImportErrorKind::SplitLine))
}

/// The links of f-puzzles and SudokuPad, or their payload alone.
fn packed(text: &str) -> Option<Read> {
    let after = |start: &str| text.split_once(start).map(|(_, rest)| rest);
    let pad = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
    let in_pad = pad.into_iter().find_map(after).filter(|path| !path.is_empty());
    let id = in_pad.map_or(text, |path| path.split_once("puzzleid=").map_or(path, |it| it.1));
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    let payload = ["fpuzzles", "fpuz"].into_iter().find_map(|start| id.strip_prefix(start));
    let payload = match (after("f-puzzles.com/"), in_pad) {
        (Some(query), _) if query.contains("load=") => after("load=")?,
        (Some(query), _) => {
            return query.contains("id=").then_some(Err(ImportErrorKind::ShortLink));
        }
        _ if payload.unwrap_or(id).starts_with(PAYLOAD) => payload.unwrap_or(id),
        (_, Some(_)) if id.len() <= 30 => return Some(Err(ImportErrorKind::ShortLink)),
        (_, Some(_)) if id.starts_with("scl") || id.starts_with("ctc") => {
            return Some(Err(ImportErrorKind::DrawingOnly));
        }
        (_, Some(_)) if payload.is_none() => return Some(Err(ImportErrorKind::ShortLink)),
        _ => payload.filter(|_| in_pad.is_some())?,
    };
    let damaged = Err(ImportErrorKind::Damaged("f-puzzles"));
    // A link inside a redirect has been encoded twice.
    Some(match unpack(&percent_decode_str(payload).decode_utf8_lossy()) {
        Ok(json) => fpuzzles::read(&json).unwrap_or(damaged),
        Err(UnpackError::TooLarge) => Err(ImportErrorKind::PackedTooLarge),
        Err(UnpackError::Damaged) => damaged,
    })
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and then for each cell its cage's sum × 256 + number.
fn jsudoku(text: &str) -> Option<Read> {
    let mut fields = text.split_once("3x3:")?.1.split(':');
    let (diagonals, kind) = (fields.next().filter(|it| matches!(*it, "" | "d"))?, fields.next()?);
    if kind != "k" {
        return Some(Err(ImportErrorKind::Rule(Name::new("jigsaw"))));
    }
    let numbers = Vec::from_iter(fields.map_while(|field| field.trim().parse::<usize>().ok()));
    if numbers.len() != CELLS {
        return Some(Err(ImportErrorKind::Damaged("JSudoku")));
    }
    let labels = Vec::from_iter(numbers.into_iter().map(|it| (it > 0).then_some(it)));
    let cage = |(label, cells): (usize, _)| {
        Rule::on(RuleKind::Cage, cells, Some(label / 256).filter(|&it| it > 0))
    };
    let mut rules = Vec::from_iter(by_label(Shape::Classic, &labels).into_iter().map(cage));
    if diagonals == "d" {
        rules.extend([RuleKind::FallingDiagonal, RuleKind::RisingDiagonal].map(Rule::from));
    }
    Some(with_rules(Board::empty(Shape::Classic), rules))
}

/// `bd=` has a killer's colours and sums, or a jigsaw's clues, whose regions are in `jigmap=`.
fn sudokuwiki(text: &str) -> Option<Read> {
    let value = |name: &str| {
        text.split_once(name)?
            .1
            .split(|it: char| !it.is_ascii_alphanumeric() && it != ',' && it != '.')
            .next()
    };
    if text.to_ascii_lowercase().contains("sumocuev1=") {
        return Some(Err(ImportErrorKind::Rule(Name::new("killer"))));
    }
    let board = value("bd=")?;
    let read = match (board.split_once(','), value("jigmap=")) {
        (Some((colours, sums)), _) if colours.len() == CELLS && sums.len() > CELLS => {
            wiki_killer(colours.as_bytes(), sums.trim_end_matches([',', '.']))
        }
        (None, Some(map)) => {
            let labels = Vec::from_iter(map.trim_end_matches([',', '.']).bytes().map(Some));
            let clues = single::board(&Vec::from_iter(board.chars())).map(|it| *it.clues());
            (labels.len() == CELLS)
                .then(|| with_rules(clues?, regions::rules(Shape::Classic, &labels)))
        }
        _ => return None,
    };
    Some(match value("diag=") {
        Some("0") | None => read.unwrap_or(Err(ImportErrorKind::Damaged("SudokuWiki"))),
        Some(_) => Err(ImportErrorKind::Rule(Name::new("diag"))),
    })
}

/// Neighbours of one colour are a cage, and one of its cells has the sum in two digits.
fn wiki_killer(colours: &[u8], sums: &str) -> Option<Read> {
    let sum = |index: usize| sums.get(2 * index..2 * index + 2)?.parse().ok();
    let sums: Vec<usize> =
        (0..CELLS).map(sum).collect::<Option<_>>().filter(|_| sums.len() == 2 * CELLS)?;
    let shape = Shape::Classic;
    let cages = shape.patches(shape.cells(), &|a, b| colours[a.index()] == colours[b.index()]);
    Some(with_rules(Board::empty(shape), cages_with_sums(cages, &sums)))
}
