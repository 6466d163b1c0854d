//! The editor's controls and advice.

use super::names::{cell_list, digit_in};
use super::{Arg, Text, common, learn, names, play, techniques};
use crate::app::editor::{Advice, Findings, MOST_COUNTED};
use crate::engine::logic::{SolvePath, Technique};
use crate::rules::{CellSet, Shape};

/// More cells than this are easier to see than to read.
const MOST_NAMED: usize = 6;

messages! {
    title { en: "Make", fa: "طراحی", ar: "اصنع" }
    heading { en: "Make a puzzle", fa: "طراحی جدول", ar: "اصنع لغزًا" }
    edit_it { en: "Edit on the board", fa: "ویرایش روی جدول", ar: "عدّله على اللوحة" }
    bring_in { en: "Paste or open a puzzle", fa: "چسباندن یا باز کردن جدول", ar: "الصق لغزًا أو افتحه" }
    symmetry { en: "Symmetry", fa: "تقارن", ar: "تناظر" }
    clear_all { en: "Clear all", fa: "حذف همه", ar: "امسح الكل" }
    make_unique { en: "Add clues for me", fa: "رقم‌های لازم را بیفزا", ar: "أضف المعطيات اللازمة" }
    add_clue { en: "Add that clue", fa: "همین رقم را بیفزا", ar: "أضف هذا المعطى" }
    solution { en: "Solution", fa: "پاسخ", ar: "الحل" }
    add_to_sheet { en: "Add to a sheet", fa: "افزودن به برگه", ar: "أضف إلى ورقة" }
    open_sheet(count) { en: "Open the sheet ({count})", fa: "باز کردن برگه ({count})", ar: "افتح الورقة ({count})" }
    empty_sheet { en: "Start a new sheet", fa: "برگهٔ تازه", ar: "ابدأ ورقة جديدة" }
    sheet_full(limit) { en: "A sheet holds {limit} puzzles.", fa: "هر برگه {limit} جدول جا دارد.", ar: "تتسع الورقة لـ{limit} لغز." }
    earlier_sheet { en: "Bring back the earlier sheet", fa: "بازگرداندن برگهٔ پیشین", ar: "استعد الورقة السابقة" }
    added_to_sheet { en: "This puzzle is on the sheet.", fa: "این جدول در برگه است.", ar: "هذا اللغز على الورقة." }

    only_plain {
        en: "The editor takes classic and honeycomb puzzles with no added rule. This one can be played, but not edited.",
        fa: "ویرایشگر فقط جدول کلاسیک و کندویی بدون قانون اضافی را می‌پذیرد. این جدول را می‌توان بازی کرد، ولی ویرایش نه.",
        ar: "يقبل المحرر الألغاز الكلاسيكية وخلية النحل بلا قواعد إضافية. يمكن لعب هذا اللغز، لا تعديله.",
    }
    start {
        en: "Choose a cell and type its clue, or paste a whole puzzle.",
        fa: "خانه‌ای را انتخاب کنید و رقمش را بنویسید، یا یک جدول کامل بچسبانید.",
        ar: "اختر خانة واكتب رقمها، أو الصق لغزًا كاملًا.",
    }
    none { en: "No solution.", fa: "پاسخی ندارد.", ar: "لا حل له." }
    several { en: "Several solutions.", fa: "چند پاسخ دارد.", ar: "له عدة حلول." }
    counted(count) { en: "{count:# solution|# solutions}.", fa: "{count} پاسخ دارد.", ar: "عدد الحلول {count}." }
    one { en: "One solution.", fa: "یک پاسخ دارد.", ar: "له حل واحد." }
    suspect(cell) {
        en: "Without the clue in {cell} there would be a solution, so the slip is likely there.",
        fa: "با برداشتن رقمِ {cell} پاسخ پیدا می‌شود، پس اشتباه احتمالاً همین‌جاست.",
        ar: "حذف المعطى في {cell} يعطي حلًا، فالخطأ فيه غالبًا.",
    }
    suspects(cells) {
        en: "Without any one of these there would be a solution, so the slip is likely there: {cells}.",
        fa: "با برداشتن هر یک از این‌ها پاسخ پیدا می‌شود، پس اشتباه احتمالاً همین‌جاست: {cells}.",
        ar: "حذف أيٍّ من هذه يعطي حلًا، فالخطأ فيها غالبًا: {cells}.",
    }
    shaded_clues { en: "the shaded clues", fa: "رقم‌های رنگی", ar: "المعطيات المظلّلة" }
    likeliest(count) {
        en: "In {count:the|any} outlined cell, another digit gives a proper puzzle.",
        fa: "در {count:خانهٔ|هر خانهٔ} قاب‌دار، رقم دیگری جدول را درست می‌کند.",
        ar: "وفي {count:الخانة المؤطَّرة|أيٍّ من الخانتين المؤطَّرتين|أي خانة مؤطَّرة|أي خانة مؤطَّرة|أي خانة مؤطَّرة} يعطي رقم آخر لغزًا سليمًا.",
    }
    two_slips {
        en: "No single clue is to blame, so there are at least two slips.",
        fa: "تقصیر هیچ رقمی به‌تنهایی نیست؛ دست‌کم دو اشتباه هست.",
        ar: "لا يكفي حذف معطى واحد، ففيه خطآن على الأقل.",
    }
    undecided(count) {
        en: "The {count:shaded cell is|# shaded cells are} undecided.",
        fa: "{count:خانهٔ رنگی هنوز قطعی نیست|# خانهٔ رنگی هنوز قطعی نیستند}.",
        ar: "لم تُحسم {count:الخانة المظلّلة|الخانتان المظلّلتان|الخانات المظلّلة، وعددها #|الخانات المظلّلة، وعددها #|الخانات المظلّلة، وعددها #}.",
    }
    narrows(clue, left) {
        en: "The clue {clue} would narrow it most, and leave {left:# solution|# solutions}.",
        fa: "با افزودن {clue}، شمار پاسخ‌ها بیش از همه کم می‌شود و به {left} می‌رسد.",
        ar: "إضافة المعطى {clue} أكثرها تضييقًا، فيبقى {left:حل واحد|حلّان|# حلول|# حلًا|# حل}.",
    }
    try_clue(clue) { en: "Try the clue {clue}.", fa: "رقم {clue} را بیازمایید.", ar: "جرّب المعطى {clue}." }
    graded(level, rating) { en: "{level}, {rating}.", fa: "{level}، {rating}.", ar: "{level}، {rating}." }
    needs(techniques) { en: "It needs: {techniques}.", fa: "{techniques:روش لازم: #|روش‌های لازم: #}.", ar: "يحتاج إلى: {techniques}." }
    all_needed { en: "Every clue is needed.", fa: "همهٔ رقم‌ها لازم‌اند.", ar: "كل المعطيات لازمة." }
    needless_one(cell) {
        en: "You could drop the clue in {cell}.",
        fa: "رقمِ {cell} را می‌توان برداشت.",
        ar: "يمكن الاستغناء عن المعطى في {cell}.",
    }
    needless(cells) {
        en: "You could drop any one of {cells}.",
        fa: "هر یک از این‌ها را به‌تنهایی می‌توان برداشت: {cells}.",
        ar: "يمكن الاستغناء عن أي واحد من هذه: {cells}.",
    }
}

