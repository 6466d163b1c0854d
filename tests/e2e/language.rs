//! Which language the page speaks, and that it speaks no other.

use fantoccini::key::Key;

use crate::support::game::{CLASSIC, link};
use crate::support::tour::everywhere;
use crate::support::{Options, Page, Site};

async fn language(page: &Page) -> String {
    page.eval("`${document.documentElement.lang} ${document.dir} ${$('#language').value}`").await
}

#[tokio::test]
async fn the_address_outranks_the_saved_choice_which_outranks_the_browser() {
    let options = Options { language: "de,ar-EG", ..Options::default() };
    let page = Page::open_on(Site::unzipped(), options, "").await;
    assert_eq!(language(&page).await, "ar rtl ar");

    page.choose("#language", "fa").await;
    assert_eq!(page.text("#check").await, "بررسی");
    page.load("?lang=xx").await;
    assert_eq!(language(&page).await, "fa rtl fa");
    page.load("?lang=en").await;
    assert_eq!(language(&page).await, "en ltr en");

    page.choose("#language", "ar").await;
    page.reload().await;
    assert_eq!(language(&page).await, "ar rtl ar");
    page.finish().await;
}

#[tokio::test]
async fn no_english_is_left_in_persian_or_arabic() {
    let page = Page::open("").await;
    for tag in ["fa", "ar"] {
        page.load(&format!("?lang={tag}")).await;
        everywhere(&page, async |state| {
            let english = r"[document.title, $('nav').innerText, $('main').innerText,
                ...$$('[aria-label]').map(it => it.ariaLabel)].join(' ')
                .replace(/JSON|XML|SVG|QR|JPEG|PNG|f-puzzles|Shift|Ctrl/g, '').match(/[a-z]{2,}/gi) ?? []";
            assert_eq!(page.eval::<Vec<String>>(english).await, [""; 0], "{state}, {tag}");
        })
        .await;
    }
    page.finish().await;
}

#[tokio::test]
async fn the_board_the_keypad_and_the_arrow_keys_never_mirror() {
    let page = Page::open(&format!("?lang=ar{}", link(CLASSIC))).await;
    let lefts = "$$('#cell_1, #cell_2, #key_1, #key_2').map(it => it.getBoundingClientRect().x)";
    let lefts: [f64; 4] = page.eval(lefts).await;
    assert!(lefts[0] < lefts[1] && lefts[2] < lefts[3], "{lefts:?}");
    page.type_in(1, &Key::Right).await;
    assert_eq!(page.focused().await, "cell_2");
    page.finish().await;
}

#[tokio::test]
async fn local_numerals_leave_values_and_the_blank_page_in_ascii() {
    let page = Page::open(&format!("?lang=fa{}", link(CLASSIC))).await;
    assert_eq!([page.text("#key_4").await, page.text("#cell_1 ~ .face").await], ["۴", "۵"]);
    assert_eq!(page.board().await, CLASSIC);
    page.go("#/").await;
    assert!(page.text(".rules").await.contains("1 تا 8"));
    page.finish().await;
}

#[tokio::test]
async fn only_persian_starts_with_its_own_numerals_and_a_choice_stays() {
    let page = Page::open(&format!("?lang=ar{}", link(CLASSIC))).await;
    assert_eq!(page.text("#key_4").await, "4");
    page.choose("#language", "fa").await;
    assert_eq!(page.text("#key_4").await, "۴");
    page.switch("#local-numerals").await;
    page.reload().await;
    assert_eq!(page.text("#key_4").await, "4");
    page.finish().await;
}

#[tokio::test]
async fn the_persian_calendar_has_solar_months_and_the_same_dailies() {
    let page = Page::open("?lang=fa#/daily").await;
    page.wait_for("$('#month')").await;
    page.run::<()>(
        "while ($('#earlier-month').ariaDisabled != 'true') $('#earlier-month').click()",
    )
    .await;
    assert!(page.text("#month").await.contains("دی ۱۴۰۴"));
    assert_eq!(page.eval::<usize>("$$('button.day').length").await, 30);
    assert_eq!(page.text("button.day:enabled").await, "۱۱");
    page.click("button.day:enabled").await;
    assert_eq!(page.attribute("a#classic", "href").await, "#/daily/classic/2026-01-01");
    page.finish().await;
}

#[tokio::test]
async fn the_language_of_a_link_is_remembered_until_the_reader_chooses() {
    let page = Page::open("?lang=fa").await;
    page.load("").await;
    assert_eq!(language(&page).await, "fa rtl fa");
    page.choose("#language", "en").await;
    page.load("?lang=ar").await;
    page.load("").await;
    assert_eq!(language(&page).await, "en ltr en");
    page.finish().await;
}

#[tokio::test]
async fn no_screen_mixes_two_sets_of_numerals() {
    let page = Page::open("?lang=fa").await;
    // Cells keep ASCII values under their numerals, and quoted text is shown as it was written.
    let shown = r"[document.body.innerText, ...$$('svg text').map(it => it.textContent),
        ...$$('input:not(.cell), [data-left]').map(it => it.dataset.left ?? it.value)]
        .join(' ').replace($('.excerpt')?.innerText, '').replace(/\u2066.*?\u2069/g, '')";
    for foreign in ["[0-9٠-٩]", "[۰-۹٠-٩]"] {
        everywhere(&page, async |state| {
            if page.eval("!$('main.blank')").await {
                let found = format!("{shown}.match(/.{{0,20}}{foreign}.{{0,20}}/g) ?? []");
                assert_eq!(page.eval::<Vec<String>>(&found).await, [""; 0], "{state}");
            }
        })
        .await;
        page.click("#local-numerals").await;
        page.load("").await;
    }
    page.finish().await;
}

#[tokio::test]
async fn a_text_box_shows_words_as_they_are_read_and_rows_in_cell_order() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", r"'# جدول آسان\n١ ٢ . ٣\nسخت,45..6..7.'").await;
    let from_the_left = "const text = [...$('.grid-text pre').childNodes].find(it => it.nodeName == '#text');
        const left = symbol => {
            const range = new Range(), at = text.data.indexOf(symbol);
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            return range.getBoundingClientRect().left;
        };
        return ['جدآن', '١٢٣', 'خت457'].map(it => [...it].sort((a, b) => left(a) - left(b)).join(''))";
    assert_eq!(page.run::<[String; 3]>(from_the_left).await, ["نآدج", "١٢٣", "تخ457"]);

    let order = "getComputedStyle($('#board-text')).unicodeBidi";
    page.click("#board-text").await;
    for (caret, expected) in [(4, "isolate"), (14, "isolate-override")] {
        page.run::<()>(&format!("$('#board-text').setSelectionRange({caret}, {caret})")).await;
        page.wait_for(&format!("{order} == '{expected}'")).await;
    }
    page.fill("#board-text", "'١ ٢ . ٣'").await;
    assert_eq!(page.eval::<String>(order).await, "isolate-override");
    page.finish().await;
}
