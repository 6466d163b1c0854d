//! The names of cells and groups, and of what they hold.

use super::{Arg, Text, common};
use crate::rules::{Cell, CellSet, DigitSet, Group, GroupKind, Repeat, Shape, Slant};

messages! {
    row(number) { en: "row {number}", fa: "ردیف {number}", ar: "الصف {number}" }
    column(number) { en: "column {number}", fa: "ستون {number}", ar: "العمود {number}" }
    box_(number) { en: "box {number}", fa: "بلوک {number}", ar: "المربع {number}" }
    diagonal(first, last) {
        en: "the diagonal from cell {first} to {last}",
        fa: "قطرِ میان خانه‌های {first} و {last}",
        ar: "القطر من الخانة {first} إلى {last}",
    }
    ring(centre) {
        en: "the ring around cell {centre}",
        fa: "حلقهٔ دور خانهٔ {centre}",
        ar: "الحلقة حول الخانة {centre}",
    }
    falling_diagonal { en: "the diagonal from the top left", fa: "قطر اصلی", ar: "القطر الرئيسي" }
    rising_diagonal { en: "the diagonal from the top right", fa: "قطر فرعی", ar: "القطر الثانوي" }
    extra_region(number) { en: "extra region {number}", fa: "ناحیهٔ اضافی {number}", ar: "المنطقة الإضافية {number}" }
    knight_move {
        en: "two cells a knight’s move apart",
        fa: "دو خانه به فاصلهٔ یک حرکت اسب",
        ar: "خانتين بينهما نقلة حصان",
    }
    king_move { en: "two cells that touch at a corner", fa: "دو خانهٔ گوشه‌به‌گوشه", ar: "خانتين متلامستين بالزاوية" }
    region(cell) { en: "the region of {cell}", fa: "ناحیهٔ {cell}", ar: "منطقة {cell}" }
    disjoint(number) { en: "place {number} of the boxes", fa: "جایگاه {number} بلوک‌ها", ar: "الموضع {number} من المربعات" }
    cage { en: "a cage", fa: "یک قفس", ar: "قفص" }
    cage_of(sum) { en: "the cage of {sum}", fa: "قفسِ {sum}", ar: "قفص المجموع {sum}" }
    renban { en: "a renban line", fa: "یک خط پیاپی", ar: "خط التتابع" }
    quadruple { en: "the four cells around the circle", fa: "چهار خانهٔ دورِ دایره", ar: "الخانات الأربع حول الدائرة" }
    square_of(side) { en: "{side}×{side}", fa: "{side}×{side}", ar: "{side}×{side}" }
    square(row, column) {
        en: "row {row}, column {column}",
        fa: "ردیف {row}، ستون {column}",
        ar: "الصف {row}، العمود {column}",
    }
    short_square(row, column) {
        en: "r{row}c{column}",
        fa: "ردیف\u{202f}{row} ستون\u{202f}{column}",
        ar: "صف\u{202f}{row} عمود\u{202f}{column}",
    }
    hexagons(numbers) {
        en: "{numbers:cell #|cells #}",
        fa: "{numbers:خانهٔ #|خانه‌های #}",
        ar: "{numbers:الخانة #|الخانتين #|الخانات #|الخانات #|الخانات #}",
    }
    hexagon(number) { en: "cell {number}", fa: "خانهٔ {number}", ar: "الخانة {number}" }
    ring_centre { en: "centre of a ring", fa: "مرکز حلقه", ar: "مركز حلقة" }
    clue { en: "clue", fa: "رقم داده‌شده", ar: "رقم معطى" }
    repeated { en: "repeated", fa: "تکراری", ar: "مكرر" }
    wrong { en: "wrong", fa: "نادرست", ar: "خطأ" }
    marks(digits) { en: "{digits:mark #|marks #}", fa: "یادداشت {digits}", ar: "{digits:ملاحظة #|ملاحظتان #|ملاحظات #|ملاحظات #|ملاحظات #}" }
    corner_marks(digits) { en: "corner {digits:mark #|marks #}", fa: "یادداشت گوشه {digits}", ar: "{digits:ملاحظة|ملاحظتا|ملاحظات|ملاحظات|ملاحظات} الزاوية {digits}" }
    colour(number) { en: "colour {number}", fa: "رنگ {number}", ar: "اللون {number}" }
    selected { en: "selected", fa: "انتخاب‌شده", ar: "محددة" }
    digit_in(digit, cells) { en: "{digit} in {cells}", fa: "{digit} در {cells}", ar: "{digit} في {cells}" }
    joined(first, second) { en: "{first}+{second}", fa: "{first}+{second}", ar: "{first}+{second}" }
    repeats_in(digit, groups) {
        en: "The digit {digit} repeats in {groups}.",
        fa: "رقم {digit} در {groups} تکرار شده است.",
        ar: "يتكرر الرقم {digit} في {groups}.",
    }
}

