//! Training, the advice on what to learn next, and the record of techniques.

use super::{Text, common, kinds, learn};
use crate::app::learn::{AnswerKind, Drill, Help, Miss};
use crate::app::training::{Reason, Standing};

messages! {
    title { en: "Training", fa: "تمرین ترکیبی", ar: "التدريب" }
    about {
        en: "A short round of mixed positions. They do not name their technique.",
        fa: "یک دور کوتاه از وضعیت‌های گوناگون که نام روششان گفته نمی‌شود.",
        ar: "جولة قصيرة من أوضاع منوّعة لا يُذكر أسلوبها.",
    }
    waiting(count) {
        en: "A short round, with {count:# position|# positions} that you missed.",
        fa: "یک دور کوتاه، با {count} وضعیت که در آن گیر کرده بودید.",
        ar: "جولة قصيرة فيها {count:وضع واحد|وضعان|# أوضاع|# وضعًا|# وضع} مما فاتك.",
    }
    seen_before { en: "This one held you up before.", fa: "پیش‌تر در این وضعیت گیر کرده بودید.", ar: "استوقفك هذا الوضع من قبل." }
    place_any {
        en: "Find a digit that must go in. Choose its cell, then press it.",
        fa: "رقمی پیدا کنید که جایش قطعی است. خانه‌اش را انتخاب کنید و رقم را بزنید.",
        ar: "ابحث عن رقم تعيّن مكانه، واختر خانته ثم اضغطه.",
    }
    rule_out_any {
        en: "Find a candidate that can be ruled out. Choose its cell, then press it.",
        fa: "نامزدی پیدا کنید که رد می‌شود. خانه‌اش را انتخاب کنید و رقم را بزنید.",
        ar: "ابحث عن مرشّح يمكن استبعاده، واختر خانته ثم اضغطه.",
    }
    rule_out { en: "Rule out", fa: "رد کردن", ar: "استبعاد" }
    out_of_reach {
        en: "That is true, but it takes much more work to show. Look for something nearer.",
        fa: "این با پاسخ می‌خواند، ولی اثباتش کار بسیار بیشتری می‌خواهد. دنبال چیزی نزدیک‌تر بگردید.",
        ar: "هذا يوافق الحل، لكن إثباته يحتاج إلى عمل أكثر بكثير. ابحث عن شيء أقرب.",
    }
    after_eliminations {
        en: "It follows once other candidates are ruled out.",
        fa: "پس از ردِ نامزدهای دیگر به دست می‌آید.",
        ar: "يتبيّن ذلك بعد استبعاد مرشّحات أخرى.",
    }
    comes_back { en: "It returns tomorrow.", fa: "فردا دوباره می‌آید.", ar: "يعود غدًا." }
    skip { en: "Skip", fa: "بگذر", ar: "تخطَّ" }
    next { en: "Next", fa: "بعدی", ar: "التالي" }
    score(found, total) {
        en: "You found {found} of {total} by yourself.",
        fa: "از {total} وضعیت، {found} تا را خودتان یافتید.",
        ar: "وجدت بنفسك {found} من {total}.",
    }
    another_round { en: "Another round", fa: "یک دور دیگر", ar: "جولة أخرى" }

    why_hinted { en: "You needed a hint for it lately.", fa: "به‌تازگی برایش راهنمایی گرفتید.", ar: "احتجت إلى تلميح له مؤخرًا." }
    why_missed { en: "You missed it lately.", fa: "به‌تازگی از چشمتان دور ماند.", ar: "فاتك مؤخرًا." }
    why_newcomer { en: "Start with the rules. It takes two minutes.", fa: "از قانون‌ها آغاز کنید. دو دقیقه طول می‌کشد.", ar: "ابدأ بالقواعد، ويستغرق ذلك دقيقتين." }
    why_new_kind {
        en: "You have begun your first game of this kind.",
        fa: "نخستین بازی‌تان از این گونه را آغاز کرده‌اید.",
        ar: "بدأت لعبتك الأولى من هذا النوع.",
    }
    why_next {
        en: "the easiest technique that you have not shown yet.",
        fa: "آسان‌ترین روشی که هنوز به کار نبرده‌اید.",
        ar: "أسهل أسلوب لم تُظهره بعد.",
    }
    why_further {
        en: "You know all that your usual puzzles need. This is for other ones.",
        fa: "هر چه جدول‌های همیشگی‌تان لازم دارند می‌دانید. این برای جدول‌های دیگر است.",
        ar: "تعرف كل ما تحتاج إليه ألغازك المعتادة، وهذا لغيرها.",
    }

    techniques { en: "Techniques", fa: "روش‌ها", ar: "الأساليب" }
    no_record {
        en: "Finish a game or a drill, and this shows which techniques you find and which you miss.",
        fa: "یک بازی یا تمرین را تمام کنید تا اینجا ببینید کدام روش‌ها را می‌یابید و کدام را نه.",
        ar: "أنهِ لعبة أو تمرينًا لترى هنا أي الأساليب تجد وأيها يفوتك.",
    }
    weak { en: "To work on", fa: "نیازمند تمرین", ar: "يحتاج إلى تدريب" }
    improved { en: "Improved", fa: "بهتر شده", ar: "تحسّن" }
    found_lately(found, total) { en: "lately found {found} of {total}", fa: "به‌تازگی {found} از {total} یافته", ar: "وجدت مؤخرًا {found} من {total}" }
    found_before(found, total) { en: "before that {found} of {total}", fa: "پیش از آن {found} از {total}", ar: "وقبل ذلك {found} من {total}" }
    technique { en: "Technique", fa: "روش", ar: "الأسلوب" }
    found { en: "Found", fa: "یافته", ar: "وجدته" }
    missed { en: "Missed", fa: "نیافته", ar: "فاتك" }
    hinted { en: "Hinted", fa: "با راهنمایی", ar: "بتلميح" }
}

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Hinted => why_hinted(),
        Reason::Missed => why_missed(),
        Reason::Newcomer => why_newcomer(),
        Reason::NewKind => why_new_kind(),
        Reason::NextFor(kind) => common::labelled(kinds::name(kind), why_next()),
        Reason::Further => why_further(),
    }
}

/// How often a technique was found lately, and before that.
pub fn trend(standing: &Standing) -> Text {
    let Standing { lately, before, .. } = standing;
    let now = found_lately(usize::from(lately.found), lately.uses());
    if before.uses() == 0 {
        return now;
    }
    common::clauses(now, found_before(usize::from(before.found), before.uses()))
}

/// What a position of training says beside any explanation. It never names the technique.
pub fn status(drill: &Drill, asked: AnswerKind, is_repeat: bool) -> Option<Text> {
    if drill.is_solved() {
        let mut text = learn::right();
        if drill.explanation.as_ref().is_some_and(|shown| shown.grid != *drill.grid()) {
            text = common::sentences(text, after_eliminations());
        }
        if !drill.was_found() {
            text = common::sentences(text, comes_back());
        }
        return Some(text);
    }
    if drill.miss() == Some(Miss::AnotherWay) {
        return Some(out_of_reach());
    }
    if drill.miss().is_some() || drill.help() != Help::None {
        return learn::drill_status(drill);
    }
    let task = match asked {
        AnswerKind::Place => place_any(),
        AnswerKind::RuleOut => rule_out_any(),
    };
    Some(if is_repeat { common::sentences(seen_before(), task) } else { task })
}
