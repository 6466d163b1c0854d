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
    every_hint_of_a_game_fits_a_phone_without_scrolling,
    marks_are_legible_and_column_numbers_are_clear_of_the_header,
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
    let boxes = "$$('.board, .key, .pad > .tools > *').map(it => it.getBoundingClientRect())
        .map(it => [it.width, it.height, it.bottom])";
    for (language, clues) in [("en", EXPERT), ("fa", HONEYCOMB), ("ar", CLASSIC)] {
        page.load(&format!("?lang={language}{}", link(clues))).await;
        let before: Vec<[f64; 3]> = page.eval(boxes).await;
        assert!(before.iter().all(|&[width, height, _]| width.min(height) >= 40.0), "{before:?}");
        assert!(
            (620.0..=640.0).contains(&before[1][2]),
            "the keys are not at the foot: {before:?}"
        );
        for id in ["#check", "#more-tools summary", "#notes", "#hint", "#hint", "#hint-forward"] {
            page.run::<()>(&format!("$('{id}').click()")).await;
            assert_eq!(page.eval::<Vec<[f64; 3]>>(boxes).await, before, "{id}");
            assert_eq!(
                page.eval::<u32>("document.documentElement.scrollHeight").await,
                640,
                "{id}"
            );
        }
    }
}

async fn every_hint_of_a_game_fits_a_phone_without_scrolling(page: &Page) {
    page.resize(360, 640).await;
    for (language, clues) in [("en", EXPERT), ("fa", HONEYCOMB), ("ar", EXPERT)] {
        page.load(&format!("?lang={language}{}", link(clues))).await;
        let cut: Vec<String> = page
            .run(
                "const status = $('#status'), cut = [];
                 $('#restart').click();
                 while ($('main').dataset.state == 'playing') {
                     if (status.scrollHeight > status.clientHeight + 1) cut.push(status.innerText);
                     $('#hint').click();
                 }
                 return cut",
            )
            .await;
        assert_eq!(cut, [""; 0]);
    }
}

async fn marks_are_legible_and_column_numbers_are_clear_of_the_header(page: &Page) {
    for (width, height) in [(360, 640), (844, 390), (834, 1112), (1280, 720)] {
        page.resize(width, height).await;
        for clues in [HONEYCOMB, EXPERT] {
            page.load(&link(clues)).await;
            page.run::<()>("$('#restart').click(); $('#fill-notes').click()").await;
            page.type_in(2, "m13m").await;
            let smallest = "Math.min(...$$('.face span').map(it => parseFloat(getComputedStyle(it).fontSize)))";
            assert!(page.eval::<f64>(smallest).await >= 11.0, "{clues}, {width} × {height}");
        }
        page.hint_until("$('.edge')").await;
        let crowded =
            "$$('header, .bar :is(h1, button, select)').filter(it => $$('.edge').some(number => {
            const [a, b] = [it, number].map(it => it.getBoundingClientRect());
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom + 2;
        })).map(it => it.id || it.tagName)";
        assert_eq!(page.eval::<Vec<String>>(crowded).await, [""; 0], "{width} × {height}");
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
            let cut = "$$('.board, .keypad, .pad .tool, #status, .walk').filter(it => it.checkVisibility()).filter(it => {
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
        for _ in ["the game", "its menu"] {
            assert_eq!(page.eval::<Vec<String>>(overflowing).await, [""; 0]);
            page.click("#menu").await;
        }
    }
}

async fn the_header_and_the_tools_keep_to_one_line_on_the_narrowest_phones(page: &Page) {
    for language in ["en", "fa", "ar"] {
        page.load(&format!("?lang={language}{}", link(HONEYCOMB))).await;
        for width in [320, 344] {
            page.resize(width, 640).await;
            let lines: [usize; 2] = page
                .eval("['header > :not(nav)', '.pad > .tools > *'].map(it => new Set($$(it).map(it => it.offsetTop)).size)")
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
