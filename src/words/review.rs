//! The review of a game in words. They say what the board showed, and never what the player thought.

use super::names::{cell_list, digit_in, group_name};
use super::{Arg, Text, common, play, rules, techniques};
use crate::app::game::{Game, HintRoute, Move, TakenHint};
use crate::app::review::{Fault, GameReview, Leap, Mistake, Moment, MomentKind, Stood};
use crate::engine::logic::{Candidate, Technique};
use crate::rules::{Cell, CellSet, Digit, Shape};

messages! {
    title { en: "Review", fa: "مرور بازی", ar: "المراجعة" }
    open_so_far { en: "Review your moves so far", fa: "مرور حرکت‌ها تا این‌جا", ar: "راجع حركاتك حتى الآن" }
    try_again { en: "Try it again", fa: "تلاش دوباره", ar: "حاول ثانية" }
    working { en: "Looking at your moves…", fa: "در حال بررسیِ حرکت‌های شما…", ar: "جارٍ النظر في حركاتك…" }
    trying { en: "Your game does not change.", fa: "بازی شما تغییر نمی‌کند.", ar: "لن تتغيّر لعبتك." }
    tried {
        en: "Solved from there. Your game is as you left it.",
        fa: "از آن‌جا حل شد. بازی شما همان‌طور مانده است.",
        ar: "حُلّت من ذلك الموضع. لعبتك كما تركتها.",
    }

    no_digits { en: "You have written no digit here.", fa: "در این بازی رقمی ننوشته‌اید.", ar: "لم تكتب أي رقم هنا." }
    all_right { en: "Every digit that you wrote was right.", fa: "همهٔ رقم‌هایی که نوشتید درست بود.", ar: "كل رقم كتبته كان صحيحًا." }
    all_kept_right { en: "Every digit that this save holds was right.", fa: "همهٔ رقم‌های ثبت‌شده در این بازی درست بود.", ar: "كل رقم محفوظ في هذه اللعبة كان صحيحًا." }
    wrong_digits(count) {
        en: "You wrote {count:# wrong digit|# wrong digits}.",
        fa: "{count} رقم نادرست نوشتید.",
        ar: "كتبت {count:رقمًا خاطئًا واحدًا|رقمين خاطئين|# أرقام خاطئة|# رقمًا خاطئًا|# رقم خاطئ}.",
    }
    hints_taken(count) {
        en: "You took {count:# hint|# hints}.",
        fa: "{count} راهنمایی گرفتید.",
        ar: "أخذت {count:تلميحًا واحدًا|تلميحين|# تلميحات|# تلميحًا|# تلميح}.",
    }
    hardest_found(technique) {
        en: "The hardest technique that your own digits needed: {technique}.",
        fa: "سخت‌ترین روشی که رقم‌های خودتان لازم داشت: {technique}.",
        ar: "أصعب أسلوب احتاجت إليه أرقامك: {technique}.",
    }
    untimed {
        en: "This game began before moves had times, so its earlier pauses and some hints are not known.",
        fa: "این بازی پیش از ثبت زمانِ حرکت‌ها آغاز شده، پس درنگ‌های آن دوره و برخی راهنمایی‌ها معلوم نیست.",
        ar: "بدأت هذه اللعبة قبل حفظ أوقات الحركات، فلا تُعرف وقفاتها السابقة ولا بعض تلميحاتها.",
    }
    unfinished {
        en: "The game is not finished, so a moment’s board may give away a step.",
        fa: "بازی تمام نشده، پس جدولِ هر لحظه ممکن است گامی را لو بدهد.",
        ar: "لم تنتهِ اللعبة، فقد تكشف لوحة اللحظة خطوة.",
    }

    wrong_digit(entry) { en: "A wrong {entry}", fa: "رقم نادرست: {entry}", ar: "رقم خاطئ: {entry}" }
    struck_answer(cell) { en: "The answer struck out in {cell}", fa: "خط خوردن پاسخِ {cell}", ar: "شطب الجواب في {cell}" }
    pause(time) { en: "No move for {time}", fa: "{time} بدون حرکت", ar: "{time} بلا حركة" }
    hint { en: "A hint", fa: "یک راهنمایی", ar: "تلميح" }
    hint_for(cell) { en: "A hint for {cell}", fa: "راهنمایی برای {cell}", ar: "تلميح في {cell}" }
    leap(entry) { en: "A leap to {entry}", fa: "جهش به {entry}", ar: "قفزة إلى {entry}" }
    at(time) { en: "at {time}", fa: "در {time}", ar: "عند {time}" }

    repeats(digit, cell) {
        en: "It repeated the {digit} in {cell}.",
        fa: "تکرارِ رقم {digit} در {cell} بود.",
        ar: "كرّر الرقم {digit} الموجود في {cell}.",
    }
    leaves_nothing(cell) { en: "It left no digit for {cell}.", fa: "برای {cell} رقمی باقی نمی‌گذاشت.", ar: "لم يترك رقمًا يصلح في {cell}." }
    dead_end(count, cell) {
        en: "It forces {count:# more digit|# more digits}, and then none fits {cell}.",
        fa: "{count} رقم دیگر را ناگزیر می‌کند و سپس هیچ رقمی در {cell} نمی‌نشیند.",
        ar: "يفرض {count:رقمًا آخر|رقمين آخرين|# أرقام أخرى|# رقمًا آخر|# رقم آخر}، ثم لا يصلح رقم في {cell}.",
    }
    ruled_out_before { en: "It had already been ruled out there.", fa: "این رقم پیش‌تر در آن‌جا رد شده بود.", ar: "كان قد استُبعد من هناك." }
    only_place(digit, group) {
        en: "That cell was the only place for {digit} in {group}.",
        fa: "آن خانه تنها جای {digit} در {group} بود.",
        ar: "كانت تلك الخانة المكان الوحيد للرقم {digit} في {group}.",
    }
    had_to_be(digit, route) {
        en: "That cell had to be {digit} ({route}).",
        fa: "آن خانه باید {digit} می‌شد ({route}).",
        ar: "كان لا بد أن تكون تلك الخانة {digit} ({route}).",
    }
    was_in_reach(route) {
        en: "That cell’s answer was within reach ({route}).",
        fa: "پاسخ آن خانه در دسترس بود ({route}).",
        ar: "كان جواب تلك الخانة في المتناول ({route}).",
    }
    was_far_off {
        en: "No short route settled that cell yet.",
        fa: "هنوز هیچ مسیر کوتاهی آن خانه را قطعی نمی‌کرد.",
        ar: "لم يكن هناك بعدُ مسار قصير يحسم تلك الخانة.",
    }
    was_far_off_with(digit) {
        en: "That cell’s answer is {digit}, but no short route showed that yet.",
        fa: "پاسخ آن خانه {digit} است، ولی هنوز هیچ مسیر کوتاهی این را نشان نمی‌داد.",
        ar: "جواب تلك الخانة {digit}، لكن لم يكن هناك بعدُ مسار قصير يبيّن ذلك.",
    }
    easiest_route(cell, route) {
        en: "The easiest digit was in {cell} ({route}).",
        fa: "آسان‌ترین رقم در {cell} بود ({route}).",
        ar: "كان أسهل رقم في {cell} ({route}).",
    }
    no_route { en: "No route to a digit was found here.", fa: "در این‌جا مسیری به یک رقم پیدا نشد.", ar: "لم يُعثر هنا على مسار إلى رقم." }
    steps_up_to(count, technique) {
        en: "{count:# step|# steps}; the hardest: {technique}",
        fa: "{count} گام؛ سخت‌ترین: {technique}",
        ar: "{count:خطوة واحدة|خطوتان|# خطوات|# خطوة|# خطوة}؛ أصعبها: {technique}",
    }
    earlier_mistake(cell) {
        en: "A mistake in {cell} was still on the board.",
        fa: "اشتباهی در {cell} هنوز روی جدول بود.",
        ar: "كان خطأ في {cell} ما يزال على اللوحة.",
    }

    still_stands { en: "It is still on the board.", fa: "هنوز روی جدول است.", ar: "ما يزال على اللوحة." }
    stood_briefly { en: "You took it back at once.", fa: "بی‌درنگ آن را پس گرفتید.", ar: "تراجعت عنه فورًا." }
    stood_for(time) { en: "It stood for {time}.", fa: "{time} روی جدول ماند.", ar: "بقي مدة {time}." }
    stood_for_digits(time, count) {
        en: "It stood for {time}, while you wrote {count:# more digit|# more digits}.",
        fa: "{time} روی جدول ماند و در این مدت {count} رقم دیگر نوشتید.",
        ar: "بقي مدة {time}، كتبت خلالها {count:رقمًا آخر|رقمين آخرين|# أرقام أخرى|# رقمًا آخر|# رقم آخر}.",
    }
    stood_digits(count) {
        en: "It stood while you wrote {count:# more digit|# more digits}.",
        fa: "تا نوشتنِ {count} رقم دیگر روی جدول ماند.",
        ar: "بقي حتى كتبت {count:رقمًا آخر|رقمين آخرين|# أرقام أخرى|# رقمًا آخر|# رقم آخر}.",
    }
    stood_no_digit {
        en: "You took it back before your next digit.",
        fa: "پیش از رقم بعدی آن را پس گرفتید.",
        ar: "تراجعت عنه قبل رقمك التالي.",
    }

    hint_showed(techniques) { en: "It showed: {techniques}.", fa: "این را نشان داد: {techniques}.", ar: "عرض: {techniques}." }
    hint_corrected { en: "It pointed out a mistake there.", fa: "اشتباهی را در آن‌جا نشان داد.", ar: "أشار إلى خطأ هناك." }
    hint_listed { en: "You opened the list of all steps.", fa: "فهرست همهٔ گام‌ها را باز کردید.", ar: "فتحت قائمة الخطوات كلها." }

    hard_leap(route, cell) {
        en: "Its route was hard ({route}), and {cell} was far easier.",
        fa: "مسیرش سخت بود ({route}) و {cell} بسیار آسان‌تر بود.",
        ar: "كان مساره صعبًا ({route})، وكان الرقم في {cell} أسهل بكثير.",
    }
    far_leap(count) {
        en: "The solver needs {count:# other digit|# other digits} before that one.",
        fa: "حل‌کننده پیش از آن به {count} رقم دیگر نیاز دارد.",
        ar: "يحتاج الحلّال قبله إلى {count:رقم آخر|رقمين آخرين|# أرقام أخرى|# رقمًا آخر|# رقم آخر}.",
    }
    find_or_guess {
        en: "It was right: a fine find, or a lucky guess.",
        fa: "درست بود: یا کشفی خوب، یا حدسی خوش‌اقبال.",
        ar: "كان صحيحًا: اكتشاف بارع أو تخمين موفّق.",
    }
}

