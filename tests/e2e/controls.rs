//! Digit first, selections, corner marks, colours, pause, the settings and shared positions.

use fantoccini::key::Key;
use serde_json::json;

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, answers, link};

async fn on_a_phone(clues: &str) -> Page {
    let page = Page::play(clues).await;
    page.become_a_phone().await;
    for selector in ["#menu", "#more-tools summary", "#menu"] {
        page.tap(selector).await;
    }
    page
}

#[tokio::test]
async fn chrome_only_a_whole_game_by_touch_with_digits_first() {
    let page = on_a_phone(HONEYCOMB).await;
    page.tap("#digit-first").await;
    for digit in '1'..='8' {
        page.tap(&format!("#key_{digit}")).await;
        let holding = (1..)
            .zip(page.board().await.chars())
            .filter(|&(_, held)| held == digit)
            .map(|(cell, _)| cell)
            .collect::<Vec<_>>();
        assert_eq!(page.cells("[data-state~=same]").await, holding);
        for (cell, _) in answers(HONEYCOMB).into_iter().filter(|&(_, answer)| answer == digit) {
            page.tap(&format!("#cell_{cell}")).await;
        }
    }
    assert_eq!(page.state().await, "solved");
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_finger_selects_several_cells_for_one_move() {
    let page = on_a_phone(CLASSIC).await;
    page.tap("#select").await;
    let mut points = Vec::new();
    for cell in 6..=9 {
        points.push(page.middle(&format!("#cell_{cell}")).await);
    }
    page.stroke(0.6, &points).await;
    for selector in ["#cell_7", "#cell_3", "#colour", "#key_2"] {
        page.tap(selector).await;
    }
    let coloured = "$$('[data-colour=\"2\"] > .cell').map(it => it.id).join()";
    page.reload().await;
    assert_eq!(page.eval::<String>(coloured).await, "cell_3,cell_6,cell_8,cell_9");
    page.tap("#undo").await;
    assert_eq!(page.eval::<String>(coloured).await, "");
    page.finish().await;
}

#[tokio::test]
async fn the_keyboard_selects_marks_corners_and_reaches_every_hexagon() {
    let page = Page::play(CLASSIC).await;
    page.click("#cell_6").await;
    page.chord(&[Key::Shift], &Key::Right.repeat(2)).await;
    assert_eq!(
        (page.cells("[data-state~=selected]").await, page.focused().await),
        (vec![6, 7, 8], "cell_8".into())
    );
    page.press("m4n2").await;
    assert_eq!(
        page.attribute("#cell_7", "aria-label").await,
        "row 1, column 7, selected, mark 2, corner mark 4"
    );
    page.command("z").await;
    assert_eq!(page.text("#status").await, "Undone: the mark 2 in r1c6, r1c7 and r1c8.");

    page.go(&link(HONEYCOMB)).await;
    page.type_in(25, &Key::Down).await;
    assert_eq!(page.focused().await, "cell_30");
    page.finish().await;
}

#[tokio::test]
async fn a_move_of_the_cursor_lights_marks_and_rewrites_none() {
    let page = Page::play(CLASSIC).await;
    page.click("#fill-notes").await;
    let [written, lit, fives]: [usize; 3] = page
        .run(
            "const observer = new MutationObserver(() => {});
             $$('.face').forEach(it => observer.observe(it, {attributes: true, childList: true, subtree: true}));
             $('#cell_1').click();
             return [observer.takeRecords().length, $('.lit-marks').getAttribute('d').match(/M/g).length,
                     $$('.mark').filter(it => it.textContent == '5').length]",
        )
        .await;
    assert_eq!((written, lit), (0, fives));
    page.finish().await;
}

#[tokio::test]
async fn keys_count_their_digit_and_pause_hides_the_board() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    assert_eq!(page.attribute("#key_4", "data-left").await, "6");
    page.click("#pause").await;
    page.press("1").await;
    assert_eq!(page.board().await, ".".repeat(81));
    page.click("#pause").await;
    assert_eq!(page.value(3).await, "4");
    page.finish().await;
}

