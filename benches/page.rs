//! The release in Chromium: the start, dealing and hints. Run it with `scripts/bench [FILE]`,
//! where the file has more classic puzzles to time hints on.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

// The tests use more of the page object than this does.
#[allow(dead_code, unused_imports)]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::time::Duration;

use serde_json::json;
use support::game::{EXPERT, link, sudoku};
use support::{Options, Page, Site};

const STARTS: usize = 11;
const DEALS: usize = 100;
const PUZZLES_FROM_FILE: usize = 200;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for slowdown in [1, 4] {
        for (name, route) in [("blank page", String::new()), ("classic game", link(EXPERT))] {
            let mut starts = Vec::new();
            for _ in 0..STARTS {
                starts.push(start(&route, slowdown).await);
            }
            let (cells, paint) = starts.into_iter().unzip();
            report(&format!("cells exist, {name}, CPU ÷ {slowdown}"), cells, 50);
            report(&format!("first paint, {name}, CPU ÷ {slowdown}"), paint, 50);
        }
    }

    let page = Page::open("").await;
    for board in ["classic", "honeycomb"] {
        page.load(&format!("#/{board}")).await;
        page.wait_for_game().await;
        let mut all_hints = Vec::new();
        for level in ["easy", "medium", "hard", "expert", "master"] {
            page.choose("#level", level).await;
            let mut deals = Vec::new();
            for index in 0..DEALS {
                deals.push(deal(&page).await);
                if index % 4 == 0 {
                    all_hints.extend(hints(&page).await);
                }
            }
            report(&format!("deal, {board}, {level}"), deals, 95);
        }
        report(&format!("hint, {board}"), all_hints, 99);
    }

    for path in std::env::args().skip(1).filter(|arg| !arg.starts_with("--")) {
        let mut times = Vec::new();
        for clues in sudoku(&["convert", &path, "--to", "line"], "").lines().take(PUZZLES_FROM_FILE)
        {
            page.go(&link(clues)).await;
            times.extend(hints(&page).await);
        }
        report(&format!("hint, {path}"), times, 99);
    }
}

/// From the start of a first visit, in a new browser, until the cells exist and until they show.
async fn start(route: &str, slowdown: u32) -> (f64, f64) {
    let page = Page::unopened(Site::hosted().await, Options::default()).await;
    // The browser is busy with its own start for a while.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let watch = "new MutationObserver(() => {
            if (document.querySelector('.cell')) window.cellsAt ??= performance.now();
        }).observe(document, {childList: true, subtree: true})";
    page.before_load(watch).await;
    page.devtools("Emulation.setCPUThrottlingRate", json!({"rate": slowdown})).await;
    page.load(route).await;
    page.run(
        "const paint = () => performance.getEntriesByName('first-contentful-paint')[0];
         while (!paint()) await new Promise(requestAnimationFrame);
         return [cellsAt, paint().startTime]",
    )
    .await
}

/// From the press of New until the puzzle is saved and on the board.
async fn deal(page: &Page) -> f64 {
    page.run(
        "const start = performance.now();
         $('#new').click();
         if ($('main').dataset.state != 'playing')
             await new Promise(done => new MutationObserver(done).observe($('main'), {attributeFilter: ['data-state']}));
         return performance.now() - start",
    )
    .await
}

/// Each press of Hint that has to find a step, through to the end of the game.
async fn hints(page: &Page) -> Vec<f64> {
    page.run(
        "const times = [];
         while ($('main').dataset.state == 'playing') {
             const [finds, start] = [!$('main').dataset.hint, performance.now()];
             $('#hint').click();
             if (finds) times.push(performance.now() - start);
         }
         return times",
    )
    .await
}

fn report(name: &str, mut times: Vec<f64>, percentile: usize) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let (typical, worst, count) = (at(percentile), at(100), times.len());
    println!("{name}: {percentile}% within {typical:.0} ms, worst {worst:.0} ms, of {count}");
}
