//! The game page's controls.

use fantoccini::key::Key;
use serde_json::json;

use crate::samples;
use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, answers, link, sudoku};

#[tokio::test]
async fn typing_replaces_entries_and_spares_clues() {
    let page = Page::play(CLASSIC).await;
    assert_eq!(page.cells("[readonly][data-state~=clue]").await.len(), 30);
    page.type_in(1, "9\u{e003}").await;
    assert_eq!(page.board().await, CLASSIC);
    page.click("#cell_3").await;
    for (keys, holds) in [("12", "2"), ("a", "2"), ("۴", "4"), ("٩", "9"), ("\u{e003}", "")] {
        page.press(keys).await;
        assert_eq!(page.value(3).await, holds, "{keys}");
    }
    page.finish().await;
}

#[tokio::test]
async fn an_arrow_key_or_a_scripts_click_chooses_a_cell() {
    let page = Page::play(CLASSIC).await;
    page.press(&Key::Right).await;
    assert_eq!(page.focused().await, "cell_1");
    page.run::<()>("$('#cell_4').click(); $('#key_6').click(); $('#new').focus()").await;
    assert_eq!(page.value(4).await, "6");
    page.press(&Key::Down).await;
    assert_eq!(page.focused().await, "cell_4");
    page.finish().await;
}

#[tokio::test]
async fn a_hint_seen_again_counts_once_and_a_nearly_full_board_sets_no_record() {
    let page = Page::play(&format!(".{}", &sudoku(&["solve"], CLASSIC)[1..])).await;
    page.press("h\u{e00c}h\u{e00c}hhh").await;
    let status = page.text("#status").await;
    assert!(status.contains("with 1 hint. Best times count only"), "{status}");
    page.finish().await;
}

#[tokio::test]
async fn groups_equal_digits_and_repeats_are_marked() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "5").await;
    assert_eq!(page.cells("[data-state~=peer]").await.len(), 20);
    assert_eq!(page.cells("[data-state~=same]").await, [1, 3, 15, 72]);
    assert_eq!(page.cells("[data-state~=repeat]").await, [1, 3]);
    assert_eq!(page.text("#status").await, "The digit 5 repeats in row 1 and box 1.");
    page.find(".broken").await;
    page.switch("#mark-repeats").await;
    page.reload().await;
    assert_eq!(page.cells("[data-state~=repeat]").await, [0; 0]);
    page.finish().await;
}

#[tokio::test]
async fn marks_are_written_filled_cleared_and_restored() {
    let page = Page::play(CLASSIC).await;
    page.click("#cell_3").await;
    page.chord(&[Key::Shift], "19").await;
    page.click("#notes").await;
    page.press("21").await;
    page.click("#key_7").await;
    assert_eq!((page.marks(3).await, page.value(3).await), ("279".into(), String::new()));
    assert_eq!(page.attribute("#cell_3", "aria-label").await, "row 1, column 3, marks 2, 7 and 9");

    page.press("n").await;
    page.click("#fill-notes").await;
    assert_eq!(page.marks(11).await, "247");
    page.press("4").await;
    assert_eq!(page.marks(11).await, "27");
    page.command("z").await;
    assert_eq!([page.marks(3).await, page.marks(11).await], ["124", "247"]);
    page.command("y").await;
    page.click("#restart").await;
    assert_eq!((page.board().await, page.marks(11).await), (CLASSIC.into(), String::new()));
    page.click("#undo").await;
    page.click("#undo").await;
    page.click("#redo").await;
    assert_eq!([page.value(3).await, page.marks(11).await], ["4", "27"]);
    page.finish().await;
}

#[tokio::test]
async fn the_keypad_shows_which_digits_are_all_placed() {
    let page = Page::play(CLASSIC).await;
    for (cell, digit) in answers(CLASSIC).into_iter().filter(|&(_, digit)| digit == '8') {
        assert_eq!(page.attribute(".keypad", "data-done").await, "");
        page.type_in(cell, &digit.to_string()).await;
    }
    assert_eq!(page.attribute(".keypad", "data-done").await, "8");
    page.finish().await;
}

#[tokio::test]
async fn shift_writes_a_mark_on_any_layout() {
    let page = Page::play(CLASSIC).await;
    page.click("#cell_3").await;
    let keys = [
        // Persian, French, and the numeric pad as Linux and as Windows report it.
        json!({"key": "٬", "code": "Digit2", "shiftKey": true}),
        json!({"key": "4", "code": "Digit4", "shiftKey": true}),
        json!({"key": "Home", "code": "Numpad7", "shiftKey": true}),
        json!({"key": "ArrowUp", "code": "Numpad8", "modifierNumLock": true}),
    ];
    for key in keys {
        let event = format!("new KeyboardEvent('keydown', {{...{key}, bubbles: true}})");
        page.run::<()>(&format!("document.activeElement.dispatchEvent({event})")).await;
    }
    assert_eq!(page.marks(3).await, "2478");
    page.finish().await;
}

