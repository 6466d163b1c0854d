//! OpenSudoku XML: the `data` of each `<game>`.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::line::{Clean, trim};
use super::{Document, Fault, Output, single};

pub fn read(document: &Document, out: &mut Output) {
    // A declaration must come first, so the tokenizer starts after any indent.
    let text = document.text.trim_start();
    let line_at = |offset| document.line_at(document.text.len() - text.len() + offset);
    // The open `<game` tag's offset, and its data.
    let mut game = None;
    let mut depth: usize = 0;
    for token in Tokenizer::from(text) {
        match token {
            Ok(Token::ElementStart { local, span, .. }) => {
                depth += 1;
                game = (local == "game").then_some((span.start(), ""));
            }
            Ok(Token::Attribute { local, value, .. }) if local == "data" => {
                game = game.map(|(offset, _)| (offset, value.as_str()));
            }
            Ok(Token::ElementEnd { end, .. }) => {
                depth = depth.saturating_sub(usize::from(end != ElementEnd::Open));
                if let Some((offset, data)) = game.take() {
                    let board = single::board(trim(&Clean::new(data).symbols));
                    out.push(board.map_err(|fault| fault.at(line_at(offset))));
                }
            }
            Ok(_) => {}
            Err(error) => {
                let line = document.first_line + error.pos().row as usize - 1;
                return out.push(Err(Fault::XmlSyntax.at(line)));
            }
        }
    }
    if depth > 0 {
        // The file was cut short, and puzzles may be missing.
        out.push(Err(Fault::XmlSyntax.at(line_at(text.trim_end().len()))));
    }
}
