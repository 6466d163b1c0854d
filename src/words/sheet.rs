//! Sheets of puzzles, and the page that prints them.

use super::{Arg, Text, common, play, rules, techniques};
use crate::app::route::sheet_link::Plan;
use crate::app::sheet::{SheetPage, SheetPuzzle, repeated};
use crate::engine::solve::PuzzleError;
use crate::rules::{Shape, Variant};

messages! {
    codes_need_host {
        en: "This copy is open from a disk, so it prints no QR codes. For those, print from a hosted copy.",
        fa: "این نسخه از روی دیسک باز شده و کد QR چاپ نمی‌کند. برای داشتن کدها از نسخهٔ روی وب چاپ کنید.",
        ar: "هذه النسخة مفتوحة من القرص، فلا تطبع رموز QR. للحصول عليها اطبع من نسخة على الويب.",
    }
    too_long_for_code(numbers) {
        en: "No QR code is printed for {numbers:puzzle #, whose link is|puzzles #, whose links are} too long.",
        fa: "برای {numbers:جدول #|جدول‌های #} کد QR چاپ نمی‌شود، چون پیوند بیش از حد بلند است.",
        ar: "لا يُطبع رمز QR لما رابطه أطول من اللازم: {numbers}.",
    }
    graded {
        en: "Easy to hard",
        fa: "از آسان تا سخت",
        ar: "من السهل إلى الصعب",
    }
    gentle {
        en: "Gentle, for children",
        fa: "ساده، برای کودکان",
        ar: "لطيف، للأطفال",
    }
    first_number {
        en: "First number",
        fa: "شمارهٔ نخست",
        ar: "الرقم الأول",
    }
    with_name_line {
        en: "A line for name and date",
        fa: "جای نام و تاریخ",
        ar: "سطر للاسم والتاريخ",
    }
    with_codes {
        en: "QR codes that open the hints",
        fa: "کد QR برای باز کردن راهنمایی",
        ar: "رموز QR تفتح التلميحات",
    }
    with_captions {
        en: "Show each level",
        fa: "نمایش سطح هر جدول",
        ar: "إظهار مستوى كل لغز",
    }
    name {
        en: "Name",
        fa: "نام",
        ar: "الاسم",
    }
    date {
        en: "Date",
        fa: "تاریخ",
        ar: "التاريخ",
    }
    save_svg {
        en: "Save as SVG",
        fa: "ذخیره به شکل SVG",
        ar: "احفظ بصيغة SVG",
    }
    again(numbers) {
        en: "{numbers:Puzzle # is|Puzzles # are} on the sheet already.",
        fa: "{numbers:جدول # پیش‌تر در برگه آمده است|جدول‌های # پیش‌تر در برگه آمده‌اند}.",
        ar: "مكرر في الورقة: {numbers}.",
    }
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
    given_up(numbers) {
        en: "The search gave up on {numbers:puzzle #|puzzles #}, so no answer or level is printed.",
        fa: "جست‌وجو برای {numbers:جدول #|جدول‌های #} رها شد، پس پاسخ و سطحی چاپ نمی‌شود.",
        ar: "لا يُطبع حل ولا مستوى لما توقّف البحث فيه دون نتيجة: {numbers}.",
    }
    bad_link {
        en: "This link to a set of puzzles is cut short or damaged. Ask for it again, or choose a new set.",
        fa: "پیوند این مجموعه ناقص یا خراب است. دوباره آن را بخواهید، یا مجموعهٔ تازه‌ای انتخاب کنید.",
        ar: "رابط هذه المجموعة مبتور أو تالف. اطلبه ثانية، أو اختر مجموعة جديدة.",
    }

    untitled { en: "Sudoku", fa: "سودوکو", ar: "سودوكو" }
    answers { en: "Answers", fa: "پاسخ‌ها", ar: "الحلول" }
    no_solution { en: "No solution", fa: "بدون پاسخ", ar: "بلا حل" }
    unchecked { en: "Solution unknown", fa: "پاسخ نامعلوم", ar: "الحل غير معروف" }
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
pub fn caption(item: &SheetPuzzle) -> Text {
    match item.answer {
        Ok((_, level)) => play::level_name(level),
        Err(PuzzleError::NoSolution) => no_solution(),
        Err(PuzzleError::SeveralSolutions) => several_solutions(),
        Err(PuzzleError::GaveUp) => unchecked(),
    }
}

/// What stands opposite the title.
pub fn corner(page: &SheetPage, number: usize, count: usize) -> Text {
    let folio = folio(number, count);
    if page.is_answers { common::labelled(answers(), folio) } else { folio }
}

/// A line for the board, and one for each added rule.
pub fn rules_of(variant: &Variant) -> impl Iterator<Item = Text> + use<> {
    let usual = match variant.shape() {
        Shape::Honeycomb => Some(honeycomb_rules()),
        shape if rules::has_boxes(variant) => Some(square_rules(shape.digits().len())),
        _ => rules::usual(variant).into_iter().reduce(common::sentences),
    };
    usual.into_iter().chain(rules::added(variant))
}

/// The rules of all the puzzles on a page, each once. A rule that only some of them have starts
/// with their numbers. A page of answers has no rules.
pub fn rules(page: &SheetPage) -> Vec<Text> {
    if page.is_answers {
        return Vec::new();
    }
    let mut lines: Vec<(Text, Vec<usize>)> = Vec::new();
    for item in &page.items {
        for line in rules_of(item.clues.variant()) {
            match lines.iter_mut().find(|(known, _)| *known == line) {
                Some((_, numbers)) => numbers.push(item.number),
                None => lines.push((line, vec![item.number])),
            }
        }
    }
    let mut texts = Vec::new();
    for (line, numbers) in lines {
        if numbers.len() == page.items.len() {
            texts.push(line);
        } else {
            texts.push(common::labelled(Arg::list(numbers), line));
        }
    }
    texts
}

/// A worksheet is named after its technique.
pub fn usual_title(plan: Option<Plan>) -> Text {
    match plan {
        Some(Plan::Technique(technique)) => techniques::name(technique),
        _ => untitled(),
    }
}

/// Names the puzzles that get no answer, and those that come twice.
pub fn flaws(items: &[SheetPuzzle]) -> Option<Text> {
    let mut flawed = Vec::new();
    let mut unknown = Vec::new();
    for item in items {
        match item.answer {
            Ok(_) => {}
            Err(PuzzleError::GaveUp) => unknown.push(item.number),
            Err(_) => flawed.push(item.number),
        }
    }
    common::paragraph([
        listed(flawed).map(unanswered),
        listed(unknown).map(given_up),
        listed(repeated(items)).map(again),
    ])
}

/// Names the puzzles that get no QR code, if there are any.
pub fn uncoded(numbers: Vec<usize>) -> Option<Text> {
    listed(numbers).map(too_long_for_code)
}

fn listed(numbers: Vec<usize>) -> Option<Arg> {
    if numbers.is_empty() { None } else { Some(Arg::list(numbers)) }
}

pub fn plan(plan: Plan) -> Text {
    match plan {
        Plan::Level(level) => play::level_name(level),
        Plan::Graded => graded(),
        Plan::Gentle => gentle(),
        Plan::Technique(technique) => techniques::name(technique),
    }
}
