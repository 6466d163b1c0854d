//! Hints in words: where to look, and what was done. `explain` has the reasons.

use std::cmp::Ordering;

use super::explain::Naming;
use super::names::{cell_list, digit_in, group_list};
use super::{Arg, Text, common, learn, play, techniques};
use crate::app::game::{Hint, area};
use crate::app::session::{Session, ShownHint, ShownRoute, Stage};
use crate::engine::logic::{Candidate, Detail, Step};
use crate::rules::{CellSet, Shape};

/// More groups than this are easier to see than to read.
const MOST_NAMED: usize = 5;

messages! {
    look(technique, place) {
        en: "{technique}: look at {place}. Press “Why?” for the reason.",
        fa: "{technique}: به {place} نگاه کنید. برای دیدن دلیل «چرا؟» را بزنید.",
        ar: "{technique}: انظر إلى {place}. اضغط «لماذا؟» لمعرفة السبب.",
    }
    no_short_step(technique, lines) {
        en: "No short step was found. {technique}: the proof has {lines:# line|# lines}. Press “Why?” to read it, or take the digit.",
        fa: "گام کوتاهی پیدا نشد. {technique}: اثباتش {lines} سطر دارد. برای خواندنش «چرا؟» را بزنید، یا رقم را بگیرید.",
        ar: "لم يُعثر على خطوة قصيرة. {technique}: في البرهان {lines:سطر واحد|سطران|# أسطر|# سطرًا|# سطر}. اضغط «لماذا؟» لقراءته، أو خذ الرقم.",
    }
    far_off(goal) {
        en: "Your cell cannot be solved yet: other digits come first. The next one is in {goal}.",
        fa: "خانهٔ شما هنوز حل نمی‌شود: اول نوبت رقم‌های دیگر است. رقم بعدی در {goal} است.",
        ar: "لا يمكن حل خانتك بعد، فقبلها أرقام أخرى. والرقم التالي في {goal}.",
    }
    choose_a_blank {
        en: "Choose one empty cell to get help with.",
        fa: "برای گرفتن کمک، یک خانهٔ خالی را انتخاب کنید.",
        ar: "اختر خانة فارغة واحدة لتحصل على مساعدة فيها.",
    }
    towards(cell) { en: "towards {cell}", fa: "به سوی {cell}", ar: "نحو {cell}" }
    digit_of(cell) { en: "the digit in {cell}", fa: "رقمِ {cell}", ar: "رقم {cell}" }
    help_here { en: "Help me here", fa: "اینجا کمکم کن", ar: "ساعدني هنا" }
    take_digit { en: "Take the digit", fa: "گرفتن رقم", ar: "خذ الرقم" }
    shaded_cells(count) {
        en: "the shaded {count:cell|cells}",
        fa: "{count:خانهٔ|خانه‌های} رنگی",
        ar: "{count:الخانة المظلّلة|الخانتين المظلّلتين|الخانات المظلّلة|الخانات المظلّلة|الخانات المظلّلة}",
    }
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
    thinking {
        en: "Looking for the next step… Press “Stop” to give up.",
        fa: "در جست‌وجوی گام بعد… برای دست کشیدن «توقف» را بزنید.",
        ar: "جارٍ البحث عن الخطوة التالية… اضغط «أوقف» للكفّ عنه.",
    }
    press_stop { en: "Stop", fa: "توقف", ar: "أوقف" }
    back { en: "Back", fa: "قبلی", ar: "السابق" }
    forward { en: "Next", fa: "بعدی", ar: "التالي" }
    line_number(number, count) { en: "{number} of {count}", fa: "{number} از {count}", ar: "{number} من {count}" }
    press_why { en: "Why?", fa: "چرا؟", ar: "لماذا؟" }
    press_apply { en: "Do it", fa: "انجام", ar: "نفّذ" }
    press_apply_all { en: "Do them", fa: "انجام همه", ar: "نفّذها" }
    press_go_on { en: "Go on", fa: "ادامه", ar: "تابع" }
    press_fix { en: "Fix it", fa: "اصلاح", ar: "صحّح" }
    press_reveal { en: "Reveal", fa: "نمایش", ar: "اكشف" }
    put_back(entry) { en: "Put back the mark {entry}.", fa: "یادداشتِ {entry} برگشت.", ar: "أُعيدت الملاحظة {entry}." }
    erased(entry) { en: "Erased the {entry}.", fa: "رقم {entry} حذف شد.", ar: "مُسح الرقم {entry}." }
    placed(entry) { en: "Placed {entry}.", fa: "رقم {entry} نوشته شد.", ar: "وُضع الرقم {entry}." }
    not(entry) { en: "no {entry}", fa: "ردِ {entry}", ar: "استبعاد {entry}" }
    not_and_more(entry, more) { en: "no {entry}, and {more} more", fa: "ردِ {entry} و {more} تای دیگر", ar: "استبعاد {entry} و{more} غيره" }
    ruled_out(entries) { en: "Ruled out {entries}.", fa: "{entries} رد شد.", ar: "استُبعد {entries}." }
}

