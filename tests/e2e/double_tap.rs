//! No second tap lands on a control that has just appeared, and every other quick tap counts.

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, HONEYCOMB, answers, link};

const ON_THE_LAST_HINT: &str =
    "$('main').dataset.hint == 'reason' && $$('.cell').filter(it => !it.value).length == 1";

/// Puts the finish's Play it again where Hint is, so that the test does not depend on the layout.
async fn replay_takes_the_place_of_hint(page: &Page) -> [f64; 2] {
    page.hint_until(ON_THE_LAST_HINT).await;
    let [x, y] = page.middle("#hint").await;
    let style =
        format!("position: fixed; z-index: 1; left: {x}px; top: {y}px; translate: -50% -50%");
    page.run::<()>(&format!("$('#replay').style = '{style}'")).await;
    [x, y]
}

#[tokio::test]
async fn chrome_only_a_double_click_on_the_last_hint_stays_at_the_finish() {
    let page = Page::play(HONEYCOMB).await;
    let spot = replay_takes_the_place_of_hint(&page).await;
    for count in 1..=3 {
        page.click_at(count, spot).await;
        assert_eq!(page.state().await, "solved");
    }
    page.click_at(1, spot).await;
    assert_eq!(page.state().await, "playing");
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_double_tap_on_the_last_hint_stays_at_the_finish() {
    let page = Page::play(HONEYCOMB).await;
    page.become_a_phone().await;
    let spot = replay_takes_the_place_of_hint(&page).await;
    for _ in 0..4 {
        page.tap_at(0.2, spot).await;
        assert_eq!(page.state().await, "solved");
    }
    page.tap_at(0.6, spot).await;
    assert_eq!(page.state().await, "playing");
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_double_tap_on_keep_editing_keeps_the_board() {
    let page = Page::open("").await;
    page.become_a_phone().await;
    page.type_in(1, "3").await;
    page.double_tap("#check").await;
    page.double_tap("#unlock").await;
    assert_eq!((page.value(1).await, page.cells(":disabled").await), ("3".into(), vec![]));
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_double_tap_on_go_on_writes_nothing_in_the_cell_beneath() {
    let page = Page::play(CLASSIC).await;
    page.become_a_phone().await;
    page.run::<()>("$('#digit-first').click(); $('#key_5').click()").await;
    page.tap("#pause").await;
    page.double_tap("#go-on").await;
    assert_eq!(page.board().await, CLASSIC);
    page.tap("#cell_41").await;
    assert_eq!(page.value(41).await, "5");
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_double_tap_on_undo_in_recent_games_opens_no_game() {
    let page = Page::play(HONEYCOMB).await;
    page.type_in(2, "3").await;
    page.go(&link(EXPERT)).await;
    page.type_in(2, "2").await;
    page.go(&link(CLASSIC)).await;
    page.become_a_phone().await;
    for selector in ["#menu", "#recent summary", ".games button"] {
        page.tap(selector).await;
    }
    // The game that comes back pushes the other's row under the finger.
    let [x, y] = page.middle("#undelete").await;
    page.tap_at(0.6, [x - 25.0, y - 8.0]).await;
    page.tap_at(0.15, [x - 25.0, y - 8.0]).await;
    assert_eq!(page.eval::<usize>("$$('.games li').length").await, 2);
    assert_eq!(page.eval::<String>("location.hash").await, link(CLASSIC));
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_quick_taps_on_controls_that_stay_all_count() {
    let page = Page::play(CLASSIC).await;
    page.become_a_phone().await;
    page.tap("#cell_3").await;
    page.tap("#notes").await;
    let ([one, y], [two, _]) = (page.middle("#key_1").await, page.middle("#key_2").await);
    let between = f64::midpoint(one, two);
    for x in [between - 10.0, between + 10.0] {
        page.tap_at(0.1, [x, y]).await;
    }
    assert_eq!(page.marks(3).await, "12");
    page.double_tap("#undo").await;
    assert_eq!(page.marks(3).await, "");
    page.double_tap("#hint").await;
    assert_eq!(page.attribute("main", "data-hint").await, "reason");

    let spot = page.middle("#hint").await;
    for count in 1..=4 {
        page.click_at(count, spot).await;
    }
    assert_eq!(page.board().await.matches('.').count(), answers(CLASSIC).len() - 2);
    page.finish().await;
}

#[tokio::test]
async fn webdriver_may_click_whatever_has_just_appeared() {
    let page = Page::play(CLASSIC).await;
    for selector in ["#pause", "#go-on", "#cell_41", "#key_5"] {
        page.click(selector).await;
    }
    assert_eq!(page.value(41).await, "5");
    page.finish().await;
}
