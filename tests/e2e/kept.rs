//! Drafts, texts, the sheet and a game's state outlast the tab, and what replaces them can be undone.

use serde_json::json;

use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, NOTHING_TO_LOSE, STALLS, link};
use crate::support::{Options, Page, Site};

async fn value(page: &Page, selector: &str) -> String {
    page.eval(&format!("$('{selector}').value")).await
}

#[tokio::test]
async fn undo_brings_back_the_draft_that_a_link_replaced_in_a_closed_tab() {
    let page = Page::open("#/make/classic").await;
    page.type_in(1, "7").await;
    page.go(&format!("#/make/classic/{CLASSIC}")).await;
    page.go("#/make/honeycomb").await;
    page.reopen("#/make/classic").await;
    assert_eq!(page.board().await, CLASSIC);
    page.click("#undo").await;
    assert_eq!(page.board().await, format!("{:.<81}", 7));
    page.finish().await;
}

#[tokio::test]
async fn the_sheet_keeps_its_edits_title_and_layout_and_comes_back_once_replaced() {
    let page = Page::open(&format!("#/make/classic/{CLASSIC}")).await;
    page.click("#add-to-sheet").await;
    page.click("#open-sheet").await;
    page.wait_for("$('#sheet-text')").await;
    page.fill("#sheet-text", &format!("$('#sheet-text').value + '{HONEYCOMB}'")).await;
    page.fill("#sheet-title", "'Class 5'").await;
    page.choose("#sheet-per-page", "6").await;
    // Printing something else leaves the sheet alone.
    page.go(&format!("#/print/own-{EXPERT}/1")).await;
    page.choose("#sheet-per-page", "2").await;
    page.fill("#sheet-title", "'Only once'").await;

    page.reopen("#/make/classic").await;
    assert_eq!(page.text("#open-sheet").await, "Open the sheet (2)");
    page.click("#new-sheet").await;
    page.reload().await;
    page.click("#earlier-sheet").await;
    page.go("#/print").await;
    page.choose("#sheet-board", "own").await;
    assert_eq!(value(&page, "#sheet-text").await, format!("{CLASSIC}\n{HONEYCOMB}"));
    assert_eq!(
        [value(&page, "#sheet-title").await, value(&page, "#sheet-per-page").await],
        ["Class 5", "6"]
    );
    page.finish().await;
}

#[tokio::test]
async fn an_open_editor_adds_to_the_long_sheet_of_another_tab() {
    let page = Page::open(&format!("#/make/classic/{CLASSIC}")).await;
    let editor = page.client().window().await.unwrap();
    let printer = page.client().new_window(true).await.unwrap().handle;
    page.client().switch_to_window(printer.clone()).await.unwrap();
    page.load("#/print").await;
    page.choose("#sheet-board", "own").await;
    // Comments make the lines as long as those of killers.
    page.fill("#sheet-text", &format!(r"`{EXPERT} # ${{'note '.repeat(400)}}\n`.repeat(20)")).await;
    let sheet = value(&page, "#sheet-text").await;

    page.client().switch_to_window(editor).await.unwrap();
    page.wait_for("$('#open-sheet').textContent == 'Open the sheet (20)'").await;
    page.click("#add-to-sheet").await;
    page.client().switch_to_window(printer).await.unwrap();
    page.wait_for(&format!("$('#sheet-text').value.includes('{CLASSIC}')")).await;
    assert_eq!(value(&page, "#sheet-text").await, format!("{sheet}{CLASSIC}\n"));
    page.finish().await;
}