pub fn group_name(group: Group) -> Text {
    let end = |cell: Option<Cell>| cell.map_or(0, Cell::number);
    match group.kind {
        GroupKind::Row => row(group.number),
        GroupKind::Column => column(group.number),
        GroupKind::Box => box_(group.number),
        GroupKind::Ring => ring(group.number),
        GroupKind::Falling | GroupKind::Rising => {
            diagonal(end(group.cells.first()), end(group.cells.iter().last()))
        }
        GroupKind::Diagonal(Slant::Falling) => falling_diagonal(),
        GroupKind::Diagonal(Slant::Rising) => rising_diagonal(),
        GroupKind::ExtraRegion => extra_region(group.number),
        GroupKind::KnightMove => knight_move(),
        GroupKind::KingMove => king_move(),
        GroupKind::Region => {
            // A region has a cell for each digit, which tells the board's size.
            let shape = Shape::with_side(group.cells.len()).unwrap_or(Shape::Classic);
            region(cell_list(shape, group.cells.first().map_or(CellSet::EMPTY, CellSet::of)))
        }
        GroupKind::Disjoint => disjoint(group.number),
        GroupKind::Cage if group.number == 0 => cage(),
        GroupKind::Cage => cage_of(group.number),
        GroupKind::Renban => renban(),
        GroupKind::Quadruple => quadruple(),
    }
}

/// A cell's name in full. A hexagon's number does not tell its groups, so they follow.
pub fn cell_name(shape: Shape, cell: Cell) -> Text {
    if shape != Shape::Honeycomb {
        let (row, column) = shape.row_and_column(cell);
        return square(row, column);
    }
    let mut name = hexagon(cell.number());
    let is_ring_around =
        |group: &Group| group.kind == GroupKind::Ring && group.number == cell.number();
    if shape.groups().iter().any(is_ring_around) {
        name = common::clauses(name, ring_centre());
    }
    for &group in shape.groups() {
        if group.cells.contains(cell) {
            name = common::clauses(name, group_name(group));
        }
    }
    name
}

/// Cells' names in short, for use after a preposition.
pub fn cell_list(shape: Shape, cells: CellSet) -> Arg {
    match shape {
        Shape::Honeycomb => hexagons(Arg::list(cells.iter().map(Cell::number))).into(),
        _ => {
            let places = cells.iter().map(|cell| shape.row_and_column(cell));
            Arg::list(places.map(|(row, column)| short_square(row, column)))
        }
    }
}

pub fn group_list(groups: impl IntoIterator<Item = Group>) -> Arg {
    Arg::list(groups.into_iter().map(group_name))
}

/// A sentence for each repeated digit, with all the groups that it breaks.
pub fn repeats(repeats: &[Repeat]) -> Option<Text> {
    let digits: DigitSet = repeats.iter().map(|repeat| repeat.digit).collect();
    let sentence = |digit| {
        let of_digit = repeats.iter().filter(|repeat| repeat.digit == digit);
        repeats_in(digit, group_list(of_digit.map(|repeat| repeat.group)))
    };
    digits.iter().map(sentence).reduce(common::sentences)
}

/// "1+2+4".
pub(super) fn combination(digits: DigitSet) -> Arg {
    Arg::list(digits.iter().map(Arg::from).reduce(|sum, next| joined(sum, next).into()))
}
