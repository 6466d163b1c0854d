//! A single, with what leaves it.

use crate::engine::logic::Candidate;
use crate::rules::{CellSet, Digit, DigitSet, Group, Shape};
use crate::words::names::{cell_list, group_name};
use crate::words::{Arg, Text, common};

messages! {
    only_fits(digit, cell) {
        en: "Only {digit} fits in {cell}.",
        fa: "در {cell} فقط {digit} جا می‌گیرد.",
        ar: "لا يصلح في {cell} إلا {digit}.",
    }
    groups_have(digits) {
        en: "Its groups already have {digits}.",
        fa: "گروه‌های این خانه {digits} را دارند.",
        ar: "في مجموعاتها من قبل {digits}.",
    }
    went_earlier(what) {
        en: "Earlier steps ruled out {what}.",
        fa: "گام‌های پیشین {what} را رد کرده‌اند.",
        ar: "واستبعدت خطوات سابقة {what}.",
    }
    one_place(digit, group, cell) {
        en: "The digit {digit} must be somewhere in {group}, and only {cell} is left for it.",
        fa: "رقم {digit} باید در {group} بیاید و فقط {cell} برایش مانده است.",
        ar: "لا بد من الرقم {digit} في {group}، ولم يبقَ له إلا {cell}.",
    }
    kept_out(digit, cells) {
        en: "It is kept out of the other blanks by the {digit} in {cells}.",
        fa: "چون {digit} در {cells} هست، در خانه‌های خالیِ دیگرِ این گروه نمی‌آید.",
        ar: "الرقم {digit} في {cells} يمنعه من الخانات الفارغة الأخرى.",
    }
    blocks(digits, by, cells, ties) {
        en: "With {digits} in {by}, {digits:it is|they are} ruled out in {cells}: {ties}.",
        fa: "چون {digits} در {by} آمده، در {cells} نمی‌آید: {ties}.",
        ar: "لوجود {digits} في {by}، لا مكان {digits:له|لهما|لها|لها|لها} في {cells}: {ties}.",
    }
}

pub fn only_digit(cell: Arg, digit: Digit, seen: DigitSet, earlier: DigitSet) -> Text {
    let causes = [
        (!seen.is_empty()).then(|| groups_have(seen)),
        (!earlier.is_empty()).then(|| went_earlier(earlier)),
    ];
    causes.into_iter().flatten().fold(only_fits(digit, cell), common::sentences)
}

pub fn only_place(
    shape: Shape,
    it: Candidate,
    group: Group,
    by: CellSet,
    earlier: CellSet,
) -> Text {
    let named = |cells| cell_list(shape, cells);
    let cause = match (by.is_empty(), earlier.is_empty()) {
        (_, false) => Some(went_earlier(named(earlier))),
        (false, true) => Some(kept_out(it.digit, named(by))),
        (true, true) => None,
    };
    cause.into_iter().fold(
        one_place(it.digit, group_name(group), named(CellSet::of(it.cell))),
        common::sentences,
    )
}