#[tokio::test]
async fn a_backup_carries_drafts_long_texts_and_settings() {
    let page = Page::open(&format!("#/make/classic/{CLASSIC}")).await;
    page.click("#add-to-sheet").await;
    page.switch("#hide-timer").await;
    page.go("#/validate").await;
    page.fill("#board-text", &format!(r"'{EXPERT}\n'.repeat(500)")).await;
    page.type_in(2, "8").await;
    let edited = page.download("#save-text").await;
    assert!(edited.starts_with("48.5") && edited.lines().count() == 500);
    page.wait_for(NOTHING_TO_LOSE).await;
    page.reopen("#/stats").await;
    let file = page.download("#save-games").await;
    page.finish().await;

    let page = Page::open("").await;
    assert!(page.load_backup(&json!(file).to_string()).await.contains("drafts"));
    assert_eq!(page.attribute("#hide-timer", "aria-pressed").await, "true");
    page.wait_for(NOTHING_TO_LOSE).await;
    page.reopen("#/make/classic").await;
    assert_eq!(
        [page.board().await, page.text("#open-sheet").await],
        [CLASSIC, "Open the sheet (1)"]
    );
    page.go("#/validate").await;
    page.wait_for("$('#board-text').value").await;
    assert_eq!(page.download("#save-text").await, edited);
    page.finish().await;
}

#[tokio::test]
async fn full_storage_holds_the_work_says_so_on_every_page_and_asks_before_closing() {
    let page = Page::open("#/make/classic").await;
    page.fill_storage().await;
    page.type_in(1, "7").await;
    for hash in ["#/", "#/learn", "#/validate", "#/make/classic"] {
        page.go(hash).await;
        assert!(page.text("#notice").await.starts_with("Storage is blocked or full"), "{hash}");
    }
    assert_eq!(page.value(1).await, "7");
    assert!(page.download("#rescue").await.contains("7........"));
    assert!(!page.eval::<bool>(NOTHING_TO_LOSE).await);

    page.run::<()>("delete localStorage.filler").await;
    assert!(page.eval::<bool>(NOTHING_TO_LOSE).await);
    page.reopen("#/make/classic").await;
    assert_eq!([page.value(1).await, page.text("#notice").await], ["7", ""]);
    page.finish().await;
}

#[tokio::test]
async fn all_that_the_first_release_stored_opens() {
    let page = Page::open("").await;
    page.run::<()>(&format!(
        "const held = {};
         Object.assign(localStorage, held.local);
         Object.assign(sessionStorage, held.session)",
        include_str!("../saves/browser-1.json")
    ))
    .await;
    page.reload().await;
    page.reopen("#/validate").await;
    assert!(page.board().await.starts_with("534.7"));
    page.go("#/make/honeycomb").await;
    assert_eq!(
        [page.board().await, page.text("#open-sheet").await],
        [HONEYCOMB, "Open the sheet (2)"]
    );
    page.go("#/classic").await;
    assert_eq!([page.value(3).await, page.text("#notice").await], ["4", ""]);
    page.finish().await;
}

#[tokio::test]
async fn a_pause_outlasts_a_reload_and_digit_first_keeps_its_prompt() {
    let page = Page::play(STALLS).await;
    assert_eq!(page.text("h1").await, "Classic, Unrated");
    page.click("#pause").await;
    page.reload().await;
    page.go("#/learn").await;
    page.go("#/classic").await;
    page.click("#go-on").await;
    page.run::<()>("$('#digit-first').click(); $('#new').click()").await;
    page.wait_for("$('h1').textContent == 'Classic, Easy'").await;
    assert_eq!(page.text("#status").await, "Choose a digit, then tap cells.");
    page.finish().await;
}

#[tokio::test]
async fn a_game_deleted_in_one_tab_is_not_saved_again_by_another() {
    let page = Page::open_on(Site::hosted().await, Options::default(), &link(CLASSIC)).await;
    let client = page.client();
    let (first, second) =
        (client.window().await.unwrap(), client.new_window(true).await.unwrap().handle);
    page.type_in(3, "4").await;
    client.switch_to_window(second).await.unwrap();
    page.load(&link(EXPERT)).await;
    page.open_drawers().await;
    page.run::<()>("$('.games button').click()").await;

    client.switch_to_window(first).await.unwrap();
    page.wait_for("$('#status').textContent.includes('deleted in another tab')").await;
    page.reopen(&link(EXPERT)).await;
    page.open_drawers().await;
    assert_eq!(page.eval::<usize>("$$('.games li').length").await, 0);
    page.run::<()>("$('#undelete').click()").await;
    assert!(page.eval::<String>("$('.games li').textContent").await.contains("50 cells to go"));
    page.finish().await;
}
