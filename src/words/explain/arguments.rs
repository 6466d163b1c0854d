//! The sentences of the setters' arguments.

use super::naming::{Naming, any_of};
use super::{equations, rules};
use crate::engine::logic::arguments::{Count, Ending, Half, Link, Share};
use crate::engine::logic::{Candidate, Point, ShareRule};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group};
use crate::words::names::{combination, digit_in};
use crate::words::{Arg, Text, common};

/// More sets of digits than this do not fit a sentence.
const MOST_SETS: usize = 8;

messages! {
    circle_lists(digit) {
        en: "The circle lists {digit} twice.",
        fa: "رقم {digit} در دایره دو بار آمده است.",
        ar: "يرد {digit} في الدائرة مرتين.",
    }
    copies_fit(ways) {
        en: "Equal digits cannot see each other, so they fit only in {ways}.",
        fa: "رقم‌های برابر نباید هم را ببینند، پس فقط در {ways} جا می‌شوند.",
        ar: "والأرقام المتساوية لا يرى بعضها بعضًا، فلا تصلح إلا في {ways}.",
    }
    last_copy_fits(cells) {
        en: "One is still missing, and fits only in {cells}.",
        fa: "یکی هنوز کم است و فقط در {cells} جا می‌شود.",
        ar: "وما زال واحد ناقصًا، ولا يصلح إلا في {cells}.",
    }
    or_in(first, second) { en: "{first}, or in {second}", fa: "{first}، یا در {second}", ar: "{first}، أو في {second}" }
    every_way {
        en: "A candidate that clashes with every one of these ways can go.",
        fa: "نامزدی که با هیچ‌یک از این راه‌ها نخواند رد می‌شود.",
        ar: "ويُستبعد كل مرشّح يتعارض مع هذه الطرق كلها.",
    }
    circle_lacks(digits, cells) {
        en: "The circle still needs {digits}, and has only {cells} for them.",
        fa: "دایره هنوز {digits} را لازم دارد و برایشان فقط {cells} مانده است.",
        ar: "ما زالت الدائرة تحتاج إلى {digits}، وليس لها إلا {cells}.",
    }

    run(first, last) { en: "{first} to {last}", fa: "{first} تا {last}", ar: "من {first} إلى {last}" }
    renban_runs(runs) {
        en: "The renban’s candidates allow only the digits {runs}.",
        fa: "نامزدهای خط پیاپی فقط رقم‌های {runs} را راه می‌دهند.",
        ar: "لا تسمح مرشّحات خط التتابع إلا بالأرقام {runs}.",
    }
    in_every_run(digit, cells) {
        en: "That always includes {digit}, in {cells}.",
        fa: "پس {digit} حتماً در {cells} می‌آید.",
        ar: "وفيها دائمًا {digit}، في {cells}.",
    }

    would_leave(entry, cells, digits) {
        en: "With {entry}, the rules would leave {cells} only {digits}.",
        fa: "با {entry}، قانون‌ها برای {cells} فقط {digits} را می‌گذارند.",
        ar: "مع {entry} لا تترك القواعد لـ{cells} إلا {digits}.",
    }
    would_leave_too(digit, digits) { en: "With {digit}, only {digits}.", fa: "با {digit} فقط {digits} را.", ar: "ومع {digit} لا يبقى إلا {digits}." }
    need_different(count) {
        en: "But they see each other, so they need {count:# digit|# different digits}.",
        fa: "اما آن‌ها هم را می‌بینند و {count} رقم متفاوت لازم دارند.",
        ar: "لكنها يرى بعضها بعضًا، فيلزمها {count:رقم|رقمان مختلفان|# أرقام مختلفة|# رقمًا مختلفًا|# رقم مختلف}.",
    }
    no_place_left(entry, digits) {
        en: "With {entry}, the rules would leave no place there for {digits}.",
        fa: "با {entry}، قانون‌ها آن‌جا جایی برای {digits} نمی‌گذارند.",
        ar: "مع {entry} لا تترك القواعد هناك مكانًا لـ{digits}.",
    }
    one_place_left(entry, digits, cell) {
        en: "With {entry}, the rules would leave only {cell} for both {digits}.",
        fa: "با {entry}، قانون‌ها برای هر دو رقم {digits} فقط {cell} را می‌گذارند.",
        ar: "مع {entry} لا تترك القواعد للرقمين {digits} إلا {cell}.",
    }

    low { en: "low", fa: "کوچک", ar: "صغيرة" }
    high { en: "high", fa: "بزرگ", ar: "كبيرة" }
    odd { en: "odd", fa: "فرد", ar: "فردية" }
    even { en: "even", fa: "زوج", ar: "زوجية" }
    half_left(half, group, digits) {
        en: "The {half} {digits:digit|digits} left for {group} {digits:is|are} {digits}.",
        fa: "رقم‌های {half} که برای {group} مانده: {digits}.",
        ar: "ما بقي في {group} من أرقام {half}: {digits}.",
    }
    count_in(group, digits) {
        en: "{group} can have {digits} only once.",
        fa: "در {group}، {digits} فقط یک بار می‌آید.",
        ar: "لا يأتي {digits} في {group} إلا مرة واحدة.",
    }
    take_one(shares) { en: "{shares} {shares:takes|each take} one", fa: "{shares:#|هر یک از #} یکی را می‌گیرد", ar: "{shares:#|كل من #|كل من #|كل من #|كل من #} تأخذ واحدًا" }
    take_several(share, amount) { en: "{share} takes {amount}", fa: "{share} {amount} تا را می‌گیرد", ar: "{share} تأخذ {amount}" }
    of_those(clauses) { en: "Of those, {clauses}.", fa: "از آن‌ها {clauses}.", ar: "ومن ذلك {clauses}." }
    room_for(share, amount) {
        en: "So {share} cannot take more than {amount:one|#} of them.",
        fa: "پس {share} بیش از {amount} تا از آن‌ها را نمی‌گیرد.",
        ar: "فلا تأخذ {share} منها أكثر من {amount}.",
    }
    on_renban(cells) { en: "{cells} are on a renban.", fa: "{cells} روی یک خط پیاپی‌اند.", ar: "{cells} على خط تتابع." }
    can_only_hold(share, sets, amount, digits) {
        en: "{share} can hold only {sets}: always {amount:one|#} or more of {digits}.",
        fa: "{share} فقط {sets} می‌شود: همیشه دست‌کم {amount} تا از {digits}.",
        ar: "لا تكون {share} إلا {sets}: وفيها دائمًا {amount} على الأقل من {digits}.",
    }
    other_digits_fall_short(share, amount, digits) {
        en: "Other digits cannot fill {share} without {amount:one|#} of {digits}.",
        fa: "رقم‌های دیگر بدون {amount} تا از {digits}، {share} را پر نمی‌کنند.",
        ar: "لا تملأ الأرقام الأخرى {share} من دون {amount} من {digits}.",
    }
    cannot_hold(share, sets, digits) {
        en: "{share} cannot hold {sets}: too many of {digits}.",
        fa: "{share} نمی‌تواند {sets} باشد: زیادی از {digits} می‌گیرد.",
        ar: "لا تكون {share} {sets}: ففي ذلك أكثر مما يجوز من {digits}.",
    }
    one_of_each(half, opposite) {
        en: "So one is {half} and the other {opposite}.",
        fa: "پس یکی {half} است و دیگری {opposite}.",
        ar: "فإحداهما {half} والأخرى {opposite}.",
    }
    take_turns(half, opposite) {
        en: "Cells along the line are {half} and {opposite} in turn.",
        fa: "خانه‌های روی خط یکی‌درمیان {half} یا {opposite} هستند.",
        ar: "خانات الخط {half} و{opposite} بالتناوب.",
    }
    these_cells_take_turns(cells, half, opposite) {
        en: "Along their line, {cells} are {half} and {opposite} in turn.",
        fa: "{cells} در طول خطشان یکی‌درمیان {half} و {opposite} هستند.",
        ar: "{cells} على امتداد خطها {half} و{opposite} بالتناوب.",
    }
    too_many(side, half, group, digits, shares) {
        en: "If {side} were {half}, {group} would have only {digits} for {shares}.",
        fa: "اگر {side} {half} باشد، در {group} برای {shares} فقط {digits} می‌ماند.",
        ar: "لو كانت {side} {half} لما بقي في {group} لـ{shares} إلا {digits}.",
    }
    so_sides(side, half, others, opposite) {
        en: "So {side} {side:is|are} {half}, and {others} {opposite}.",
        fa: "پس {side} {half} است و {others} {opposite}.",
        ar: "إذن {side} {half}، و{others} {opposite}.",
    }

    whatever_it_is(start, clauses) {
        en: "Whatever {start} is, that digit is {clauses}.",
        fa: "{start} هر چه باشد، آن رقم {clauses}.",
        ar: "أيًا كان رقم {start} فهو {clauses}.",
    }
    if_it_were(start, digit, clauses) {
        en: "If {start} were {digit}, then {digit} would be {clauses}.",
        fa: "اگر {start} {digit} باشد، {digit} {clauses}.",
        ar: "لو كان في {start} الرقم {digit} لكان {clauses}.",
    }
    also_in(cells) { en: "in {cells} too", fa: "در {cells} هم هست", ar: "في {cells} أيضًا" }
    somewhere_in(cells) { en: "in {cells}", fa: "در {cells} هست", ar: "في {cells}" }
    not_in(cells) { en: "not in {cells}", fa: "در {cells} نیست", ar: "غائب عن {cells}" }
    digit_of(cell) { en: "the digit of {cell}", fa: "رقمِ {cell}", ar: "رقم {cell}" }
    with_start(entry, sentence) { en: "With {entry}, {sentence}", fa: "با {entry}، {sentence}", ar: "مع {entry}، {sentence}" }
    lies_in(group, digit, cells) {
        en: "{group} has room for {digit} only in {cells}.",
        fa: "در {group} برای {digit} فقط در {cells} جا هست.",
        ar: "لا مكان في {group} لـ{digit} إلا في {cells}.",
    }
    mirror_has(twin, digit, cell) {
        en: "{twin} holds {digit}, so its palindrome twin {cell} does too.",
        fa: "{twin} {digit} را دارد، پس قرینه‌اش {cell} هم دارد.",
        ar: "في {twin} {digit}، فهو في نظيرتها {cell} أيضًا.",
    }
    mirror_lacks(twin, digit, cell) {
        en: "{twin} cannot hold {digit}, so its palindrome twin {cell} cannot either.",
        fa: "{twin} {digit} را ندارد، پس قرینه‌اش {cell} هم ندارد.",
        ar: "لا يصلح {digit} في {twin}، فلا يصلح في نظيرتها {cell}.",
    }
    but_lacks(cells, digits) {
        en: "But {cells} cannot be {digits}.",
        fa: "اما در {cells} رقم {digits} نمی‌آید.",
        ar: "لكن {digits} لا يصلح في {cells}.",
    }
    blocks_group(digits, start, group) {
        en: "Then {digits} in {start} would leave {group} no place for that digit.",
        fa: "آن‌وقت با {digits} در {start}، در {group} جایی برای آن رقم نمی‌ماند.",
        ar: "وعندئذ لا يترك {digits} في {start} مكانًا لذلك الرقم في {group}.",
    }
    narrows(start, digits, cell) {
        en: "{start} can only be {digits}, so the same goes for {cell}.",
        fa: "{start} فقط {digits} می‌شود، پس {cell} هم همین‌طور.",
        ar: "لا يصلح في {start} إلا {digits}، فكذلك {cell}.",
    }

    shaded_match_outlined(digit) {
        en: "The shaded groups hold the same digits as the dashed groups, which are as many. The shaded have {digit} only where the two overlap, so the same goes for the dashed.",
        fa: "گروه‌های رنگی و گروه‌های خط‌چین هم‌شمارند، پس همان رقم‌ها را دارند. در رنگی‌ها {digit} فقط در بخش مشترک می‌آید، پس در خط‌چین‌ها هم همین‌طور است.",
        ar: "المجموعات المظلّلة بعدد المجموعات المتقطّعة الإطار، فأرقامهما واحدة. ولا يأتي {digit} في المظلّلة إلا حيث تتداخلان، فكذلك في الأخرى.",
    }
    groups_match(bases, covers, digit) {
        en: "{bases} hold the same digits as {covers}. The first have {digit} only where the two overlap, so the same goes for the second.",
        fa: "{bases} همان رقم‌های {covers} را دارند. در دستهٔ اول {digit} فقط در بخش مشترک می‌آید، پس در دستهٔ دوم هم همین‌طور است.",
        ar: "في {bases} أرقام {covers} نفسها. ولا يأتي {digit} في الأولى إلا حيث تتداخلان، فكذلك في الثانية.",
    }
}

