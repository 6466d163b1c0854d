//! The sentences about pairs, sums and leftovers, which both forms of an explanation use.

use super::naming::{Naming, any_of, groups};
use crate::engine::logic::{Candidate, Claim, Pairing, StatedEquation, Term};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group, Relation, SumKind};
use crate::words::names::combination;
use crate::words::{Arg, Text, common};

/// More candidates than this are easier to see crossed out than to read.
const MOST_LISTED: usize = 6;
/// A pair's sentence lists a cell's candidates only if it has no more than this.
const MOST_HELD: usize = 4;

messages! {
    plus(first, second) { en: "{first} + {second}", fa: "{first} + {second}", ar: "{first} + {second}" }
    times(factor, cell) { en: "{factor} × {cell}", fa: "{factor} × {cell}", ar: "{factor} × {cell}" }
    equals(first, second) { en: "{first} = {second}", fa: "\u{2066}{first}\u{a0}=\u{a0}{second}\u{2069}", ar: "{first}\u{a0}=\u{a0}{second}" }
    cage_adds(sum, formula) { en: "The cage adds to {sum}: {formula}.", fa: "جمع قفس {sum} است: {formula}.", ar: "مجموع القفص {sum}: {formula}." }
    diagonal_adds(sum, formula) { en: "The diagonal adds to {sum}: {formula}.", fa: "جمع قطر {sum} است: {formula}.", ar: "مجموع القطر {sum}: {formula}." }
    arrow_adds(formula) { en: "The arrow adds to its circle: {formula}.", fa: "جمع پیکان برابر دایرهٔ آن است: {formula}.", ar: "مجموع السهم يساوي دائرته: {formula}." }
    groups_and_cages_add(places, whole, cages, sum) {
        en: "{places} {places:adds|add} to {whole}, and {cages} to {sum}.",
        fa: "جمع {places} برابر {whole} است و جمع {cages} برابر {sum}.",
        ar: "مجموع {places} هو {whole}، ومجموع {cages} {sum}.",
    }
    cages_inside(count) {
        en: "the {count:cage|# cages} inside",
        fa: "{count:قفسِ|# قفسِ} درون آن",
        ar: "{count:القفص|القفصين|الأقفاص|الأقفاص|الأقفاص} في الداخل",
    }
    cages_over(count) {
        en: "the {count:covering cage|# covering cages}",
        fa: "{count:قفسِ|# قفسِ} پوشانندهٔ آن",
        ar: "{count:القفص المغطّي|القفصين المغطّيين|الأقفاص المغطّية|الأقفاص المغطّية|الأقفاص المغطّية}",
    }
    cages_shaded(count) {
        en: "the {count:shaded cage|# shaded cages}",
        fa: "{count:قفسِ|# قفسِ} رنگی",
        ar: "{count:القفص المظلّل|القفصين المظلّلين|الأقفاص المظلّلة|الأقفاص المظلّلة|الأقفاص المظلّلة}",
    }
    cages_there(count) {
        en: "{count:one cage|# cages} there",
        fa: "{count} قفسِ آن‌جا",
        ar: "{count:قفص|قفصين|أقفاص|أقفاص|أقفاص} هناك",
    }
    gap_gives(gap, formula) { en: "The gap is {gap}, so {formula}.", fa: "فرقشان {gap} است، پس {formula}.", ar: "الفرق {gap}، إذن {formula}." }
    no_gap_gives(formula) { en: "So {formula}.", fa: "پس {formula}.", ar: "إذن {formula}." }
    can_be(sets) { en: "That can only be {sets}.", fa: "این فقط با {sets} ممکن است.", ar: "ولا يكون ذلك إلا {sets}." }
    no_way_with(entries) {
        en: "The candidates left cannot make that with {entries}.",
        fa: "با نامزدهای مانده، این جمع با {entries} درنمی‌آید.",
        ar: "والمرشّحات الباقية لا تعطي ذلك مع {entries}.",
    }
    crossed_out { en: "what is crossed out", fa: "نامزدهای خط‌خورده", ar: "المرشّحات المشطوبة" }
    without(missing, entries) {
        en: "Without {missing}, that rules out {entries}.",
        fa: "بدون {missing}، {entries} کنار می‌رود.",
        ar: "ومن دون {missing} يُستبعد {entries}.",
    }
    no_way {
        en: "The candidates that are left cannot make that. That is impossible.",
        fa: "با نامزدهای باقی‌مانده این جمع درنمی‌آید. این ناممکن است.",
        ar: "والمرشّحات الباقية لا تعطي ذلك، وهذا محال.",
    }
    every_way(digit, cells) {
        en: "Every way to make that has {digit} in {cells}.",
        fa: "در همهٔ راه‌های این جمع، {digit} در {cells} می‌آید.",
        ar: "في كل طريقة لذلك يأتي {digit} في {cells}.",
    }

    differ(cells, gap) { en: "{cells} have a white dot, so they differ by {gap}.", fa: "میان {cells} نقطهٔ سفید است، پس اختلافشان {gap} است.", ar: "بين {cells} نقطة بيضاء، فالفرق بينهما {gap}." }
    double(cells) { en: "{cells} have a black dot, so one is twice the other.", fa: "میان {cells} نقطهٔ سیاه است، پس یکی دو برابر دیگری است.", ar: "بين {cells} نقطة سوداء، فإحداهما ضعف الأخرى." }
    multiple(cells, factor) { en: "{cells} have a black dot, so one is {factor} times the other.", fa: "میان {cells} نقطهٔ سیاه است، پس یکی {factor} برابر دیگری است.", ar: "بين {cells} نقطة سوداء، فإحداهما تساوي الأخرى مضروبة في {factor}." }
    add_to(cells, sum) { en: "{cells} add to {sum}.", fa: "جمع {cells} برابر {sum} است.", ar: "مجموع {cells} هو {sum}." }
    not_consecutive(cells) { en: "{cells} have no dot, so they do not differ by 1.", fa: "میان {cells} نقطه‌ای نیست، پس اختلافشان 1 نیست.", ar: "لا نقطة بين {cells}، فالفرق بينهما ليس 1." }
    not_double(cells) { en: "{cells} have no dot, so neither is twice the other.", fa: "میان {cells} نقطه‌ای نیست، پس هیچ‌کدام دو برابر دیگری نیست.", ar: "لا نقطة بين {cells}، فليست إحداهما ضعف الأخرى." }
    not_marked(cells) { en: "{cells} have no letter, so they add to neither 5 nor 10.", fa: "میان {cells} حرفی نیست، پس جمعشان نه 5 است و نه 10.", ar: "لا حرف بين {cells}، فمجموعهما ليس 5 ولا 10." }
    far_apart(cells, gap) { en: "{cells} are neighbours on a whisper, so they differ by at least {gap}.", fa: "{cells} روی خط نجوا همسایه‌اند، پس دست‌کم {gap} تا اختلاف دارند.", ar: "{cells} متجاورتان على خط الهمس، فالفرق بينهما {gap} على الأقل." }
    close(cells, length) { en: "{cells} are on a renban of {length}, so they differ by less than that.", fa: "{cells} روی یک خط پیاپیِ {length} خانه‌ای‌اند، پس اختلافشان کمتر از آن است.", ar: "{cells} على خط تتابع طوله {length}، فالفرق بينهما أقل من ذلك." }
    equal(cells) { en: "{cells} mirror each other on a palindrome, so they are equal.", fa: "{cells} روی خط قرینه روبه‌روی هم‌اند، پس برابرند.", ar: "{cells} متقابلتان على خط التناظر، فهما متساويتان." }
    higher(high, low) { en: "{high} is higher than {low}.", fa: "{high} از {low} بزرگ‌تر است.", ar: "{high} أكبر من {low}." }
    higher_by(high, low, gap) { en: "{high} is at least {gap} higher than {low}, on their thermometer.", fa: "روی دماسنج، {high} دست‌کم {gap} تا از {low} بزرگ‌تر است.", ar: "على المحرار، {high} أكبر من {low} بمقدار {gap} على الأقل." }
    is_one_of(from, held, cell, gone) {
        en: "{from} is {held}, so {cell} cannot be {gone}.",
        fa: "در {from} رقم {held} می‌آید، پس در {cell} رقم {gone} نمی‌آید.",
        ar: "في {from} {held}، فلا يصلح {gone} في {cell}.",
    }
    whatever(from, cell, gone) {
        en: "No candidate of {from} goes with {gone} in {cell}.",
        fa: "هیچ نامزدی از {from} با {gone} در {cell} جور نیست.",
        ar: "لا مرشّح في {from} يناسب {gone} في {cell}.",
    }
    at_least(cell, digit) { en: "{cell} is at least {digit}", fa: "{cell} دست‌کم {digit} است", ar: "{cell} لا تقل عن {digit}" }
    at_most(cell, digit) { en: "{cell} is at most {digit}", fa: "{cell} حداکثر {digit} است", ar: "{cell} لا تزيد على {digit}" }
    rises(bound) { en: "{bound}, and digits rise from the bulb.", fa: "{bound} و رقم‌ها از حباب به بعد بزرگ می‌شوند.", ar: "{bound}، والأرقام تتزايد من المستودع." }
    falls(bound) { en: "{bound}, and digits fall towards the bulb.", fa: "{bound} و رقم‌ها به‌سوی حباب کوچک می‌شوند.", ar: "{bound}، والأرقام تتناقص نحو المستودع." }
    so_limits(limits) { en: "So {limits}.", fa: "پس {limits}.", ar: "إذن {limits}." }

    same_digits(lines, regions, inside, outside) {
        en: "{lines} and {regions:the shaded region|the # shaded regions} differ only in {inside} against {outside}, so their digits match.",
        fa: "فرق {lines} با {regions:ناحیهٔ|# ناحیهٔ} رنگی فقط {inside} در برابر {outside} است، پس این‌ها رقم‌های یکسان دارند.",
        ar: "الفرق بين {lines} و{regions:المنطقة المظلّلة|المنطقتين المظلّلتين|المناطق المظلّلة|المناطق المظلّلة|المناطق المظلّلة} هو {inside} مقابل {outside}، ففيها الأرقام نفسها.",
    }
    regions_of(lines, regions, inside, outside) {
        en: "{lines} and {regions} differ only in {inside} against {outside}, so their digits match.",
        fa: "فرق {lines} با {regions} فقط {inside} در برابر {outside} است، پس این‌ها رقم‌های یکسان دارند.",
        ar: "الفرق بين {lines} و{regions} هو {inside} مقابل {outside}، ففيها الأرقام نفسها.",
    }
    absent(digit, cells) { en: "There is no {digit} in {cells}.", fa: "در {cells} جایی برای {digit} نیست.", ar: "لا مكان للرقم {digit} في {cells}." }
    mirrors(cell, digit) {
        en: "{cell} is {digit}, and the other side has one place for it.",
        fa: "در {cell} رقم {digit} است و سوی دیگر فقط یک جا برایش دارد.",
        ar: "في {cell} الرقم {digit}، وليس له في الجانب الآخر إلا مكان واحد.",
    }
}