#[tokio::test]
async fn check_tells_no_repeats_from_right_so_far() {
    let page = Page::play(CLASSIC).await;
    let answers = [
        ("5", "2 cells repeat a digit. 1 entry is wrong, and crossed out."),
        ("1", "No repeats, but 1 entry is wrong, and crossed out."),
        ("4", "Right so far: 50 cells to go."),
    ];
    for (digit, answer) in answers {
        page.type_in(3, digit).await;
        assert_eq!(page.cells("[data-state~=wrong]").await, [0; 0]);
        page.click("#check").await;
        assert_eq!(page.text("#status").await, answer);
        assert_eq!(page.cells("[data-state~=wrong]").await.len(), usize::from(digit != "4"));
    }
    page.finish().await;
}

#[tokio::test]
async fn a_hint_goes_one_stage_further_with_each_press() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "1").await;
    let stages = [
        ("wrong", "The 1 in A is wrong."),
        ("", "Erased the 1 in r1c3."),
        ("look", "Hidden single: look at box"),
        ("reason", "Hidden single: In box 2, the digit 8 fits only in A."),
    ];
    for (stage, words) in stages {
        page.click("#hint").await;
        assert_eq!(page.attribute("main", "data-hint").await, stage);
        assert!(page.text("#status").await.starts_with(words), "{}", page.text("#status").await);
    }
    assert_eq!(page.cells("[data-state~=area]").await.len(), 9);
    assert_eq!(page.board().await, CLASSIC);
    page.press("h").await;
    assert_eq!(page.board().await.matches('.').count(), 50);
    page.click("#undo").await;
    assert_eq!(page.board().await, CLASSIC);
    page.finish().await;
}

#[tokio::test]
async fn new_deals_at_the_chosen_level_and_undo_stays_in_its_puzzle() {
    let page = Page::play(HONEYCOMB).await;
    page.type_in(2, "1").await;
    assert_eq!(page.eval::<String>("$('#level').value").await, "expert");
    page.choose("#level", "hard").await;
    page.click("#new").await;
    page.wait_for_game().await;
    let dealt = page.board().await;
    assert!(sudoku(&["rate"], &dealt).ends_with(" hard"));
    assert_eq!(page.text("h1").await, "Honeycomb, Hard");
    page.command("z").await;
    assert_eq!(page.board().await, dealt);
    page.finish().await;
}

#[tokio::test]
async fn the_timer_pauses_while_the_tab_is_hidden_and_stops_at_the_finish() {
    let page = Page::play(CLASSIC).await;
    page.run::<()>(
        "let now = Math.ceil(performance.now());
         performance.now = () => now;
         window.pass = (seconds, hidden) => {
             Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
             document.dispatchEvent(new Event('visibilitychange'));
             now += seconds * 1000;
         }",
    )
    .await;
    page.run::<()>("pass(60, false); pass(600, true); pass(60, false); pass(60, false)").await;
    page.wait_for("$('#timer').textContent.startsWith('3:')").await;
    page.hint_to_the_end().await;
    page.run::<()>("pass(600, false); pass(0, false)").await;
    assert!(page.text("#timer").await.starts_with("3:"));
    assert!(page.text("#status").await.starts_with("Solved in 3:"));
    page.finish().await;
}

#[tokio::test]
async fn a_puzzle_is_copied_as_a_link_or_text_and_pasted_back() {
    let page = Page::play(HONEYCOMB).await;
    page.open_drawers().await;
    let address = format!("{}{}", page.site.url, link(&HONEYCOMB.replace('.', "0")));
    for (button, copied) in [("#copy-link", address.as_str()), ("#copy-text", HONEYCOMB)] {
        page.click("#check").await;
        page.click(button).await;
        page.wait_for("$('#status').textContent == 'Copied.'").await;
        page.click("#own-text").await;
        page.command("av").await;
        assert_eq!(page.eval::<String>("$('#own-text').value").await, copied);
    }
    page.finish().await;
}

#[tokio::test]
async fn ones_own_puzzle_is_pasted_or_opened() {
    let page = Page::play(HONEYCOMB).await;
    page.open_drawers().await;
    page.fill("#own-text", "'.'.repeat(81)").await;
    assert!(page.text("#own-note").await.contains("several solutions"));
    page.find("#file").await.send_keys(&samples::path("two.opensudoku")).await.unwrap();
    page.wait_for("$('#own-text').value.includes('<game')").await;
    page.click("#play").await;
    page.wait_for("$('#cell_81')").await;
    assert_eq!(page.board().await, CLASSIC);
    page.finish().await;
}

#[tokio::test]
async fn the_validator_counts_solutions_and_hands_a_puzzle_over() {
    let page = Page::open("#/validate").await;
    let boards = [
        (".".repeat(81), "It has 1000 solutions or more."),
        (EXPERT.into(), "It has exactly one solution."),
    ];
    for (line, count) in boards {
        page.fill("#board-text", &json!(sudoku(&["convert"], &line)).to_string()).await;
        page.click("#count-solutions").await;
        assert_eq!(page.text("#note").await, count);
    }
    page.click("#play").await;
    page.wait_for_game().await;
    assert_eq!(page.board().await, EXPERT);
    page.finish().await;
}
