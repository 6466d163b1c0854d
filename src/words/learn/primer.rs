//! The first lesson on each kind. It uses no word that it has not taught.

use crate::app::learn::{Miss, Primer, PrimerTask};
use crate::rules::{Group, GroupKind, Kind, Shape, Variant};
use crate::words::{Text, common, explain, kinds, rules};

messages! {
    first_honeycomb { en: "Your first honeycomb", fa: "نخستین جدول کندویی", ar: "لغزك الأول في خلية النحل" }
    first_classic { en: "Your first sudoku", fa: "نخستین سودوکو", ar: "أول سودوكو" }
    first_of(kind) { en: "{kind}: first lesson", fa: "{kind}: درس نخست", ar: "{kind}: الدرس الأول" }
    two_minutes { en: "The rules in two minutes, by doing", fa: "قانون‌ها در دو دقیقه، با تمرین", ar: "القواعد في دقيقتين، بالممارسة" }
    offer { en: "New to this board? Learn it in two minutes", fa: "تازه‌واردید؟ در دو دقیقه یاد بگیرید", ar: "جديد على هذه اللوحة؟ تعلّمها في دقيقتين" }
    rows { en: "No digit repeats in a row.", fa: "هیچ رقمی در یک ردیف تکرار نمی‌شود.", ar: "لا يتكرر رقم في صف." }
    columns { en: "Nor in a column.", fa: "در یک ستون هم نه.", ar: "ولا في عمود." }
    boxes {
        en: "Nor in a box: the cells inside a thick border.",
        fa: "در یک بلوک، یعنی خانه‌های درون یک مرز کلفت، هم نه.",
        ar: "ولا في مربع، وهو الخانات داخل إطار سميك.",
    }
    falling {
        en: "Nor along a diagonal. Take the one that runs from top left to bottom right.",
        fa: "در یک قطر هم رقمی تکرار نمی‌شود. قطری را ببینید که از بالا و چپ به پایین و راست می‌رود.",
        ar: "ولا على قطر. خذ القطر الذي يمتد من أعلى اليسار إلى أسفل اليمين.",
    }
    rising {
        en: "The other diagonal runs from top right to bottom left.",
        fa: "قطر دیگر از بالا و راست به پایین و چپ می‌رود.",
        ar: "والقطر الآخر يمتد من أعلى اليمين إلى أسفل اليسار.",
    }
    rings(centre) {
        en: "Nor in a ring: the six cells around a gold-rimmed one, here cell {centre}.",
        fa: "در یک حلقه هم نه: شش خانهٔ دورِ یک خانهٔ لبه‌طلایی، این‌جا خانهٔ {centre}.",
        ar: "ولا في حلقة: الخانات الست حول خانة ذهبية الإطار، وهي هنا الخانة {centre}.",
    }
    tap_cells(count, digit, tie) {
        en: "Tap {count:# cell|# cells} in the {tie} as the {digit}: {count:it cannot|none can} be another {digit}.",
        fa: "روی {count} خانه بزنید که با رقم {digit} {tie} {count:دارد: آن خانه|دارند: هیچ‌کدام} نمی‌تواند {digit} باشد.",
        ar: "انقر {count:خانة واحدة|خانتين|# خانات|# خانة|# خانة} في {tie} مع الرقم {digit}: لا يصلح هناك {digit} آخر.",
    }
    all_closed(digit) {
        en: "No other shaded cell can be {digit}.",
        fa: "هیچ خانهٔ رنگیِ دیگری نمی‌تواند {digit} باشد.",
        ar: "لا يصلح {digit} في أي خانة مظلّلة أخرى.",
    }
    full_row_lacks {
        en: "Digits run from 1 to 8, but this longest row is full with six. Press a digit that it lacks.",
        fa: "رقم‌ها از 1 تا 8 هستند، ولی این بلندترین ردیف با شش رقم پر شده است. رقمی را بزنید که در آن نیست.",
        ar: "الأرقام من 1 إلى 8، لكن أطول صف يمتلئ بستة. اضغط رقمًا ليس فيه.",
    }
    ask_the_cell {
        en: "No line or ring has to hold any one digit. So never ask where a digit must go. Ask what a cell can hold.",
        fa: "هیچ خط یا حلقه‌ای ناچار نیست رقم خاصی را داشته باشد. پس نپرسید یک رقم باید کجا برود؛ بپرسید یک خانه چه می‌تواند بگیرد.",
        ar: "لا يلزم خطًا ولا حلقة رقمٌ بعينه. فلا تسأل أين يجب أن يقع الرقم، بل اسأل ماذا تقبل الخانة.",
    }
    row_lacks(highest) {
        en: "Digits run from 1 to {highest}, and a row has a cell for each. Press the digit that this one still needs.",
        fa: "رقم‌ها از 1 تا {highest} هستند و هر ردیف برای هر کدام یک خانه دارد. رقمی را بزنید که این ردیف هنوز لازم دارد.",
        ar: "الأرقام من 1 إلى {highest}، وفي الصف خانة لكل منها. اضغط الرقم الذي ينقص هذا الصف.",
    }
    ask_the_digit {
        en: "Every row, column and box needs every digit. So you can ask where a digit must go.",
        fa: "هر ردیف، ستون و بلوک همهٔ رقم‌ها را لازم دارد. پس می‌توانید بپرسید یک رقم باید کجا برود.",
        ar: "كل صف وعمود ومربع يحتاج إلى كل رقم. فلك أن تسأل أين يجب أن يقع الرقم.",
    }
    what_fits {
        en: "Look along the lines and rings of the blue cell. Press the one digit that none of them has.",
        fa: "خط‌ها و حلقه‌های خانهٔ آبی را نگاه کنید. تنها رقمی را بزنید که در هیچ‌کدام نیست.",
        ar: "انظر في خطوط الخانة الزرقاء وحلقاتها. اضغط الرقم الوحيد الغائب عنها كلها.",
    }
    where_goes(digit) {
        en: "The blue cells need a {digit}. Each {digit} on the board closes its row and column. Tap the one cell left for it.",
        fa: "خانه‌های آبی یک {digit} لازم دارند. هر {digit} در جدول ردیف و ستونش را می‌بندد. روی تنها خانه‌ای بزنید که برایش مانده.",
        ar: "تحتاج الخانات الزرقاء إلى {digit}. كل {digit} في اللوحة يغلق صفه وعموده. انقر الخانة الوحيدة الباقية له.",
    }
    tap_knights(count, digit) {
        en: "A knight goes two cells one way and one cell sideways. Tap {count:# cell|# cells} that it reaches from the {digit}.",
        fa: "اسب دو خانه در یک جهت و یک خانه به پهلو می‌رود. روی {count} خانه بزنید که از رقم {digit} به آن می‌رسد.",
        ar: "يسير الحصان خانتين في اتجاه وخانة إلى الجانب. انقر {count:خانة واحدة|خانتين|# خانات|# خانة|# خانة} مما يبلغه من الرقم {digit}.",
    }
    obey { en: "Press a digit that the blue cell can hold.", fa: "رقمی را بزنید که خانهٔ آبی می‌تواند بگیرد.", ar: "اضغط رقمًا يصلح للخانة الزرقاء." }
    keeps_the_rule { en: "That keeps the rule.", fa: "این با قانون می‌خواند.", ar: "هذا يوافق القاعدة." }
    only_place(digit) { en: "The {digit} fits nowhere else there.", fa: "رقم {digit} آن‌جا جای دیگری ندارد.", ar: "لا مكان آخر هناك للرقم {digit}." }
    only_digit(digit) { en: "Every digit but {digit} is already around it.", fa: "همهٔ رقم‌ها جز {digit} دور آن آمده‌اند.", ar: "كل الأرقام حولها إلا {digit}." }
    not_among { en: "Choose one of the outlined cells.", fa: "یکی از خانه‌های قاب‌دار را انتخاب کنید.", ar: "اختر إحدى الخانات المؤطَّرة." }
    already_there { en: "That digit is already there, inside the outline.", fa: "این رقم درون قاب آمده است.", ar: "هذا الرقم موجود داخل الإطار." }
    does_not_fit { en: "That digit does not fit there.", fa: "این رقم آن‌جا جا نمی‌گیرد.", ar: "هذا الرقم لا يصلح هناك." }
    finished {
        en: "That is all you need. When you are stuck in a game, Hint shows the next step and why.",
        fa: "همین کافی است. هر جا در بازی گیر کردید، «راهنمایی» گام بعد و دلیلش را نشان می‌دهد.",
        ar: "هذا كل ما تحتاجه. وإن تعثّرت في لعبة أراك «تلميح» الخطوة التالية وسببها.",
    }
}