/// Says where an equation comes from, and then the equation.
pub fn equation(names: Naming, stated: &StatedEquation) -> Text {
    let [left, right] = &stated.sides;
    let formula = equals(sum_of_terms(names, left), sum_of_terms(names, right));
    match stated.kind {
        SumKind::Cage if !stated.groups.is_empty() => rule_of_45(names, stated, formula),
        SumKind::Cage => cage_adds(stated.total, formula),
        SumKind::Arrow => arrow_adds(formula),
        SumKind::LittleKiller => diagonal_adds(stated.total, formula),
    }
}

/// "A + B + 3", or 0 if there are no terms.
fn sum_of_terms(names: Naming, terms: &[Term]) -> Arg {
    let say = |term: &Term| match *term {
        Term::Cell(cell, 1) => names.one(cell),
        Term::Cell(cell, factor) => times(factor, names.one(cell)).into(),
        Term::Number(number) => number.into(),
    };
    terms.iter().map(say).reduce(|sum, next| plus(sum, next).into()).unwrap_or(Arg::Number(0))
}

/// Compares what some whole groups add up to with what their cages do.
fn rule_of_45(names: Naming, stated: &StatedEquation, formula: Text) -> Text {
    let cages = if !stated.has_outies {
        cages_inside(stated.sums)
    } else if !stated.has_innies {
        cages_over(stated.sums)
    } else if names.has_board() {
        cages_shaded(stated.sums)
    } else {
        cages_there(stated.sums)
    };
    let places = Arg::opening(groups(&stated.groups));
    let totals = groups_and_cages_add(places, stated.whole, cages, stated.total);
    let gap = stated.whole.abs_diff(stated.total);
    let [left, right] = &stated.sides;
    // If one cell equals the gap, the step's conclusion says so and the formula would repeat it.
    let one_cell_is_gap =
        matches!(left[..], [Term::Cell(_, 1)]) && right[..] == [Term::Number(gap)];
    if one_cell_is_gap {
        totals
    } else if gap == 0 {
        common::sentences(totals, no_gap_gives(formula))
    } else {
        common::sentences(totals, gap_gives(gap, formula))
    }
}

