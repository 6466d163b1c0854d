//! The daily puzzle, statistics and the list of games.

pub use super::common::daily;

use super::{Arg, Text, common, kinds, play};
use crate::app::daily::{DateError, FIRST_DAY};
use crate::app::game::Game;

messages! {
    other_kind {
        en: "That day has no puzzle of this kind.",
        fa: "آن روز جدولی از این گونه ندارد.",
        ar: "ليس لذلك اليوم لغز من هذا النوع.",
    }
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
        en: "Any of the three keeps the streak. Choose a day to make it up.",
        fa: "حلِ یکی از سه جدول برای حفظ روزهای پیاپی کافی است. برای جبران، روزی را انتخاب کنید.",
        ar: "يكفي أحد الألغاز الثلاثة لتستمر السلسلة. اختر يومًا لتعوّضه.",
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

}

pub fn date_error(error: DateError) -> Text {
    match error {
        DateError::Malformed => bad_date(Arg::Verbatim("#/daily/classic/2026-01-31".into())),
        DateError::Early => early_date(Arg::Numerals(FIRST_DAY.to_string())),
        DateError::Future => future_date(),
        DateError::OtherKind => other_kind(),
    }
}

/// A daily puzzle's result, to tell others.
pub fn result_line(game: &Game) -> Option<Text> {
    let title = common::sentences(common::app_name(), Arg::Verbatim(game.daily?.to_string()));
    let name = play::game_name(kinds::name(game.kind()), play::level_name(game.level()));
    Some(common::labelled(title, common::clauses(name, play::score(game.score))))
}