pub fn title(kind: Kind) -> Text {
    if !kind.is_main() {
        first_of(kinds::name(kind))
    } else if kind.shape() == Shape::Honeycomb {
        first_honeycomb()
    } else {
        first_classic()
    }
}

/// What to do, or what was just learnt.
pub fn instruction(primer: &Primer) -> Text {
    let Some(task) = primer.task() else { return finished() };
    if primer.is_task_done() {
        common::sentences(super::right(), learnt(task, primer.blank.shape()))
    } else {
        request(primer, task)
    }
}

/// What a finished task has taught.
fn learnt(task: &PrimerTask, shape: Shape) -> Text {
    match task {
        PrimerTask::Find(placed, _) => all_closed(placed.digit),
        PrimerTask::Lacks(..) if shape == Shape::Honeycomb => ask_the_cell(),
        PrimerTask::Lacks(..) => ask_the_digit(),
        PrimerTask::Obey(..) => keeps_the_rule(),
        PrimerTask::Fill(step, _) if step.groups.is_empty() => only_digit(step.digits),
        PrimerTask::Fill(step, _) => only_place(step.digits),
    }
}

/// What a task asks for, after the rules that it needs.
fn request(primer: &Primer, task: &PrimerTask) -> Text {
    let variant = primer.blank.variant();
    match task {
        PrimerTask::Find(placed, Group { kind: GroupKind::KnightMove, .. }) => {
            after_added_rules(variant, tap_knights(primer.taps_left(), placed.digit))
        }
        PrimerTask::Find(placed, group) => {
            let tap = tap_cells(primer.taps_left(), placed.digit, explain::ties(&[*group]));
            match usual_rule(group) {
                Some(rule) => common::sentences(rule, tap),
                None => after_added_rules(variant, tap),
            }
        }
        PrimerTask::Lacks(..) if variant.shape() == Shape::Honeycomb => full_row_lacks(),
        PrimerTask::Lacks(..) => row_lacks(variant.shape().digits().len()),
        PrimerTask::Obey(..) => after_added_rules(variant, obey()),
        PrimerTask::Fill(step, _) if step.groups.is_empty() => what_fits(),
        PrimerTask::Fill(step, _) => where_goes(step.digits),
    }
}

fn after_added_rules(variant: &Variant, text: Text) -> Text {
    match rules::added(variant).into_iter().reduce(common::sentences) {
        Some(added) => common::sentences(added, text),
        None => text,
    }
}

fn usual_rule(group: &Group) -> Option<Text> {
    Some(match group.kind {
        GroupKind::Row => rows(),
        GroupKind::Column => columns(),
        GroupKind::Box => boxes(),
        GroupKind::Falling => falling(),
        GroupKind::Rising => rising(),
        GroupKind::Ring => rings(group.number),
        _ => return None,
    })
}

pub fn miss(miss: Miss) -> Text {
    match miss {
        Miss::Filled => super::filled(),
        Miss::Outside(..) => not_among(),
        Miss::Sees { .. } | Miss::Present(_) => already_there(),
        _ => does_not_fit(),
    }
}
