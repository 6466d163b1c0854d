//! Hints in words: where to look, and what was done. `explain` has the reasons.

use super::explain::eliminations;
use super::names::{cell_list, digit_in, group_list};
use super::{Arg, Text, techniques};
use crate::app::game::{Hint, area};
use crate::app::session::{ShownHint, Stage};
use crate::engine::logic::{Candidate, Step};
use crate::rules::{CellSet, Shape};

/// More cells or groups than this are easier to see than to read.
const MOST_NAMED: usize = 5;

messages! {
    look(technique, place) {
        en: "{technique}: look at {place}. Press “Why?” for the reason.",
        fa: "{technique}: به {place} نگاه کنید. برای دیدن دلیل «چرا؟» را بزنید.",
        ar: "{technique}: انظر إلى {place}. اضغط «لماذا؟» لمعرفة السبب.",
    }
    shaded_cells { en: "the shaded cells", fa: "خانه‌های رنگی", ar: "الخانات المظلّلة" }
    wrong(digit, cell) {
        en: "The {digit} in {cell} is wrong. Press “Fix it” to erase it.",
        fa: "رقم {digit} در {cell} نادرست است. برای حذف آن «اصلاح» را بزنید.",
        ar: "الرقم {digit} في {cell} خاطئ. اضغط «صحّح» لمسحه.",
    }
    stalled(cell) {
        en: "The techniques known here find no next step. Press “Reveal” to fill {cell}.",
        fa: "روش‌های این برنامه گام بعدی را پیدا نمی‌کنند. برای دیدن رقمِ {cell} «نمایش» را بزنید.",
        ar: "لا تجد الأساليب المعروفة هنا خطوة تالية. اضغط «اكشف» لملء {cell}.",
    }
    struck(cell) {
        en: "You struck out the digit that belongs in {cell}. Press “Fix it” to put it back.",
        fa: "رقم درستِ {cell} را از یادداشت‌ها خط زده‌اید. برای برگرداندن آن «اصلاح» را بزنید.",
        ar: "شطبت الرقم الصحيح من ملاحظات {cell}. اضغط «صحّح» لإعادته.",
    }
    back { en: "Back", fa: "قبلی", ar: "السابق" }
    forward { en: "Next", fa: "بعدی", ar: "التالي" }
    line_number(number, count) { en: "{number} of {count}", fa: "{number} از {count}", ar: "{number} من {count}" }
    press_why { en: "Why?", fa: "چرا؟", ar: "لماذا؟" }
    press_apply { en: "Do it", fa: "انجام بده", ar: "نفّذ" }
    press_fix { en: "Fix it", fa: "اصلاح", ar: "صحّح" }
    press_reveal { en: "Reveal", fa: "نمایش", ar: "اكشف" }
    put_back(entry) { en: "Put back the mark {entry}.", fa: "یادداشتِ {entry} برگشت.", ar: "أُعيدت الملاحظة {entry}." }
    erased(entry) { en: "Erased the {entry}.", fa: "رقم {entry} حذف شد.", ar: "مُسح الرقم {entry}." }
    placed(entry) { en: "Placed {entry}.", fa: "رقم {entry} نوشته شد.", ar: "وُضع الرقم {entry}." }
    ruled_out(entries) { en: "Ruled out {entries}.", fa: "{entries} رد شد.", ar: "استُبعد {entries}." }
}

fn entry(shape: Shape, Candidate { cell, digit }: Candidate) -> Text {
    digit_in(digit, cell_list(shape, CellSet::of(cell)))
}

/// The first stage.
pub fn where_to_look(shape: Shape, hint: &Hint) -> Text {
    let cells = cell_list(shape, hint.area());
    match hint {
        Hint::Wrong(it) => wrong(it.digit, cells),
        Hint::Struck(_) => struck(cells),
        Hint::Reveal(_) => stalled(cells),
        Hint::Step(step) => look(techniques::name(step.technique), place(shape, step)),
    }
}

/// Where a step is to be found.
pub fn place(shape: Shape, step: &Step) -> Arg {
    match area(step).len() {
        _ if (1..=MOST_NAMED).contains(&step.groups.len()) => {
            group_list(step.groups.iter().copied())
        }
        ..=MOST_NAMED => cell_list(shape, area(step)),
        _ => shaded_cells().into(),
    }
}

/// What the last stage did.
pub fn outcome(shape: Shape, hint: &Hint) -> Text {
    match hint {
        Hint::Wrong(it) => erased(entry(shape, *it)),
        Hint::Struck(it) => put_back(entry(shape, *it)),
        Hint::Reveal(it) | Hint::Step(Step { place: Some(it), .. }) => placed(entry(shape, *it)),
        Hint::Step(step) => ruled_out(eliminations(shape, &step.eliminate)),
    }
}

/// What the next press of the hint button does.
pub fn next_press(shown: Option<&ShownHint>) -> Text {
    match shown.map(ShownHint::stage) {
        None => super::play::hint(),
        Some(Stage::Look) => press_why(),
        Some(Stage::Reason) => press_apply(),
        Some(Stage::Wrong) => press_fix(),
        Some(Stage::Stalled) => press_reveal(),
    }
}
