//! Trouble with storage, and the file that carries everything to another browser.

use super::{Arg, Text, common};
use crate::formats::text::{is_invisible, is_not_text};
use crate::storage::{BackupError, Gain, SaveWarning};

/// A key from a file may be of any length, so only this many of its characters are quoted.
const MOST_QUOTED: usize = 40;

messages! {
    not_saving {
        en: "Storage is blocked or full, so your latest work lasts only while this tab is open.",
        fa: "حافظهٔ مرورگر بسته یا پر است؛ کارهای تازهٔ شما فقط تا وقتی این زبانه باز است می‌ماند.",
        ar: "التخزين محظور أو ممتلئ، فلن يبقى آخر عملك إلا وهذا التبويب مفتوح.",
    }
    incomplete {
        en: "The browser will not read your older games and long texts just now. They are not erased, but a backup made now lacks them.",
        fa: "مرورگر اکنون بازی‌های قدیمی‌تر و متن‌های بلند شما را نمی‌خواند. پاک نشده‌اند، اما در پشتیبانی که الان بگیرید نیستند.",
        ar: "يتعذّر على المتصفح الآن قراءة ألعابك الأقدم ونصوصك الطويلة. لم تُمحَ، لكن النسخة الاحتياطية التي تُحفظ الآن تخلو منها.",
    }
    newer_games(games) {
        en: "{games:# game needs|# games need} a newer version of this page. Nothing is erased, and a backup holds {games:it|them}.",
        fa: "{games} بازی به نسخهٔ تازه‌تری از این صفحه نیاز دارد. چیزی پاک نشده و در پشتیبان هم می‌آید.",
        ar: "ألعاب تحتاج إلى إصدار أحدث من هذه الصفحة: {games}. لم يُمحَ شيء، والنسخة الاحتياطية تضمّها.",
    }
    set_aside {
        en: "Something saved here is damaged or from a newer version. It is set aside, not erased.",
        fa: "یکی از ذخیره‌ها خراب یا از نسخه‌ای تازه‌تر است. کنار گذاشته شد و پاک نشد.",
        ar: "أحد المحفوظات تالف أو من إصدار أحدث. وُضع جانبًا ولم يُمحَ.",
    }
    parted {
        en: "Another tab took this game a different way. Both are kept: see Recent games.",
        fa: "این بازی در زبانهٔ دیگری به راه دیگری رفت. هر دو نگه داشته شد: «بازی‌های اخیر» را ببینید.",
        ar: "سارت هذه اللعبة في تبويب آخر مسارًا مختلفًا. حُفظت النسختان: انظر «الألعاب الأخيرة».",
    }
    deleted_elsewhere {
        en: "This game was deleted in another tab. A move here brings it back.",
        fa: "این بازی در زبانهٔ دیگری حذف شد. با یک حرکت در این‌جا برمی‌گردد.",
        ar: "حُذفت هذه اللعبة في تبويب آخر. أي حركة هنا تعيدها.",
    }

    backup { en: "Save or load everything", fa: "ذخیره یا بارگذاریِ همه‌چیز", ar: "حفظ كل شيء أو تحميله" }
    backup_how(limit) {
        en: "One file, of up to {limit} MiB, takes your games, results, drafts, texts, sheet, lessons and settings to another browser. Loading adds to what is there.",
        fa: "یک پرونده، تا {limit} مگابایت، بازی‌ها، نتیجه‌ها، پیش‌نویس‌ها، متن‌ها، برگه، درس‌ها و تنظیمات شما را به مرورگری دیگر می‌برد. بارگذاری به آنچه هست می‌افزاید.",
        ar: "ينقل ملف واحد، حتى {limit} ميغابايت، ألعابك ونتائجك ومسوداتك ونصوصك وورقتك ودروسك وإعداداتك إلى متصفح آخر. التحميل يضيف إلى الموجود.",
    }
    updated(games) {
        en: "{games:# game was|# games were} brought up to date.",
        fa: "{games} بازی به‌روز شد.",
        ar: "الألعاب المحدَّثة: {games}.",
    }
    others {
        en: "The file's drafts, texts, lessons and settings were added where they were missing.",
        fa: "پیش‌نویس‌ها، متن‌ها، درس‌ها و تنظیماتی که این‌جا نبود افزوده شد.",
        ar: "أُضيف ما كان ناقصًا من المسودات والنصوص والدروس والإعدادات.",
    }
    in_parts(files) {
        en: "The backup is too large for one file, so it has {files} parts. Load each of them.",
        fa: "پشتیبان در یک پرونده جا نشد و {files} بخش دارد. هر کدام را بارگذاری کنید.",
        ar: "النسخة الاحتياطية أكبر من ملف واحد، وعدد أجزائها {files}. حمّل كلًّا منها.",
    }
    loading { en: "Storing the file…", fa: "در حال ذخیرهٔ پرونده…", ar: "جارٍ تخزين الملف…" }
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
    damaged(item) { en: "This item in the file is damaged: {item}.", fa: "این بخش از پرونده خراب است: {item}.", ar: "هذا العنصر في الملف تالف: {item}." }
    no_room { en: "Storage is blocked, or has no room for the file.", fa: "حافظهٔ مرورگر بسته است یا برای پرونده جا ندارد.", ar: "التخزين محظور أو لا يتسع للملف." }
}

pub fn warning(warning: SaveWarning) -> Text {
    match warning {
        SaveWarning::Parted => parted(),
        SaveWarning::NotSaving => not_saving(),
        SaveWarning::Incomplete => incomplete(),
        SaveWarning::SetAside => set_aside(),
    }
}

fn all_gained(gain: Gain) -> Text {
    let mut text = gained(gain.games, gain.results);
    if gain.updated > 0 {
        text = common::sentences(text, updated(gain.updated));
    }
    if gain.newer > 0 {
        text = common::sentences(text, newer_games(gain.newer));
    }
    if gain.others > 0 {
        text = common::sentences(text, others());
    }
    text
}

pub fn loaded(outcome: Result<Gain, BackupError>) -> Text {
    let cause = match outcome {
        Ok(gain) => return all_gained(gain),
        Err(BackupError::Syntax(line)) => cut_short(line),
        Err(BackupError::Foreign) => foreign(),
        Err(BackupError::Newer) => newer(),
        Err(BackupError::Damaged(key)) => {
            let shown = key.chars().filter(|&symbol| !is_invisible(symbol) && !is_not_text(symbol));
            damaged(Arg::Verbatim(shown.take(MOST_QUOTED).collect()))
        }
        Err(BackupError::NoRoom) => no_room(),
    };
    common::sentences(cause, unchanged())
}
