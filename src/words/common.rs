//! The page's frame, and the names of cells and groups.

use super::{Arg, Text};
use crate::rules::{Cell, CellSet, Group, GroupKind, Shape};

messages! {
    app_name { en: "Honeycomb Sudoku", fa: "سودوکوی کندویی", ar: "سودوكو خلية النحل" }
    language { en: "Language", fa: "زبان", ar: "اللغة" }
    pages { en: "Pages", fa: "صفحه‌ها", ar: "الصفحات" }
    nav_blank { en: "Blank", fa: "جدول خالی", ar: "لوحة فارغة" }
    nav_honeycomb { en: "Honeycomb", fa: "کندویی", ar: "خلية النحل" }
    nav_classic { en: "Classic", fa: "کلاسیک", ar: "كلاسيكي" }
    nav_validator { en: "Validator", fa: "اعتبارسنج", ar: "المدقّق" }
    check { en: "Check", fa: "بررسی", ar: "تحقّق" }
    new { en: "New", fa: "جدید", ar: "جديد" }
    play { en: "Play it", fa: "بازی", ar: "العب" }
    copied { en: "Copied.", fa: "رونوشت برداشته شد.", ar: "تم النسخ." }
    not_copied(text) {
        en: "The browser would not copy. Here is the text: {text}",
        fa: "مرورگر اجازهٔ رونوشت نداد. متن این است: {text}",
        ar: "لم يسمح المتصفح بالنسخ. هذا هو النص: {text}",
    }
    board { en: "Board", fa: "جدول", ar: "اللوحة" }
    sentences(first, second) { en: "{first} {second}", fa: "{first} {second}", ar: "{first} {second}" }
    labelled(label, value) { en: "{label}: {value}", fa: "{label}: {value}", ar: "{label}: {value}" }
    number(value) { en: "{value}", fa: "{value}", ar: "{value}" }
    clauses(first, second) { en: "{first}, {second}", fa: "{first}، {second}", ar: "{first}، {second}" }

    rules { en: "Rules", fa: "قانون‌ها", ar: "القواعد" }
    rule_digits(highest) {
        en: "Fill every cell with a digit from 1 to {highest}.",
        fa: "در هر خانه رقمی از 1 تا {highest} بنویسید.",
        ar: "املأ كل خانة برقم من 1 إلى {highest}.",
    }
    rule_lines {
        en: "No digit repeats in a row or along a diagonal.",
        fa: "هیچ رقمی در یک ردیف یا یک قطر تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في صف أو على قطر.",
    }
    rule_rings {
        en: "No digit repeats in the six cells that a ring touches.",
        fa: "هیچ رقمی در شش خانهٔ دور یک حلقه تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في الخانات الست التي تمسّها حلقة.",
    }
    rule_rows_and_columns {
        en: "No digit repeats in a row or a column.",
        fa: "هیچ رقمی در یک ردیف یا یک ستون تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في صف أو عمود.",
    }
    rule_boxes {
        en: "No digit repeats in a box of nine cells.",
        fa: "هیچ رقمی در یک بلوک نُه‌خانه‌ای تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في مربع من تسع خانات.",
    }

    row(number) { en: "row {number}", fa: "ردیف {number}", ar: "الصف {number}" }
    column(number) { en: "column {number}", fa: "ستون {number}", ar: "العمود {number}" }
    box_(number) { en: "box {number}", fa: "بلوک {number}", ar: "المربع {number}" }
    diagonal(first, last) {
        en: "the diagonal from cell {first} to {last}",
        fa: "قطرِ خانهٔ {first} تا {last}",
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
    short_square(row, column) { en: "r{row}c{column}", fa: "ر{row}س{column}", ar: "ص{row}ع{column}" }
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
    marks(digits) { en: "marks {digits}", fa: "یادداشت {digits}", ar: "ملاحظات {digits}" }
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

/// A cell's name in full.
pub fn cell_name(shape: Shape, cell: Cell) -> Text {
    match shape {
        Shape::Classic => {
            let (row, column) = cell.row_and_column();
            square(row, column)
        }
        Shape::Honeycomb => hexagon(cell.number()),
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
