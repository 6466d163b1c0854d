//! Lessons, drills, and the way through a puzzle.

use serde_json::Value;

use crate::support::Page;
use crate::support::game::{CLASSIC, HONEYCOMB, answers, sudoku};

#[tokio::test]
async fn the_first_honeycomb_game_offers_its_lesson_which_is_finished_by_doing() {
    let page = Page::play(HONEYCOMB).await;
    page.click("#first-lesson").await;
    page.wait_for("$('main.primer')").await;
    page.click("#cell_1").await;
    assert_eq!(page.text("#miss").await, "Choose one of the outlined cells.");
    // Cell 15's row, diagonals and first ring.
    for cells in [[14, 16, 18], [3, 21, 31], [2, 10, 25], [3, 4, 8]] {
        for cell in cells {
            assert_eq!(page.state().await, "tap");
            page.type_in(cell, " ").await;
        }
        assert!(page.text("#status").await.starts_with("Right!"));
        page.click("#next").await;
    }
    while page.state().await == "press" {
        for digit in 1..=8 {
            page.run::<()>(&format!("$('#key_{digit}').click()")).await;
        }
        page.click("#next").await;
    }
    assert_eq!([page.state().await, page.focused().await], ["finished", "start"]);
    page.click("#start").await;
    page.wait_for_game().await;
    assert!(page.eval::<bool>("!$('#first-lesson')").await);
    page.go("#/learn").await;
    assert_eq!(page.text("a[data-done] .name").await.lines().next(), Some("Your first honeycomb"));
    page.finish().await;
}

/// The last instance of the technique on the board, as the command finds it: a cell and a digit.
async fn a_right_answer(page: &Page, technique: &str) -> (usize, String) {
    let position: String = page
        .eval("$$('.slot').map(it => it.firstChild.value || [...it.querySelectorAll('.mark')].map(mark => mark.textContent).join('') || '.').join(' ')")
        .await;
    let found: Value =
        serde_json::from_str(&sudoku(&["explain", "--json", "--technique", technique], &position))
            .unwrap();
    let step = found["steps"].as_array().unwrap().last().expect(&position);
    let change = step["place"].get(0).unwrap_or(&step["eliminate"][0]);
    (change["cell"].as_u64().unwrap() as usize, change["digit"].to_string())
}

#[tokio::test]
async fn a_drill_of_each_family_is_solved_and_leaves_no_game() {
    let page = Page::open("").await;
    let families = [
        "hidden_single",
        "pointing",
        "naked_pair",
        "naked_pair/honeycomb",
        "hidden_pair",
        "x_wing",
        "skyscraper",
        "xy_wing",
        "unique_rectangle",
        "bug",
        "xy_chain",
        "als_xz",
        "forcing_net",
    ];
    for technique in families {
        page.go(&format!("#/learn/{technique}")).await;
        assert!(page.text("main.lesson #status").await.starts_with(&page.text("h1").await));
        page.click("#drill").await;
        page.wait_for("$('#practice:not([aria-busy])')").await;
        page.type_in(page.board().await.find(|it| it != '.').unwrap() + 1, "1").await;
        assert_eq!(page.text("#status").await, "That cell is filled already.");

        let (cell, digit) = if page.board().await.len() == 81 {
            a_right_answer(&page, technique).await
        } else {
            // The command reads no honeycomb with candidates, so take what the help shows.
            page.run::<()>("$('#hint').click(); $('#hint').click()").await;
            page.eval("(it => [+it.closest('.slot').firstChild.id.slice(5), it.textContent])($('[data-role=struck]'))").await
        };
        page.click(&format!("#cell_{cell}")).await;
        page.click(&format!("#key_{digit}")).await;
        assert_eq!(page.attribute("#practice", "data-result").await, "right", "{technique}");
        page.click("#another").await;
        assert_eq!(page.attribute("#practice", "data-result").await, "");
    }
    page.go("#/learn").await;
    assert!(page.text("a[href$=x_wing]").await.contains("1 of 3 drills"));
    assert!(
        page.eval::<bool>("Object.keys(localStorage).every(key => !key.includes(':game:'))").await
    );
    page.finish().await;
}

#[tokio::test]
async fn a_hint_leads_to_its_lesson_and_back_and_the_finish_offers_its_drill() {
    let page = Page::play(CLASSIC).await;
    page.press("hh").await;
    let said = page.text("#status").await;
    page.click("#hint-lesson").await;
    page.wait_for("$('main.lesson')?.dataset.technique == 'hidden_single'").await;
    page.client().back().await.unwrap();
    page.wait_for_game().await;
    assert_eq!(page.text("#status").await, said);

    for (cell, digit) in answers(CLASSIC) {
        page.run::<()>(&format!("$('#cell_{cell}').click(); $('#key_{digit}').click()")).await;
    }
    let offered: Vec<String> = page.eval("$$('#studied a').map(it => it.hash)").await;
    assert_eq!(offered, ["#/learn/hidden_single/classic/drill"]);
    page.finish().await;
}

#[tokio::test]
async fn the_way_through_shows_any_step_and_leaves_the_game_alone() {
    let page = Page::play(HONEYCOMB).await;
    let rated: Value = serde_json::from_str(&sudoku(&["rate", "--json"], HONEYCOMB)).unwrap();
    page.wait_for(&format!("$('#way summary').textContent.endsWith('rated {}')", rated["rating"]))
        .await;
    page.click("#way summary").await;
    page.click("#show-way").await;
    assert_eq!(
        page.eval::<usize>("$$('#way li').length").await,
        rated["steps"].as_array().unwrap().len()
    );
    page.click("#way [data-hardest] button").await;
    assert!(page.text("#status").await.starts_with("XY-chain: "));
    let hardest = page.text("#step-number").await;
    page.click("#previous-step").await;
    assert_ne!(page.text("#step-number").await, hardest);
    page.click("#hardest-step").await;
    assert_eq!(page.text("#step-number").await, hardest);
    page.click("#leave-preview").await;
    assert_eq!(page.board().await, HONEYCOMB);
    for (cell, digit) in answers(HONEYCOMB) {
        page.type_in(cell, &digit.to_string()).await;
    }
    assert!(page.text("#status").await.contains("with 4 hints"));
    page.finish().await;
}

#[tokio::test]
async fn every_lesson_has_a_worked_example_that_the_keys_walk() {
    let page = Page::open("#/learn").await;
    let lessons: Vec<String> =
        page.eval("$$('.lessons .sketch').map(it => it.closest('a').hash)").await;
    assert!(lessons.len() > 25);
    for lesson in lessons {
        for board in ["classic", "honeycomb"] {
            page.go(&format!("{lesson}/{board}")).await;
            assert!(page.eval::<bool>("!!$('.lines li')").await, "{lesson} {board}");
        }
    }
    page.go("#/learn/xy_wing").await;
    page.press(".").await;
    assert!(page.text("#hint-line").await.starts_with("2 of "));
    page.finish().await;
}
