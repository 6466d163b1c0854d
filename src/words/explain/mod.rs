//! Puts a step's explanation into words, line for line.

mod inferences;
mod naming;
mod rules;
mod statements;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use naming::{Naming, letter, ties};
pub use rules::combination;

use super::{Arg, Text, common, techniques};
use crate::app::explanation::Explanation;
use crate::engine::logic::{Line, Statement, Step};

messages! {
    step_by_step { en: "Step by step", fa: "گام‌به‌گام", ar: "خطوة بخطوة" }
}

/// A text for each line, with cells by the letters that the board shows. The first is the short
/// form, after the technique's name.
pub fn on_board(explanation: &Explanation) -> Vec<Text> {
    let names = Naming::on_board(explanation.grid.shape(), explanation.letters());
    let short = common::paragraph(sentences(names, explanation).into_iter().map(Some));
    let first = common::labelled(techniques::name(explanation.step.technique), Arg::list(short));
    [first]
        .into_iter()
        .chain(inferences::say(names, explanation.grid.tables(), explanation.lines()))
        .collect()
}

/// The short form for a reader with no board, who must also be told what is ruled out.
pub fn short_form(explanation: &Explanation) -> Vec<Text> {
    let mut lines = sentences(Naming::in_text(explanation.grid.shape()), explanation);
    let is_general = |it: &Statement| {
        use Statement::*;
        matches!(it, NothingElse | Rest { .. } | Seeing { .. } | Escapes { .. } | Limits { .. })
    };
    if let Some(index) = summary(explanation).iter().rposition(is_general) {
        lines[index] = common::sentences(lines[index].clone(), removals(explanation));
    }
    lines
}

/// The lines after the short form, for a reader with no board. A plain pattern has none.
pub fn long_form(explanation: &Explanation) -> Vec<Text> {
    let grid = &explanation.grid;
    inferences::say(Naming::in_text(grid.shape()), grid.tables(), explanation.lines())
}

/// What a screen reader adds to the short form: where its letters are, and what is crossed out.
/// Of a later line, the line itself.
pub fn spoken(explanation: &Explanation) -> Option<Text> {
    if let Some(index) = explanation.at().checked_sub(1) {
        return long_form(explanation).into_iter().nth(index);
    }
    let (shape, letters) = (explanation.grid.shape(), explanation.letters());
    let (board, text) = (Naming::on_board(shape, letters), Naming::in_text(shape));
    let named = letters.of(explanation.line().named().into_iter().flatten().collect());
    let key = named.map(|(cell, _)| common::labelled(board.one(cell), text.one(cell)));
    let gone = (!explanation.step.eliminate.is_empty()).then(|| removals(explanation));
    key.chain(gone).reduce(common::items)
}

fn summary(explanation: &Explanation) -> &[Statement] {
    if let Some(Line::Summary(statements)) = explanation.lines().first() { statements } else { &[] }
}

fn sentences(names: Naming, explanation: &Explanation) -> Vec<Text> {
    summary(explanation).iter().map(|it| statements::say(names, it)).collect()
}

fn removals(Explanation { step: Step { eliminate, .. }, grid, .. }: &Explanation) -> Text {
    inferences::rules_out(Naming::in_text(grid.shape()).candidates(eliminate))
}