pub fn combinations(sets: &[DigitSet]) -> Text {
    can_be(any_of(sets.iter().copied().map(combination)))
}

fn listed(names: Naming, gone: &[Candidate]) -> Arg {
    if gone.len() > MOST_LISTED && names.has_board() {
        crossed_out().into()
    } else {
        names.candidates(gone)
    }
}

pub fn unused(names: Naming, gone: &[Candidate]) -> Text {
    if gone.is_empty() { no_way() } else { no_way_with(listed(names, gone)) }
}

pub fn unmatched(names: Naming, missing: &[Candidate], gone: &[Candidate]) -> Text {
    without(names.candidates(missing), listed(names, gone))
}

pub fn needs(names: Naming, claim: Claim) -> Text {
    every_way(claim.digit, names.any(claim.cells))
}

/// A sentence for each relation between the pair's cells.
pub fn related(names: Naming, pairing: &Pairing) -> Text {
    let say = |&relation: &Relation| relation_of(names, pairing.from, pairing.cell, relation);
    let sentences = pairing.relations.iter().map(say).reduce(common::sentences);
    common::as_text(Arg::list(sentences))
}

fn relation_of(names: Naming, first: Cell, second: Cell, relation: Relation) -> Text {
    let cells = names.subject(CellSet::of(first) | CellSet::of(second));
    let above = |high: Cell, low: Cell, steps: usize| {
        let high = names.subject(CellSet::of(high));
        if steps > 1 {
            higher_by(high, names.one(low), steps)
        } else {
            higher(high, names.one(low))
        }
    };
    match relation {
        Relation::Rises(steps) => above(second, first, steps),
        Relation::Falls(steps) => above(first, second, steps),
        Relation::Minimum { is_first: true } | Relation::Maximum { is_first: false } => {
            above(second, first, 1)
        }
        Relation::Minimum { is_first: false } | Relation::Maximum { is_first: true } => {
            above(first, second, 1)
        }
        Relation::Difference(difference) => differ(cells, difference),
        Relation::Ratio(2) => double(cells),
        Relation::Ratio(factor) => multiple(cells, factor),
        Relation::AddTo(sum) => add_to(cells, sum),
        Relation::NotConsecutive => not_consecutive(cells),
        Relation::NotDouble => not_double(cells),
        Relation::NotFiveOrTen => not_marked(cells),
        Relation::FarApart(gap) => far_apart(cells, gap),
        Relation::InRunOf(length) => close(cells, length),
        Relation::Equal => equal(cells),
    }
}

