//! The plain sentences of singles, subsets, fish and rectangles.

use super::{eliminations, inferences};
use crate::engine::logic::{Claim, Detail, Escape, Step};
use crate::rules::{CellSet, Shape};
use crate::words::names::{cell_list, digit_in, group_list, group_name};
use crate::words::{Text, common};

messages! {
    so_rule_out(entries) { en: "That rules out {entries}.", fa: "پس {entries} رد می‌شود.", ar: "لذا يُستبعد {entries}." }
    so_single(group, digit, cell) {
        en: "That leaves {cell} as the only place for {digit} in {group}.",
        fa: "پس {digit} در {group} فقط یک جا دارد: {cell}.",
        ar: "فلا يبقى للرقم {digit} في {group} مكان إلا {cell}.",
    }

    last_cell(group, digit, cell) {
        en: "The only empty cell in {group} is {cell}, and the only missing digit is {digit}.",
        fa: "{group} فقط یک خانهٔ خالی دارد: {cell}. تنها رقم جامانده {digit} است.",
        ar: "الخانة الفارغة الوحيدة في {group} هي {cell}، والرقم الناقص الوحيد هو {digit}.",
    }
    locked(group, digit, into) {
        en: "In {group}, the digit {digit} fits only in {into}, so it cannot be elsewhere in {into}.",
        fa: "در {group}، رقم {digit} فقط در {into} جا می‌گیرد، پس جای دیگری از {into} نمی‌آید.",
        ar: "في {group} لا يصلح الرقم {digit} إلا ضمن {into}، فلا يكون في بقية {into}.",
    }
    naked_subset(cells, digits) {
        en: "Only {digits} fit in {cells}, so those cells use them all up.",
        fa: "در {cells} فقط {digits} جا می‌گیرند، پس این خانه‌ها همهٔ آن‌ها را مصرف می‌کنند.",
        ar: "لا يصلح في {cells} إلا {digits}، {digits:فتستنفده|فتستنفدهما هاتان الخانتان|فتستنفدها هذه الخانات كلها|فتستنفدها|فتستنفدها}.",
    }
    hidden_subset(group, digits, cells) {
        en: "In {group}, the digits {digits} fit only in {cells}, so nothing else can go there.",
        fa: "در {group}، رقم‌های {digits} فقط در {cells} جا می‌گیرند، پس رقم دیگری آن‌جا نمی‌آید.",
        ar: "في {group} لا مكان {digits:للرقم #|للرقمين #|للأرقام #|للأرقام #|للأرقام #} إلا {cells}، فلا يصلح هناك رقم آخر.",
    }
    fish(bases, digit, cover) {
        en: "In {bases}, the digit {digit} fits only in {cover}. That uses up the {digit} of each crossing line.",
        fa: "در {bases}، رقم {digit} فقط در {cover} جا می‌گیرد، پس در بقیهٔ {cover} نمی‌آید.",
        ar: "في {bases} لا يصلح الرقم {digit} إلا ضمن {cover}، فلا يكون في بقية {cover}.",
    }
    deadly_loop(digits, cells) {
        en: "If {cells} held only {digits}, swapping the two would give a second solution.",
        fa: "اگر {cells} فقط {digits} داشتند، جابه‌جایی این دو رقم پاسخ دومی می‌داد.",
        ar: "لو اقتصرت {cells} على {digits} لأعطى تبديلهما حلًا ثانيًا.",
    }
    one_exit(digits, cell) {
        en: "The others hold only {digits}, so {cell} must hold another digit.",
        fa: "بقیه فقط {digits} را دارند، پس {cell} باید رقم دیگری بگیرد.",
        ar: "ليس في الأخريات إلا {digits}، فلا بد من رقم آخر في {cell}.",
    }
    must_hold(digit, cells) {
        en: "So one of {cells} holds another digit, and only {digit} is there to take.",
        fa: "پس یکی از {cells} رقم دیگری دارد و آن فقط می‌تواند {digit} باشد.",
        ar: "إذن في إحدى {cells} رقم آخر، ولا يصلح إلا {digit}.",
    }
    exit_subset(exits, partners, digits) {
        en: "So one of {exits} holds another digit, and with {partners} uses up {digits}.",
        fa: "پس یکی از {exits} رقم دیگری دارد و همراه {partners} رقم‌های {digits} را مصرف می‌کند.",
        ar: "إذن في إحدى {exits} رقم آخر، وهي مع {partners} تستنفد {digits}.",
    }
    exit_locked(group, digit, exits) {
        en: "In {group}, the digit {digit} fits only in {exits}, so one of them is {digit} and the other needs a third digit.",
        fa: "در {group}، رقم {digit} فقط در {exits} جا می‌گیرد، پس خانهٔ دیگر رقم سومی می‌خواهد.",
        ar: "في {group} لا يصلح الرقم {digit} إلا في {exits}، فتحتاج الأخرى منهما إلى رقم ثالث.",
    }
    grave(entries) {
        en: "Without {entries}, every candidate would be left twice in each group, which never has just one solution.",
        fa: "بدون {entries}، هر نامزد در هر گروه دو بار می‌ماند و چنین جدولی هرگز پاسخ یکتا ندارد.",
        ar: "لولا {entries} لبقي كل مرشّح مرتين في كل مجموعة، وهذا لا يعطي حلًا وحيدًا أبدًا.",
    }
    so_seen(entries) {
        en: "No cell that shares a group with all of them can have one. That rules out {entries}.",
        fa: "پس به خانه‌ای که با همهٔ آن‌ها هم‌گروه است چیزی نمی‌رسد و {entries} رد می‌شود.",
        ar: "فلا يبقى منها شيء لخانة تشارك كلًّا منها مجموعة. لذا يُستبعد {entries}.",
    }
}

