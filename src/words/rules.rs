//! The rules that a puzzle can add: their names, and what each asks.

use super::names::{cell_list, combination};
use super::{Arg, Text, common};
use crate::app::program::is_whole_app;
use crate::formats::about::About;
use crate::rules::{
    Cell, DigitSet, GroupKind, Rule, RuleKind, Shape, USUAL_DIFFERENCE, USUAL_FACTOR, Variant,
};

messages! {
    region { en: "region", fa: "ناحیه", ar: "المنطقة" }
    no_boxes { en: "no boxes", fa: "بدون بلوک", ar: "بلا مربعات" }
    diagonal { en: "diagonal", fa: "قطر", ar: "القطر" }
    extra_region { en: "extra region", fa: "ناحیهٔ اضافی", ar: "المنطقة الإضافية" }
    disjoint { en: "disjoint groups", fa: "گروه‌های جدا", ar: "المجموعات المنفصلة" }
    anti_knight { en: "anti-knight", fa: "حرکت اسب", ar: "نقلة الحصان" }
    anti_king { en: "anti-king", fa: "حرکت شاه", ar: "نقلة الملك" }
    cage { en: "cage", fa: "قفس", ar: "القفص" }
    little_killer { en: "little killer", fa: "جمع قطری", ar: "المجموع القطري" }
    arrow { en: "arrow", fa: "پیکان", ar: "السهم" }
    thermometer { en: "thermometer", fa: "دماسنج", ar: "المحرار" }
    difference { en: "white dot", fa: "نقطهٔ سفید", ar: "النقطة البيضاء" }
    ratio { en: "black dot", fa: "نقطهٔ سیاه", ar: "النقطة السوداء" }
    xv { en: "X or V", fa: "نشان X یا V", ar: "العلامة X أو V" }
    non_consecutive { en: "non-consecutive", fa: "ناپیاپی", ar: "عدم التتابع" }
    no_ratio { en: "no doubles", fa: "بدون دو برابر", ar: "عدم التضاعف" }
    no_xv { en: "no unmarked X or V", fa: "بدون X یا V پنهان", ar: "لا X ولا V بلا علامة" }
    whisper { en: "whisper line", fa: "خط نجوا", ar: "خط الهمس" }
    renban { en: "renban line", fa: "خط پیاپی", ar: "خط التتابع" }
    palindrome { en: "palindrome", fa: "خط قرینه", ar: "خط التناظر" }
    odd { en: "odd", fa: "فرد", ar: "فردي" }
    even { en: "even", fa: "زوج", ar: "زوجي" }
    minimum { en: "minimum", fa: "کمینه", ar: "الأصغر" }
    maximum { en: "maximum", fa: "بیشینه", ar: "الأكبر" }
    quadruple { en: "quadruple", fa: "دایرهٔ چهارخانه", ar: "الدائرة الرباعية" }
    candidates { en: "given candidates", fa: "نامزدهای داده‌شده", ar: "المرشّحات المعطاة" }

    region_rule {
        en: "No digit repeats in a region: the cells inside a heavy line.",
        fa: "هیچ رقمی در یک ناحیه، یعنی خانه‌های درون یک خط کلفت، تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في منطقة، وهي الخانات داخل خط سميك.",
    }
    no_boxes_rule {
        en: "This board has no boxes.",
        fa: "این جدول بلوک ندارد.",
        ar: "ليس في هذه اللوحة مربعات.",
    }
    diagonal_rule {
        en: "No digit repeats on a diagonal that is marked with a line.",
        fa: "هیچ رقمی روی قطری که با خط نشان شده تکرار نمی‌شود.",
        ar: "لا يتكرر رقم على قطر مرسوم بخط.",
    }
    extra_region_rule {
        en: "No digit repeats in a shaded region.",
        fa: "هیچ رقمی در یک ناحیهٔ سایه‌دار تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في منطقة مظلّلة.",
    }
    disjoint_rule {
        en: "A digit never takes the same place in two boxes or regions.",
        fa: "هیچ رقمی در دو بلوک یا ناحیه در یک جایگاه نمی‌نشیند.",
        ar: "لا يأخذ رقمٌ الموضع نفسه في مربعين أو منطقتين.",
    }
    anti_knight_rule {
        en: "Cells a chess knight’s move apart hold different digits.",
        fa: "خانه‌هایی که یک حرکت اسب شطرنج فاصله دارند رقم‌های متفاوت می‌گیرند.",
        ar: "الخانتان اللتان بينهما نقلة حصان الشطرنج تحملان رقمين مختلفين.",
    }
    anti_king_rule {
        en: "Cells that touch at a corner hold different digits.",
        fa: "خانه‌های گوشه‌به‌گوشه رقم‌های متفاوت می‌گیرند.",
        ar: "الخانتان المتلامستان بالزاوية تحملان رقمين مختلفين.",
    }
    cage_rule {
        en: "The digits in a dashed cage add to its small number. Digits do not repeat in a cage.",
        fa: "جمع رقم‌های هر قفسِ خط‌چین برابر عدد کوچک آن است. رقم‌ها در یک قفس تکرار نمی‌شوند.",
        ar: "مجموع أرقام القفص المتقطّع يساوي عدده الصغير. ولا تتكرر الأرقام في القفص.",
    }
    little_killer_rule {
        en: "A number outside the grid is the sum of the diagonal that its arrow points along. Digits may repeat there.",
        fa: "عدد بیرون جدول جمع قطری است که پیکانش نشان می‌دهد. رقم‌ها آن‌جا می‌توانند تکرار شوند.",
        ar: "العدد خارج اللوحة مجموع القطر الذي يشير إليه سهمه. ويجوز أن تتكرر الأرقام هناك.",
    }
    arrow_rule {
        en: "The digits along an arrow add to the number in its circle. They may repeat, if the other rules allow.",
        fa: "جمع رقم‌های روی پیکان برابر عدد دایرهٔ آن است. اگر قانون‌های دیگر بگذارند، می‌توانند تکرار شوند.",
        ar: "مجموع الأرقام على السهم يساوي العدد في دائرته. ويجوز تكرارها إن سمحت القواعد الأخرى.",
    }
    thermometer_rule {
        en: "Digits rise along a thermometer, from its bulb to its tip.",
        fa: "رقم‌ها روی دماسنج از حباب تا نوک آن بزرگ می‌شوند.",
        ar: "تتزايد الأرقام على المحرار من مستودعه إلى طرفه.",
    }
    difference_rule {
        en: "Digits with a white dot between them differ by 1.",
        fa: "اختلاف دو رقمی که میانشان نقطهٔ سفید است 1 است.",
        ar: "الفرق بين رقمين بينهما نقطة بيضاء هو 1.",
    }
    ratio_rule {
        en: "Of digits with a black dot between them, one is twice the other.",
        fa: "از دو رقمی که میانشان نقطهٔ سیاه است، یکی دو برابر دیگری است.",
        ar: "الرقمان اللذان بينهما نقطة سوداء أحدهما ضعف الآخر.",
    }
    numbered_difference_rule {
        en: "A number on a white dot is the difference of its two digits.",
        fa: "عددِ روی نقطهٔ سفید اختلاف دو رقم کنار آن است.",
        ar: "العدد على النقطة البيضاء هو الفرق بين رقميها.",
    }
    numbered_ratio_rule {
        en: "A number on a black dot is one of its digits divided by the other.",
        fa: "عددِ روی نقطهٔ سیاه حاصل تقسیم یکی از دو رقم کنار آن بر دیگری است.",
        ar: "العدد على النقطة السوداء هو ناتج قسمة أحد رقميها على الآخر.",
    }
    xv_rule {
        en: "Digits with an X between them add to 10, and with a V to 5.",
        fa: "جمع دو رقمی که میانشان X است 10 است، و با V برابر 5.",
        ar: "مجموع رقمين بينهما X هو 10، وبينهما V هو 5.",
    }
    non_consecutive_rule {
        en: "Neighbours with no dot between them do not differ by 1.",
        fa: "اختلاف دو همسایه که میانشان نقطه‌ای نیست 1 نیست.",
        ar: "الفرق بين متجاورين لا نقطة بينهما ليس 1.",
    }
    no_ratio_rule {
        en: "Of neighbours with no dot between them, neither is twice the other.",
        fa: "از دو همسایه که میانشان نقطه‌ای نیست، هیچ‌کدام دو برابر دیگری نیست.",
        ar: "المتجاوران اللذان لا نقطة بينهما ليس أحدهما ضعف الآخر.",
    }
    no_xv_rule {
        en: "Neighbours with no X or V between them add to neither 10 nor 5.",
        fa: "جمع دو همسایه که میانشان X یا V نیست نه 10 است و نه 5.",
        ar: "مجموع متجاورين ليس بينهما X أو V ليس 10 ولا 5.",
    }
    renban_rule {
        en: "A double purple line holds consecutive digits, in any order.",
        fa: "خط دوتاییِ بنفش رقم‌های پیاپی دارد، به هر ترتیبی.",
        ar: "على الخط البنفسجي المزدوج أرقام متتابعة بأي ترتيب.",
    }
    palindrome_rule {
        en: "A dotted grey line reads the same from either end.",
        fa: "خط نقطه‌چینِ خاکستری از هر دو سر یکسان خوانده می‌شود.",
        ar: "الخط الرمادي المنقّط يُقرأ من طرفيه قراءة واحدة.",
    }
    odd_rule {
        en: "A cell with a grey disc is odd.",
        fa: "خانه‌ای که دایرهٔ خاکستری دارد فرد است.",
        ar: "الخانة ذات القرص الرمادي فردية.",
    }
    even_rule {
        en: "A cell with a grey square is even.",
        fa: "خانه‌ای که مربع خاکستری دارد زوج است.",
        ar: "الخانة ذات المربع الرمادي زوجية.",
    }
    minimum_rule {
        en: "A cell whose chevrons point in is lower than each neighbour on those sides.",
        fa: "خانه‌ای که نشانه‌هایش رو به درون است از همسایه‌های آن سوها کوچک‌تر است.",
        ar: "الخانة التي تتجه أسهمها إلى الداخل أصغر من جاراتها في تلك الجهات.",
    }
    maximum_rule {
        en: "A cell whose chevrons point out is higher than each neighbour on those sides.",
        fa: "خانه‌ای که نشانه‌هایش رو به بیرون است از همسایه‌های آن سوها بزرگ‌تر است.",
        ar: "الخانة التي تتجه أسهمها إلى الخارج أكبر من جاراتها في تلك الجهات.",
    }
    quadruple_rule {
        en: "Each digit in a circle appears among the four cells around it.",
        fa: "هر رقمِ درون یک دایره در یکی از چهار خانهٔ دور آن می‌آید.",
        ar: "كل رقم في دائرة يظهر في الخانات الأربع حولها.",
    }
    candidates_rule {
        en: "A cell with small digits printed at its top holds one of them.",
        fa: "خانه‌ای که بالایش رقم‌های کوچک چاپ شده یکی از همان‌ها را می‌گیرد.",
        ar: "الخانة المطبوع في أعلاها أرقام صغيرة تحمل واحدًا منها.",
    }
    whisper_rule(gap) {
        en: "Neighbours on a green line differ by at least {gap}.",
        fa: "همسایه‌های روی خط سبز دست‌کم {gap} تا اختلاف دارند.",
        ar: "الفرق بين المتجاورين على الخط الأخضر {gap} على الأقل.",
    }
    any_whisper_rule {
        en: "Neighbours on a green line lie far apart.",
        fa: "همسایه‌های روی خط سبز اختلاف زیادی دارند.",
        ar: "المتجاوران على الخط الأخضر متباعدان في القيمة.",
    }
    boxes_rule(size) {
        en: "No digit repeats in a box of {size:# cell|# cells}.",
        fa: "هیچ رقمی در یک بلوک {size} خانه‌ای تکرار نمی‌شود.",
        ar: "لا يتكرر رقم في مربع من {size} خانات.",
    }
    breaks(rule, meaning) { en: "That breaks the rule “{rule}”. {meaning}", fa: "این با قانون «{rule}» نمی‌خواند. {meaning}", ar: "هذا يخالف قاعدة «{rule}». {meaning}" }
    by(author) { en: "by {author}", fa: "از {author}", ar: "من إعداد {author}" }
    start_of(rule) { en: "start of a {rule}", fa: "آغاز {rule}", ar: "بداية {rule}" }
    with_cells(rule, cells) { en: "{rule}, with {cells}", fa: "{rule}، با {cells}", ar: "{rule}، مع {cells}" }
    cage_allows(sum, sets) { en: "Cage of {sum}: {sets}", fa: "قفسِ {sum}: {sets}", ar: "قفص المجموع {sum}: {sets}" }
    nothing_fits { en: "no combination fits", fa: "هیچ ترکیبی جور نیست", ar: "لا توفيقة تناسبه" }
}

