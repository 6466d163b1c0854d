//! The lines of wings, chains and nets.

use super::{eliminations, ties};
use crate::engine::logic::{Candidate, Claim};
use crate::rules::{CellSet, Digit, DigitSet, Group, Shape};
use crate::words::names::{cell_list, group_name};
use crate::words::{Arg, Text, common};

messages! {
    cell_is(cell, digit) { en: "{cell} is {digit}", fa: "رقم {digit} در {cell} است", ar: "الرقم {digit} في {cell}" }
    one_is(cells, digit) { en: "one of {cells} is {digit}", fa: "رقم {digit} در یکی از {cells} است", ar: "الرقم {digit} في إحدى {cells}" }
    suppose(claim) { en: "Suppose {claim}.", fa: "فرض کنید {claim}.", ar: "لنفترض أن {claim}." }
    suppose_too(claim) {
        en: "Within that, suppose also that {claim}.",
        fa: "با همان فرض، این را هم فرض کنید که {claim}.",
        ar: "ومع هذا الافتراض، لنفترض أيضًا أن {claim}.",
    }
    suppose_not(cell, digit) {
        en: "Suppose {cell} is not {digit}.",
        fa: "فرض کنید رقم {digit} در {cell} نیست.",
        ar: "لنفترض أن الرقم {digit} ليس في {cell}.",
    }
    suppose_none(cells, digit) {
        en: "Suppose none of {cells} is {digit}.",
        fa: "فرض کنید رقم {digit} در هیچ‌یک از {cells} نیست.",
        ar: "لنفترض أن الرقم {digit} ليس في أيٍّ من {cells}.",
    }
    rules_out(claim, digit, places) {
        en: "If {claim}, that rules out {digit} in {places}.",
        fa: "اگر {claim}، پس {digit} در {places} نمی‌آید.",
        ar: "إذا صحّ أن {claim}، استُبعد {digit} من {places}.",
    }
    tied(cells, ties) { en: "{cells} ({ties})", fa: "{cells} ({ties})", ar: "{cells} ({ties})" }
    fills(cell, digit, others) {
        en: "If {cell} is {digit}, that rules out {others} there.",
        fa: "اگر رقم {digit} در {cell} باشد، {others} در آن خانه نمی‌آید.",
        ar: "إذا كان الرقم {digit} في {cell}، استُبعد منها {others}.",
    }
    only_left(cell, gone, digit) {
        en: "Without {gone}, {cell} has only {digit} left, so it is {digit}.",
        fa: "بدون {gone}، برای {cell} فقط {digit} می‌ماند.",
        ar: "من دون {gone} لا يبقى في {cell} إلا {digit}.",
    }
    none_left(cell, gone) {
        en: "Without {gone}, {cell} has no digit left. That is impossible.",
        fa: "بدون {gone}، برای {cell} هیچ رقمی نمی‌ماند. این ناممکن است.",
        ar: "من دون {gone} لا يبقى في {cell} أي رقم، وهذا محال.",
    }
    needs(group, digit) {
        en: "The digit {digit} must be somewhere in {group}.",
        fa: "رقم {digit} باید در {group} بیاید.",
        ar: "لا بد من الرقم {digit} في {group}.",
    }
    if_not(gone, claim) { en: "With {gone} ruled out, {claim}.", fa: "چون در {gone} نیست، {claim}.", ar: "فإن لم يكن في {gone} فإن {claim}." }
    so(claim) { en: "So {claim}.", fa: "پس {claim}.", ar: "إذن {claim}." }
    no_place(gone) {
        en: "With {gone} ruled out, it has no place left. That is impossible.",
        fa: "بدون {gone} جایی برایش نمی‌ماند. این ناممکن است.",
        ar: "ومن دون {gone} لا يبقى له مكان، وهذا محال.",
    }
    uses_up(cells, digits, claim) {
        en: "That leaves {digits} for {cells}, which all differ and so use them all. So {claim}.",
        fa: "برای {cells} که هم‌گروه‌اند فقط {digits} می‌ماند و همه به کار می‌روند. پس {claim}.",
        ar: "يبقى {digits} فقط في {cells}، وهي من مجموعة واحدة فتستنفدها كلها. إذن {claim}.",
    }
    refuted(cell, digit) {
        en: "So the supposition was wrong: {cell} is not {digit}.",
        fa: "پس فرض نادرست بود: رقم {digit} در {cell} نیست.",
        ar: "إذن الافتراض خاطئ: الرقم {digit} ليس في {cell}.",
    }
    refuted_inside(cell, digit) {
        en: "So, while the first supposition stands, {cell} is not {digit}.",
        fa: "پس تا وقتی فرضِ نخست برقرار است، رقم {digit} در {cell} نیست.",
        ar: "إذن، ما دام الافتراض الأول قائمًا، فالرقم {digit} ليس في {cell}.",
    }
    either(first, last) {
        en: "So either {first}, or else {last}.",
        fa: "پس یا {first}، یا {last}.",
        ar: "إذن إما أن {first}، وإما أن {last}.",
    }
    sees_all(cells, digit, entries) {
        en: "A cell that shares a group with each of {cells} cannot be {digit}. That rules out {entries}.",
        fa: "خانه‌ای که با هر یک از {cells} هم‌گروه است {digit} نمی‌شود. پس {entries} رد می‌شود.",
        ar: "الخانة التي تشارك كلًّا من {cells} مجموعة لا يصلح فيها {digit}. لذا يُستبعد {entries}.",
    }
    sees_ends(digit, cell, ends) {
        en: "Either way there is no {digit} in {cell}: it shares a group with {ends}.",
        fa: "در هر دو حالت {digit} در {cell} نمی‌آید، چون با {ends} هم‌گروه است.",
        ar: "وفي الحالتين يُستبعد {digit} من {cell}، لأنها تشارك {ends}.",
    }
    each_rules_out(entries) {
        en: "Each of the two rules out {entries}, by filling that cell or by sharing a group with it.",
        fa: "هر کدام درست باشد {entries} رد می‌شود، چون یا آن خانه را پر می‌کند یا با آن هم‌گروه است.",
        ar: "وكلاهما يستبعد {entries}، إما بملء تلك الخانة وإما بمشاركتها مجموعة.",
    }
}

