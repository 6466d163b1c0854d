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
                .replace(/JSON|XML|Shift|Ctrl/g, '').match(/[a-z]{2,}/gi) ?? []";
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
    page.switch("#local-numerals").await;
    page.reload().await;
    assert_eq!([page.text("#key_4").await, page.text("#cell_1 ~ .face").await], ["۴", "۵"]);
    assert_eq!(page.board().await, CLASSIC);
    page.go("#/").await;
    assert!(page.text(".rules").await.contains("1 تا 8"));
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
