//! What is there before the script, when it has run, and a frame later.

use crate::support::game::{CLASSIC, link};
use crate::support::{Options, Page, Site};

#[tokio::test]
async fn a_frame_stands_in_until_the_app_starts() {
    let page = Page::open("").await;
    assert!(page.eval::<bool>("!$('#frame')").await);

    std::fs::write(page.site.folder.path().join("sudoku.js"), "").unwrap();
    page.load("").await;
    assert!(page.find("#frame svg").await.is_displayed().await.unwrap());
}

#[tokio::test]
async fn chrome_only_closed_drawers_wait_for_the_first_frame_or_click() {
    let exist = "['#cell_81', '#undo', '#mark-repeats', '#own-text'].map(id => !!document.querySelector(id))";
    for click in ["", "document.querySelector('#own summary')?.click()"] {
        let page = Page::unopened(Site::unzipped(), Options::default()).await;
        // Frames wait for the test, as they do in a tab that is out of sight.
        page.before_load(&format!(
            "window.requestAnimationFrame = draw => (window.draw = draw, 1);
             addEventListener('DOMContentLoaded', () => {{ {click}; window.atStart = {exist} }})"
        ))
        .await;
        page.load(&link(CLASSIC)).await;
        let clicked = !click.is_empty();
        assert_eq!(page.eval::<[bool; 4]>("atStart").await, [true, true, clicked, clicked]);
        page.run::<()>("draw(0)").await;
        page.wait_for(&format!("{exist}.every(Boolean)")).await;
        page.finish().await;
    }
}
