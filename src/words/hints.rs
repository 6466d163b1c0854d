//! Hints in words: where to look, why, and what was done.

use super::common::{labelled, sentences};
use super::names::{cell_list, digit_in, group_name};
use super::{Arg, Text, techniques};
use crate::engine::logic::{Candidate, Detail, Escape, Node, Step, Technique};
use crate::play::game::Hint;
use crate::play::session::{ShownHint, Stage};
use crate::rules::{CellSet, DigitSet, Group, Shape};

messages! {
    look(technique, place) {
        en: "{technique}: look at {place}. Press Hint again for the reason.",
        fa: "{technique}: به {place} نگاه کنید. برای دیدن دلیل، دوباره «راهنمایی» را بزنید.",
        ar: "{technique}: انظر إلى {place}. اضغط «تلميح» ثانية لمعرفة السبب.",
    }
    wrong(digit, cell) {
        en: "The {digit} in {cell} is wrong. Press Hint again to erase it.",
        fa: "رقم {digit} در {cell} نادرست است. برای حذف آن دوباره «راهنمایی» را بزنید.",
        ar: "الرقم {digit} في {cell} خاطئ. اضغط «تلميح» ثانية لمسحه.",
    }
    stalled(cell) {
        en: "The techniques known here find no next step. Press Hint again to reveal {cell}.",
        fa: "روش‌های این برنامه گام بعدی را پیدا نمی‌کنند. برای دیدن رقمِ {cell} دوباره «راهنمایی» را بزنید.",
        ar: "لا تجد الأساليب المعروفة هنا خطوة تالية. اضغط «تلميح» ثانية لكشف {cell}.",
    }
    struck(cell) {
        en: "You struck out the digit that belongs in {cell}. Press Hint again to put it back.",
        fa: "رقم درستِ {cell} را از یادداشت‌ها خط زده‌اید. برای برگرداندن آن دوباره «راهنمایی» را بزنید.",
        ar: "شطبت الرقم الصحيح من ملاحظات {cell}. اضغط «تلميح» ثانية لإعادته.",
    }
    press_why { en: "Why?", fa: "چرا؟", ar: "لماذا؟" }
    press_apply { en: "Do it", fa: "انجام بده", ar: "نفّذ" }
    press_fix { en: "Fix it", fa: "اصلاح", ar: "صحّح" }
    press_reveal { en: "Reveal", fa: "نمایش", ar: "اكشف" }
    put_back(entry) { en: "Put back the mark {entry}.", fa: "یادداشتِ {entry} برگشت.", ar: "أُعيدت الملاحظة {entry}." }
    erased(entry) { en: "Erased the {entry}.", fa: "رقم {entry} حذف شد.", ar: "مُسح الرقم {entry}." }
    placed(entry) { en: "Placed {entry}.", fa: "رقم {entry} نوشته شد.", ar: "وُضع الرقم {entry}." }
    ruled_out(entries) { en: "Ruled out {entries}.", fa: "{entries} رد شد.", ar: "استُبعد {entries}." }
    so_rule_out(entries) { en: "That rules out {entries}.", fa: "پس {entries} رد می‌شود.", ar: "لذا يُستبعد {entries}." }
    so_single(group, digit, cell) {
        en: "That leaves {cell} as the only place for {digit} in {group}.",
        fa: "پس تنها جای {digit} در {group}، {cell} است.",
        ar: "فلا يبقى للرقم {digit} في {group} مكان إلا {cell}.",
    }

    last_cell(group, digit, cell) {
        en: "The only empty cell in {group} is {cell}, and the only missing digit is {digit}.",
        fa: "تنها خانهٔ خالی در {group}، {cell} است و تنها رقم جامانده {digit}.",
        ar: "الخانة الفارغة الوحيدة في {group} هي {cell}، والرقم الناقص الوحيد هو {digit}.",
    }
    hidden_single(group, digit, cell) {
        en: "The digit {digit} must be somewhere in {group}, and it is ruled out everywhere but {cell}.",
        fa: "رقم {digit} باید در {group} بیاید و همه‌جا جز {cell} رد شده است.",
        ar: "لا بد من الرقم {digit} في {group}، وهو مستبعد في كل مكان إلا {cell}.",
    }
    naked_single(digit, cell) {
        en: "Every digit but {digit} is ruled out of {cell}, so it must be {digit}.",
        fa: "همهٔ رقم‌ها جز {digit} برای {cell} رد شده‌اند، پس رقم آن {digit} است.",
        ar: "كل الأرقام إلا {digit} مستبعدة من {cell}، فرقمها هو {digit}.",
    }
    locked(group, digit, into) {
        en: "In {group}, {digit} fits only in {into}, so it cannot be elsewhere in {into}.",
        fa: "در {group}، رقم {digit} فقط در {into} جا می‌گیرد، پس جای دیگری از {into} نمی‌آید.",
        ar: "في {group} لا يصلح الرقم {digit} إلا ضمن {into}، فلا يكون في بقية {into}.",
    }
    naked_subset(cells, digits) {
        en: "Only {digits} fit in {cells}, so those cells use them all up.",
        fa: "در {cells} فقط {digits} جا می‌گیرند، پس این خانه‌ها همهٔ آن‌ها را مصرف می‌کنند.",
        ar: "لا يصلح في {cells} إلا {digits}، فلا يبقى منها شيء للخانات المرتبطة.",
    }
    hidden_subset(group, digits, cells) {
        en: "In {group}, {digits} fit only in {cells}, so nothing else can go there.",
        fa: "در {group}، رقم‌های {digits} فقط در {cells} جا می‌گیرند، پس رقم دیگری آن‌جا نمی‌آید.",
        ar: "في {group} لا مكان لـ {digits} إلا {cells}، فلا يصلح هناك رقم آخر.",
    }
    fish(bases, digit, cover) {
        en: "In {bases}, {digit} fits only in {cover}, so those lines have no {digit} to spare.",
        fa: "در {bases}، رقم {digit} فقط در {cover} جا می‌گیرد، پس جای دیگری از این خط‌ها نمی‌آید.",
        ar: "في {bases} لا يصلح الرقم {digit} إلا ضمن {cover}، فلا يكون في بقية تلك الخطوط.",
    }
    wing(pair, target, link, others) {
        en: "Either {pair} is {target}, or it is {link} and forces {target} into one of {others}.",
        fa: "یا {pair} برابر {target} است، یا برابر {link} است و {target} را به یکی از {others} می‌راند.",
        ar: "إما أن يكون في {pair} الرقم {target}، أو فيها {link} فيلزم وجود {target} في إحدى {others}.",
    }
    deadly_loop(digits) {
        en: "If the marked cells held only {digits}, swapping them would give a second solution.",
        fa: "اگر خانه‌های نشان‌دار فقط {digits} داشتند، جابه‌جایی آن‌ها پاسخ دومی می‌داد.",
        ar: "لو اقتصرت الخانات المعلَّمة على {digits} لأعطى تبديلهما حلًا ثانيًا.",
    }
    must_hold(digit, cells) { en: "So {digit} is in one of {cells}.", fa: "پس یکی از {cells} رقم {digit} دارد.", ar: "إذن الرقم {digit} في إحدى {cells}." }
    exit_subset(exits, partners, digits) {
        en: "So one of {exits} holds another digit, and with {partners} uses up {digits}.",
        fa: "پس یکی از {exits} رقم دیگری دارد و همراه {partners} رقم‌های {digits} را مصرف می‌کند.",
        ar: "إذن في إحدى {exits} رقم آخر، وهي مع {partners} تستنفد {digits}.",
    }
    exit_locked(group, digit, exits) {
        en: "In {group}, {digit} fits only in {exits}, so the other of the two needs a third digit.",
        fa: "در {group}، رقم {digit} فقط در {exits} جا می‌گیرد، پس خانهٔ دیگر رقم سومی می‌خواهد.",
        ar: "في {group} لا يصلح الرقم {digit} إلا في {exits}، فتحتاج الأخرى منهما إلى رقم ثالث.",
    }
    grave(entries) {
        en: "Without {entries}, every candidate would be left twice in each group, which never has just one solution.",
        fa: "بدون {entries}، هر نامزد در هر گروه دو بار می‌ماند و چنین جدولی هرگز پاسخ یکتا ندارد.",
        ar: "لولا {entries} لبقي كل مرشّح مرتين في كل مجموعة، وهذا لا يعطي حلًا وحيدًا أبدًا.",
    }
    one_of(cells) { en: "one of {cells}", fa: "یکی از {cells}", ar: "إحدى {cells}" }
    any_of(cells) { en: "any of {cells}", fa: "هیچ‌یک از {cells}", ar: "أيٍّ من {cells}" }
    chain(first, last) {
        en: "Without {first}, the arrows force {last} (solid puts a digit in, dashed takes one out), so one of the two is true.",
        fa: "اگر {first} نباشد، پیکان‌ها {last} را قطعی می‌کنند (پیوسته: قطعی، خط‌چین: رد)؛ یکی از دو سر درست است.",
        ar: "إن لم يكن {first} فالأسهم تفرض {last} (المتصل يُثبت والمتقطع ينفي)، فأحد الطرفين صحيح.",
    }
}

