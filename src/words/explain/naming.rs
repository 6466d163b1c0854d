//! How an explanation names cells, groups and candidates.

use crate::app::letters::{Letter, Letters};
use crate::engine::logic::{Candidate, Claim};
use crate::rules::{Cell, CellSet, DigitSet, Group, GroupKind, Shape};
use crate::words::names::{cell_list, digit_in, group_list};
use crate::words::{Arg, Text};

messages! {
    // Without isolation, two letters and the comma between them would run left to right.
    isolated(name) { en: "{name}", fa: "\u{2066}{name}\u{2069}", ar: "\u{2066}{name}\u{2069}" }
    or_more(first, second) { en: "{first}, {second}", fa: "{first}، {second}", ar: "{first} أو {second}" }
    or_last(first, second) { en: "{first} or {second}", fa: "{first} یا {second}", ar: "{first} أو {second}" }
    and_also(first, second) { en: "{first}, and {second}", fa: "{first}، و {second}", ar: "{first}، و{second}" }
    slashed(first, second) { en: "{first}/{second}", fa: "{first}/{second}", ar: "{first}/{second}" }
    rows(numbers) { en: "rows {numbers}", fa: "ردیف‌های {numbers}", ar: "{numbers:الصف #|الصفين #|الصفوف #|الصفوف #|الصفوف #}" }
    columns(numbers) { en: "columns {numbers}", fa: "ستون‌های {numbers}", ar: "{numbers:العمود #|العمودين #|الأعمدة #|الأعمدة #|الأعمدة #}" }
    boxes(numbers) { en: "boxes {numbers}", fa: "بلوک‌های {numbers}", ar: "{numbers:المربع #|المربعين #|المربعات #|المربعات #|المربعات #}" }
    cell_is(cell, digit) { en: "{cell} is {digit}", fa: "رقم {digit} در {cell} است", ar: "الرقم {digit} في {cell}" }
    same_row { en: "same row", fa: "ردیفِ مشترک", ar: "الصف نفسه" }
    same_column { en: "same column", fa: "ستونِ مشترک", ar: "العمود نفسه" }
    same_box { en: "same box", fa: "بلوکِ مشترک", ar: "المربع نفسه" }
    same_diagonal { en: "same diagonal", fa: "قطرِ مشترک", ar: "القطر نفسه" }
    same_region { en: "same extra region", fa: "ناحیهٔ اضافیِ مشترک", ar: "المنطقة الإضافية نفسها" }
    knight_apart { en: "a knight’s move apart", fa: "به فاصلهٔ یک حرکت اسب", ar: "بينها نقلة حصان" }
    corner_to_corner { en: "corner to corner", fa: "گوشه‌به‌گوشه", ar: "متلامسة بالزاوية" }
    same_area { en: "same region", fa: "ناحیهٔ مشترک", ar: "المنطقة نفسها" }
    same_place { en: "same place in the boxes", fa: "جایگاهِ مشترک در بلوک‌ها", ar: "الموضع نفسه في المربعات" }
    same_cage { en: "same cage", fa: "قفسِ مشترک", ar: "القفص نفسه" }
    same_line { en: "same line", fa: "خطِ مشترک", ar: "الخط نفسه" }
    same_ring { en: "same ring", fa: "حلقهٔ مشترک", ar: "الحلقة نفسها" }
}

/// Beside a board, cells go by the letters that it shows. Elsewhere they go by their own names.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub shape: Shape,
    letters: Option<&'a Letters>,
}

impl<'a> Naming<'a> {
    pub fn on_board(shape: Shape, letters: &'a Letters) -> Self {
        Self { shape, letters: Some(letters) }
    }

    pub fn in_text(shape: Shape) -> Self {
        Self { shape, letters: None }
    }

    pub fn has_board(self) -> bool {
        self.letters.is_some()
    }

    fn each(self, cells: CellSet) -> Vec<Arg> {
        match self.letters {
            Some(letters) => {
                let name = |(_, it)| letter(it).into();
                letters.of(cells).map(name).collect()
            }
            None => cells.iter().map(|cell| cell_list(self.shape, CellSet::of(cell))).collect(),
        }
    }

    /// "A, B and C".
    pub fn all(self, cells: CellSet) -> Arg {
        match self.letters {
            Some(_) => Arg::List(self.each(cells)),
            None => cell_list(self.shape, cells),
        }
    }

    pub fn one(self, cell: Cell) -> Arg {
        self.all(CellSet::of(cell))
    }

    /// As [`Self::all`], to open a sentence.
    pub fn subject(self, cells: CellSet) -> Arg {
        Arg::Opening(Box::new(self.all(cells)))
    }

    /// "A, B or C".
    pub fn any(self, cells: CellSet) -> Arg {
        any_of(self.each(cells))
    }

    /// "A/B": cells that count as one place in a chain.
    pub fn place(self, cells: CellSet) -> Arg {
        let joined = self.each(cells).into_iter().reduce(|all, next| slashed(all, next).into());
        Arg::list(joined)
    }

    /// As a clause.
    pub fn claim(self, Claim { digit, cells }: Claim) -> Text {
        cell_is(self.any(cells), digit)
    }

    /// Candidates, with digits that leave the same cells named together.
    pub fn candidates(self, all: &[Candidate]) -> Arg {
        let cells_of = |digit| {
            all.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect::<CellSet>()
        };
        let mut digits: DigitSet = all.iter().map(|it| it.digit).collect();
        let mut parts = Vec::new();
        while let Some(cells) = digits.first().map(cells_of) {
            let together = digits.filter(|digit| cells_of(digit) == cells);
            parts.push(digit_in(together, self.all(cells)));
            digits -= together;
        }
        // Each part has lists of its own, so a bare "and" would run them together.
        Arg::list(parts.into_iter().reduce(and_also))
    }
}

pub fn letter(letter: Letter) -> Text {
    isolated(Arg::Numerals(letter.to_string()))
}

/// "1, 2 or 3".
pub fn any_of<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    let last = items.pop();
    match (items.into_iter().reduce(|all, next| or_more(all, next).into()), last) {
        (Some(others), Some(last)) => or_last(others, last).into(),
        (_, only) => Arg::list(only),
    }
}

/// "Rows 2 and 7", or else each group's name.
pub fn groups(groups: &[Group]) -> Arg {
    let are = |kind| groups.len() > 1 && groups.iter().all(|it| it.kind == kind);
    let numbers = Arg::list(groups.iter().map(|it| it.number));
    match [GroupKind::Row, GroupKind::Column, GroupKind::Box].map(are) {
        [true, ..] => rows(numbers).into(),
        [_, true, _] => columns(numbers).into(),
        [.., true] => boxes(numbers).into(),
        _ => group_list(groups.iter().copied()),
    }
}

/// Each kind of group once.
pub fn ties(groups: &[Group]) -> Arg {
    let mut names = Vec::new();
    for group in groups {
        let name = match group.kind {
            GroupKind::Row => same_row(),
            GroupKind::Column => same_column(),
            GroupKind::Box => same_box(),
            GroupKind::Falling | GroupKind::Rising | GroupKind::Diagonal(_) => same_diagonal(),
            GroupKind::ExtraRegion => same_region(),
            GroupKind::KnightMove => knight_apart(),
            GroupKind::KingMove => corner_to_corner(),
            GroupKind::Region => same_area(),
            GroupKind::Disjoint => same_place(),
            GroupKind::Cage => same_cage(),
            GroupKind::Renban => same_line(),
            GroupKind::Ring | GroupKind::Quadruple => same_ring(),
        };
        names.extend((!names.contains(&name)).then_some(name));
    }
    Arg::list(names)
}
