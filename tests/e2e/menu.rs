//! The menu of a narrow screen, and its content on show on a wide one.

use fantoccini::key::Key;

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, link};

const RARE: &str = "#level, #new, #restart, #print, #rules, main summary";

/// How many of the elements are on show, and how many there are.
async fn on_show(page: &Page, selector: &str) -> (usize, usize) {
    let all = format!("$$('{selector}')");
    page.eval(&format!("[{all}.filter(it => it.checkVisibility()).length, {all}.length]")).await
}

async fn is_open(page: &Page) -> bool {
    page.attribute("#menu", "aria-expanded").await == "true"
}

async fn on_a_phone() -> Page {
    let page = Page::play(CLASSIC).await;
    page.become_a_phone().await;
    page
}

#[tokio::test]
async fn chrome_only_the_menu_holds_the_rare_actions_and_the_other_pages() {
    let page = on_a_phone().await;
    let content = format!("{RARE}, nav a");
    let (shown, count) = on_show(&page, &content).await;
    assert_eq!(shown, 0);
    page.tap("#menu").await;
    assert_eq!(on_show(&page, &content).await, (count, count));
    assert_eq!(on_show(&page, ".key").await.0, 0);

    page.tap("nav [href=\"#/daily\"]").await;
    page.wait_for("$('#streak')").await;
    assert!(!is_open(&page).await);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_an_action_in_the_menu_returns_to_the_board() {
    let page = on_a_phone().await;
    page.type_in(3, "4").await;
    for selector in ["#menu", "#restart"] {
        page.tap(selector).await;
    }
    assert_eq!((is_open(&page).await, page.focused().await), (false, "menu".into()));
    assert_eq!(page.board().await, CLASSIC);

    for selector in ["#menu", "#way summary", "#show-way"] {
        page.tap(selector).await;
    }
    page.wait_for("$('#way li button')").await;
    page.tap("#way li button").await;
    assert_eq!(on_show(&page, "[data-preview] .board").await, (1, 1));

    page.tap("#menu").await;
    page.choose("#level", "medium").await;
    let is_board_in_view =
        "$('.board').checkVisibility() && $('#new').getBoundingClientRect().bottom <= innerHeight
        && $('.board').getBoundingClientRect().top >= 0";
    assert!(page.eval::<bool>(is_board_in_view).await);
    page.tap("#new").await;
    page.wait_for("$('h1').textContent == 'Classic, Medium'").await;
    assert!(!is_open(&page).await);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_keys_leave_the_board_alone_until_the_menu_closes() {
    let page = on_a_phone().await;
    page.tap("#cell_3").await;
    page.tap("#menu").await;
    page.press(&format!("4{}", Key::Escape)).await;
    assert_eq!((is_open(&page).await, page.value(3).await), (false, String::new()));

    page.tap("#menu").await;
    page.tap("#cell_3").await;
    assert_eq!((is_open(&page).await, page.focused().await), (false, "cell_3".into()));

    page.tap("#menu").await;
    page.resize(844, 390).await;
    page.wait_for("!$('header[data-menu]')").await;
    page.press("4").await;
    assert_eq!(page.value(3).await, "4");
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_the_clock_stops_while_the_menu_is_open() {
    let page = on_a_phone().await;
    page.type_in(3, "4").await;
    let skip_time =
        "const now = performance.now.bind(performance); performance.now = () => now() + 30000";
    page.tap("#menu").await;
    page.run::<()>(skip_time).await;
    page.tap("#menu").await;
    page.run::<()>(skip_time).await;
    page.wait_for("$('#timer').textContent >= '0:30'").await;
    assert!(page.text("#timer").await.starts_with("0:"));
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_script_needs_no_menu() {
    let page = on_a_phone().await;
    page.type_in(3, "4").await;
    let state: (String, bool, String) = page
        .run(
            "['#restart', '#recent summary', '#more-tools summary', '#corner'].forEach(it => $(it).click());
             return [$('#cell_3').value, $('details#recent').open, $('#corner').ariaPressed]",
        )
        .await;
    assert_eq!(state, (String::new(), true, "true".into()));
    page.finish().await;
}

#[tokio::test]
async fn a_wide_window_shows_every_control_without_a_menu() {
    let page = Page::play(CLASSIC).await;
    page.run::<()>("window.print = () => {}; navigator.clipboard.writeText = async () => {}").await;
    // The second is a headless browser's usual window.
    for (width, height) in [(1280, 900), (800, 600)] {
        page.client().set_window_size(width, height).await.unwrap();
        page.wait_for(&format!("Math.abs(innerWidth - {width}) < 50")).await;
        assert!(!page.find("#menu").await.is_displayed().await.unwrap());
        let buttons = "cell_3 key_4 undo redo erase notes notes fill-notes check hint pause pause restart print";
        for id in buttons.split(' ') {
            page.click(&format!("#{id}")).await;
        }
        for id in ["more-tools", "way", "recent", "share", "own"] {
            page.click(&format!("#{id} summary")).await;
            page.find(&format!("details#{id}[open]")).await;
            page.click(&format!("#{id} summary")).await;
        }
    }
    page.choose("#level", "medium").await;
    page.click("#new").await;
    page.wait_for("$('h1').textContent == 'Classic, Medium'").await;
    page.finish().await;
}

#[tokio::test]
async fn the_rules_are_closed_after_a_boards_first_game() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    page.reload().await;
    assert_eq!(page.attribute("#rules", "aria-expanded").await, "true");
    page.go(&link(EXPERT)).await;
    assert_eq!(page.attribute("#rules", "aria-expanded").await, "false");
    page.click("#rules").await;
    page.type_in(2, "2").await;
    assert_eq!(page.attribute("#rules", "aria-expanded").await, "true");

    page.go(&link(HONEYCOMB)).await;
    assert_eq!(page.attribute("#rules", "aria-expanded").await, "true");
    page.hint_to_the_end().await;
    assert_eq!(page.attribute("#rules", "aria-expanded").await, "false");
    page.finish().await;
}

#[tokio::test]
async fn the_page_with_no_route_leads_to_todays_puzzles() {
    let page = Page::open("").await;
    page.click("#today").await;
    page.wait_for("$('a#honeycomb') && $('a#classic')").await;
    page.finish().await;
}