fn groups(groups: &[Group]) -> Arg {
    Arg::list(groups.iter().copied().map(group_name))
}

fn entry(shape: Shape, Candidate { cell, digit }: Candidate) -> Text {
    digit_in(digit, cell_list(shape, CellSet::of(cell)))
}

/// The eliminations, with digits that leave the same cells named together.
fn eliminations(shape: Shape, step: &Step) -> Arg {
    let cells_losing = |digit| shape.cells().filter(|cell| step.eliminated(cell).contains(digit));
    let mut digits: DigitSet = step.eliminate.iter().map(|gone| gone.digit).collect();
    let mut parts = Vec::new();
    while let Some(cells) = digits.first().map(cells_losing) {
        let together = digits.filter(|digit| cells_losing(digit) == cells);
        parts.push(digit_in(together, cell_list(shape, cells)));
        digits -= together;
    }
    Arg::list(parts)
}

/// The first stage.
pub fn where_to_look(shape: Shape, hint: &Hint) -> Text {
    match hint {
        Hint::Wrong(it) => wrong(it.digit, cell_list(shape, CellSet::of(it.cell))),
        Hint::Struck(it) => struck(cell_list(shape, CellSet::of(it.cell))),
        Hint::Reveal(it) => stalled(cell_list(shape, CellSet::of(it.cell))),
        Hint::Step(step) => {
            let place = if step.groups.is_empty() {
                cell_list(shape, step.cells)
            } else {
                groups(&step.groups)
            };
            look(techniques::name(step.technique), place)
        }
    }
}