fn entry(shape: Shape, Candidate { cell, digit }: Candidate) -> Text {
    digit_in(digit, cell_list(shape, CellSet::of(cell)))
}

/// What a hint's first stage says.
pub fn first_stage(shape: Shape, shown: &ShownHint) -> Text {
    let Some(route) = &shown.route else { return where_to_look(shape, &shown.hint) };
    let step = match shown.long_proof {
        Some(lines) => no_short_step(techniques::name(route.step().technique), lines),
        None => where_to_look(shape, &shown.hint),
    };
    if route.route.far_cell.is_some() && route.shown == 0 {
        return common::sentences(far_off(goal_cell(route)), step);
    }
    step
}

/// "Step 2 of 4".
pub fn route_step(route: &ShownRoute) -> Text {
    learn::step_number(route.shown + 1, route.route.steps().len())
}

/// "towards r3c4".
pub fn route_goal(route: &ShownRoute) -> Text {
    towards(goal_cell(route))
}

fn goal_cell(route: &ShownRoute) -> Arg {
    cell_list(route.route.start.shape(), CellSet::of(route.route.goal().cell))
}

/// What a step of a route changes, without giving the route's digit away.
pub fn listed_change(shape: Shape, step: &Step) -> Text {
    match step.place {
        Some(placed) => digit_of(cell_list(shape, CellSet::of(placed.cell))),
        None => change(shape, step),
    }
}

fn where_to_look(shape: Shape, hint: &Hint) -> Text {
    let cells = Naming::on_board(shape, &hint.letters()).all(hint.area());
    match hint {
        Hint::Wrong(entry) => wrong(entry.digit, cells),
        Hint::Struck(_) => struck(cells),
        Hint::Reveal(_) => stalled(cells),
        Hint::Step(step) => look(techniques::name(step.technique), place(shape, step)),
    }
}

/// Where a step is to be found.
pub fn place(shape: Shape, step: &Step) -> Arg {
    if is_named_by_groups(shape, step) {
        group_list(step.groups.iter().copied())
    } else {
        shaded_cells(area(step).len()).into()
    }
}

/// Whether the step's groups are few, and can be found by their names alone. A group that is
/// named after its cells, as a ring is, would need numbers on the board.
fn is_named_by_groups(shape: Shape, step: &Step) -> bool {
    (1..=MOST_NAMED).contains(&step.groups.len())
        && !matches!(step.detail, Detail::Leftovers { .. })
        && step.groups.iter().all(|group| shape.complete_groups().contains(group))
}

/// For a screen reader: which cells the first stage shades, or gives a letter.
pub fn spoken_place(shape: Shape, shown: &ShownHint) -> Option<Text> {
    let name = match &shown.hint {
        Hint::Step(step) if shown.explanation.is_some() || is_named_by_groups(shape, step) => {
            return None;
        }
        Hint::Step(step) => place(shape, step),
        other => Naming::on_board(shape, &other.letters()).all(other.area()),
    };
    Some(common::labelled(name, cell_list(shape, shown.hint.area())))
}

/// What the last stage did.
pub fn outcome(shape: Shape, hint: &Hint) -> Text {
    match hint {
        Hint::Wrong(candidate) => erased(entry(shape, *candidate)),
        Hint::Struck(candidate) => put_back(entry(shape, *candidate)),
        Hint::Reveal(candidate) | Hint::Step(Step { place: Some(candidate), .. }) => {
            placed(entry(shape, *candidate))
        }
        Hint::Step(step) => ruled_out(Naming::in_text(shape).candidates(&step.eliminate)),
    }
}

/// What a step changes, in a few words.
pub fn change(shape: Shape, step: &Step) -> Text {
    if let Some(candidate) = step.place {
        return entry(shape, candidate);
    }
    if let [only] = step.eliminate[..] {
        return not(entry(shape, only));
    }
    let first = step.eliminate.first().map(|&candidate| entry(shape, candidate));
    not_and_more(Arg::list(first), step.eliminate.len().saturating_sub(1))
}

/// What the next press of the hint button does.
pub fn next_press(session: &Session) -> Text {
    match session.hint().map(ShownHint::stage) {
        None if session.is_thinking() => press_stop(),
        None => play::hint(),
        Some(Stage::Look) => press_why(),
        Some(Stage::Reason) => {
            match session.shown_route().map(|route| route.shown.cmp(&route.next)) {
                Some(Ordering::Less) => press_go_on(),
                Some(Ordering::Greater) => press_apply_all(),
                Some(Ordering::Equal) | None => press_apply(),
            }
        }
        Some(Stage::Wrong) => press_fix(),
        Some(Stage::Stalled) => press_reveal(),
    }
}
