//! A first visit: one page works before the whole app is there, and loses nothing when it comes.

use crate::support::game::{CLASSIC, link};
use crate::support::site::release;
use crate::support::{Options, Page, Site};

/// The host lacks the whole app, so the first screen stays for as long as the test needs.
async fn first_screen(rest: &str) -> Page {
    let site = Site::hosted().await;
    std::fs::remove_file(site.folder.path().join("sudoku.js")).unwrap();
    let page = Page::open_on(site, Options::default(), rest).await;
    assert!(page.text("#download-notice").await.contains("could not be downloaded"));
    assert!(!page.find("#unsupported").await.is_displayed().await.unwrap());
    page
}

/// A script's click leaves the focus where the test has put it.
async fn let_the_app_arrive(page: &Page) {
    page.site.upload(release(), |name| name == "sudoku.js");
    page.run::<()>("$('#download-again').click()").await;
    page.wait_for("window.sudoku && !$('#download-notice') && !$('#unsupported')").await;
    assert_eq!(page.eval::<[usize; 2]>("[$$('header').length, $$('main').length]").await, [1, 1]);
}

#[tokio::test]
async fn the_blank_honeycomb_keeps_its_digits_and_its_focus() {
    let page = first_screen("").await;
    page.type_in(1, "3").await;
    page.type_in(5, "7").await;
    let_the_app_arrive(&page).await;
    assert_eq!(page.board().await, format!("{:.<31}", "3...7"));
    assert_eq!(page.focused().await, "cell_5");
}

#[tokio::test]
async fn check_colours_the_first_screen_and_outlasts_a_visit_to_a_page_that_is_not_there_yet() {
    let colours = "$$('.cell').map(cell => getComputedStyle(cell).backgroundColor)";
    let page = first_screen("").await;
    page.type_in(1, "3").await;
    page.type_in(2, "3").await;
    page.click("#check").await;
    let checked: Vec<String> = page.eval(colours).await;
    assert_eq!(checked[1..3], ["rgb(222, 72, 13)", "rgb(245, 187, 136)"]);
    page.go("#/learn").await;
    assert_eq!(page.text("main").await, "Loading…");
    let_the_app_arrive(&page).await;
    assert_eq!(page.text("h1").await, "Learn");
    page.go("#/").await;
    assert_eq!(page.eval::<Vec<String>>(colours).await, checked);
}

#[tokio::test]
async fn a_game_keeps_its_moves_its_tool_and_its_hint() {
    let page = first_screen(&link(CLASSIC)).await;
    page.type_in(3, "4").await;
    page.type_in(4, "n26").await;
    page.run::<()>("$('#hint').click()").await;
    assert!(page.eval::<bool>("!!$('main[data-thinking]')").await);
    let_the_app_arrive(&page).await;
    assert_eq!([page.value(3).await, page.marks(4).await], ["4", "26"]);
    assert_eq!(page.attribute("#notes", "aria-pressed").await, "true");
    page.wait_for("$('main[data-hint=look]')").await;
    let hints = format!("JSON.parse(localStorage['honeycomb-sudoku:game:{CLASSIC}']).hints");
    assert_eq!(page.eval::<u32>(&hints).await, 1);
    page.press("7").await;
    assert_eq!(page.marks(4).await, "267");
}

#[tokio::test]
async fn a_first_game_is_dealt_before_the_app_arrives_and_stays() {
    let page = first_screen("#/classic").await;
    let dealt = page.board().await;
    assert!(dealt.chars().filter(char::is_ascii_digit).count() > 20);
    let_the_app_arrive(&page).await;
    assert_eq!(page.board().await, dealt);
    page.wait_for("$('h1').textContent.includes('Gentle')").await;
}

#[tokio::test]
async fn a_browser_with_saves_or_without_a_first_screen_goes_straight_to_the_app() {
    let site = Site::hosted().await;
    std::fs::remove_file(site.folder.path().join("first-blank.js")).unwrap();
    // Without its worker, the host is asked for the page again.
    std::fs::remove_file(site.folder.path().join("sw.js")).unwrap();
    let page = Page::open_on(site, Options::default(), "").await;
    assert_eq!(page.board().await.len(), 31);
    page.go(&link(CLASSIC)).await;
    page.type_in(3, "4").await;
    page.reload().await;
    assert_eq!(page.value(3).await, "4");
    assert!(page.eval::<bool>("!$('script[src^=first-]')").await);
}

#[tokio::test]
async fn chrome_only_the_functions_and_the_cells_are_there_when_the_document_is() {
    let page = Page::unopened(Site::hosted().await, Options::default()).await;
    page.before_load(
        "addEventListener('DOMContentLoaded', () => window.atStart =
             [typeof window.sudoku?.solve, document.querySelectorAll('.cell').length, !!document.querySelector('script[src^=first-blank]')])",
    )
    .await;
    page.load("").await;
    let at_start: (String, usize, bool) = page.eval("atStart").await;
    assert_eq!(at_start, ("function".into(), 31, true));
    page.finish().await;
}
