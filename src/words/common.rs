//! The page's frame, the rules, and what joins messages.

use super::{Arg, Text};

messages! {
    loading { en: "Loading…", fa: "در حال بارگیری…", ar: "جارٍ التحميل…" }
    not_downloaded {
        en: "The rest of the app could not be downloaded. You can go on here meanwhile.",
        fa: "بقیهٔ برنامه بارگیری نشد. تا آن موقع می‌توانید همین‌جا ادامه دهید.",
        ar: "تعذّر تنزيل بقية التطبيق. يمكنك المتابعة هنا في هذه الأثناء.",
    }
    try_again { en: "Try again", fa: "تلاش دوباره", ar: "حاول مجددًا" }
    app_name { en: "Honeycomb Sudoku", fa: "سودوکوی کندویی", ar: "سودوكو خلية النحل" }
    language { en: "Language", fa: "زبان", ar: "اللغة" }
    pages { en: "Pages", fa: "صفحه‌ها", ar: "الصفحات" }
    menu { en: "Menu", fa: "منو", ar: "القائمة" }
    nav_blank { en: "Blank board", fa: "جدول خالی", ar: "لوحة فارغة" }
    more_pages { en: "More pages", fa: "صفحه‌های دیگر", ar: "صفحات أخرى" }
    nav_honeycomb { en: "Honeycomb", fa: "کندویی", ar: "خلية النحل" }
    nav_classic { en: "Classic", fa: "کلاسیک", ar: "كلاسيكي" }
    nav_validator { en: "Validator", fa: "اعتبارسنج", ar: "المدقّق" }
    daily { en: "Daily", fa: "روزانه", ar: "اليومي" }
    check { en: "Check", fa: "بررسی", ar: "تحقّق" }
    new { en: "New", fa: "جدید", ar: "جديد" }
    play { en: "Play it", fa: "بازی", ar: "العب" }
    copied { en: "Copied.", fa: "رونوشت برداشته شد.", ar: "تم النسخ." }
    not_copied(text) {
        en: "The browser would not copy. Here is the text: {text}",
        fa: "مرورگر اجازهٔ رونوشت نداد. متن این است: {text}",
        ar: "لم يسمح المتصفح بالنسخ. هذا هو النص: {text}",
    }
    pasted_puzzle { en: "That is a whole puzzle.", fa: "این یک جدول کامل است.", ar: "هذا لغز كامل." }
    open_it { en: "Open it", fa: "باز کردن", ar: "افتحه" }
    close { en: "Close", fa: "بستن", ar: "أغلق" }
    board { en: "Board", fa: "جدول", ar: "اللوحة" }
    sentences(first, second) { en: "{first} {second}", fa: "{first} {second}", ar: "{first} {second}" }
    labelled(label, value) { en: "{label}: {value}", fa: "{label}: {value}", ar: "{label}: {value}" }
    number(value) { en: "{value}", fa: "{value}", ar: "{value}" }
    clauses(first, second) { en: "{first}, {second}", fa: "{first}، {second}", ar: "{first}، {second}" }
    items(first, second) { en: "{first}; {second}", fa: "{first}؛ {second}", ar: "{first}؛ {second}" }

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
        en: "No digit repeats in a ring: the six cells around a thick-rimmed one.",
        fa: "هیچ رقمی در یک حلقه، یعنی شش خانهٔ دورِ یک خانهٔ لبه‌ضخیم، تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في حلقة، وهي الخانات الست حول خانة سميكة الإطار.",
    }
    rule_of_honeycomb {
        en: "No digit repeats in a row, along a diagonal, or in the ring around a gold rim.",
        fa: "هیچ رقمی در یک ردیف، یک قطر یا حلقهٔ دورِ یک لبهٔ طلایی تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في صف أو على قطر أو في الحلقة حول إطار ذهبي.",
    }
    rule_of_classic {
        en: "No digit repeats in a row, a column or a box.",
        fa: "هیچ رقمی در یک ردیف، ستون یا بلوک تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في صف أو عمود أو مربع.",
    }
    rule_rows_and_columns {
        en: "No digit repeats in a row or a column.",
        fa: "هیچ رقمی در یک ردیف یا یک ستون تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في صف أو عمود.",
    }
}

/// The sentences one after another, or `None` if there are none.
pub fn paragraph(parts: impl IntoIterator<Item = Option<Text>>) -> Option<Text> {
    parts.into_iter().flatten().reduce(sentences)
}

/// Any argument as a message by itself.
pub(super) fn as_text(value: impl Into<Arg>) -> Text {
    number(value)
}
