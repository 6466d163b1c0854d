//! The daily puzzle, statistics, and the file that carries games to another browser.

use super::{Arg, Text, common, play};
use crate::app::daily::{DateError, FIRST_DAY};
use crate::app::game::Game;
use crate::storage::{BackupError, Gain};

messages! {
    daily { en: "Daily", fa: "روزانه", ar: "اليومي" }
    daily_title { en: "Daily puzzle", fa: "جدول روزانه", ar: "اللغز اليومي" }
    streak(days) {
        en: "{days:# day|# days} in a row",
        fa: "{days} روز پیاپی",
        ar: "{days:يوم واحد|يومان|# أيام|# يومًا|# يوم} على التوالي",
    }
    no_streak { en: "Start a streak", fa: "هر روز یک جدول", ar: "ابدأ سلسلة" }
    done { en: "Solved", fa: "حل شد", ar: "تم الحل" }
    earlier_month { en: "Previous month", fa: "ماه قبل", ar: "الشهر السابق" }
    later_month { en: "Next month", fa: "ماه بعد", ar: "الشهر التالي" }
    calendar { en: "Calendar", fa: "تقویم", ar: "التقويم" }
    make_up {
        en: "Either puzzle keeps the streak. Choose a day to make it up.",
        fa: "حلِ یکی از دو جدول برای حفظ روزهای پیاپی کافی است. برای جبران، روزی را انتخاب کنید.",
        ar: "يكفي أحد اللغزين لتستمر السلسلة. اختر يومًا لتعوّضه.",
    }
    copy_result { en: "Copy result", fa: "رونوشت نتیجه", ar: "انسخ النتيجة" }
    bad_date(example) {
        en: "This link names no daily puzzle. It needs a board and a real date, as in {example}.",
        fa: "این پیوند به جدول روزانه‌ای نمی‌رسد. نوع جدول و تاریخی درست لازم است، مانند {example}.",
        ar: "لا يشير هذا الرابط إلى لغز يومي. يلزمه لوحة وتاريخ صحيح، مثل {example}.",
    }
    early_date(first) { en: "The daily puzzles begin on {first}.", fa: "جدول‌های روزانه از {first} آغاز می‌شوند.", ar: "تبدأ الألغاز اليومية في {first}." }
    future_date {
        en: "That day has not come yet on this device. Its puzzle opens at midnight.",
        fa: "در این دستگاه هنوز آن روز نرسیده است. جدولش نیمه‌شبِ آن روز باز می‌شود.",
        ar: "لم يحن ذلك اليوم بعد على هذا الجهاز. يُفتح لغزه عند منتصف الليل.",
    }

    statistics { en: "Statistics", fa: "آمار", ar: "الإحصاءات" }
    level { en: "Level", fa: "سطح", ar: "المستوى" }
    solved { en: "Solved", fa: "حل‌شده", ar: "المحلولة" }
    best { en: "Best", fa: "بهترین", ar: "الأفضل" }
    median { en: "Median", fa: "میانه", ar: "الوسيط" }
    hints(count) { en: "{count:# hint|# hints}", fa: "{count} راهنمایی", ar: "{count:تلميح واحد|تلميحان|# تلميحات|# تلميحًا|# تلميح}" }
    fortnight { en: "Solved in the last two weeks", fa: "حل‌شده در دو هفتهٔ اخیر", ar: "المحلولة في آخر أسبوعين" }

    delete(game) { en: "Delete {game}", fa: "حذف {game}", ar: "احذف {game}" }
    deleted(count) { en: "{count:# game|# games} deleted.", fa: "{count} بازی حذف شد.", ar: "الألعاب المحذوفة: {count}." }

    backup { en: "Save or load all games", fa: "ذخیره یا بارگذاریِ همهٔ بازی‌ها", ar: "حفظ كل الألعاب أو تحميلها" }
    backup_how(limit) {
        en: "A file of up to {limit} MiB takes your games and results to another browser. Loading adds to what is there.",
        fa: "پرونده‌ای تا {limit} مگابایت بازی‌ها و نتیجه‌هایتان را به مرورگری دیگر می‌برد. بارگذاری به آنچه هست می‌افزاید.",
        ar: "ينقل ملف حتى {limit} ميغابايت ألعابك ونتائجك إلى متصفح آخر. التحميل يضيف إلى الموجود.",
    }
    save_file { en: "Save to a file", fa: "ذخیره در پرونده", ar: "احفظ في ملف" }
    load_file { en: "Load a file", fa: "بارگذاریِ پرونده", ar: "حمّل ملفًا" }
    gained(games, results) {
        en: "Loaded {games:# new game|# new games} and {results:# new result|# new results}.",
        fa: "{games} بازی و {results} نتیجهٔ تازه بارگذاری شد.",
        ar: "تم التحميل. الألعاب الجديدة: {games}، والنتائج الجديدة: {results}.",
    }
    unchanged { en: "Nothing was changed.", fa: "چیزی تغییر نکرد.", ar: "لم يتغير شيء." }
    cut_short(line) { en: "The file is damaged or cut short at line {line}.", fa: "پرونده در سطر {line} خراب یا ناتمام است.", ar: "الملف تالف أو مبتور عند السطر {line}." }
    foreign { en: "This is not a file of games saved from this page.", fa: "این پروندهٔ بازی‌های ذخیره‌شده از این صفحه نیست.", ar: "هذا ليس ملف ألعاب محفوظًا من هذه الصفحة." }
    newer { en: "The file is from a newer version of this page.", fa: "پرونده از نسخه‌ای تازه‌تر است.", ar: "الملف من إصدار أحدث." }
    damaged(item) { en: "Game or result {item} in the file is damaged.", fa: "بازی یا نتیجهٔ {item} در پرونده خراب است.", ar: "اللعبة أو النتيجة {item} في الملف تالفة." }
    no_room { en: "Storage is blocked, or has no room for the file.", fa: "حافظهٔ مرورگر بسته است یا برای پرونده جا ندارد.", ar: "التخزين محظور أو لا يتسع للملف." }
}

pub fn date_error(error: DateError) -> Text {
    match error {
        DateError::Malformed => bad_date(Arg::Verbatim("#/daily/classic/2026-01-31".into())),
        DateError::Early => early_date(Arg::Numerals(FIRST_DAY.to_string())),
        DateError::Future => future_date(),
    }
}

/// A daily puzzle's result, to tell others.
pub fn result_line(game: &Game) -> Option<Text> {
    let title = common::sentences(common::app_name(), Arg::Verbatim(game.daily?.to_string()));
    let name = play::game_name(
        play::board_name(game.puzzle().clues().shape()),
        play::level_name(game.level()),
    );
    Some(common::labelled(title, common::clauses(name, play::score(game.score))))
}

pub fn loaded(outcome: Result<Gain, BackupError>) -> Text {
    let cause = match outcome {
        Ok(gain) => return gained(gain.games, gain.results),
        Err(BackupError::Syntax(line)) => cut_short(line),
        Err(BackupError::Foreign) => foreign(),
        Err(BackupError::Newer) => newer(),
        Err(BackupError::Damaged(item)) => damaged(item),
        Err(BackupError::NoRoom) => no_room(),
    };
    common::sentences(cause, unchanged())
}
