//! The game's controls and messages.

use super::{Arg, Text, common};
use crate::play::game::{Game, Score};
use crate::engine::logic::Level;
use crate::formats::route::LinkError;
use crate::rules::Shape;
use crate::play::save::SaveWarning;
use crate::engine::solve::PuzzleError;
use crate::formats::text::quote;

messages! {
    easy { en: "Easy", fa: "آسان", ar: "سهل" }
    medium { en: "Medium", fa: "متوسط", ar: "متوسط" }
    hard { en: "Hard", fa: "سخت", ar: "صعب" }
    expert { en: "Expert", fa: "حرفه‌ای", ar: "خبير" }
    next_level { en: "Level of the next puzzle", fa: "سطح جدول بعدی", ar: "مستوى اللغز التالي" }
    time { en: "Time", fa: "زمان", ar: "الوقت" }
    keypad { en: "Keypad", fa: "صفحه‌کلید", ar: "لوحة الأرقام" }
    undo { en: "Undo", fa: "واگرد", ar: "تراجع" }
    redo { en: "Redo", fa: "ازنو", ar: "إعادة" }
    erase { en: "Erase", fa: "حذف", ar: "امسح" }
    notes { en: "Notes", fa: "یادداشت", ar: "تدوين" }
    fill_notes { en: "All notes", fa: "نامزدها", ar: "مرشّحات" }
    hint { en: "Hint", fa: "راهنما", ar: "تلميح" }
    restart { en: "Restart", fa: "شروع دوباره", ar: "ابدأ من جديد" }
    copy_link { en: "Copy link", fa: "رونوشت پیوند", ar: "انسخ الرابط" }
    copy_text { en: "Copy text", fa: "رونوشت متن", ar: "انسخ النص" }
    print { en: "Print", fa: "چاپ", ar: "اطبع" }
    settings { en: "Settings and keys", fa: "تنظیمات و کلیدها", ar: "الإعدادات والمفاتيح" }
    mark_repeats { en: "Mark repeats", fa: "نمایش تکرارها", ar: "أظهر التكرارات" }
    local_numerals { en: "Local numerals", fa: "رقم‌های فارسی", ar: "الأرقام المشرقية" }
    keys {
        en: "Arrow keys move. Shift with a digit writes a note. N switches notes, H gives a hint, Ctrl+Z undoes and Ctrl+Y redoes.",
        fa: "کلیدهای جهت حرکت می‌دهند. Shift همراه رقم یادداشت می‌نویسد. کلید N برای یادداشت، H برای راهنما، Ctrl+Z برای واگرد و Ctrl+Y برای ازنو است.",
        ar: "تحرّك بالأسهم. Shift مع رقم يكتب ملاحظة. المفتاح N للتدوين، و H للتلميح، و Ctrl+Z للتراجع، و Ctrl+Y للإعادة.",
    }
    own_puzzle { en: "Play your own puzzle", fa: "بازی با جدول خودتان", ar: "العب لغزك الخاص" }
    paste_puzzle {
        en: "Paste a puzzle: a line, a grid, spreadsheet rows, JSON or XML.",
        fa: "جدول را بچسبانید: یک سطر، شبکه، ردیف‌های صفحه‌گسترده، JSON یا XML.",
        ar: "الصق لغزًا: سطرًا أو شبكة أو صفوف جدول بيانات أو JSON أو XML.",
    }
    recent_games { en: "Recent games", fa: "بازی‌های اخیر", ar: "الألعاب الأخيرة" }
    kept_games(limit) {
        en: "Games you leave wait here. Beyond {limit}, finished games go first, then unstarted ones; a game under way is never dropped.",
        fa: "بازی‌هایی که رها می‌کنید این‌جا می‌مانند. پس از {limit} بازی، نخست تمام‌شده‌ها و سپس شروع‌نشده‌ها حذف می‌شوند؛ بازی نیمه‌کاره هرگز حذف نمی‌شود.",
        ar: "تبقى هنا الألعاب التي تتركها. بعد {limit} لعبة تُحذف المنتهية أولًا ثم التي لم تبدأ، ولا تُحذف لعبة جارية أبدًا.",
    }
    best_times { en: "Best times", fa: "بهترین زمان‌ها", ar: "أفضل الأوقات" }
    none_yet { en: "none yet", fa: "هنوز هیچ", ar: "لا شيء بعد" }
    game_name(board, level) { en: "{board}, {level}", fa: "{board}، {level}", ar: "{board}، {level}" }
    cells_left(count) {
        en: "{count:# cell|# cells} to go",
        fa: "{count} خانه مانده",
        ar: "بقيت {count:خانة واحدة|خانتان|# خانات|# خانة|# خانة}",
    }
    finished { en: "solved", fa: "حل‌شده", ar: "محلولة" }

    welcome {
        en: "Choose a cell, then a digit. The rules are below.",
        fa: "یک خانه و سپس یک رقم را انتخاب کنید. قانون‌ها پایین‌تر آمده‌اند.",
        ar: "اختر خانة ثم رقمًا. القواعد في الأسفل.",
    }
    dealing { en: "Making a puzzle…", fa: "در حال ساختن جدول…", ar: "جارٍ إعداد لغز…" }
    deal_failed {
        en: "No puzzle came out at that level. Press New to try again.",
        fa: "جدولی در این سطح ساخته نشد. دوباره «جدید» را بزنید.",
        ar: "لم ينتج لغز بهذا المستوى. اضغط «جديد» لتحاول ثانية.",
    }
    restarted {
        en: "Back to the clues. Undo brings your moves back.",
        fa: "جدول به آغاز برگشت. «واگرد» حرکت‌های شما را برمی‌گرداند.",
        ar: "عادت اللوحة إلى بدايتها. «تراجع» يعيد حركاتك.",
    }
    right_so_far(left) { en: "Right so far: {left}.", fa: "تا این‌جا درست است: {left}.", ar: "صحيح حتى الآن: {left}." }
    no_repeats_but(fault) { en: "No repeats, but {fault}", fa: "رقم تکراری نیست، اما {fault}", ar: "لا تكرار، لكن هناك {fault}" }
    wrong_entries(count) {
        en: "{count:# entry is|# entries are} wrong, and crossed out.",
        fa: "{count} رقم نادرست است و خط خورده.",
        ar: "{count:رقم واحد خاطئ، وقد شُطب|رقمان خاطئان، وقد شُطبا|# أرقام خاطئة، وقد شُطبت|# رقمًا خاطئًا، وقد شُطبت|# رقم خاطئ، وقد شُطبت}.",
    }
    solved { en: "Solved!", fa: "حل شد!", ar: "تم الحل!" }
    another { en: "Another puzzle", fa: "جدولی دیگر", ar: "لغز آخر" }
    unaided(time) { en: "{time} with no hints", fa: "{time} بدون راهنما", ar: "{time} بلا تلميحات" }
    aided(time, hints) {
        en: "{time} with {hints:# hint|# hints}",
        fa: "{time} با {hints} راهنما",
        ar: "{time} مع {hints:تلميح واحد|تلميحين|# تلميحات|# تلميحًا|# تلميح}",
    }
    solved_in(score) { en: "Solved in {score}.", fa: "در {score} حل شد.", ar: "تم الحل في {score}." }
    new_best { en: "That is your best at this level!", fa: "این بهترین نتیجهٔ شما در این سطح است!", ar: "هذه أفضل نتيجة لك في هذا المستوى!" }
    best_is(score) { en: "Your best at this level is {score}.", fa: "بهترین نتیجهٔ شما در این سطح: {score}.", ar: "أفضل نتيجة لك في هذا المستوى: {score}." }
    unranked {
        en: "Best times count only puzzles that start at least half empty.",
        fa: "در بهترین زمان‌ها فقط جدول‌هایی حساب می‌شوند که دست‌کم نیمشان خالی باشد.",
        ar: "لا تُحتسب في أفضل الأوقات إلا الألغاز التي تبدأ ونصفها على الأقل فارغ.",
    }

    not_saving {
        en: "Storage is blocked or full, so this game lasts only while the page is open.",
        fa: "حافظهٔ مرورگر بسته یا پر است؛ این بازی فقط تا وقتی صفحه باز است می‌ماند.",
        ar: "التخزين محظور أو ممتلئ، فلن تبقى هذه اللعبة إلا والصفحة مفتوحة.",
    }
    set_aside {
        en: "A saved game is damaged or from a newer version. It is set aside, not erased.",
        fa: "یک بازی ذخیره‌شده خراب یا از نسخه‌ای تازه‌تر است. کنار گذاشته شد و پاک نشد.",
        ar: "إحدى الألعاب المحفوظة تالفة أو من إصدار أحدث. وُضعت جانبًا ولم تُمحَ.",
    }
    link_length(found, expected) {
        en: "This link is malformed: it has {found:# cell|# cells}, and the board needs {expected}.",
        fa: "این پیوند نادرست است: {found} خانه دارد و جدول {expected} خانه می‌خواهد.",
        ar: "هذا الرابط غير سليم: عدد خاناته {found}، واللوحة تحتاج إلى {expected}.",
    }
    link_symbol(symbol, highest) {
        en: "This link is malformed: {symbol} is neither a digit from 1 to {highest} nor a blank.",
        fa: "این پیوند نادرست است: {symbol} نه رقمی از 1 تا {highest} است و نه خانهٔ خالی.",
        ar: "هذا الرابط غير سليم: {symbol} ليس رقمًا من 1 إلى {highest} ولا خانة فارغة.",
    }
    no_solution {
        en: "This puzzle has no solution, so it cannot be played.",
        fa: "این جدول پاسخی ندارد و نمی‌توان آن را بازی کرد.",
        ar: "ليس لهذا اللغز حل، فلا يمكن لعبه.",
    }
    several_solutions {
        en: "This puzzle has several solutions, so it cannot be played.",
        fa: "این جدول چند پاسخ دارد و نمی‌توان آن را بازی کرد.",
        ar: "لهذا اللغز عدة حلول، فلا يمكن لعبه.",
    }
    resume { en: "Go to my game", fa: "رفتن به بازی من", ar: "اذهب إلى لعبتي" }
}

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => easy(),
        Level::Medium => medium(),
        Level::Hard => hard(),
        Level::Expert => expert(),
    }
}

