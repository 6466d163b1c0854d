//! The validator page and `window.sudoku.validate`.

use serde_json::{Value, json};

use crate::samples;
use crate::support::Page;

async fn result(page: &Page) -> String {
    page.attribute("#report", "data-result").await
}

async fn board_text(page: &Page) -> String {
    page.eval("$('#board-text').value").await
}

async fn open_file(page: &Page, path: &str) {
    page.click("#clear").await;
    page.find("#file").await.send_keys(path).await.unwrap();
    page.wait_for("$('#board-text').value").await;
}

#[tokio::test]
async fn every_sample_gives_its_answers_on_the_page_and_to_scripts() {
    let page = Page::open("#/validate").await;
    for (path, expected) in samples::all() {
        open_file(&page, &path).await;
        let answer: Value = page.eval("sudoku.validate($('#board-text').value)").await;
        assert_eq!(samples::without_message(answer), expected["validate"], "{path}");

        let valid = expected["validate"]["valid"].as_bool();
        assert_eq!(
            result(&page).await,
            valid.map_or("error", |valid| if valid { "valid" } else { "invalid" })
        );
        let offered = page.find("#convert").await.is_displayed().await.unwrap();
        assert_eq!(offered, valid.is_none() && !expected["convert"].is_null(), "{path}");
        if offered {
            page.click("#convert").await;
        }
        if let Some(line) = expected["convert"][0].as_str() {
            assert_eq!(page.board().await, line, "{path}");
        }
    }
    page.finish().await;
}

#[tokio::test]
async fn the_script_never_throws() {
    let page = Page::open("").await;
    let codes: Vec<String> = page
        .eval(r"[undefined, null, 5, {}, Symbol(), '\ud800', '۵'.repeat(40000)].map(v => sudoku.validate(v).error.code)")
        .await;
    assert_eq!(codes[..5], ["line_count"; 5]);
    assert_eq!(codes[5..], ["unsupported_character", "too_large"]);
    page.finish().await;
}

#[tokio::test]
async fn the_result_follows_typing_and_text_stays_text() {
    let page = Page::open("#/validate").await;
    page.click("#board-text").await;
    page.press(&format!("{}5.......", ".........\u{e007}".repeat(8))).await;
    assert!(page.text("#report").await.contains("Line 9: found 8 cells, expected 9."));
    page.press("5").await;
    assert_eq!(result(&page).await, "invalid");
    page.press("\u{e003}6").await;
    assert!(page.text("#report").await.contains("no promise of a solution"));
    page.press("<b>").await;
    assert!(page.text("#report").await.contains("Line 9, character 10: found \"<\""));
    assert_eq!(page.text(".excerpt").await, "5.......6<b>");
    page.finish().await;
}

#[tokio::test]
async fn violations_are_listed_in_order_and_light_their_cells() {
    let page = Page::open("#/validate").await;
    open_file(&page, &samples::path("order.txt")).await;
    let listed: Vec<String> = page.eval("$$('#report li').map(item => item.textContent)").await;
    assert_eq!(
        listed,
        [
            "Digit 2 repeats in row 1: r1c5 and r1c9",
            "Digit 5 repeats in row 1: r1c1 and r1c2",
            "Digit 5 repeats in column 2: r1c2 and r7c2",
            "Digit 5 repeats in box 1: r1c1 and r1c2"
        ]
    );
    assert_eq!(page.cells("[data-state~=repeat]").await, [1, 2, 5, 9, 56]);
    page.click("#report li:last-child button").await;
    assert_eq!(page.cells("[data-state~=area]").await, [1, 2, 3, 10, 11, 12, 19, 20, 21]);
    assert_eq!(page.cells("[data-state~=evidence]").await, [1, 2]);

    page.click("#copy-json").await;
    page.wait_for("$('#note').textContent == 'Copied.'").await;
    page.click("#clear").await;
    page.click("#board-text").await;
    page.command("v").await;
    let copied: Value = serde_json::from_str(&board_text(&page).await).unwrap();
    assert_eq!(copied["violations"][3]["type"], json!("box"));
    page.finish().await;
}

#[tokio::test]
async fn one_of_several_puzzles_is_converted_and_the_original_comes_back() {
    let page = Page::open("#/validate").await;
    let path = samples::path("two.opensudoku");
    open_file(&page, &path).await;
    page.click("#next-puzzle").await;
    page.click("#convert").await;
    assert!(board_text(&page).await.starts_with("97..8....\n"));
    page.fill("#board-text", "$('#board-text').value.replace('97.', '976')").await;
    page.click("#previous-puzzle").await;
    assert!(board_text(&page).await.starts_with("53..7....\n"));
    page.click("#next-puzzle").await;
    assert!(board_text(&page).await.starts_with("976.8....\n"));
    page.click("#restore").await;
    assert_eq!(board_text(&page).await, std::fs::read_to_string(path).unwrap());
    page.finish().await;
}

#[tokio::test]
async fn a_dropped_file_is_read_unless_it_is_too_large() {
    let page = Page::open("#/validate").await;
    let drop = |content: &str| {
        format!(
            "const dataTransfer = new DataTransfer();
             dataTransfer.items.add(new File([{content}], 'board.txt'));
             $('main').dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true}}))"
        )
    };
    page.run::<()>(&drop(r"'.........\n'.repeat(9)")).await;
    page.wait_for("$('#report').dataset.result == 'valid'").await;
    page.run::<()>(&drop("' '.repeat(5e6)")).await;
    assert!(page.text("#note").await.contains("4 MiB"));
    assert_eq!(result(&page).await, "valid");
    page.finish().await;
}

#[tokio::test]
async fn back_returns_to_the_text_and_the_blank_page_keeps_its_contract() {
    let page = Page::open("#/validate").await;
    page.click("#example").await;
    page.click("nav a[href='#/']").await;
    page.wait_for("$$('input').length == 31").await;
    page.type_in(4, "7").await;
    page.client().back().await.unwrap();
    page.wait_for("$('#report')?.dataset.result == 'invalid'").await;
    page.client().forward().await.unwrap();
    page.wait_for("$$('input').length == 31").await;
    assert_eq!(page.value(4).await, "7");
    page.finish().await;
}
