//! The ways in and on: the first screen, Play, Bring a puzzle, the gentle level and the finish.

use crate::support::Page;
use crate::support::game::{CLASSIC, answers, link};

/// Types the solution, with no hint and no wrong digit.
async fn solve(page: &Page) {
    let mut script = String::new();
    for (cell, digit) in answers(&page.board().await) {
        script += &format!("$('#cell_{cell}').click(); $('#key_{digit}').click();");
    }
    page.run::<()>(&script).await;
    assert_eq!(page.state().await, "solved");
}

#[tokio::test]
async fn chrome_only_a_phones_first_screen_offers_each_way_in_and_the_unfinished_game() {
    let page = Page::play(CLASSIC).await;
    page.resize(360, 640).await;
    page.type_in(3, "4").await;
    page.go("#/daily/honeycomb/2026-01-05").await;
    page.wait_for_game().await;
    solve(&page).await;
    for language in ["en", "fa", "ar"] {
        page.load(&format!("?lang={language}")).await;
        page.wait_for("$('#continue')").await;
        let links: Vec<String> = page.eval("$$('.welcome a').map(link => link.hash)").await;
        assert_eq!(
            links,
            [&link(&CLASSIC.replace('.', "0")), "#/classic", "#/honeycomb", "#/kinds"]
        );
        let bottom: f64 = page.eval("$('#new').getBoundingClientRect().bottom").await;
        assert!(bottom <= 640.0, "{language}: {bottom}");
    }
    page.finish().await;
}

#[tokio::test]
async fn a_first_game_is_gentle_and_its_finish_leads_to_the_next_level_and_the_daily() {
    let page = Page::open("").await;
    page.click("#start-classic").await;
    page.wait_for_game().await;
    page.reload().await;
    page.wait_for_game().await;
    assert_eq!(page.text("h1").await, "Classic, Gentle");
    assert_eq!(page.eval::<String>("$('#level').value").await, "gentle");
    assert_eq!(page.cells("[readonly]").await.len(), 45);
    solve(&page).await;
    assert!(page.attribute("#todays-puzzle", "href").await.starts_with("#/daily/classic/"));
    page.click("#next-level").await;
    page.wait_for("$('h1').textContent == 'Classic, Easy'").await;

    page.wait_for_game().await;
    solve(&page).await;
    assert!(page.eval::<bool>("!$('#next-level')").await);
    page.click("#todays-puzzle").await;
    page.wait_for("$('h1').textContent.startsWith('Daily')").await;
    page.finish().await;
}

#[tokio::test]
async fn bring_a_puzzle_takes_pasted_text_too() {
    let page = Page::open("").await;
    page.click("#stuck").await;
    page.wait_for("$('#paste')").await;
    page.click("#paste").await;
    page.wait_for("document.activeElement.id == 'own-text'").await;
    page.fill("#own-text", &format!("'{CLASSIC}'")).await;
    page.click("#play").await;
    page.wait_for_game().await;
    assert_eq!(page.board().await, CLASSIC);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_a_digit_and_a_completed_row_move_unless_less_motion_is_asked_for() {
    let page = Page::play(CLASSIC).await;
    for (cell, digit) in [(3, "4"), (4, "6"), (6, "8"), (7, "9"), (8, "1")] {
        page.type_in(cell, digit).await;
    }
    let last_digit = "$('#cell_9').click(); $('#erase').click(); $('#key_2').click();
        const running = name => document.getAnimations().filter(motion => motion.animationName == name).length;
        const digits = running('settle');
        while (!$('[data-completed]')) await new Promise(done => setTimeout(done));
        return [digits, running('glow')]";
    for (preference, counts) in [("reduce", [0, 0]), ("no-preference", [1, 9])] {
        page.prefer("reduced-motion", preference).await;
        assert_eq!(page.run::<[usize; 2]>(last_digit).await, counts);
    }
    page.finish().await;
}