pub fn pattern(shape: Shape, step: &Step) -> Text {
    let (groups, digits) = (group_list(step.groups.iter().copied()), step.digits);
    let cells = cell_list(shape, step.cells);
    match step.detail {
        Detail::Single => last_cell(groups, digits, cells),
        Detail::NakedSubset => naked_subset(cells, digits),
        Detail::HiddenSubset { .. } => hidden_subset(groups, digits, cells),
        Detail::Locked { into, .. } => locked(groups, digits, group_name(into)),
        Detail::Fish { ref cover } => fish(groups, digits, group_list(cover.iter().copied())),
        Detail::Loop { .. } => deadly_loop(digits, cells),
        Detail::Bug => grave(digit_in(digits, cells)),
        // These are argued line by line, and have no one sentence.
        Detail::Wing { .. } | Detail::Sets { .. } | Detail::Chain(_) | Detail::Net(_) => {
            result(shape, step)
        }
    }
}

pub fn escape(shape: Shape, step: &Step) -> Text {
    let named = |cells| cell_list(shape, cells);
    match step.detail {
        Detail::Loop { exits, escape: Escape::Subset(partners, used), .. } => {
            exit_subset(named(exits), named(partners), used)
        }
        Detail::Loop { exits, escape: Escape::Locked(group, digit), .. } => {
            exit_locked(group_name(group), digit, named(exits))
        }
        Detail::Loop { exits, extras, .. } => must_hold(extras, named(exits)),
        _ => result(shape, step),
    }
}

pub fn result(shape: Shape, step: &Step) -> Text {
    let gone = eliminations(shape, &step.eliminate);
    match (&step.detail, step.place) {
        (
            Detail::Locked { single_in: Some(group), .. }
            | Detail::HiddenSubset { single_in: Some(group) },
            Some(it),
        ) => {
            let single =
                so_single(group_name(*group), it.digit, cell_list(shape, CellSet::of(it.cell)));
            common::sentences(so_rule_out(gone), single)
        }
        (&Detail::Loop { exits, escape: Escape::OneExit, .. }, _) => {
            common::sentences(one_exit(step.digits, cell_list(shape, exits)), so_rule_out(gone))
        }
        (Detail::Bug, _) => {
            let spoiler = step.digits.only().map(|digit| Claim { digit, cells: step.cells });
            let holds = spoiler.map(|it| inferences::so(inferences::claim(shape, it)));
            holds.into_iter().rfold(so_rule_out(gone), |then, first| common::sentences(first, then))
        }
        (Detail::NakedSubset, _) => so_seen(gone),
        _ => so_rule_out(gone),
    }
}
