//! The blank honeycomb page.

use super::{Text, common, names};
use crate::rules::{Board, Verdicts};

messages! {
    invitation {
        en: "Or fill this in, then press Check.",
        fa: "یا این کندو را پر کنید و «بررسی» را بزنید.",
        ar: "أو املأ خلية النحل هذه ثم اضغط «تحقّق».",
    }
    solved {
        en: "Solved! Every cell is filled and no digit repeats.",
        fa: "حل شد! همهٔ خانه‌ها پر است و هیچ رقمی تکرار نشده.",
        ar: "تم الحل! كل الخانات ممتلئة ولا رقم مكرر.",
    }
    empty_cells(count) {
        en: "{count:# cell is|# cells are} empty.",
        fa: "{count} خانه خالی است.",
        ar: "{count:خانة واحدة فارغة|خانتان فارغتان|# خانات فارغة|# خانة فارغة|# خانة فارغة}.",
    }
    repeated_cells(count) {
        en: "{count:# cell repeats|# cells repeat} a digit.",
        fa: "{count} خانه رقم تکراری دارد.",
        ar: "رقم مكرر في {count:خانة واحدة|خانتين|# خانات|# خانة|# خانة}.",
    }
    no_repeats { en: "No repeats.", fa: "رقم تکراری نیست.", ar: "لا تكرار." }
    unlock { en: "Keep editing", fa: "ادامهٔ ویرایش", ar: "تابع التعديل" }
    play { en: "Play", fa: "بازی", ar: "العب" }
    resume { en: "Continue", fa: "ادامهٔ بازی", ar: "تابع اللعب" }
    more_kinds { en: "More kinds", fa: "گونه‌های دیگر", ar: "أنواع أخرى" }
    today { en: "Today’s puzzles", fa: "جدول‌های امروز", ar: "ألغاز اليوم" }
    tagline {
        en: "Pick a puzzle. Its hints teach you.",
        fa: "جدولی انتخاب کنید؛ راهنمایی‌هایش آموزنده‌اند.",
        ar: "اختر لغزًا، وتعلّم من تلميحاته.",
    }
}

/// The result of Check in words.
pub fn result(board: &Board) -> Text {
    let verdicts = Verdicts::of(board);
    let faults = match (verdicts.repeated.len(), verdicts.empty.len()) {
        (0, 0) => return solved(),
        (0, empty) => common::sentences(no_repeats(), empty_cells(empty)),
        (repeated, 0) => repeated_cells(repeated),
        (repeated, empty) => common::sentences(repeated_cells(repeated), empty_cells(empty)),
    };
    match names::repeats(&board.repeats()) {
        Some(repeats) => common::sentences(faults, repeats),
        None => faults,
    }
}
