//! What fits a phone, with a wide font and a narrow one. All of it needs Chrome's emulation.

use serde_json::json;

use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, link};
use crate::support::{Fonts, Page};

/// Runs each scenario with both sets of fonts.
macro_rules! in_both_fonts {
    ($($scenario:ident),+ $(,)?) => {$(
        mod $scenario {
            use super::*;

            #[tokio::test]
            async fn chrome_only_wide() {
                let page = Page::open_in(Fonts::Wide).await;
                $scenario(&page).await;
                page.finish().await;
            }

            #[tokio::test]
            async fn chrome_only_narrow() {
                let page = Page::open_in(Fonts::Narrow).await;
                $scenario(&page).await;
                page.finish().await;
            }
        }
    )+};
}

in_both_fonts!(
    the_board_and_keypad_fit_a_phone_and_stay_put,
    the_board_the_keypad_and_a_hint_share_any_screen,
    large_text_fits_a_phone,
    the_header_and_the_tools_keep_to_one_line_on_the_narrowest_phones,
    the_blank_pages_buttons_hold_their_words_and_stay_put,
);

#[tokio::test]
async fn chrome_only_the_tests_choose_the_fonts() {
    for (fonts, family) in [(Fonts::Wide, "DejaVu Sans"), (Fonts::Narrow, "Noto Sans")] {
        let page = Page::open_in(fonts).await;
        let root = page.devtools("DOM.getDocument", json!({})).await["root"]["nodeId"].take();
        let heading =
            page.devtools("DOM.querySelector", json!({"nodeId": root, "selector": "h1"})).await;
        page.devtools("CSS.enable", json!({})).await;
        let used = page.devtools("CSS.getPlatformFontsForNode", heading).await;
        assert_eq!(used["fonts"][0]["familyName"], family);
        page.finish().await;
    }
}

async fn the_board_and_keypad_fit_a_phone_and_stay_put(page: &Page) {
    page.resize(360, 640).await;
    for (language, clues) in [("en", EXPERT), ("fa", HONEYCOMB), ("ar", CLASSIC)] {
        page.load(&format!("?lang={language}{}", link(clues))).await;
        let boxes = "$$('.key, .tool').map(it => it.getBoundingClientRect()).map(it => [it.width, it.height, it.bottom])";
        let before: Vec<[f64; 3]> = page.eval(boxes).await;
        let fits = |&[width, height, bottom]: &[f64; 3]| {
            width >= 40.0 && height >= 40.0 && bottom <= 640.0
        };
        assert!(before.iter().all(fits), "{before:?}");
        page.hint_until("$('main').dataset.hint == 'reason'").await;
        assert_eq!(page.eval::<Vec<[f64; 3]>>(boxes).await, before);
        assert!(page.eval::<f64>("$('#status').getBoundingClientRect().bottom").await <= 640.0);
    }
}

async fn the_board_the_keypad_and_a_hint_share_any_screen(page: &Page) {
    for (width, height) in
        [(800, 280), (568, 320), (800, 500), (512, 320), (360, 640), (834, 1112), (1280, 720)]
    {
        page.resize(width, height).await;
        for clues in [EXPERT, HONEYCOMB] {
            page.load(&link(clues)).await;
            page.hint_until("$('main').dataset.hint == 'reason'").await;
            let cut = "$$('.board, .keypad, .tool, #status, .walk').filter(it => it.checkVisibility()).filter(it => {
                const box = it.getBoundingClientRect();
                return box.top < 0 || box.left < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
            }).map(it => it.id || it.className)";
            assert_eq!(page.eval::<Vec<String>>(cut).await, [""; 0], "{width} × {height}");
            let board: f64 = page.eval("$('.board').offsetWidth").await;
            assert!(board > 0.65 * f64::from(width.min(height)), "{width} × {height}: {board}");
        }
    }
    assert_eq!(page.eval::<String>("getComputedStyle($('#level')).fontSize").await, "16px");
}

async fn large_text_fits_a_phone(page: &Page) {
    page.resize(360, 640).await;
    for language in ["en", "ar"] {
        page.load(&format!("?lang={language}{}", link(EXPERT))).await;
        page.run::<()>("document.documentElement.style.fontSize = '150%'").await;
        page.open_drawers().await;
        let overflowing = "$$('html, .tool, .key').filter(it => it.scrollWidth > it.clientWidth).map(it => it.id)";
        assert_eq!(page.eval::<Vec<String>>(overflowing).await, [""; 0]);
    }
}

async fn the_header_and_the_tools_keep_to_one_line_on_the_narrowest_phones(page: &Page) {
    for language in ["en", "fa", "ar"] {
        page.load(&format!("?lang={language}{}", link(HONEYCOMB))).await;
        for width in [320, 344] {
            page.resize(width, 640).await;
            let lines: [usize; 2] = page
                .eval("['header nav a', '.pad > .tools > *'].map(it => new Set($$(it).map(it => it.offsetTop)).size)")
                .await;
            assert_eq!(lines, [1, 1], "{language}, {width}");
        }
    }
}

async fn the_blank_pages_buttons_hold_their_words_and_stay_put(page: &Page) {
    page.resize(320, 568).await;
    for language in ["en", "fa", "ar"] {
        page.load(&format!("?lang={language}")).await;
        let boxes = "$$('#check, #new').map(it => JSON.stringify(it.getBoundingClientRect()))";
        let before: Vec<String> = page.eval(boxes).await;
        page.run::<()>("$('#check').click()").await;
        assert_eq!(page.eval::<Vec<String>>(boxes).await, before);
        let overflowing =
            "$$('main .button').filter(it => it.scrollWidth > it.clientWidth).map(it => it.id)";
        assert_eq!(page.eval::<Vec<String>>(overflowing).await, [""; 0], "{language}");
    }
}
