//! A history that is too large for `localStorage`, with an IndexedDB that works, fails or hangs.

use serde_json::json;

use crate::support::game::{CLASSIC, NOTHING_TO_LOSE, dealt, link, sudoku};
use crate::support::{Options, Page, Site};

/// About 7 MB, which no `localStorage` holds.
const GAMES: usize = 6000;

/// A script expression for a backup of finished killers. They differ in which digits are clues.
fn finished_killers() -> String {
    let line = dealt("killer", "easy");
    let solution = sudoku(&["solve"], &line);
    format!(
        "(() => {{
            const solution = '{}', rules = '{}', items = {{}};
            for (let number = 0; number < {GAMES}; number++) {{
                const cells = [...solution].map((digit, cell) => cell < 16 && number >> cell & 1 ? digit : '.');
                const clues = cells.join('') + rules;
                const moves = cells.flatMap((clue, cell) => clue == '.' ? [`W${{cell + 1}}:${{solution[cell]}}`] : []);
                items['game:' + clues] = {{version: 3, clues, level: 'easy', moves: moves.join(' '), done: moves.length,
                    hints: 0, milliseconds: 60000, played: number, left: 0, board: solution, solution}};
                items['result:' + clues] = `easy ${{number}} - 0 60000`;
            }}
            return JSON.stringify({{'honeycomb-sudoku': 2, items}});
        }})()",
        &solution[..81],
        &line[81..]
    )
}

async fn with_long_history() -> Page {
    let page = Page::open_on(Site::hosted().await, Options::default(), "").await;
    let answer = page.load_backup(&finished_killers()).await;
    assert!(answer.starts_with("Loaded 6"), "{answer}");
    page
}

async fn solved_killers(page: &Page) -> usize {
    // The easy level's row follows the headings and the gentle level's.
    let count = "#killer tr:nth-child(3) td";
    page.wait_for(&format!("$('{count}')")).await;
    page.text(count).await.replace(',', "").parse().unwrap()
}

#[tokio::test]
async fn a_long_history_fits_travels_and_leaves_room_for_a_last_move() {
    let page = with_long_history().await;
    page.go(&link(CLASSIC)).await;
    page.type_in(3, "4").await;
    assert!(page.eval::<bool>(NOTHING_TO_LOSE).await);
    page.reopen("#/classic").await;
    page.wait_for_game().await;
    assert_eq!([page.value(3).await, page.text("#notice").await], ["4", ""]);
    page.go("#/stats").await;
    assert_eq!(solved_killers(&page).await, GAMES);
    let file = page.download("#save-games").await;
    page.finish().await;

    let page = Page::open("").await;
    page.load_backup(&json!(file).to_string()).await;
    page.reopen("#/stats").await;
    assert_eq!(solved_killers(&page).await, GAMES);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_an_unreadable_archive_is_named_and_comes_back() {
    for broken_open in ["() => { throw new DOMException('', 'UnknownError') }", "() => ({})"] {
        let page = with_long_history().await;
        page.before_load(&format!(
            "if (location.host && !localStorage.mended) IDBFactory.prototype.open = {broken_open}"
        ))
        .await;
        page.load(&link(CLASSIC)).await;
        page.wait_for_game().await;
        page.type_in(3, "4").await;
        assert!(page.text("#notice").await.contains("a backup made now lacks them"));
        page.run::<()>("localStorage.mended = 'yes'").await;
        page.load("#/stats").await;
        assert_eq!(solved_killers(&page).await, GAMES);
        page.go("#/classic").await;
        assert_eq!([page.value(3).await, page.text("#notice").await], ["4", ""]);
        page.finish().await;
    }
}

#[tokio::test]
async fn a_game_goes_to_the_archive_when_another_program_has_filled_local_storage() {
    let page = Page::play(CLASSIC).await;
    page.fill_storage().await;
    page.type_in(3, "1214").await;
    page.wait_for(NOTHING_TO_LOSE).await;
    page.reopen("#/classic").await;
    page.wait_for_game().await;
    assert_eq!([page.value(3).await, page.text("#notice").await], ["4", ""]);
    page.finish().await;
}

#[tokio::test]
async fn a_backup_that_has_no_room_changes_nothing() {
    let page = Page::open("#/stats").await;
    page.run::<()>(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    )
    .await;
    assert!(page.choose_backup(&finished_killers()).await.ends_with("Nothing was changed."));
    assert!(page.eval::<bool>("!$('#killer') && !$('#notice').textContent").await);
    page.finish().await;
}