pub fn name(rule: RuleKind) -> Text {
    match rule {
        RuleKind::Region => region(),
        RuleKind::NoBoxes => no_boxes(),
        RuleKind::FallingDiagonal | RuleKind::RisingDiagonal => diagonal(),
        RuleKind::ExtraRegion => extra_region(),
        RuleKind::Disjoint => disjoint(),
        RuleKind::AntiKnight => anti_knight(),
        RuleKind::AntiKing => anti_king(),
        RuleKind::Cage => cage(),
        RuleKind::LittleKiller => little_killer(),
        RuleKind::Arrow => arrow(),
        RuleKind::Thermometer => thermometer(),
        RuleKind::Difference => difference(),
        RuleKind::Ratio => ratio(),
        RuleKind::Xv => xv(),
        RuleKind::NonConsecutive => non_consecutive(),
        RuleKind::NoRatio => no_ratio(),
        RuleKind::NoXv => no_xv(),
        RuleKind::Whisper => whisper(),
        RuleKind::Renban => renban(),
        RuleKind::Palindrome => palindrome(),
        RuleKind::Odd => odd(),
        RuleKind::Even => even(),
        RuleKind::Minimum => minimum(),
        RuleKind::Maximum => maximum(),
        RuleKind::Quadruple => quadruple(),
        RuleKind::Candidates => candidates(),
    }
}

