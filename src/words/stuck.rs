//! Bringing in a puzzle from paper: by a photo, or by typing.

use super::{Text, names};
use crate::app::transcript::{CopyFault, DigitRole, Transcript};
use crate::rules::{CellSet, Shape};

/// More cells than this are shaded on the board, and not named.
const MOST_NAMED: usize = 5;

messages! {
    choose_photo { en: "Photo", fa: "عکس", ar: "صورة" }
    paste { en: "Paste", fa: "چسباندن", ar: "الصق" }
    get_hint {
        en: "Get a hint",
        fa: "راهنمایی بگیرید",
        ar: "احصل على تلميح",
    }
    clues {
        en: "Clues",
        fa: "رقم‌های چاپی",
        ar: "المعطيات",
    }
    entries {
        en: "My digits",
        fa: "رقم‌های من",
        ar: "أرقامي",
    }
    blank {
        en: "Blank",
        fa: "خالی",
        ar: "فراغ",
    }
    corners {
        en: "Move the corners",
        fa: "جابه‌جایی گوشه‌ها",
        ar: "حرّك الزوايا",
    }
    corner(number) {
        en: "Corner {number} of the grid",
        fa: "گوشهٔ {number} جدول",
        ar: "الزاوية {number} من الشبكة",
    }
    read_again {
        en: "Read the grid",
        fa: "خواندن جدول",
        ar: "اقرأ الشبكة",
    }
    photo {
        en: "Your photo",
        fa: "عکس شما",
        ar: "صورتك",
    }
    earlier {
        en: "Earlier puzzle",
        fa: "جدول پیشین",
        ar: "اللغز السابق",
    }
    other_puzzle {
        en: "Paste a link or any other puzzle",
        fa: "چسباندن پیوند یا هر جدول دیگر",
        ar: "الصق رابطًا أو أي لغز آخر",
    }
    type_clues {
        en: "A photo or screenshot stays on this device. Or type the clues row by row, with Blank for each empty cell.",
        fa: "عکس بگیرید؛ عکس روی همین دستگاه می‌ماند. یا رقم‌های چاپی را ردیف به ردیف بزنید، و برای هر خانهٔ خالی «خالی» را.",
        ar: "التقط صورة، وستبقى على هذا الجهاز. أو اكتب المعطيات صفًا صفًا، واضغط «فراغ» لكل خانة فارغة.",
    }
    type_entries {
        en: "Now type the digits that you have written. The cursor skips the clues.",
        fa: "حالا رقم‌هایی را که خودتان نوشته‌اید بزنید. نشانگر از رقم‌های چاپی می‌پرد.",
        ar: "اكتب الآن الأرقام التي كتبتها. يتخطى المؤشر المعطيات.",
    }
    at_the_end {
        en: "That was the last cell. Choose My digits to type what you have written, or get a hint.",
        fa: "این خانهٔ آخر بود. برای زدن نوشته‌های خودتان «رقم‌های من» را انتخاب کنید، یا راهنمایی بگیرید.",
        ar: "تلك آخر خانة. اختر «أرقامي» لتكتب ما كتبته، أو احصل على تلميح.",
    }
    at_the_end_of_entries {
        en: "That was the last cell. Get a hint, or choose a cell to change it.",
        fa: "این خانهٔ آخر بود. راهنمایی بگیرید، یا خانه‌ای را برای تغییر انتخاب کنید.",
        ar: "تلك آخر خانة. احصل على تلميح، أو اختر خانة لتغيّرها.",
    }
    reading {
        en: "Reading the photo…",
        fa: "در حال خواندن عکس…",
        ar: "جارٍ قراءة الصورة…",
    }
    compare {
        en: "Compare the board with the photo. Clues are bold, and your own digits are blue.",
        fa: "جدول را با عکس بسنجید. رقم‌های چاپی پررنگ‌اند و رقم‌های شما آبی.",
        ar: "قارن اللوحة بالصورة. المعطيات عريضة، وأرقامك زرقاء.",
    }
    check_doubts(count) {
        en: "Check {count:the dotted cell|the # dotted cells}. Clues are bold, and your own digits are blue.",
        fa: "{count} خانهٔ نقطه‌چین را بررسی کنید. رقم‌های چاپی پررنگ‌اند و رقم‌های شما آبی.",
        ar: "راجع الخانات المنقّطة، وعددها {count}. المعطيات عريضة، وأرقامك زرقاء.",
    }
    drag_corners {
        en: "Drag the four circles to the corners of the grid.",
        fa: "چهار دایره را به گوشه‌های جدول بکشید.",
        ar: "اسحب الدوائر الأربع إلى زوايا الشبكة.",
    }
    no_grid {
        en: "No 9×9 sudoku was found in the picture.",
        fa: "در تصویر سودوکوی 9×9 پیدا نشد.",
        ar: "لم يُعثر على سودوكو 9×9 في الصورة.",
    }
    too_large(limit) {
        en: "The picture has more megapixels than the limit of {limit}.",
        fa: "تصویر بیش از {limit} مگاپیکسل است.",
        ar: "الصورة أكبر من {limit} ميغابكسل.",
    }
    not_a_picture {
        en: "This browser cannot open that file as a picture. Try a JPEG or a PNG.",
        fa: "این مرورگر نمی‌تواند آن پرونده را به شکل تصویر باز کند. پروندهٔ JPEG یا PNG بدهید.",
        ar: "لا يستطيع هذا المتصفح فتح الملف كصورة. جرّب ملف JPEG أو PNG.",
    }
    no_reader {
        en: "The photo reader could not be loaded. Check the connection, and try again.",
        fa: "خوانندهٔ عکس بار نشد. اتصال را بررسی و دوباره تلاش کنید.",
        ar: "تعذّر تحميل قارئ الصور. تحقق من الاتصال وحاول مجددًا.",
    }
    too_few {
        en: "Some clues are still missing: a sudoku has at least 17.",
        fa: "هنوز چند رقم چاپی کم است: هر سودوکو دست‌کم 17 تا دارد.",
        ar: "ما زالت بعض المعطيات ناقصة: في كل سودوكو 17 على الأقل.",
    }
    shifted(cells) {
        en: "These clues have no solution. A blank seems to be missing or extra near {cells}.",
        fa: "این رقم‌ها پاسخی ندارند. گویا نزدیک {cells} یک خانهٔ خالی کم یا زیاد زده‌اید.",
        ar: "لا حل لهذه المعطيات. يبدو أن فراغًا نقص أو زاد قرب {cells}.",
    }
    mistyped(cells) {
        en: "These clues have no solution. Check {cells}.",
        fa: "این رقم‌ها پاسخی ندارند. {cells} را بررسی کنید.",
        ar: "لا حل لهذه المعطيات. راجع {cells}.",
    }
    skipped(cells) {
        en: "These clues have several solutions, so one seems to be missing. Check {cells}.",
        fa: "این رقم‌ها چند پاسخ دارند، پس گویا یکی جا افتاده. {cells} را بررسی کنید.",
        ar: "لهذه المعطيات عدة حلول، فيبدو أن أحدها ناقص. راجع {cells}.",
    }
    shaded {
        en: "the shaded cells",
        fa: "خانه‌های رنگی",
        ar: "الخانات المظلّلة",
    }
    each_row {
        en: "each row",
        fa: "هر ردیف",
        ar: "كل صف",
    }
}

pub fn fault(fault: CopyFault) -> Text {
    let named = |cells: CellSet| match cells.len() {
        0 => each_row().into(),
        1..=MOST_NAMED => names::cell_list(Shape::Classic, cells),
        _ => shaded().into(),
    };
    match fault {
        CopyFault::TooFew => too_few(),
        CopyFault::Shifted(cells) => shifted(named(cells)),
        CopyFault::Mistyped(cells) => mistyped(named(cells)),
        CopyFault::Skipped(cells) => skipped(named(cells)),
    }
}

pub fn past_the_last_cell(role: DigitRole) -> Text {
    match role {
        DigitRole::Clues => at_the_end(),
        DigitRole::Entries => at_the_end_of_entries(),
    }
}

pub fn prompt(copy: &Transcript, role: DigitRole, has_photo: bool) -> Text {
    if !copy.doubts.is_empty() {
        return check_doubts(copy.doubts.len());
    }
    if has_photo {
        return compare();
    }
    match role {
        DigitRole::Clues => type_clues(),
        DigitRole::Entries => type_entries(),
    }
}