/// What the game had as a whole.
pub fn summary(review: &GameReview, game: &Game) -> Option<Text> {
    let tally = review.tally;
    let digits = match tally.wrong_digits {
        0 if tally.right_digits == 0 => no_digits(),
        0 if tally.has_untimed_moves => all_kept_right(),
        0 => all_right(),
        count => wrong_digits(count),
    };
    let mut sentences = vec![digits];
    if game.score.hints > 0 {
        sentences.push(hints_taken(game.score.hints as usize));
    }
    if let Some(technique) = review.hardest_found() {
        sentences.push(hardest_found(techniques::name(technique)));
    }
    sentences.into_iter().reduce(common::sentences)
}

/// What limits the review, and what it may give away.
pub fn caveats(review: &GameReview, game: &Game) -> Option<Text> {
    let mut sentences = Vec::new();
    if !review.is_complete {
        sentences.push(working());
    }
    if review.tally.has_untimed_moves {
        sentences.push(untimed());
    }
    if !game.is_solved() && !review.moments.is_empty() {
        sentences.push(unfinished());
    }
    sentences.into_iter().reduce(common::sentences)
}

pub fn heading(shape: Shape, moment: &Moment) -> Text {
    let entry = |entry: Candidate| digit_in(entry.digit, cell_name(shape, entry.cell));
    match &moment.kind {
        MomentKind::Wrong(mistake) if mistake.is_strike => {
            struck_answer(cell_name(shape, mistake.candidate.cell))
        }
        MomentKind::Wrong(mistake) => wrong_digit(entry(mistake.candidate)),
        MomentKind::Pause { seconds } => pause(clock(*seconds)),
        MomentKind::Hint(taken) => match taken.cell() {
            Some(cell) => hint_for(cell_name(shape, cell)),
            None => hint(),
        },
        MomentKind::Leap(leapt) => leap(entry(leapt.digit)),
    }
}

