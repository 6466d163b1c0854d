//! Sheets of puzzles, and the page that prints them.

messages! {
    title { en: "Print puzzles", fa: "چاپ جدول‌ها", ar: "طباعة الألغاز" }
}