/// The second stage.
pub fn reasoning(shape: Shape, step: &Step) -> Text {
    let argument = labelled(techniques::name(step.technique), argument(shape, step));
    match (&step.detail, step.place) {
        (Detail::Single, _) => argument,
        (
            Detail::Locked { single_in: Some(group), .. }
            | Detail::HiddenSubset { single_in: Some(group) },
            Some(it),
        ) => sentences(
            argument,
            so_single(group_name(*group), it.digit, cell_list(shape, CellSet::of(it.cell))),
        ),
        _ => sentences(argument, so_rule_out(eliminations(shape, step))),
    }
}

fn argument(shape: Shape, step: &Step) -> Text {
    let named = |cells| cell_list(shape, cells);
    let (group, digits, cells) = (groups(&step.groups), step.digits, named(step.cells));
    match step.detail {
        Detail::Single if step.technique == Technique::LastCell => last_cell(group, digits, cells),
        Detail::Single if step.technique == Technique::HiddenSingle => {
            hidden_single(group, digits, cells)
        }
        Detail::Single => naked_single(digits, cells),
        Detail::NakedSubset => naked_subset(cells, digits),
        Detail::HiddenSubset { .. } => hidden_subset(group, digits, cells),
        Detail::Locked { into, .. } => locked(group, digits, group_name(into)),
        Detail::Fish { ref cover } => fish(group, digits, groups(cover)),
        Detail::Wing { pair, link, target } => {
            wing(named(CellSet::of(pair)), target, link, named(step.cells.without(pair)))
        }
        Detail::Loop { exits, extras, escape } => {
            let way_out = match escape {
                Escape::OneExit => return deadly_loop(digits),
                Escape::OneExtra => must_hold(extras, named(exits)),
                Escape::Subset(partners, used) => exit_subset(named(exits), named(partners), used),
                Escape::Locked(group, digit) => exit_locked(group_name(group), digit, named(exits)),
            };
            sentences(deadly_loop(digits), way_out)
        }
        Detail::Sets { .. } | Detail::Net(_) => techniques::name(step.technique),
        Detail::Grave => grave(digit_in(digits, cells)),
        Detail::Chain(ref nodes) => {
            let end = |node: Option<&Node>, of_several: fn(Arg) -> Text| {
                Arg::list(node.map(|node| match node.cells.len() {
                    1 => digit_in(node.digit, named(node.cells)),
                    _ => digit_in(node.digit, of_several(named(node.cells))),
                }))
            };
            chain(end(nodes.first(), any_of), end(nodes.last(), one_of))
        }
    }
}

/// What the last stage did.
pub fn outcome(shape: Shape, hint: &Hint) -> Text {
    match hint {
        Hint::Wrong(it) => erased(entry(shape, *it)),
        Hint::Struck(it) => put_back(entry(shape, *it)),
        Hint::Reveal(it) | Hint::Step(Step { place: Some(it), .. }) => placed(entry(shape, *it)),
        Hint::Step(step) => ruled_out(eliminations(shape, step)),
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

pub fn shown(shape: Shape, shown: &ShownHint) -> Text {
    match &shown.hint {
        Hint::Step(step) if shown.stage() == Stage::Reason => reasoning(shape, step),
        hint => where_to_look(shape, hint),
    }
}