pub fn board_name(shape: Shape) -> Text {
    match shape {
        Shape::Classic => common::nav_classic(),
        Shape::Honeycomb => common::nav_honeycomb(),
    }
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock(milliseconds: u64) -> String {
    let (minutes, seconds) = (milliseconds / 60_000, milliseconds / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn score(score: Score) -> Text {
    let time = Arg::Numerals(clock(score.milliseconds));
    if score.hints == 0 { unaided(time) } else { aided(time, score.hints as usize) }
}

pub fn finish(game: &Game, best: Option<Score>) -> Text {
    let standing = match best.filter(|&best| best < game.score) {
        _ if !game.is_ranked() => unranked(),
        Some(best) => best_is(score(best)),
        None => new_best(),
    };
    common::sentences(solved_in(score(game.score)), standing)
}

pub fn flaw(flaw: PuzzleError) -> Text {
    match flaw {
        PuzzleError::NoSolution => no_solution(),
        PuzzleError::SeveralSolutions => several_solutions(),
    }
}

pub fn bad_link(shape: Shape, fault: LinkError) -> Text {
    match fault {
        LinkError::Length(found) => link_length(found, shape.cells().len()),
        LinkError::Symbol(symbol) => link_symbol(Arg::Verbatim(quote(symbol)), shape.digits().len()),
        LinkError::Puzzle(cause) => flaw(cause),
    }
}

pub fn trouble(trouble: SaveWarning) -> Text {
    match trouble {
        SaveWarning::NotSaving => not_saving(),
        SaveWarning::SetAside => set_aside(),
    }
}
