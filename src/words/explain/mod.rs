//! Puts a step's explanation into words, line for line.

mod inferences;
mod patterns;
mod singles;

use super::names::{cell_list, digit_in};
use super::{Arg, Text, common, techniques};
use crate::engine::logic::{Candidate, Grid, Line, Step};
use crate::rules::{CellSet, DigitSet, Group, GroupKind, Shape};

/// More earlier eliminations than this are easier to see on the board than to read.
const MOST_LISTED: usize = 6;

messages! {
    goal(entries) {
        en: "This rules out {entries}. Here is why.",
        fa: "با این روش {entries} رد می‌شود. دلیلش در ادامه می‌آید.",
        ar: "بهذا يُستبعد {entries}. وإليك السبب.",
    }
    earlier(entries) {
        en: "This builds on earlier steps, which ruled out {entries}.",
        fa: "این‌ها در گام‌های پیشین رد شده‌اند: {entries}.",
        ar: "يعتمد هذا على خطوات سابقة استبعدت {entries}.",
    }
    many_earlier(count) {
        en: "This builds on earlier steps, which ruled out {count:# candidate|# candidates} in these cells.",
        fa: "این گام بر گام‌های پیشین تکیه دارد که {count} نامزد را در این خانه‌ها رد کرده‌اند.",
        ar: "يعتمد هذا على خطوات سابقة استبعدت {count} من مرشّحات هذه الخانات.",
    }
    and_also(first, second) { en: "{first}, and {second}", fa: "{first}، و {second}", ar: "{first}، و{second}" }
    same_row { en: "same row", fa: "ردیفِ مشترک", ar: "الصف نفسه" }
    same_column { en: "same column", fa: "ستونِ مشترک", ar: "العمود نفسه" }
    same_box { en: "same box", fa: "بلوکِ مشترک", ar: "المربع نفسه" }
    same_diagonal { en: "same diagonal", fa: "قطرِ مشترک", ar: "القطر نفسه" }
    same_region { en: "same extra region", fa: "ناحیهٔ اضافیِ مشترک", ar: "المنطقة الإضافية نفسها" }
    knight_apart { en: "a knight’s move apart", fa: "به فاصلهٔ یک حرکت اسب", ar: "بينها نقلة حصان" }
    same_ring { en: "same ring", fa: "حلقهٔ مشترک", ar: "الحلقة نفسها" }
}

/// A text for each line of the explanation. The first names the technique.
pub fn lines(step: &Step, grid: &Grid) -> Vec<Text> {
    say(step, grid.shape(), &step.explanation(grid))
}

/// As [`lines`], for an explanation that is at hand.
pub fn say(step: &Step, shape: Shape, lines: &[Line]) -> Vec<Text> {
    let (named, one) =
        (|cells| cell_list(shape, cells), |cell| cell_list(shape, CellSet::of(cell)));
    // How many suppositions are open.
    let mut depth = 0;
    let mut say = |line: &Line| match *line {
        Line::Pattern => patterns::pattern(shape, step),
        Line::Escape => patterns::escape(shape, step),
        Line::Result => patterns::result(shape, step),
        Line::Goal => goal(eliminations(shape, &step.eliminate)),
        Line::Earlier(ref gone) if gone.len() > MOST_LISTED => many_earlier(gone.len()),
        Line::Earlier(ref gone) => earlier(eliminations(shape, gone)),
        Line::OnlyDigit { it, seen, earlier } => {
            singles::only_digit(one(it.cell), it.digit, seen, earlier)
        }
        Line::OnlyPlace { it, group, by, earlier } => {
            singles::only_place(shape, it, group, by, earlier)
        }
        Line::Blocks { by, digits, cells, group } => {
            singles::blocks(digits, named(by), named(cells), ties(&[group]))
        }
        Line::Suppose { claim, holds } => {
            depth += 1;
            inferences::supposition(shape, claim, holds, depth > 1)
        }
        Line::Refuted(it) => {
            depth -= 1;
            inferences::refutation(one(it.cell), it.digit, depth > 0)
        }
        Line::Excludes { from, cells, ref groups } => {
            inferences::excludes(shape, from, cells, groups)
        }
        Line::Fills { it, others } => inferences::fills(one(it.cell), it.digit, others),
        Line::LastDigit { cell, gone, digit } => inferences::last_digit(one(cell), gone, digit),
        Line::LastPlace { group, digit, gone, left } => {
            inferences::last_place(shape, group, digit, gone, left)
        }
        Line::UsesUp { cells, digits, claim } => {
            inferences::uses_up(named(cells), digits, inferences::claim(shape, claim))
        }
        Line::Either([first, last]) => {
            inferences::either(inferences::claim(shape, first), inferences::claim(shape, last))
        }
        Line::Both(ends) => inferences::both(shape, ends, &step.eliminate),
    };
    let label = |(index, text)| {
        if index == 0 { common::labelled(techniques::name(step.technique), text) } else { text }
    };
    lines.iter().map(&mut say).enumerate().map(label).collect()
}

/// Each kind of group once.
pub fn ties(groups: &[Group]) -> Arg {
    let mut names = Vec::new();
    for group in groups {
        let name = match group.kind {
            GroupKind::Row => same_row(),
            GroupKind::Column => same_column(),
            GroupKind::Box => same_box(),
            GroupKind::Falling | GroupKind::Rising | GroupKind::Diagonal(_) => same_diagonal(),
            GroupKind::Ring => same_ring(),
            GroupKind::ExtraRegion => same_region(),
            GroupKind::KnightMove => knight_apart(),
        };
        names.extend((!names.contains(&name)).then_some(name));
    }
    Arg::list(names)
}

/// Candidates, with digits that leave the same cells named together.
pub fn eliminations(shape: Shape, gone: &[Candidate]) -> Arg {
    let cells_losing =
        |digit| gone.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect::<CellSet>();
    let mut digits: DigitSet = gone.iter().map(|it| it.digit).collect();
    let mut parts = Vec::new();
    while let Some(cells) = digits.first().map(cells_losing) {
        let together = digits.filter(|digit| cells_losing(digit) == cells);
        parts.push(digit_in(together, cell_list(shape, cells)));
        digits -= together;
    }
    // Each part has lists of its own, so a bare "and" would run them together.
    parts.into_iter().reduce(and_also).map_or(Arg::List(Vec::new()), Arg::from)
}