pub fn say(names: Naming, point: &Point) -> Text {
    match *point {
        Point::Repeats { digit, ref ways, .. } => {
            common::sentences(circle_lists(digit), ways_to_repeat(names, ways))
        }
        Point::EveryWay => every_way(),
        Point::Fills { ref digits, cells, .. } => {
            circle_lacks(Arg::list(digits.iter().copied()), names.all(cells))
        }
        Point::Runs { ref runs, .. } => renban_runs(any_of(
            runs.iter().filter_map(|digits| Some(run(digits.first()?, digits.last()?))),
        )),
        Point::InEveryRun(claim) => in_every_run(claim.digit, names.any(claim.cells)),
        Point::Crowds { cell, others, ref cases } => crowds(names, cell, others, cases),
        Point::Starves { candidate, digits, left } => {
            if left.is_empty() {
                no_place_left(entry(names, candidate), any_of(digits))
            } else {
                one_place_left(entry(names, candidate), digits, names.all(left))
            }
        }
        Point::Counted(ref count) => counted(names, count),
        Point::Room(share) => room_for(names.place(share.cells), share.amount),
        Point::Holds { ref rule, share, digits, ref sets, is_target } => {
            let cells = Arg::opening(names.place(share.cells));
            let listed = any_of(sets.iter().copied().map(combination));
            let conclusion = match (is_target, sets.len() <= MOST_SETS) {
                (true, true) => cannot_hold(cells, listed, digits),
                (true, false) => room_for(names.place(share.cells), share.amount),
                (false, true) => can_only_hold(cells, listed, share.amount, digits),
                (false, false) => {
                    other_digits_fall_short(names.place(share.cells), share.amount, digits)
                }
            };
            common::sentences(share_rule(names, rule), conclusion)
        }
        Point::OneOfEach(ref pairing, half) => common::sentences(
            rules::related(names, pairing),
            one_of_each(name(half), name(half.opposite())),
        ),
        Point::TakeTurns { half, .. } if names.has_board() => {
            take_turns(name(half), name(half.opposite()))
        }
        Point::TakeTurns { line, half } => {
            these_cells_take_turns(names.all(line), name(half), name(half.opposite()))
        }
        Point::TooMany { side, half, ref count } => {
            let shares = Arg::list(count.shares.iter().map(|share| names.place(share.cells)));
            too_many(names.all(side), name(half), names.group(count.group), count.digits, shares)
        }
        Point::Sides { sides: [side, others], half } => {
            so_sides(names.all(side), name(half), names.all(others), name(half.opposite()))
        }
        Point::Follows { start, digit, ref links } => follows(names, start, digit, links),
        Point::Link { start, digit, link } => one_link(names, start, digit, link),
        Point::Ends { start, digits, ending } => match ending {
            Ending::Lacks(cells) => but_lacks(names.all(cells), any_of(digits)),
            Ending::Blocks(group) => {
                blocks_group(any_of(digits), names.one(start), names.group(group))
            }
            Ending::Narrows(cell) => {
                narrows(names.subject(CellSet::of(start)), any_of(digits), names.one(cell))
            }
        },
        Point::SameDigits { ref bases, ref covers, digit } => {
            same_digits(names, bases, covers, digit)
        }
    }
}

