//! The names of cells and groups, and of what they hold.

use super::{Arg, Text, common};
use crate::rules::{Cell, CellSet, DigitSet, Group, GroupKind, Repeat, Shape};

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
    }
}

/// A cell's name in full. A hexagon's number does not tell its groups, so they follow.
pub fn cell_name(shape: Shape, cell: Cell) -> Text {
    match shape {
        Shape::Classic => {
            let (row, column) = cell.row_and_column();
            square(row, column)
        }
        Shape::Honeycomb => {
            let own = shape.groups().iter().filter(|group| group.cells.contains(cell));
            let mut rings = shape.groups().iter().filter(|group| group.kind == GroupKind::Ring);
            let centre = rings.any(|ring| ring.number == cell.number()).then(ring_centre);
            let details = centre.into_iter().chain(own.copied().map(group_name));
            details.fold(hexagon(cell.number()), common::clauses)
        }
    }
}

/// Cells' names in short, for use after a preposition.
pub fn cell_list(shape: Shape, cells: CellSet) -> Arg {
    match shape {
        Shape::Classic => {
            let places = cells.iter().map(Cell::row_and_column);
            Arg::list(places.map(|(row, column)| short_square(row, column)))
        }
        Shape::Honeycomb => hexagons(Arg::list(cells.iter().map(Cell::number))).into(),
    }
}

pub fn group_list(groups: impl IntoIterator<Item = Group>) -> Arg {
    Arg::list(groups.into_iter().map(group_name))
}

/// A sentence for each repeated digit, with all the groups that it breaks.
pub fn repeats(repeats: &[Repeat]) -> Option<Text> {
    let digits: DigitSet = repeats.iter().map(|repeat| repeat.digit).collect();
    let groups = |digit| repeats.iter().filter(move |it| it.digit == digit).map(|it| it.group);
    common::paragraph(digits.iter().map(|digit| Some(repeats_in(digit, group_list(groups(digit))))))
}
