//! The validator's page and results.

use std::fmt;

use super::{Text, common, import, names};
use crate::app::collection::EditError;
use crate::formats::validate::{InputError, InputErrorKind, MAX_BYTES};
use crate::rules::{Repeat, Shape};

messages! {
    title { en: "9×9 validator", fa: "اعتبارسنج 9×9", ar: "مدقّق 9×9" }
    instructions {
        en: "Paste, type or drop nine lines of nine cells, with . or 0 for a blank. Nothing leaves your browser.",
        fa: "نُه سطرِ نُه‌خانه‌ای را بنویسید، بچسبانید یا پرونده‌اش را این‌جا رها کنید؛ برای خانهٔ خالی نقطه یا صفر بگذارید. چیزی از مرورگر شما بیرون نمی‌رود.",
        ar: "اكتب تسعة أسطر من تسع خانات أو الصقها أو أفلت ملفها هنا، وضع نقطة أو صفرًا للخانة الفارغة. لا شيء يغادر متصفحك.",
    }
    board_text { en: "Board text", fa: "متن جدول", ar: "نص اللوحة" }
    example { en: "Example", fa: "نمونه", ar: "مثال" }
    clear { en: "Clear", fa: "پاک کردن", ar: "امسح" }
    copy_json { en: "Copy JSON", fa: "رونوشت JSON", ar: "انسخ JSON" }
    convert { en: "Convert", fa: "تبدیل", ar: "حوّل" }
    count_solutions { en: "Count solutions", fa: "شمارش پاسخ‌ها", ar: "عُدّ الحلول" }

    waiting { en: "No board yet", fa: "هنوز جدولی نیست", ar: "لا توجد لوحة بعد" }
    valid { en: "Legal: no digit repeats", fa: "مجاز: هیچ رقمی تکرار نشده", ar: "سليمة: لا يتكرر أي رقم" }
    no_promise {
        en: "That is no promise of a solution: a legal board may have none, or many.",
        fa: "مجاز بودن تضمینِ پاسخ نیست: جدول مجاز ممکن است پاسخی نداشته باشد یا چند پاسخ داشته باشد.",
        ar: "هذا لا يضمن وجود حل: قد تكون اللوحة السليمة بلا حل أو لها عدة حلول.",
    }
    invalid(count) {
        en: "Illegal: {count:# repeat|# repeats}",
        fa: "غیرمجاز: {count} تکرار",
        ar: "غير سليمة: {count:تكرار واحد|تكراران|# تكرارات|# تكرارًا|# تكرار}",
    }
    several(count) { en: "{count:# puzzle|# puzzles}", fa: "{count} جدول", ar: "{count:لغز واحد|لغزان|# ألغاز|# لغزًا|# لغز}" }
    chosen_is_legal(number) {
        en: "The board shows puzzle {number}. No digit repeats in it.",
        fa: "جدول {number} نشان داده می‌شود. هیچ رقمی در آن تکرار نشده است.",
        ar: "تعرض اللوحة اللغز {number}. لا يتكرر فيه أي رقم.",
    }
    chosen_is_illegal(number) {
        en: "The board shows puzzle {number}. Digits repeat in it:",
        fa: "جدول {number} نشان داده می‌شود. این رقم‌ها در آن تکرار شده‌اند:",
        ar: "تعرض اللوحة اللغز {number}. تتكرر فيه هذه الأرقام:",
    }
    chosen_is_other(number) {
        en: "Puzzle {number} is not a plain 9×9 board. It can be played, but not validated here.",
        fa: "جدول {number} یک جدول 9×9 ساده نیست؛ می‌توان آن را بازی کرد، ولی این‌جا اعتبارسنجی نمی‌شود.",
        ar: "اللغز {number} ليس لوحة 9×9 عادية؛ يمكن لعبه، لكن لا يمكن تدقيقه هنا.",
    }
    only_a_part {
        en: "The text is long, so the box shows only the part from the chosen puzzle on. The rest is kept.",
        fa: "متن طولانی است و فقط بخشی از آن، از جدول برگزیده به بعد، نشان داده می‌شود. بقیه نگه داشته می‌شود.",
        ar: "النص طويل، لذا يُعرض جزء منه فقط بدءًا من اللغز المختار. والباقي محفوظ.",
    }
    other_form { en: "A puzzle in another form", fa: "جدولی در قالبی دیگر", ar: "لغز بصيغة أخرى" }
    not_opened { en: "The file was not opened", fa: "پرونده باز نشد", ar: "لم يُفتح الملف" }
    mend_first {
        en: "The board takes no typing until the text is mended or cleared.",
        fa: "تا متن درست یا پاک نشود، نمی‌توان روی جدول نوشت.",
        ar: "لا يمكن الكتابة على اللوحة حتى يُصلَح النص أو يُمسح.",
    }
    cannot_write {
        en: "The board cannot change this puzzle in this form of text. Change it in the text itself.",
        fa: "در این قالبِ متن نمی‌توان این جدول را از روی خانه‌ها تغییر داد. آن را در خودِ متن تغییر دهید.",
        ar: "لا يمكن تغيير هذا اللغز من اللوحة في هذه الصيغة. غيّره في النص نفسه.",
    }
    cannot_convert {
        en: "Nine lines would not be read in this puzzle’s place, so the text is unchanged.",
        fa: "نُه سطر در جای این جدول خوانده نمی‌شود؛ پس متن تغییری نکرد.",
        ar: "لن تُقرأ تسعة أسطر في موضع هذا اللغز، لذا لم يتغيّر النص.",
    }
    malformed { en: "Not a 9×9 board", fa: "جدول 9×9 نیست", ar: "ليست لوحة 9×9" }
    violation(digit, unit, cells) {
        en: "Digit {digit} repeats in {unit}: {cells}",
        fa: "رقم {digit} در {unit} تکرار شده: {cells}",
        ar: "يتكرر الرقم {digit} في {unit}: {cells}",
    }
    no_solution { en: "It has no solution.", fa: "پاسخی ندارد.", ar: "ليس لها حل." }
    solutions(count) {
        en: "It has {count:exactly one solution|# solutions}.",
        fa: "{count:دقیقاً یک|#} پاسخ دارد.",
        ar: "لها {count:حل واحد فقط|حلّان|# حلول|# حلًا|# حل}.",
    }
    many_solutions(limit) {
        en: "It has {limit} solutions or more.",
        fa: "دست‌کم {limit} پاسخ دارد.",
        ar: "لها {limit} حل أو أكثر.",
    }

    too_large(limit) {
        en: "The input is over {limit} KiB. Expected nine lines of nine cells.",
        fa: "ورودی بیش از {limit} کیلوبایت است. نُه سطرِ نُه‌خانه‌ای لازم است.",
        ar: "المُدخل أكبر من {limit} كيلوبايت. المطلوب تسعة أسطر من تسع خانات.",
    }
    line_count(found) {
        en: "Found {found:# non-blank line|# non-blank lines}, expected 9.",
        fa: "{found} سطرِ غیرخالی پیدا شد؛ 9 سطر لازم است.",
        ar: "عدد الأسطر غير الفارغة {found}، والمطلوب 9.",
    }
    no_lines {
        en: "Found 0 non-blank lines, expected 9.",
        fa: "هیچ سطرِ غیرخالی پیدا نشد؛ 9 سطر لازم است.",
        ar: "الأسطر كلها فارغة، والمطلوب 9 أسطر.",
    }
    not_a_string {
        en: "Found a value that is not a string, expected nine lines of text.",
        fa: "مقداری پیدا شد که رشته نیست؛ نُه سطر متن لازم است.",
        ar: "وُجدت قيمة ليست نصًا، والمطلوب تسعة أسطر من النص.",
    }
    importable {
        en: "The importer can read this form and convert it.",
        fa: "این قالب را می‌توان خواند و تبدیل کرد.",
        ar: "يمكن قراءة هذه الصيغة وتحويلها.",
    }
    importable_by_command {
        en: "The importer can read this form: convert it on the page, or with `sudoku convert`.",
        fa: "این قالب را می‌توان خواند: آن را در صفحه یا با `sudoku convert` تبدیل کنید.",
        ar: "يمكن قراءة هذه الصيغة: حوّلها في الصفحة أو بالأمر `sudoku convert`.",
    }
    honeycomb_found {
        en: "This is a honeycomb puzzle, which can be played but not validated here.",
        fa: "این یک جدول کندویی است؛ می‌توان آن را بازی کرد، ولی این‌جا اعتبارسنجی نمی‌شود.",
        ar: "هذا لغز خلية نحل؛ يمكن لعبه، لكن لا يمكن تدقيقه هنا.",
    }
}

pub fn input_error(error: &InputError) -> Text {
    let cause = match error.cause {
        InputErrorKind::TooLarge => too_large(MAX_BYTES / 1024),
        InputErrorKind::UnsupportedCharacter { symbol, .. } => import::unsupported(symbol),
        InputErrorKind::LineCount { found: 0 } => no_lines(),
        InputErrorKind::LineCount { found } => line_count(found),
        InputErrorKind::CellCount { found, .. } => import::row_length(found),
        InputErrorKind::NotAString => not_a_string(),
    };
    import::located(error.line(), error.column(), cause)
}

pub fn edit_error(error: EditError) -> Text {
    match error {
        EditError::NoBoard => mend_first(),
        EditError::CannotWrite => cannot_write(),
        EditError::CannotConvert => cannot_convert(),
    }
}

pub fn repeat(repeat: &Repeat) -> Text {
    let cells = names::cell_list(Shape::Classic, repeat.cells);
    violation(repeat.digit, names::group_name(repeat.group), cells)
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut message = input_error(self);
        if self.importable {
            message = common::sentences(message, importable_by_command());
        }
        f.write_str(&message.plain_english())
    }
}