pub fn meaning(rule: RuleKind) -> Text {
    match rule {
        RuleKind::Region => region_rule(),
        RuleKind::NoBoxes => no_boxes_rule(),
        RuleKind::FallingDiagonal | RuleKind::RisingDiagonal => diagonal_rule(),
        RuleKind::ExtraRegion => extra_region_rule(),
        RuleKind::Disjoint => disjoint_rule(),
        RuleKind::AntiKnight => anti_knight_rule(),
        RuleKind::AntiKing => anti_king_rule(),
        RuleKind::Cage => cage_rule(),
        RuleKind::LittleKiller => little_killer_rule(),
        RuleKind::Arrow => arrow_rule(),
        RuleKind::Thermometer => thermometer_rule(),
        RuleKind::Difference => difference_rule(),
        RuleKind::Ratio => ratio_rule(),
        RuleKind::Xv => xv_rule(),
        RuleKind::NonConsecutive => non_consecutive_rule(),
        RuleKind::NoRatio => no_ratio_rule(),
        RuleKind::NoXv => no_xv_rule(),
        RuleKind::Whisper => any_whisper_rule(),
        RuleKind::Renban => renban_rule(),
        RuleKind::Palindrome => palindrome_rule(),
        RuleKind::Odd => odd_rule(),
        RuleKind::Even => even_rule(),
        RuleKind::Minimum => minimum_rule(),
        RuleKind::Maximum => maximum_rule(),
        RuleKind::Quadruple => quadruple_rule(),
        RuleKind::Candidates => candidates_rule(),
    }
}

