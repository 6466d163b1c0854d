//! Sheets of puzzles, and the page that prints them.

use super::{Arg, Text, common, play, rules};
use crate::app::sheet::{Item, SheetPage};
use crate::engine::solve::PuzzleError;
use crate::rules::{GroupKind, Shape};

messages! {
    title { en: "Print", fa: "چاپ", ar: "طباعة" }
    long_title { en: "Print puzzles", fa: "چاپ جدول‌ها", ar: "طباعة الألغاز" }
    clues_alone { en: "Print the clues alone", fa: "چاپ جدولِ حل‌نشده", ar: "اطبع اللغز دون حلّك" }
    puzzles { en: "Puzzles", fa: "جدول‌ها", ar: "الألغاز" }
    own { en: "Your own", fa: "جدول‌های خودتان", ar: "ألغازك الخاصة" }
    level { en: "Level", fa: "سطح", ar: "المستوى" }
    count(most) { en: "Count (up to {most})", fa: "تعداد (تا {most})", ar: "العدد (حتى {most})" }
    per_page { en: "On each page", fa: "در هر صفحه", ar: "في كل صفحة" }
    heading { en: "Title", fa: "عنوان", ar: "العنوان" }
    with_answers { en: "With answers", fa: "همراه پاسخ‌ها", ar: "مع الحلول" }
    others { en: "Other puzzles", fa: "جدول‌های دیگر", ar: "ألغاز أخرى" }
    progress(number, count) {
        en: "Preparing puzzle {number} of {count}…",
        fa: "در حال آماده کردن جدول {number} از {count}…",
        ar: "جارٍ إعداد اللغز {number} من {count}…",
    }
    ready(puzzles, pages) {
        en: "{puzzles:# puzzle|# puzzles} on {pages:# page|# pages}.",
        fa: "{puzzles} جدول در {pages} صفحه.",
        ar: "الألغاز: {puzzles}، الصفحات: {pages}.",
    }
    only_first(most) {
        en: "A set takes only the first {most} puzzles.",
        fa: "فقط {most} جدول نخست در مجموعه جا می‌گیرد.",
        ar: "تتسع المجموعة لأول {most} لغزًا فقط.",
    }
    unanswered(numbers) {
        en: "{numbers:Puzzle # does|Puzzles # do} not have exactly one solution, so no answer is printed.",
        fa: "{numbers:جدول # پاسخ یکتا ندارد، پس پاسخی برایش|جدول‌های # پاسخ یکتا ندارند، پس پاسخی برایشان} چاپ نمی‌شود.",
        ar: "لا يُطبع حل لما ليس له حل وحيد: {numbers}.",
    }
    bad_link {
        en: "This link to a set of puzzles is cut short or damaged. Ask for it again, or choose a new set.",
        fa: "پیوند این مجموعه ناقص یا خراب است. دوباره آن را بخواهید، یا مجموعهٔ تازه‌ای انتخاب کنید.",
        ar: "رابط هذه المجموعة مبتور أو تالف. اطلبه ثانية، أو اختر مجموعة جديدة.",
    }

    untitled { en: "Sudoku", fa: "سودوکو", ar: "سودوكو" }
    answers { en: "Answers", fa: "پاسخ‌ها", ar: "الحلول" }
    no_solution { en: "No solution", fa: "بدون پاسخ", ar: "بلا حل" }
    several_solutions { en: "Several solutions", fa: "چند پاسخ دارد", ar: "له عدة حلول" }
    folio(number, count) { en: "Page {number} of {count}", fa: "صفحهٔ {number} از {count}", ar: "الصفحة {number} من {count}" }
    honeycomb_rules {
        en: "Use the digits 1 to 8. No digit repeats in a row, along a diagonal, or in the six cells around a circle.",
        fa: "در هر خانه رقمی از 1 تا 8 بنویسید. هیچ رقمی در یک ردیف، یک قطر یا شش خانهٔ دورِ یک دایره تکرار نمی‌شود.",
        ar: "املأ كل خانة برقم من 1 إلى 8. لا يتكرر رقم في صف أو على قطر أو في الخانات الست حول دائرة.",
    }
    square_rules(highest) {
        en: "Use the digits 1 to {highest}. No digit repeats in a row, a column or a box.",
        fa: "در هر خانه رقمی از 1 تا {highest} بنویسید. هیچ رقمی در یک ردیف، ستون یا بلوک تکرار نمی‌شود.",
        ar: "املأ كل خانة برقم من 1 إلى {highest}. لا يتكرر رقم في صف أو عمود أو مربع.",
    }
}

/// What stands beside a puzzle's number: its level, or why it has no answer.
pub fn caption(item: &Item) -> Text {
    match item.answer {
        Ok((_, level)) => play::level_name(level),
        Err(PuzzleError::NoSolution) => no_solution(),
        Err(PuzzleError::SeveralSolutions) => several_solutions(),
    }
}

/// What stands opposite the title.
pub fn corner(page: &SheetPage, number: usize, count: usize) -> Text {
    let folio = folio(number, count);
    if page.is_answers { common::labelled(answers(), folio) } else { folio }
}

/// A line for each board and each added rule on a page of puzzles.
pub fn rules(page: &SheetPage) -> Vec<Text> {
    let mut lines = Vec::new();
    for variant in page.items.iter().filter(|_| !page.is_answers).map(|item| item.clues.variant()) {
        let has_boxes = variant.tables().groups().iter().any(|it| it.kind == GroupKind::Box);
        let usual = match variant.shape() {
            Shape::Honeycomb => Some(honeycomb_rules()),
            shape if has_boxes => Some(square_rules(shape.digits().len())),
            _ => common::paragraph(rules::usual(variant).into_iter().map(Some)),
        };
        for line in usual.into_iter().chain(rules::added(variant)) {
            lines.extend((!lines.contains(&line)).then_some(line));
        }
    }
    lines
}

/// Names the puzzles that get no answer, if there are any.
pub fn flaws(items: &[Item]) -> Option<Text> {
    let mut numbers = Vec::new();
    for item in items {
        if item.answer.is_err() {
            numbers.push(Arg::Number(item.number));
        }
    }
    (!numbers.is_empty()).then(|| unanswered(Arg::List(numbers)))
}