/// How many solutions there are, and what else is known so far.
pub fn advice(advice: &Advice) -> Text {
    let (clues, shape) = (advice.clues(), advice.clues().shape());
    let parts = match advice.findings() {
        _ if clues.filled().is_empty() => return start(),
        None if advice.puzzle().is_some() => return one(),
        None => return if advice.solutions() == "none" { none() } else { several() },
        Some(Findings::Repeats) => [Some(none()), names::repeats(&clues.repeats()), None],
        Some(&Findings::Unsolvable { suspects: cells, likeliest: likely }) => {
            let cause = blame(shape, cells);
            [Some(none()), Some(cause), (!likely.is_empty()).then(|| likeliest(likely.len()))]
        }
        Some(&Findings::Several { count, undecided: cells, best }) => {
            let clue = best.map(|(it, left)| {
                let clue = digit_in(it.digit, cell_list(shape, CellSet::of(it.cell)));
                if count < MOST_COUNTED { narrows(clue, left) } else { try_clue(clue) }
            });
            [
                Some(if count < MOST_COUNTED { counted(count) } else { several() }),
                Some(undecided(cells.len())),
                clue,
            ]
        }
        Some(Findings::One { needless: cells, search, .. }) => [
            Some(one()),
            search.path().and_then(|path| grade(shape, path)),
            Some(spare(shape, *cells)),
        ],
    };
    common::paragraph(parts).unwrap_or_else(start)
}

fn named(shape: Shape, clues: CellSet) -> Arg {
    if clues.len() > MOST_NAMED { shaded_clues().into() } else { cell_list(shape, clues) }
}

/// Which clues may be what leaves a draft with no solution.
pub(super) fn blame(shape: Shape, clues: CellSet) -> Text {
    match clues.len() {
        0 => two_slips(),
        1 => suspect(named(shape, clues)),
        _ => suspects(named(shape, clues)),
    }
}

/// Which clues a puzzle can do without.
pub(super) fn spare(shape: Shape, clues: CellSet) -> Text {
    match clues.len() {
        0 => all_needed(),
        1 => needless_one(named(shape, clues)),
        _ => needless(named(shape, clues)),
    }
}

fn grade(shape: Shape, path: &SolvePath) -> Option<Text> {
    let Some((level, rating)) = path.level(shape).zip(path.rating()) else {
        return Some(learn::path_stalls());
    };
    let used =
        Technique::ALL.into_iter().filter(|&it| path.steps.iter().any(|step| step.technique == it));
    let names = Arg::list(used.map(techniques::name));
    Some(common::sentences(
        graded(play::level_name(level), learn::rated(learn::rating(rating))),
        needs(names),
    ))
}
