//! The daily puzzle, statistics, the list of games, and the file that carries them.

use serde_json::json;

use crate::support::Page;
use crate::support::game::{CLASSIC, EXPERT, link};

const VERSION_1: &str = include_str!("../saves/version-1.json");

/// The local date so many days from now, by the browser's own calendar.
async fn date(page: &Page, days: i32) -> String {
    page.run(&format!("const at = new Date(); at.setDate(at.getDate() + {days}); return at.toLocaleDateString('sv')")).await
}

#[tokio::test]
async fn a_daily_survives_reload_and_back_and_its_result_is_copied() {
    let hash = "#/daily/honeycomb/2026-01-01";
    let page = Page::open(hash).await;
    page.wait_for_game().await;
    assert_eq!(page.board().await, ".84.536....7...8.......1..36...");
    page.hint_until("$$('.cell:not([readonly])').some(it => it.value)").await;
    let board = page.board().await;
    page.reload().await;
    page.click("#new").await;
    page.wait_for("!location.hash.includes('daily')").await;
    page.client().back().await.unwrap();
    page.wait_for("$('h1').textContent == 'Daily, Jan 1'").await;
    assert_eq!([page.board().await, page.eval("location.hash").await], [&board, hash]);

    page.hint_to_the_end().await;
    page.run::<()>("navigator.clipboard.writeText = async text => window.copied = text").await;
    page.click("#copy-result").await;
    let line: String = page.eval("copied").await;
    assert!(line.starts_with("Honeycomb Sudoku 2026-01-01: Honeycomb, Medium, 0:"), "{line}");
    page.finish().await;
}

#[tokio::test]
async fn dailies_make_a_streak_even_when_finished_from_the_recent_games() {
    let page = Page::open("#/daily").await;
    assert_eq!(page.text("#streak").await, "Start a streak");
    let today = format!("#/daily/honeycomb/{}", date(&page, 0).await);
    assert_eq!(page.attribute("#honeycomb", "href").await, today);
    page.click("#honeycomb").await;
    page.wait_for_game().await;
    page.go(&format!("#/daily/honeycomb/{}", date(&page, -1).await)).await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;
    page.click("#recent summary").await;
    page.click(".games a").await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;

    page.go("#/daily").await;
    assert_eq!(page.text("#streak").await, "2 days in a row");
    assert!(
        page.attribute(".day[aria-current]", "aria-label").await.ends_with("Honeycomb: solved")
    );
    page.click("#earlier-month").await;
    page.click(".day").await;
    let first = page.attribute("#classic", "href").await;
    assert!(first.ends_with("-01") && first[16..23] < today[18..25], "{first}");
    page.finish().await;
}

#[tokio::test]
async fn a_daily_counts_from_its_plain_link_and_keeps_its_first_result() {
    let page = Page::play(".84.536....7...8.......1..36...").await;
    page.hint_to_the_end().await;
    page.go("#/daily/honeycomb/2026-01-01").await;
    page.wait_for("$('h1').textContent == 'Daily, Jan 1'").await;
    assert_eq!(page.state().await, "solved");

    page.go("#/daily").await;
    page.click("#honeycomb").await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;
    page.go("#/daily").await;
    let first_result = page.text("#honeycomb .quiet").await;
    page.click("#honeycomb").await;
    page.wait_for("$('main').dataset.state == 'solved'").await;
    page.run::<()>("$('#undo').click()").await;
    page.go("#/daily").await;
    assert!(page.text("#honeycomb").await.contains("1 cell to go"));
    page.click("#honeycomb").await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;
    let said = page.text("#status").await;
    page.go("#/daily").await;
    assert_eq!(page.text("#honeycomb .quiet").await, first_result);
    assert!(said.contains(&first_result), "{said}");
    page.finish().await;
}

#[tokio::test]
async fn a_date_without_a_puzzle_says_why() {
    let page = Page::open("").await;
    for (rest, cause) in [
        (format!("classic/{}", date(&page, 2).await).as_str(), "has not come yet"),
        ("classic/2026-02-30", "a real date"),
        ("round/2026-01-01", "needs a board"),
        ("honeycomb/2025-12-31", "begin on 2026-01-01"),
    ] {
        page.go(&format!("#/daily/{rest}")).await;
        assert!(page.text("#problem").await.contains(cause), "{rest}");
    }
    page.finish().await;
}

#[tokio::test]
async fn a_long_list_comes_in_batches_and_a_deletion_is_undone_by_keyboard() {
    let page = Page::play(EXPERT).await;
    page.run::<()>(&format!(
        "for (let copy = 2; copy < 1002; copy++) localStorage['honeycomb-sudoku:game:{CLASSIC}/' + copy] =
             JSON.stringify({{...{VERSION_1}, board: '{CLASSIC}', played: 9e12 - copy}})"
    ))
    .await;
    let rows = async || page.eval::<usize>("$$('.games li .thumbnail').length").await;
    assert_eq!(rows().await, 0);
    page.click("#recent summary").await;
    page.click("#more-games").await;
    assert_eq!(rows().await, 40);
    assert!(page.text(".games li").await.ends_with(&date(&page, 0).await[..4]));

    let first = page.attribute(".games a", "href").await;
    page.run::<()>("$('.games button').focus()").await;
    page.press(" ").await;
    assert_ne!(page.attribute(".games a", "href").await, first);
    assert_eq!(
        [page.text("#deleted").await, page.focused().await],
        ["1 game deleted.", "undelete"]
    );
    page.press(" ").await;
    assert_eq!(page.eval::<String>("document.activeElement.hash").await, first);
    page.finish().await;
}

#[tokio::test]
async fn a_file_takes_games_and_statistics_to_another_browser() {
    let page = Page::play(CLASSIC).await;
    page.hint_to_the_end().await;
    page.go(&link(EXPERT)).await;
    page.type_in(2, "8").await;
    page.go("#/stats").await;
    let figures = page.text("#classic").await;
    assert!(figures.contains("Easy 1 0:"), "{figures}");
    let file = page.download("#save-games").await;
    page.finish().await;

    let (page, file) = (Page::open("").await, json!(file));
    for (content, cause) in [
        (format!("{file}.slice(0, -9)"), "cut short at line"),
        ("new Uint8Array([137, 80, 0, 255])".into(), "not a file of games"),
        ("...Array(257).fill(new Blob([new Uint8Array(1 << 20)]))".into(), "up to 256 MiB"),
    ] {
        assert!(page.load_backup(&content).await.contains(cause), "{cause}");
    }
    let notepad = format!(
        r"Uint16Array.from('\ufeff' + {file}.replaceAll('\n', '\r\n'), it => it.charCodeAt())"
    );
    assert!(page.load_backup(&notepad).await.starts_with("Loaded 2 new games and 1 new result."));
    assert_eq!(
        [page.text("#classic").await, page.text("#chart li:last-child .count").await],
        [&figures, "1"]
    );
    assert_eq!(page.load_backup(&file.to_string()).await, "Loaded 0 new games and 0 new results.");
    page.go("#/classic").await;
    assert_eq!(page.value(2).await, "8");
    page.finish().await;
}
