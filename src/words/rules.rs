//! The rules that a puzzle can add, and what can be wrong with them.

use super::{Arg, Text};
use crate::formats::line::LineError;
use crate::rules::{MAX_RULES, RuleFault, RuleKind, SetupError};

messages! {
    diagonal { en: "the diagonal rule", fa: "قانون قطر", ar: "قاعدة القطر" }
    extra_region { en: "the extra-region rule", fa: "قانون ناحیهٔ اضافی", ar: "قاعدة المنطقة الإضافية" }
    anti_knight { en: "the anti-knight rule", fa: "قانون حرکت اسب", ar: "قاعدة نقلة الحصان" }
    unknown_rule(name) {
        en: "The rule “{name}” is not supported.",
        fa: "قانون «{name}» پشتیبانی نمی‌شود.",
        ar: "القاعدة «{name}» غير مدعومة.",
    }
    bad_details(rule) {
        en: "The details of {rule} cannot be read.",
        fa: "جزئیات {rule} خوانده نمی‌شود.",
        ar: "تتعذّر قراءة تفاصيل {rule}.",
    }
    cell_count(count) {
        en: "Found {count:# cell|# cells}, expected 31 or a square of 4×4 to 9×9.",
        fa: "{count} خانه پیدا شد؛ باید 31 خانه یا مربعی از 4×4 تا 9×9 باشد.",
        ar: "عدد الخانات {count}، والمطلوب 31 أو مربع من 4×4 إلى 9×9.",
    }
    high_clue(cell, highest) {
        en: "The digit in cell {cell} is too high: this board has 1 to {highest}.",
        fa: "رقم خانهٔ {cell} بزرگ است: رقم‌های این جدول از 1 تا {highest} است.",
        ar: "الرقم في الخانة {cell} أكبر من المسموح: أرقام هذه اللوحة من 1 إلى {highest}.",
    }
    too_many_rules(most) {
        en: "A puzzle can have at most {most} rules.",
        fa: "یک جدول حداکثر {most} قانون می‌تواند داشته باشد.",
        ar: "الحد الأقصى لعدد قواعد اللغز {most}.",
    }
    needs_square(rule) {
        en: "Only a square board can have {rule}.",
        fa: "{rule} فقط برای جدول مربعی است.",
        ar: "لا تصلح {rule} إلا للوحة مربعة.",
    }
    off_board(rule, cell) {
        en: "Cell {cell}, in {rule}, is not on the board.",
        fa: "خانهٔ {cell} در {rule} بیرون از جدول است.",
        ar: "الخانة {cell} في {rule} خارج اللوحة.",
    }
    cell_twice(rule, cell) {
        en: "Cell {cell} is named twice in {rule}.",
        fa: "خانهٔ {cell} در {rule} دو بار آمده است.",
        ar: "وردت الخانة {cell} مرتين في {rule}.",
    }
    group_size(rule, size, most) {
        en: "Found {size:# cell|# cells} in {rule}, expected 2 to {most}.",
        fa: "{rule} {size} خانه دارد؛ باید 2 تا {most} خانه داشته باشد.",
        ar: "عدد الخانات في {rule} هو {size}، والمطلوب من 2 إلى {most}.",
    }
}

pub fn name(rule: RuleKind) -> Text {
    match rule {
        RuleKind::Diagonal => diagonal(),
        RuleKind::ExtraRegion => extra_region(),
        RuleKind::AntiKnight => anti_knight(),
    }
}

pub fn line_error(error: LineError) -> Text {
    match error {
        LineError::UnknownRule(name) => unknown_rule(Arg::Verbatim(name.to_string())),
        LineError::Details(rule) => bad_details(name(rule)),
        LineError::Setup(SetupError::CellCount(count)) => cell_count(count),
        LineError::Setup(SetupError::HighClue { cell, highest }) => high_clue(cell, highest),
        LineError::Setup(SetupError::TooManyRules) => too_many_rules(MAX_RULES),
        LineError::Setup(SetupError::Rule(rule, fault)) => match fault {
            RuleFault::NeedsSquare => needs_square(name(rule)),
            RuleFault::OffBoard { cell } => off_board(name(rule), cell),
            RuleFault::CellTwice { cell } => cell_twice(name(rule), cell),
            RuleFault::GroupSize { size, most } => group_size(name(rule), size, most),
        },
    }
}
