//! Screen readers, small screens, reduced motion and paper. All of it needs Chrome's emulation.

use base64::Engine;
use fantoccini::key::Key;
use serde_json::json;

use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, link};
use crate::support::tour::everywhere;
use crate::support::{Page, setting};

async fn axe_finds_nothing(scheme: &str, query: &str, (width, height): (u32, u32)) {
    let page = Page::open("").await;
    page.before_load(&std::fs::read_to_string(setting("AXE")).unwrap()).await;
    page.resize(width, height).await;
    page.prefer("color-scheme", scheme).await;
    page.load(query).await;
    everywhere(&page, async |state| {
        let findings = "(await axe.run({preload: false})).violations
            .flatMap(rule => rule.nodes.map(node => `${rule.id} ${node.target} ${node.failureSummary}`))";
        assert_eq!(page.eval::<Vec<String>>(findings).await, [""; 0], "{state}");
    })
    .await;
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_axe_finds_nothing_in_the_light() {
    axe_finds_nothing("light", "?lang=en", (1280, 800)).await;
}

#[tokio::test]
async fn chrome_only_axe_finds_nothing_in_the_dark() {
    axe_finds_nothing("dark", "?lang=fa", (360, 640)).await;
}

#[tokio::test]
async fn chrome_only_the_check_colours_are_the_same_in_the_dark() {
    let page = Page::open("").await;
    let colours =
        "$('#cell_1').value = $('#cell_2').value = 3; $('#cell_3').value = 4; $('#check').click();
        return [...$$('.cell'), document.body].map(it => getComputedStyle(it).backgroundColor)";
    let light: Vec<String> = page.run(colours).await;
    page.prefer("color-scheme", "dark").await;
    let dark: Vec<String> = page.run(colours).await;
    assert_eq!(light[..31], dark[..31]);
    assert_ne!(light[31], dark[31]);
    page.finish().await;
}

#[tokio::test]
async fn cells_say_what_they_are_and_results_are_announced() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "5").await;
    page.click("#check").await;
    assert_eq!(page.attribute("#cell_2", "aria-label").await, "row 1, column 2, clue");
    assert_eq!(page.attribute("#cell_3", "aria-label").await, "row 1, column 3, repeated, wrong");
    assert_eq!(page.attribute("#status", "role").await, "status");
    page.finish().await;
}

/// 640 × 400 is a 1280 × 800 window at 200% zoom.
#[tokio::test]
async fn chrome_only_nothing_scrolls_sideways_on_a_phone_or_zoomed_in() {
    let page = Page::open("").await;
    for (language, width, height) in
        [("en", 320, 568), ("fa", 360, 640), ("ar", 360, 640), ("fa", 640, 400)]
    {
        page.resize(width, height).await;
        page.load(&format!("?lang={language}")).await;
        everywhere(&page, async |state| {
            let excess =
                "document.documentElement.scrollWidth - document.documentElement.clientWidth";
            assert_eq!(page.eval::<i32>(excess).await, 0, "{state}, {language}, {width}");
        })
        .await;
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_the_finish_keeps_still_for_reduced_motion() {
    let page = Page::play(HONEYCOMB).await;
    page.hint_to_the_end().await;
    for (preference, animation) in [("no-preference", "cheer"), ("reduce", "none")] {
        page.prefer("reduced-motion", preference).await;
        assert_eq!(
            page.eval::<String>("getComputedStyle($('.slot')).animationName").await,
            animation
        );
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_puzzle_prints_on_one_page_with_its_rules() {
    let page = Page::open("").await;
    page.prefer("color-scheme", "dark").await;
    for route in [String::new(), link(EXPERT), format!("?lang=fa{}", link(HONEYCOMB))] {
        page.load(&route).await;
        page.open_drawers().await;
        for (width, height) in [(8.27, 11.69), (8.5, 11.0), (11.69, 8.27), (11.0, 8.5)] {
            let paper = json!({"paperWidth": width, "paperHeight": height});
            let printed = page.devtools("Page.printToPDF", paper).await;
            let pdf =
                base64::prelude::BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
            assert_eq!(
                String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count(),
                1,
                "{route}"
            );
        }
        page.devtools("Emulation.setEmulatedMedia", json!({"media": "print"})).await;
        let shown = "$$('.board, .rules, nav, button').filter(it => it.checkVisibility()).map(it => it.className)";
        assert_eq!(page.eval::<Vec<String>>(shown).await, ["board", "card rules"]);
        page.prefer("color-scheme", "dark").await;
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_nothing_of_a_hint_is_printed() {
    let page = Page::play(EXPERT).await;
    page.hint_until("$('.arrows')").await;
    page.devtools("Emulation.setEmulatedMedia", json!({"media": "print"})).await;
    let shown = "$$('.mark, .arrows, .targets, .layer text, #status').filter(it => it.checkVisibility({visibilityProperty: true}))
        .map(it => `${it.textContent} ${getComputedStyle(it).background}`)";
    let during: Vec<String> = page.eval(shown).await;
    page.press(&Key::Escape).await;
    assert_eq!(
        (page.attribute("main", "data-hint").await, page.eval(shown).await),
        (String::new(), during)
    );
    page.finish().await;
}