/// As a clause.
pub fn claim(shape: Shape, Claim { digit, cells }: Claim) -> Text {
    let say = if cells.len() == 1 { cell_is } else { one_is };
    say(cell_list(shape, cells), digit)
}

pub fn supposition(shape: Shape, it: Claim, holds: bool, inside_another: bool) -> Text {
    match (holds, it.cells.len()) {
        (true, _) if inside_another => suppose_too(claim(shape, it)),
        (true, _) => suppose(claim(shape, it)),
        (false, 1) => suppose_not(cell_list(shape, it.cells), it.digit),
        (false, _) => suppose_none(cell_list(shape, it.cells), it.digit),
    }
}

pub fn refutation(cell: Arg, digit: Digit, inside_another: bool) -> Text {
    if inside_another { refuted_inside(cell, digit) } else { refuted(cell, digit) }
}

pub fn last_digit(cell: Arg, gone: DigitSet, digit: Option<Digit>) -> Text {
    match digit {
        Some(digit) if gone.is_empty() => super::singles::only_fits(digit, cell),
        Some(digit) => only_left(cell, gone, digit),
        None => none_left(cell, gone),
    }
}

pub fn last_place(shape: Shape, group: Group, digit: Digit, gone: CellSet, left: CellSet) -> Text {
    let place = claim(shape, Claim { digit, cells: left });
    let then = match (gone.is_empty(), left.is_empty()) {
        (_, true) => no_place(cell_list(shape, gone)),
        (true, _) => so(place),
        _ => if_not(cell_list(shape, gone), place),
    };
    common::sentences(needs(group_name(group), digit), then)
}

/// Names each group beside the cells that it ties to the claim.
pub fn excludes(shape: Shape, from: Claim, cells: CellSet, groups: &[Group]) -> Text {
    let (mut places, mut partial, mut left) = (Vec::new(), Vec::new(), cells);
    for &group in groups {
        if !from.cells.is_subset(group.cells) {
            partial.push(group);
        } else if group.cells.meets(left) {
            places.push(tied(cell_list(shape, left & group.cells), ties(&[group])));
            left -= group.cells;
        }
    }
    places.extend((!left.is_empty()).then(|| tied(cell_list(shape, left), ties(&partial))));
    rules_out(claim(shape, from), from.digit, Arg::list(places))
}

pub fn both(shape: Shape, [first, last]: [Claim; 2], gone: &[Candidate]) -> Text {
    if first.digit != last.digit {
        return each_rules_out(eliminations(shape, gone));
    }
    // The groups of several cells are more than a line can hold.
    if let [it] = gone {
        let end = |end: Claim| {
            let joined = end.cells | CellSet::of(it.cell);
            let group = shape.groups().iter().find(|group| joined.is_subset(group.cells))?;
            Some(tied(cell_list(shape, end.cells), ties(&[*group])))
        };
        if let (Some(one), Some(other)) = (end(first), end(last)) {
            let cell = cell_list(shape, CellSet::of(it.cell));
            return sees_ends(it.digit, cell, Arg::list([one, other]));
        }
    }
    sees_all(cell_list(shape, first.cells | last.cells), first.digit, eliminations(shape, gone))
}