/// "at 3:20".
pub fn time(moment: &Moment) -> Option<Text> {
    Some(at(clock(moment.seconds?)))
}

/// What there is to say of a moment. Until the review is complete, a route may yet come.
pub fn account(moment: &Moment, game: &Game, is_complete: bool) -> Option<Text> {
    let shape = game.puzzle().clues().shape();
    let route = moment.route.as_ref();
    let open_route = match route {
        Some(route) => Some(easiest_route(cell_name(shape, route.goal().cell), outline(route))),
        None if is_complete => Some(no_route()),
        None => None,
    };
    let earlier =
        moment.earlier_mistakes.first().map(|cell| earlier_mistake(cell_name(shape, cell)));
    match &moment.kind {
        MomentKind::Wrong(mistake) => {
            let fault = mistake.fault.map(|fault| fault_of(shape, mistake.candidate, fault));
            let reason = match route {
                Some(route) if route.goal().cell == mistake.candidate.cell => {
                    Some(refutation(mistake, route, game))
                }
                Some(_) if fault.is_none() => {
                    let answer = known_answer(game, mistake.candidate.cell);
                    let far_off = answer.map_or_else(was_far_off, was_far_off_with);
                    common::paragraph([Some(far_off), open_route])
                }
                _ => open_route,
            };
            common::paragraph([fault, reason, earlier, Some(duration(mistake.stood))])
        }
        MomentKind::Pause { .. } => common::paragraph([earlier, open_route]),
        MomentKind::Hint(taken) => what_it_showed(taken).or(open_route),
        MomentKind::Leap(leapt) => {
            common::paragraph([length_of(shape, *leapt, route, open_route), Some(find_or_guess())])
        }
    }
}

