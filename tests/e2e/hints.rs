//! What a hint says and shows, and how it follows the player's own work.

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, answers};

const WING: &str = ".6..7.....4.551...4...12.....3.";

/// The marks that have this part in the hint, as `cell:digit`.
async fn cast(page: &Page, role: &str) -> Vec<String> {
    let name = "`${it.closest('.slot').firstChild.id.slice(5)}:${it.textContent}`";
    page.eval(&format!("$$('.mark[data-role={role}]').map(it => {name})")).await
}

#[tokio::test]
async fn the_board_follows_the_lines_forward_and_back() {
    let page = Page::play(WING).await;
    page.hint_until("$('#status').textContent.startsWith('XY-wing')").await;
    assert_eq!(page.text("#hint").await, "Why?");
    page.click("#hint").await;
    assert_eq!(
        (page.text("#hint").await, cast(&page, "struck").await),
        ("Do it".into(), vec!["21:6".into(), "27:6".into()])
    );
    assert_eq!(page.cells("[data-state~=target]").await, [21, 27]);
    assert_eq!(page.text("#hint-forward").await, "Step by step");
    page.press(".").await;
    assert_eq!(cast(&page, "earlier").await, ["9:2", "9:3", "9:8"]);

    page.press("....").await;
    page.click("#hint-forward").await;
    assert_eq!(
        page.text("#status [aria-current]").await,
        "If A is 7, that rules out 7 in B (same row)."
    );
    assert_eq!(
        [cast(&page, "true").await, cast(&page, "false").await],
        [vec!["12:7", "17:8"], vec!["9:7", "12:8", "17:6"]]
    );
    page.click("#hint-back").await;
    assert_eq!(cast(&page, "false").await, ["12:8", "17:6"]);

    page.click("#hint").await;
    assert_eq!([page.text("#hint").await, page.text("#route-step").await], ["Why?", "Step 2 of 2"]);
    assert!(page.text("#aside").await.starts_with("Ruled out 6 in cells 21 and 27."));
    page.finish().await;
}

#[tokio::test]
async fn a_route_names_its_cell_lists_its_steps_and_goes_on_with_one_press() {
    let page = Page::play(EXPERT).await;
    page.hint_until("/^Step.1.of.[3-9]/.test($('#route-step').textContent)").await;
    let goal = page.cells("[data-state~=goal]").await[0];
    let name = format!("r{}c{}", (goal - 1) / 9 + 1, (goal - 1) % 9 + 1);
    assert_eq!(page.text("#route-goal").await, format!("towards {name}"));

    page.press("hh").await;
    assert!(page.text("#route-step").await.starts_with("Step 2 of "));
    assert_eq!(page.attribute("main", "data-hint").await, "reason");

    let board = page.board().await;
    page.click("#route").await;
    let last_step = "#route-steps li:last-child button";
    assert!(page.text(last_step).await.ends_with(&format!("the digit in {name}")));
    page.click(last_step).await;
    assert_eq!([page.text("#hint").await, page.board().await], ["Do them".into(), board]);
    page.click("#hint").await;
    assert!(page.text("#status").await.ends_with(&format!(" in {name}.")));
    assert!(page.cells("[data-state~=goal]").await.is_empty());
    page.finish().await;
}

#[tokio::test]
async fn help_me_here_leads_to_the_chosen_cell() {
    let page = Page::play(CLASSIC).await;
    assert!(!page.find("#help-here").await.is_displayed().await.unwrap());
    let (cell, digit) = answers(CLASSIC)[0];
    page.click(&format!("#cell_{cell}")).await;
    let mut far_routes = 0;
    while page.find("#help-here").await.is_displayed().await.unwrap() {
        page.click("#help-here").await;
        page.wait_for("$('main').dataset.hint").await;
        let is_far = page.text("#status").await.starts_with("Your cell cannot be solved yet");
        assert_eq!(page.cells("[data-state~=goal]").await != [cell], is_far);
        far_routes += usize::from(is_far);
        page.hint_until("!$('main').dataset.hint").await;
    }
    assert_eq!(page.board().await.chars().nth(cell - 1), Some(digit));
    assert!(page.board().await.matches('.').count() == 50 - far_routes);
    page.finish().await;
}

#[tokio::test]
async fn a_struck_answer_is_pointed_out_by_check_and_by_hint() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "an4a").await;
    assert_eq!(page.marks(3).await, "12");
    page.press("c").await;
    assert_eq!(page.text("#status").await, "You struck out the right digit in r1c3.");
    page.press("h").await;
    assert_eq!(page.attribute("main", "data-hint").await, "wrong");
    page.press("h").await;
    assert_eq!(page.marks(3).await, "124");
    page.finish().await;
}

#[tokio::test]
async fn a_key_held_down_gives_one_hint() {
    let page = Page::play(CLASSIC).await;
    page.run::<()>(
        "for (let i = 0; i < 200; i++)
             document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'h', repeat: i > 0, bubbles: true}))",
    )
    .await;
    assert_eq!([page.attribute("main", "data-hint").await, page.board().await], ["look", CLASSIC]);
    page.finish().await;
}
