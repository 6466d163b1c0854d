//! A board's inputs stay in the document from one route to the next, but bring nothing with them.

use fantoccini::key::Key;
use serde_json::json;

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, link};

async fn back_to(page: &Page, clues: &str) {
    page.client().back().await.unwrap();
    page.wait_for(&format!("$$('.cell').map(it => it.value || '.').join('') == '{clues}'")).await;
}

#[tokio::test]
async fn a_cell_that_keeps_the_focus_is_the_cursor() {
    let page = Page::play(CLASSIC).await;
    page.go(&link(HONEYCOMB)).await;
    page.click("#cell_3").await;
    back_to(&page, CLASSIC).await;
    page.press(&format!("4{}", &*Key::Right)).await;
    assert_eq!([page.value(3).await, page.focused().await], ["4", "cell_4"]);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_half_typed_digits_stay_out_of_the_next_puzzle() {
    let page = Page::play(CLASSIC).await;
    page.go(&link(EXPERT)).await;
    page.run::<()>("$('#cell_8').value = '7'").await;
    page.click("#cell_3").await;
    let composition = json!({"text": "5", "selectionStart": 1, "selectionEnd": 1});
    page.devtools("Input.imeSetComposition", composition).await;
    back_to(&page, CLASSIC).await;
    page.click("#cell_4").await;
    page.reload().await;
    assert_eq!(page.board().await, CLASSIC);
    page.finish().await;
}
