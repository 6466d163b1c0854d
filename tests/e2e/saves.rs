//! No game is lost: not to a reload, a link, another tab or a faulty storage.

use std::collections::BTreeMap;

use serde_json::json;

use crate::support::game::{CLASSIC, EXPERT, link};
use crate::support::{Options, Page, Site};

const VERSION_1: &str = include_str!("../saves/version-1.json");

async fn storage(page: &Page) -> BTreeMap<String, String> {
    page.eval("({...localStorage})").await
}

/// Stores `text` as the game of `CLASSIC`, from a page that is not playing it.
async fn plant(page: &Page, text: &str) {
    page.load("").await;
    page.run::<()>(&format!("localStorage['honeycomb-sudoku:game:{CLASSIC}'] = {}", json!(text)))
        .await;
    page.load(&link(CLASSIC)).await;
}

#[tokio::test]
async fn a_reload_keeps_the_moves_the_marks_and_the_history() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    page.type_in(4, "n26").await;
    page.click("#undo").await;
    page.reload().await;
    assert_eq!([page.value(3).await, page.marks(4).await], ["4", "2"]);
    page.load("#/classic").await;
    page.click("#redo").await;
    assert_eq!(page.marks(4).await, "26");
    page.command("zzz").await;
    assert_eq!(page.board().await, CLASSIC);

    page.load("").await;
    assert_eq!(page.board().await, ".".repeat(31));
    page.finish().await;
}

#[tokio::test]
async fn a_version_1_save_opens() {
    let page = Page::open("").await;
    plant(&page, VERSION_1).await;
    assert_eq!([page.value(3).await, page.marks(7).await], ["4", "18"]);
    assert!(page.text("#timer").await.as_str() >= "1:23");
    page.finish().await;
}

#[tokio::test]
async fn back_and_the_recent_list_return_to_a_game() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    let played =
        format!("$$('.cell').map(it => it.value || '.').join('') == '{}'", page.board().await);
    page.click("#new").await;
    page.wait_for(&format!("!({played})")).await;
    page.client().back().await.unwrap();
    page.wait_for(&played).await;

    page.go(&link(EXPERT)).await;
    page.open_drawers().await;
    assert!(page.text("#recent li").await.contains("50 cells to go"));
    page.click("#recent a").await;
    page.wait_for(&played).await;
    page.finish().await;
}

#[tokio::test]
async fn a_bad_link_says_what_is_wrong_and_harms_nothing() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    page.load("").await;
    let before = storage(&page).await;
    let links = [
        ("#/classic/123".into(), "it has 3 cells, and the board needs 81"),
        ("#/honeycomb/%3Cb%3E".into(), "\"<\" is neither a digit from 1 to 8 nor a blank"),
        (link(&".".repeat(81)), "several solutions"),
        (link(&CLASSIC.replacen('.', "1", 1)), "no solution"),
    ];
    for (hash, cause) in links {
        page.load(&hash).await;
        assert!(page.text("#problem").await.contains(cause), "{hash}");
        page.press("5h").await;
    }
    assert_eq!(storage(&page).await, before);
    page.click(".problem a").await;
    page.wait_for("$('#cell_3').value == 4").await;
    page.finish().await;
}