pub fn unpartnered(names: Naming, pairing: &Pairing) -> Text {
    let Pairing { from, held, cell, gone, .. } = *pairing;
    if held.len() <= MOST_HELD {
        is_one_of(names.subject(CellSet::of(from)), any_of(held), names.one(cell), any_of(gone))
    } else {
        whatever(names.one(from), names.one(cell), any_of(gone))
    }
}

pub fn bound(names: Naming, limit: Candidate, is_rising: bool) -> Text {
    let cell = names.subject(CellSet::of(limit.cell));
    if is_rising { rises(at_least(cell, limit.digit)) } else { falls(at_most(cell, limit.digit)) }
}

/// "So B is at least 2 and C is at least 3."
pub fn limits(names: Naming, limits: &[(Cell, Digit)], is_rising: bool) -> Text {
    let limit: fn(Arg, Digit) -> Text = if is_rising { at_least } else { at_most };
    so_limits(Arg::list(limits.iter().map(|&(cell, digit)| limit(names.one(cell), digit))))
}

pub fn leftovers(names: Naming, lines: &[Group], regions: &[Group], sides: [CellSet; 2]) -> Text {
    let lines = Arg::opening(groups(lines));
    let [inside, outside] = sides.map(|cells| names.all(cells));
    if names.has_board() {
        same_digits(lines, regions.len(), inside, outside)
    } else {
        regions_of(lines, groups(regions), inside, outside)
    }
}