pub fn broken(rule: RuleKind) -> Text {
    breaks(name(rule), meaning(rule))
}

/// The layout's own rules, as far as the variant keeps them.
pub fn usual(variant: &Variant) -> Vec<Text> {
    let digit_count = variant.shape().digits().len();
    let mut lines = vec![common::rule_digits(digit_count)];
    if variant.shape() == Shape::Honeycomb {
        lines.push(common::rule_lines());
        lines.push(common::rule_rings());
    } else {
        lines.push(common::rule_rows_and_columns());
        if has_boxes(variant) {
            lines.push(boxes_rule(digit_count));
        }
    }
    lines
}

pub(super) fn has_boxes(variant: &Variant) -> bool {
    variant.tables().groups().iter().any(|group| group.kind == GroupKind::Box)
}

/// What a rule asks. A whisper names its gap, and a dot with an unusual number has its own sentence.
pub fn said(rule: &Rule) -> Text {
    if let Rule::Whisper { gap, .. } = rule {
        whisper_rule(*gap)
    } else if matches!(rule, Rule::Difference { difference, .. } if *difference != USUAL_DIFFERENCE)
    {
        numbered_difference_rule()
    } else if matches!(rule, Rule::Ratio { factor, .. } if *factor != USUAL_FACTOR) {
        numbered_ratio_rule()
    } else {
        meaning(rule.kind())
    }
}

