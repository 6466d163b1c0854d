//! Every route in each of its states, for checks that must hold everywhere.

use super::Page;
use super::game::{EXPERT, HONEYCOMB, dealt, link};

/// Brings the page into each state in turn, and hands `check` the state's name.
pub async fn everywhere(page: &Page, check: impl AsyncFn(&str)) {
    page.go("#/").await;
    check("blank").await;
    page.run::<()>("$('#cell_1').value = $('#cell_2').value = 3; $('#check').click()").await;
    check("checked").await;

    page.go("#/validate").await;
    let row = r"'.........\n'";
    let texts = [
        ("no board", "''"),
        ("legal", &format!("{row}.repeat(9)")),
        ("illegal", &format!(r"'55.......\n' + {row}.repeat(8)")),
        ("bad symbol", &format!("{row}.repeat(8) + '....?....'")),
        ("short line", &format!("{row}.repeat(8) + '.'")),
        ("collection", &format!(r"'{EXPERT}\n{EXPERT}\n123\n'")),
    ];
    for (name, text) in texts {
        page.fill("#board-text", text).await;
        check(name).await;
    }

    for clues in [EXPERT, HONEYCOMB] {
        page.go(&link(clues)).await;
        page.run::<()>("$('#restart').click(); $('#fill-notes').click()").await;
        page.type_in(2, "5").await;
        page.click("#check").await;
        check("a wrong entry").await;
        page.hint_until("$('main').dataset.hint == 'look'").await;
        check("where to look").await;
        page.hint_until("$('.arrows')").await;
        check("a chain").await;
        page.press("...").await;
        check("part of the way through it").await;
        page.press("p").await;
        check("paused").await;
        page.click("#go-on").await;
        page.hint_to_the_end().await;
        page.open_drawers().await;
        page.fill("#own-text", "'[[1, 2'").await;
        page.wait_for("!document.getAnimations().length").await;
        check("solved").await;
        // A wide screen has no menu, and shows the drawers anyway.
        page.run::<()>("$('#menu').offsetWidth && $('#menu').click()").await;
        check("solved, with the drawers open").await;
    }
    page.open_drawers().await;
    page.wait_for("$('.games button')").await;
    page.run::<()>("$('.games button').click()").await;
    check("a deleted game").await;
    page.run::<()>("$('#undelete').click()").await;

    page.go("#/daily/honeycomb/2026-01-05").await;
    page.wait_for("/playing|solved/.test($('main').dataset.state)").await;
    page.hint_to_the_end().await;
    page.wait_for("!document.getAnimations().length").await;
    check("a solved daily").await;
    page.go("#/daily").await;
    check("today's dailies").await;
    page.run::<()>(
        "while ($('#earlier-month').ariaDisabled != 'true') $('#earlier-month').click()",
    )
    .await;
    check("the calendar's first month").await;
    page.go("#/stats").await;
    check("statistics").await;
    page.go("#/daily/classic/2020-01-01").await;
    check("a date before the first").await;
    page.go("#/daily/classic/2999-01-01").await;
    check("a future date").await;
    for lesson in ["", "/nothing", "/honeycomb", "/xy_wing", "/naked_pair/honeycomb/drill"] {
        page.go(&format!("#/learn{lesson}")).await;
        check(lesson).await;
    }
    page.type_in(1, "1").await;
    check("a drill's answer").await;
    for clues in [&EXPERT.replacen('4', ".", 1), &HONEYCOMB.replacen('5', "3", 1), HONEYCOMB] {
        page.go(&link(clues).replace("#/", "#/make/")).await;
        page.wait_for("$('main[data-advised]')").await;
        check("a draft").await;
    }
    for set in ["honeycomb-easy-2-1/2-answers/!", &format!("own-{EXPERT}-{:0<31}", 1), "cut"] {
        page.go(&format!("#/print/{set}")).await;
        page.wait_for("$('main').dataset.state != 'dealing'").await;
        check(set).await;
    }
    for route in ["kinds", "stuck", "train", "learn/thermo", "learn/rule_of_45", "make/6x6"] {
        page.go(&format!("#/{route}")).await;
        check(route).await;
    }
    page.go(&format!("#/puzzle/{}", dealt("killer", "medium"))).await;
    page.wait_for_game().await;
    check("a killer").await;
    page.go("#/classic/123").await;
    check("a bad link").await;
    page.click("#settings summary").await;
    check("the settings").await;
}
