//! The record of techniques, and the advice, training and statistics that follow from it.

use crate::support::Page;
use crate::support::game::{CLASSIC, HONEYCOMB, answers, link};

const IS_RECORDED: &str = "Object.keys(localStorage).some(key => key.includes(':record:game:'))";

#[tokio::test]
async fn a_hinted_x_wing_leads_to_its_lesson_and_comes_first_in_training() {
    let page = Page::open("#/learn/x_wing").await;
    page.click("#whole-puzzle").await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;
    page.reload().await;
    page.wait_for(IS_RECORDED).await;

    page.go("#/stats").await;
    assert!(page.text("#weak li").await.starts_with("X-wing"));
    page.go("#/learn").await;
    let next = page.text(".lessons.next a").await;
    assert!(next.starts_with("X-wing") && next.contains("needed a hint"), "{next}");

    page.click("#train").await;
    page.wait_for("$('#practice:not([aria-busy])')").await;
    assert!(page.text("#status").await.starts_with("This one held you up before."));
    assert!(!page.text("main").await.contains("X-wing"));
    let position = page.board().await;
    page.run::<()>("$('#hint').click(); $('#hint').click()").await;
    assert!(page.text("#status").await.contains("X-wing"));
    page.reload().await;
    page.wait_for("$('#practice:not([aria-busy])')").await;
    assert_ne!(page.board().await, position);
    page.finish().await;
}

#[tokio::test]
async fn a_newcomer_finishes_a_round_and_it_counts() {
    let page = Page::open("#/train").await;
    for number in 1..=5 {
        page.wait_for("$('#practice:not([aria-busy])')").await;
        assert_eq!(page.text("#progress").await, format!("{number} of 5"));
        for (cell, digit) in answers(&page.board().await) {
            page.run::<()>(&format!("$('#cell_{cell}').click(); $('#key_{digit}').click()")).await;
            if page.attribute("#practice", "data-result").await == "right" {
                break;
            }
        }
        page.click("#another").await;
    }
    assert_eq!(page.text("#status").await, "You found 5 of 5 by yourself.");
    page.go("#/stats").await;
    assert!(page.text("#techniques table").await.contains("Hidden single"));
    page.finish().await;
}

#[tokio::test]
async fn statistics_opens_on_the_kind_that_was_played() {
    let page = Page::play(CLASSIC).await;
    page.type_in(3, "4").await;
    page.go("#/stats").await;
    assert!(page.eval::<bool>("$('table') == $('#best[open] #classic table')").await);
    page.finish().await;
}

#[tokio::test]
async fn a_lesson_leads_back_to_its_own_game_after_another_game_and_a_reload() {
    let page = Page::play(HONEYCOMB).await;
    page.go("#/learn/naked_pair").await;
    page.click("#whole-puzzle").await;
    page.wait_for_game().await;
    page.client().back().await.unwrap();
    page.wait_for("$('#go-back')").await;
    assert_eq!(page.attribute("#go-back", "href").await, link(HONEYCOMB));
    page.reload().await;
    assert_eq!(page.attribute("#go-back", "href").await, link(HONEYCOMB));
    page.go("#/learn/hidden_quad").await;
    assert!(page.eval::<bool>("!!$('#go-back') && !$('#whole-puzzle')").await);
    page.finish().await;
}
