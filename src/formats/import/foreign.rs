//! Other programs' links and ids for puzzles with rules, which are refused by name.

use super::error::{ImportErrorKind, Name};

/// `None` if the line has no such link or id.
pub fn refusal(text: &str) -> Option<ImportErrorKind> {
    if !text.contains([':', '/', '=']) {
        return None;
    }
    let text = text.to_ascii_lowercase();
    let after = |start: &str| text.split_once(start).map(|(_, rest)| rest);
    let rule = |name| Some(ImportErrorKind::Rule(Name::new(name)));
    let pad = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
    if let Some(path) = pad.into_iter().find_map(after).filter(|path| !path.is_empty()) {
        let starts = |with| path.split(['/', '=']).any(|it| it.len() > 30 && it.starts_with(with));
        return Some(match starts("fpuz") || starts("scl") || starts("ctc") || path.len() > 100 {
            true => ImportErrorKind::PackedLink("SudokuPad"),
            false => ImportErrorKind::ShortLink,
        });
    }
    if let Some(query) = after("f-puzzles.com/") {
        return match query {
            _ if query.contains("load=") => Some(ImportErrorKind::PackedLink("f-puzzles")),
            _ => query.contains("id=").then_some(ImportErrorKind::ShortLink),
        };
    }
    // JSudoku: `3x3:d:k:` and then the cages.
    if let Some(mut fields) = after("3x3:").map(|rest| rest.split(':'))
        && let (Some("" | "d"), Some(kind)) = (fields.next(), fields.next())
    {
        return rule(if kind.contains('k') { "killer" } else { "jigsaw" });
    }
    // SudokuWiki: a colour for each cell, and then a sum of two digits for each.
    let mut parts = after("bd=").unwrap_or_default().split([',', '&', ' ']).map(str::len);
    if text.contains("sumocuev1=") || (parts.next(), parts.next()) == (Some(81), Some(162)) {
        return rule("killer");
    }
    None
}