fn name(half: Half) -> Text {
    match half {
        Half::Low => low(),
        Half::High => high(),
        Half::Odd => odd(),
        Half::Even => even(),
    }
}

fn entry(names: Naming, candidate: Candidate) -> Text {
    digit_in(candidate.digit, names.one(candidate.cell))
}

fn ways_to_repeat(names: Naming, ways: &[CellSet]) -> Text {
    if ways.iter().all(|way| way.len() == 1) {
        return last_copy_fits(names.any(ways.iter().copied().flatten().collect()));
    }
    let each = ways.iter().map(|&way| names.all(way));
    copies_fit(Arg::list(each.reduce(|all, next| or_in(all, next).into())))
}

fn crowds(names: Naming, cell: Cell, others: CellSet, cases: &[(Digit, DigitSet)]) -> Text {
    let mut sentences = Vec::new();
    for &(digit, left) in cases {
        if sentences.is_empty() {
            sentences.push(would_leave(
                entry(names, Candidate { cell, digit }),
                names.all(others),
                left,
            ));
        } else {
            sentences.push(would_leave_too(digit, left));
        }
    }
    sentences.push(need_different(others.len()));
    common::as_text(Arg::list(sentences.into_iter().reduce(common::sentences)))
}

/// Names the digits, and then who takes how many of them.
fn counted(names: Naming, count: &Count) -> Text {
    let group = names.group(count.group);
    let opening = match count.half {
        Some(half) => half_left(name(half), group, count.digits),
        None => count_in(Arg::opening(group), count.digits),
    };
    let (ones, several): (Vec<Share>, Vec<Share>) =
        count.shares.iter().partition(|share| share.amount == 1);
    let mut clauses = Vec::new();
    for share in several {
        clauses.push(take_several(names.place(share.cells), share.amount));
    }
    if !ones.is_empty() {
        clauses.push(take_one(Arg::list(ones.iter().map(|share| names.place(share.cells)))));
    }
    common::sentences(opening, of_those(Arg::list(clauses.into_iter().reduce(common::clauses))))
}