#[tokio::test]
async fn settings_are_on_every_page_and_outlast_a_reload() {
    let page = Page::open("#/validate").await;
    for id in ["#keep-filled", "#show-mistakes", "#hide-timer"] {
        page.switch(id).await;
    }
    page.click("#settings summary").await;
    page.choose("#theme", "dark").await;
    page.load(&link(CLASSIC)).await;
    page.type_in(3, "1").await;
    assert_eq!(
        (page.marks(19).await, page.cells("[data-state~=wrong]").await),
        ("2".into(), vec![3])
    );
    assert!(!page.find("#timer").await.is_displayed().await.unwrap());
    assert_eq!(page.eval::<String>("getComputedStyle(document.body).colorScheme").await, "dark");
    page.finish().await;
}

#[tokio::test]
async fn a_shared_position_opens_beside_the_receivers_own_game() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    page.type_in(4, "n26").await;
    page.open_drawers().await;
    page.run::<()>("navigator.clipboard.writeText = async text => window.copied = text").await;
    page.click("#copy-position").await;
    let shared: String = page.eval("new URL(copied).hash").await;
    page.click("#restart").await;
    page.type_in(11, "n7").await;

    page.load(&shared).await;
    assert_eq!([page.value(3).await, page.marks(4).await, page.value(11).await], ["4", "26", ""]);
    page.go(&link(CLASSIC)).await;
    assert_eq!([page.value(3).await, page.value(11).await], ["", "7"]);
    page.finish().await;
}

#[tokio::test]
async fn a_whole_puzzle_pasted_on_a_cell_is_offered() {
    let page = Page::play(CLASSIC).await;
    page.open_drawers().await;
    page.fill("#own-text", &format!("'{EXPERT}'")).await;
    page.click("#own-text").await;
    page.command("ac").await;
    page.click("#cell_3").await;
    page.command("v").await;
    assert_eq!(page.board().await, CLASSIC);
    page.click("#open-pasted").await;
    page.wait_for("$('#cell_1').value == 4").await;
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_scroll_that_starts_on_the_board_selects_nothing() {
    let page = Page::play(CLASSIC).await;
    page.become_a_phone().await;
    page.tap("#cell_3").await;
    // It starts at a cell's edge, and so is in the next one before the browser calls it a scroll.
    let ([x, from], [_, above]) = (page.middle("#cell_68").await, page.middle("#cell_59").await);
    let edge = f64::midpoint(from, above);
    page.stroke(0.6, &[3.0, -4.0, -8.0, -40.0, -90.0].map(|down| [x, edge + down])).await;
    assert_eq!(page.cells("[data-state~=selected]").await, [3]);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_mouse_drags_across_cells() {
    let page = Page::play(CLASSIC).await;
    for (kind, cell) in [("Pressed", 6), ("Moved", 7), ("Moved", 8), ("Released", 8)] {
        let [x, y] = page.middle(&format!("#cell_{cell}")).await;
        let event = json!({"type": format!("mouse{kind}"), "x": x, "y": y, "button": "left", "buttons": 1, "clickCount": 1});
        page.devtools("Input.dispatchMouseEvent", event).await;
    }
    assert_eq!(page.cells("[data-state~=selected]").await, [6, 7, 8]);
    page.finish().await;
}

#[tokio::test]
async fn no_shade_covers_a_cells_colour() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "v2v").await;
    let shade = "[$('#cell_3').dataset.state, getComputedStyle($('#cell_3')).backgroundColor]";
    for (cell, keys, state) in [(3, "", "selected"), (4, "", "peer"), (3, "5", "repeat")] {
        page.type_in(cell, keys).await;
        let [states, shade]: [String; 2] = page.eval(shade).await;
        assert!(states.contains(state), "{states}");
        assert_eq!(shade, "rgba(0, 0, 0, 0)", "{state}");
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_paused_game_prints_whole_and_stays_paused() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4p").await;
    let note = "window.printed = $$('.leaf text').map(it => it.textContent).join('')";
    page.run::<()>(&format!("addEventListener('beforeprint', () => {note})")).await;
    page.devtools("Page.printToPDF", json!({})).await;
    assert_eq!(
        page.eval::<String>("printed").await,
        CLASSIC.replacen('.', "4", 1).replace('.', "")
    );
    assert_eq!(page.board().await, ".".repeat(81));
    page.finish().await;
}