/// A sentence for each kind of rule that the variant adds.
pub fn added(variant: &Variant) -> Vec<Text> {
    let mut lines = Vec::new();
    for rule in variant.rules() {
        let line = said(rule);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// What a player must know before the first move: the added rules, or else the usual ones in a sentence.
pub fn in_short(variant: &Variant) -> Text {
    let sentences = if is_whole_app() { added(variant) } else { Vec::new() };
    match sentences.into_iter().reduce(common::sentences) {
        Some(added_rules) => added_rules,
        None if variant.shape() == Shape::Honeycomb => common::rule_of_honeycomb(),
        None => common::rule_of_classic(),
    }
}

/// The setter's title and name, if there is either.
pub fn credit(about: &About) -> Option<Text> {
    let mut parts = Vec::new();
    if !about.title.is_empty() {
        parts.push(common::as_text(Arg::Foreign(about.title.clone())));
    }
    if !about.author.is_empty() {
        parts.push(by(Arg::Foreign(about.author.clone())));
    }
    parts.into_iter().reduce(common::sentences)
}

/// For a screen reader: each rule that is drawn in the cell, with its numbers and its other cells.
pub fn touching(variant: &Variant, cell: Cell) -> impl Iterator<Item = Text> {
    let shape = variant.shape();
    let rules = variant.rules().iter().filter(move |rule| rule.reach(shape).contains(cell));
    rules.map(move |rule| as_seen_from(cell, rule, shape))
}

fn as_seen_from(cell: Cell, rule: &Rule, shape: Shape) -> Text {
    let mut text = name(rule.kind());
    let mut numbers = Vec::new();
    match rule {
        Rule::FallingDiagonal | Rule::RisingDiagonal => return text,
        Rule::Thermometer { line: cells } | Rule::Arrow { bulb: cells, .. } => {
            if cells.first() == Some(&cell.number()) {
                text = start_of(text);
            }
        }
        Rule::Cage { sum, .. } => numbers.extend(*sum),
        Rule::LittleKiller { sum: number, .. }
        | Rule::Difference { difference: number, .. }
        | Rule::Ratio { factor: number, .. }
        | Rule::Xv { sum: number, .. }
        | Rule::Whisper { gap: number, .. } => numbers.push(*number),
        Rule::Quadruple { digits, .. } | Rule::Candidates { digits, .. } => numbers.extend(digits),
        Rule::Region { .. }
        | Rule::NoBoxes
        | Rule::ExtraRegion { .. }
        | Rule::Disjoint
        | Rule::AntiKnight
        | Rule::AntiKing
        | Rule::NonConsecutive
        | Rule::NoRatio
        | Rule::NoXv
        | Rule::Renban { .. }
        | Rule::Palindrome { .. }
        | Rule::Odd { .. }
        | Rule::Even { .. }
        | Rule::Minimum { .. }
        | Rule::Maximum { .. } => {}
    }
    for number in numbers {
        text = common::sentences(text, number);
    }
    let others = rule.reach(shape).without(cell);
    if others.is_empty() { text } else { with_cells(text, cell_list(shape, others)) }
}

pub fn combinations(sum: usize, sets: &[DigitSet]) -> Text {
    let listed =
        sets.iter().map(|&digits| common::as_text(combination(digits))).reduce(common::clauses);
    cage_allows(sum, listed.unwrap_or_else(nothing_fits))
}
