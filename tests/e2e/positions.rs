//! Imported positions open for play with their entries and marks.

use serde_json::json;

use crate::support::Page;
use crate::support::game::{CLASSIC, HONEYCOMB, link};

#[tokio::test]
async fn a_position_opens_with_its_marks_by_every_way_in() {
    let entered = CLASSIC.replacen('.', "+4", 1);
    // Each way deletes another of the candidates 2, 6 and 8 in cell 6, so each is a new game.
    let line = |deleted| json!(format!(":0000:x:{entered}:{deleted}::")).to_string();
    let page = Page::play(HONEYCOMB).await;
    let opens_with = async |marks| {
        page.wait_for("$('main.play #cell_81')").await;
        page.wait_for_game().await;
        assert_eq!(page.board().await, entered.replace('+', ""));
        assert_eq!([page.marks(4).await, page.marks(6).await], ["26", marks]);
    };

    page.open_drawers().await;
    page.fill("#own-text", &line("216")).await;
    page.click("#play").await;
    opens_with("68").await;

    page.go("#/validate").await;
    page.fill("#board-text", &line("616")).await;
    page.click("#play").await;
    opens_with("28").await;

    page.go(&link(HONEYCOMB)).await;
    page.run::<()>(&format!(
        "const source = document.body.appendChild(document.createElement('textarea'));
         source.value = {}; source.focus(); source.select()",
        line("216 616")
    ))
    .await;
    page.command("c").await;
    page.click("#cell_2").await;
    page.command("v").await;
    page.click("#open-pasted").await;
    opens_with("8").await;
    page.finish().await;
}