fn share_rule(names: Naming, rule: &ShareRule) -> Text {
    match rule {
        ShareRule::Pair(pairing) => rules::related(names, pairing),
        ShareRule::Renban(cells) => on_renban(names.subject(*cells)),
        ShareRule::Sum(equation) => equations::equation(names, equation),
    }
}

/// Says where the links put the digit, and where they do not.
fn follows(names: Naming, start: Cell, digit: Option<Digit>, links: &[Link]) -> Text {
    let mut equal = CellSet::EMPTY;
    let mut differing = CellSet::EMPTY;
    let mut clauses = Vec::new();
    for &link in links {
        match link {
            Link::Differs { cell, .. } => differing.insert(cell),
            Link::Lies { cells, .. } if cells.len() > 1 => {
                clauses.push(somewhere_in(names.any(cells)));
            }
            Link::Lies { .. } | Link::Mirrors { .. } => equal |= link.holders(),
        }
    }
    if !equal.is_empty() {
        clauses.insert(0, also_in(names.all(equal)));
    }
    if !differing.is_empty() {
        clauses.push(not_in(names.any(differing)));
    }
    let clauses = Arg::list(clauses.into_iter().reduce(common::clauses));
    match digit {
        Some(digit) => if_it_were(names.one(start), digit, clauses),
        None => whatever_it_is(names.one(start), clauses),
    }
}