#[tokio::test]
async fn two_tabs_share_a_game_and_keep_each_others() {
    let page = Page::open_on(Site::hosted().await, Options::default(), &link(CLASSIC)).await;
    let client = page.client();
    let (first, second) =
        (client.window().await.unwrap(), client.new_window(true).await.unwrap().handle);
    page.type_in(3, "4").await;

    client.switch_to_window(second.clone()).await.unwrap();
    page.load(&link(CLASSIC)).await;
    page.type_in(4, "6").await;
    page.go(&link(EXPERT)).await;
    page.type_in(2, "8").await;

    client.switch_to_window(first).await.unwrap();
    page.wait_for("$('#cell_4').value == 6").await;
    page.type_in(11, "7").await;
    page.reload().await;
    assert!(page.board().await.starts_with("53467....67"));

    client.switch_to_window(second).await.unwrap();
    page.reload().await;
    assert!(page.board().await.starts_with("48.5"));
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_denied_storage_leaves_the_game_playable() {
    let page = Page::open("").await;
    page.before_load(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
    )
    .await;
    page.load(&link(CLASSIC)).await;
    page.type_in(3, "4").await;
    assert!(page.text("#notice").await.starts_with("Storage is blocked or full"));
    page.go("#/validate").await;
    page.go("#/classic").await;
    assert_eq!(page.value(3).await, "4");
    page.hint_to_the_end().await;
    page.finish().await;
}

#[tokio::test]
async fn full_storage_leaves_the_game_playable_and_catches_up() {
    let page = Page::play(CLASSIC).await;
    page.fill_storage().await;
    page.run::<()>(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'QuotaExceededError') }",
    )
    .await;
    page.type_in(3, "1214").await;
    assert_eq!(page.value(3).await, "4");
    page.wait_for("$('#notice').textContent.startsWith('Storage is blocked or full')").await;

    page.run::<()>("delete localStorage.filler").await;
    page.type_in(4, "6").await;
    assert_eq!(page.text("#notice").await, "");
    page.reload().await;
    assert!(page.board().await.starts_with("5346"));
    page.finish().await;
}

#[tokio::test]
async fn a_corrupt_or_newer_save_is_set_aside() {
    let page = Page::open("").await;
    for text in [&VERSION_1[..99], &VERSION_1.replace("\"version\":1", "\"version\":99")] {
        plant(&page, text).await;
        assert_eq!(page.board().await, CLASSIC);
        assert!(page.text("#notice").await.contains("set aside"));
        page.type_in(3, "4").await;
        assert!(storage(&page).await.values().any(|kept| kept == text));
    }
    page.finish().await;
}

#[tokio::test]
async fn tabs_that_part_while_storage_is_full_both_keep_their_moves() {
    let page = Page::open_on(Site::hosted().await, Options::default(), &link(CLASSIC)).await;
    let client = page.client();
    let (first, second) =
        (client.window().await.unwrap(), client.new_window(true).await.unwrap().handle);
    // Unlike a full storage, this stays as it is however the tabs' own writes fall.
    page.run::<()>("window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw 'full' }").await;
    page.type_in(3, "4").await;

    client.switch_to_window(second.clone()).await.unwrap();
    page.load(&link(CLASSIC)).await;
    page.type_in(4, "6").await;

    client.switch_to_window(first).await.unwrap();
    page.run::<()>("Storage.prototype.setItem = setItem").await;
    page.type_in(11, "7").await;
    assert!(page.text("#notice").await.contains("Both are kept"));
    page.reload().await;
    assert!(page.board().await.starts_with("534.7....67"));

    client.switch_to_window(second).await.unwrap();
    page.reload().await;
    assert!(page.board().await.starts_with("53.67....6."));
    page.finish().await;
}

#[tokio::test]
async fn a_solved_game_is_played_again_beside_its_result() {
    let page = Page::play(CLASSIC).await;
    page.hint_to_the_end().await;
    page.click("#replay").await;
    assert_eq!(
        (page.board().await, page.text("#timer").await.starts_with("0:0")),
        (CLASSIC.into(), true)
    );
    page.open_drawers().await;
    page.click("#recent a").await;
    page.wait_for("$('main').dataset.state == 'solved'").await;
    assert_ne!(page.eval::<String>("document.activeElement.tagName").await, "BODY");
    page.finish().await;
}

#[tokio::test]
async fn the_first_move_asks_for_lasting_storage_and_the_front_page_then_continues() {
    let page = Page::open_on(Site::hosted().await, Options::default(), "").await;
    page.run::<()>("window.asked = 0; navigator.storage.persist = async () => ++asked").await;
    page.click("#start").await;
    page.wait_for_game().await;
    page.go(&link(CLASSIC)).await;
    assert_eq!(page.eval::<u32>("asked").await, 0);
    page.type_in(3, "14").await;
    assert_eq!(page.eval::<u32>("asked").await, 1);
    page.load("").await;
    page.click("#continue").await;
    page.wait_for("$('#cell_3').value == 4").await;
    page.finish().await;
}