fn cell_name(shape: Shape, cell: Cell) -> Arg {
    cell_list(shape, CellSet::of(cell))
}

fn clock(seconds: u64) -> Arg {
    Arg::Numerals(play::clock(seconds.saturating_mul(1000)))
}

/// "Hidden single", or "3 steps; the hardest: X-wing".
fn outline(route: &HintRoute) -> Text {
    let hardest = route.route.hardest().map_or(Technique::LastCell, |(technique, _)| technique);
    match route.steps().len() {
        1 => techniques::name(hardest),
        count => steps_up_to(count, techniques::name(hardest)),
    }
}

fn fault_of(shape: Shape, wrong: Candidate, fault: Fault) -> Text {
    match fault {
        Fault::Repeats(cell) => repeats(wrong.digit, cell_name(shape, cell)),
        Fault::Breaks(rule) => rules::broken(rule),
        Fault::DeadEnd { forced: 0, cell } => leaves_nothing(cell_name(shape, cell)),
        Fault::DeadEnd { forced, cell } => dead_end(forced, cell_name(shape, cell)),
    }
}

/// What the route to a mistake's own cell shows.
fn refutation(mistake: &Mistake, route: &HintRoute, game: &Game) -> Text {
    let answer = route.goal();
    let is_known = known_answer(game, answer.cell).is_some();
    let conclusion = match route.steps() {
        _ if !is_known => was_in_reach(outline(route)),
        [step] if step.technique == Technique::HiddenSingle && step.groups.len() == 1 => {
            only_place(answer.digit, group_name(step.groups[0]))
        }
        _ => had_to_be(answer.digit, outline(route)),
    };
    if mistake.is_strike || mistake.fault.is_some() {
        return conclusion;
    }
    if !route.start.has(mistake.candidate) {
        return common::sentences(ruled_out_before(), conclusion);
    }
    conclusion
}

/// The cell's answer, once the game has it. Until then the words must not give it away.
fn known_answer(game: &Game, cell: Cell) -> Option<Digit> {
    let answer = game.puzzle().solution().get(cell);
    if game.state().board.get(cell) == answer { answer } else { None }
}

fn duration(stood: Stood) -> Text {
    if !stood.is_corrected {
        return still_stands();
    }
    if stood.is_brief() {
        return stood_briefly();
    }
    match (stood.seconds, stood.digits) {
        (Some(seconds), 0) => stood_for(clock(seconds)),
        (Some(seconds), digits) => stood_for_digits(clock(seconds), digits),
        (None, 0) => stood_no_digit(),
        (None, digits) => stood_digits(digits),
    }
}

/// `None` for a revealed digit, and for an older save's hint, of which only the move is known.
fn what_it_showed(taken: &TakenHint) -> Option<Text> {
    match &taken.leads_to {
        None => Some(hint_listed()),
        Some(Move::Erase(_) | Move::Mark(..)) => Some(hint_corrected()),
        Some(_) if taken.techniques.is_empty() => None,
        Some(_) => {
            Some(hint_showed(Arg::list(taken.techniques.iter().copied().map(techniques::name))))
        }
    }
}

fn length_of(
    shape: Shape,
    leapt: Leap,
    route: Option<&HintRoute>,
    open_route: Option<Text>,
) -> Option<Text> {
    if leapt.digits_before > 0 {
        return common::paragraph([Some(far_leap(leapt.digits_before)), open_route]);
    }
    Some(hard_leap(outline(route?), cell_name(shape, leapt.easiest)))
}