fn one_link(names: Naming, start: Cell, digit: Option<Digit>, link: Link) -> Text {
    if let Link::Mirrors { cell, twin } = link
        && twin == start
    {
        return rules::equal(names.subject(CellSet::from_iter([start, cell])));
    }
    // A known digit's sentence has an opening of its own.
    let opening = |subject: Arg| if digit.is_some() { subject } else { Arg::opening(subject) };
    let what = digit.map_or_else(|| digit_of(names.one(start)).into(), Arg::from);
    let sentence = match link {
        Link::Mirrors { cell, twin } => mirror_has(opening(names.one(twin)), what, names.one(cell)),
        Link::Differs { cell, twin } => {
            mirror_lacks(opening(names.one(twin)), what, names.one(cell))
        }
        Link::Lies { group, cells } => {
            lies_in(opening(names.group(group).into()), what, names.any(cells))
        }
    };
    match digit {
        Some(digit) => with_start(entry(names, Candidate { cell: start, digit }), sentence),
        None => sentence,
    }
}

fn same_digits(names: Naming, bases: &[Group], covers: &[Group], digit: Digit) -> Text {
    if names.has_board() {
        shaded_match_outlined(digit)
    } else {
        groups_match(Arg::opening(names.groups(bases)), names.groups(covers), digit)
    }
}
