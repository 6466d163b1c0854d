//! The first lesson on each board.

use crate::app::explanation::Explanation;
use crate::app::learn::{Primer, Task};
use crate::rules::{GroupKind, Shape};
use crate::words::names::{cell_list, group_name};
use crate::words::{Text, common, explain};

messages! {
    first_honeycomb { en: "Your first honeycomb", fa: "نخستین جدول کندویی", ar: "لغزك الأول في خلية النحل" }
    first_classic { en: "Your first sudoku", fa: "نخستین سودوکو", ar: "أول سودوكو" }
    two_minutes { en: "The rules in two minutes, by doing", fa: "قانون‌ها در دو دقیقه، با تمرین", ar: "القواعد في دقيقتين، بالممارسة" }
    offer { en: "New to this board? Learn it in two minutes", fa: "تازه‌واردید؟ در دو دقیقه یاد بگیرید", ar: "جديد على هذه اللوحة؟ تعلّمها في دقيقتين" }
    rows { en: "No digit repeats in a row.", fa: "هیچ رقمی در یک ردیف تکرار نمی‌شود.", ar: "لا يتكرر رقم في صف." }
    columns { en: "Nor in a column.", fa: "در یک ستون هم نه.", ar: "ولا في عمود." }
    boxes {
        en: "Nor in a box: the nine cells inside a thick border.",
        fa: "در یک بلوک، یعنی نُه خانهٔ درون یک مرز کلفت، هم نه.",
        ar: "ولا في مربع، وهو الخانات التسع داخل إطار سميك.",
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
    row_lacks {
        en: "Digits run from 1 to 9, and a row has nine cells. Press the digit that this one still needs.",
        fa: "رقم‌ها از 1 تا 9 هستند و هر ردیف نُه خانه دارد. رقمی را بزنید که این ردیف هنوز لازم دارد.",
        ar: "الأرقام من 1 إلى 9، وفي الصف تسع خانات. اضغط الرقم الذي ينقص هذا الصف.",
    }
    ask_the_digit {
        en: "Every row, column and box needs every digit. So you can ask where a digit must go.",
        fa: "هر ردیف، ستون و بلوک همهٔ رقم‌ها را لازم دارد. پس می‌توانید بپرسید یک رقم باید کجا برود.",
        ar: "كل صف وعمود ومربع يحتاج إلى كل رقم. فلك أن تسأل أين يجب أن يقع الرقم.",
    }
    what_fits(cell) {
        en: "Look along the lines and rings of {cell}. Press the one digit that none of them has.",
        fa: "خط‌ها و حلقه‌های {cell} را نگاه کنید. تنها رقمی را بزنید که در هیچ‌کدام نیست.",
        ar: "انظر في خطوط {cell} وحلقاتها. اضغط الرقم الوحيد الغائب عنها كلها.",
    }
    where_goes(digit, group) {
        en: "There is no {digit} in {group} yet. Each {digit} on the board closes its row and column. Tap the one cell left for it.",
        fa: "هنوز در {group} رقم {digit} نیست. هر {digit} در جدول ردیف و ستونش را می‌بندد. روی تنها خانه‌ای بزنید که برایش مانده.",
        ar: "ليس في {group} الرقم {digit} بعد. كل {digit} في اللوحة يغلق صفه وعموده. انقر الخانة الوحيدة الباقية له.",
    }
    finished {
        en: "That is all you need. When you are stuck in a game, Hint shows the next step and why.",
        fa: "همین کافی است. هر جا در بازی گیر کردید، «راهنمایی» گام بعد و دلیلش را نشان می‌دهد.",
        ar: "هذا كل ما تحتاجه. وإن تعثّرت في لعبة أراك «تلميح» الخطوة التالية وسببها.",
    }
}

pub fn title(shape: Shape) -> Text {
    if shape == Shape::Honeycomb { first_honeycomb() } else { first_classic() }
}

/// What to do, or what was just learnt.
pub fn instruction(primer: &Primer) -> Text {
    let (shape, is_honeycomb) = (primer.shape, primer.shape == Shape::Honeycomb);
    let Some(task) = primer.task() else { return finished() };
    match (task, primer.is_task_done()) {
        (Task::Find(it, group), false) => {
            let rule = match group.kind {
                GroupKind::Row => rows(),
                GroupKind::Column => columns(),
                GroupKind::Box => boxes(),
                GroupKind::Falling => falling(),
                GroupKind::Rising => rising(),
                GroupKind::Ring => rings(group.number),
                _ => crate::words::names::none_repeats(*group),
            };
            common::sentences(
                rule,
                tap_cells(primer.taps_left(), it.digit, explain::ties(&[*group])),
            )
        }
        (Task::Lacks(..), false) if is_honeycomb => full_row_lacks(),
        (Task::Lacks(..), false) => row_lacks(),
        (Task::Fill(step, _), false) => match step.groups.first() {
            Some(&group) => where_goes(step.digits, group_name(group)),
            None => what_fits(cell_list(shape, step.cells)),
        },
        (Task::Find(it, _), true) => common::sentences(super::right(), all_closed(it.digit)),
        (Task::Lacks(..), true) => common::sentences(
            super::right(),
            if is_honeycomb { ask_the_cell() } else { ask_the_digit() },
        ),
        (Task::Fill(step, grid), true) => {
            let lines = explain::on_board(&Explanation::new(step.clone(), (**grid).clone()));
            lines.into_iter().take(1).fold(super::right(), common::sentences)
        }
    }
}
