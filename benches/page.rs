//! The release in Chromium: the start, keys, dealing, hints and photos. `scripts/bench` says how to run it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

// The tests use more of the page object than this does.
#[allow(dead_code, unused_imports)]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use fantoccini::key::Key;
use serde_json::json;
use support::game::{CLASSIC, EXPERT, STALLS, dealt, link, sudoku};
use support::site::release;
use support::{Options, Page, Site};

const STARTS: usize = 11;
const SLOW_STARTS: usize = 3;
const KEYS: usize = 100;
const DEALS: usize = 20;
const PUZZLES_FROM_FILE: usize = 200;
const LONG_DEALS: usize = 3;
const REVIEWS: usize = 5;
const HINT_PRESSES: usize = 12;
/// The slowest puzzles to deal.
const SLOW_DEALS: [(&str, &str); 2] = [("killer", "expert"), ("classic", "master")];
/// The page has been open for a while after this long.
const A_WHILE: Duration = Duration::from_secs(15);

/// A script's function that gives the time at which the next frame is styled, laid out and painted.
const DRAWN: &str = "() => new Promise(done => requestAnimationFrame(() =>
    scheduler.postTask(() => done(performance.now()), {priority: 'user-blocking'})))";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let is_wanted = |part: &str| part.contains(&std::env::var("FILTER").unwrap_or_default());
    if is_wanted("start") {
        starts().await;
    }
    if is_wanted("slow link") {
        slow_link().await;
    }
    if is_wanted("repeat") {
        repeat_visits().await;
    }
    if is_wanted("photos") {
        photos().await;
    }
    if is_wanted("long work") {
        long_deals().await;
        hard_hints().await;
    }
    if is_wanted("review") {
        reviews().await;
    }
    if is_wanted("keys") {
        keys().await;
    }
    if is_wanted("play") {
        play().await;
    }
}

fn builds() -> Vec<(&'static str, PathBuf)> {
    let baseline = std::env::var_os("BASELINE").map(|folder| ("baseline", PathBuf::from(folder)));
    [("this build", release())].into_iter().chain(baseline).collect()
}

fn paths() -> impl Iterator<Item = String> {
    std::env::args().skip(1).filter(|arg| !arg.starts_with("--"))
}

fn is_photo(path: &str) -> bool {
    path.ends_with(".jpg")
}

/// This build and the baseline take turns, since a machine's speed drifts.
async fn starts() {
    let builds = builds();
    let routes = [
        ("blank page", String::new()),
        ("new game", "#/classic".into()),
        ("expert link", link(EXPERT)),
    ];
    for slowdown in [1, 4] {
        for (page, route) in &routes {
            let mut times = vec![(Vec::new(), Vec::new()); builds.len()];
            for _ in 0..STARTS {
                for ((_, build), (exist, show)) in builds.iter().zip(&mut times) {
                    let page = Page::unopened(Site::hosting(build).await, Options::default()).await;
                    let (exist_at, show_at) = start(&page, route, slowdown).await;
                    exist.push(exist_at);
                    show.push(show_at);
                }
            }
            for ((build, _), (exist, show)) in builds.iter().zip(times) {
                report(&format!("cells exist, {page}, CPU ÷ {slowdown}, {build}"), exist, 50);
                report(&format!("cells show, {page}, CPU ÷ {slowdown}, {build}"), show, 50);
            }
        }
    }
}

/// A first visit at 1.6 Mbit/s with round trips of 150 ms, from a host that sends gzip.
async fn slow_link() {
    let builds = builds();
    for (name, route) in [("blank page", String::new()), ("classic link", link(CLASSIC))] {
        let mut times = vec![Vec::new(); builds.len()];
        for _ in 0..SLOW_STARTS {
            for ((_, build), times) in builds.iter().zip(&mut times) {
                times.push(start_on_slow_link(build, &route).await);
            }
        }
        for ((build, _), times) in builds.iter().zip(times) {
            report(&format!("cells show, slow link, CPU ÷ 4, {name}, {build}"), times, 50);
        }
    }
}

async fn start_on_slow_link(build: &Path, route: &str) -> f64 {
    let site = Site::hosting(build).await;
    assert!(Command::new("gzip").arg("-kr").arg(site.folder.path()).status().unwrap().success());
    let page = Page::unopened(site, Options::default()).await;
    let link = json!({"offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000});
    page.devtools("Network.enable", json!({})).await;
    page.devtools("Network.emulateNetworkConditions", link).await;
    let (_, shown) = start(&page, route, 4).await;
    shown
}

/// A visit that the offline copy answers.
async fn repeat_visits() {
    let builds = builds();
    let mut pages = Vec::new();
    for (_, build) in &builds {
        let page = Page::open_on(Site::hosting(build).await, Options::default(), "").await;
        page.wait_for("navigator.serviceWorker.controller").await;
        start(&page, &link(CLASSIC), 4).await;
        pages.push(page);
    }
    let mut times = vec![Vec::new(); builds.len()];
    for _ in 0..STARTS {
        for (page, times) in pages.iter().zip(&mut times) {
            page.load(&link(CLASSIC)).await;
            times.push(page.run("return await showAt").await);
            page.client().goto("about:blank").await.unwrap();
        }
    }
    for ((build, _), times) in builds.iter().zip(times) {
        report(&format!("cells show, repeat visit, CPU ÷ 4, classic link, {build}"), times, 50);
    }
}

/// From the choice of a file until its digits are on the board. The first also loads the reader.
async fn photos() {
    let page = Page::open("#/stuck").await;
    let mut times = Vec::new();
    slow_down_and_watch_tasks(&page).await;
    for path in paths().filter(|path| is_photo(path)) {
        let path = Path::new(&path).canonicalize().unwrap();
        page.run::<()>(
            "addEventListener('change', ({timeStamp}) => window.took = new Promise(done => new MutationObserver(() =>
                 $('main').dataset.state == 'reading' || done(performance.now() - timeStamp)
             ).observe($('main'), {attributeFilter: ['data-state']})), {capture: true, once: true})",
        )
        .await;
        page.find("#photo-file").await.send_keys(path.to_str().unwrap()).await.unwrap();
        times.push(page.eval("took").await);
    }
    if !times.is_empty() {
        report("photo, CPU ÷ 4", times, 50);
        report_longest_task(&page, "a photo").await;
    }
}

async fn slow_down_and_watch_tasks(page: &Page) {
    page.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 4})).await;
    page.run::<()>(
        "window.longest = 0;
         new PerformanceObserver(tasks => longest = Math.max(longest, ...tasks.getEntries().map(task => task.duration)))
             .observe({type: 'longtask'})",
    )
    .await;
}

/// The browser tells only of tasks over 50 ms, so 0 means that there was none.
async fn report_longest_task(page: &Page, during: &str) {
    tokio::time::sleep(Duration::from_millis(500)).await;
    let longest: f64 = page.eval("longest").await;
    println!("longest task during {during}, CPU ÷ 4: {longest:.0} ms");
}

/// New is pressed several times in a row, so that nothing is dealt ahead, and then after waits.
async fn long_deals() {
    for (kind, level) in SLOW_DEALS {
        let page = Page::open(&format!("#/{kind}")).await;
        page.wait_for_game().await;
        page.choose("#level", level).await;
        slow_down_and_watch_tasks(&page).await;
        for _ in 0..LONG_DEALS {
            press_later(&page, "#new", "$('main').dataset.state == 'playing'").await;
        }
        report_longest_task(&page, &format!("a deal, {kind}, {level}")).await;

        let mut times = Vec::new();
        for _ in 0..LONG_DEALS {
            tokio::time::sleep(A_WHILE).await;
            times.push(deal(&page).await);
        }
        report(&format!("New after a wait, CPU ÷ 4, {kind}, {level}"), times, 50);
    }
}

/// The first hints of a puzzle on which logic stalls, without and with a sum among its rules.
async fn hard_hints() {
    // This is the same puzzle with a cage of one cell, so that it takes the search for sums.
    let caged = format!("#/puzzle/{}_cage.01.1", STALLS.replace('.', "0"));
    for (name, route) in [("classic", link(STALLS)), ("with a cage", caged)] {
        let page = Page::open(&route).await;
        page.wait_for_game().await;
        slow_down_and_watch_tasks(&page).await;
        for _ in 0..HINT_PRESSES {
            press_later(&page, "#hint", "!$('main[data-thinking]')").await;
        }
        report_longest_task(&page, &format!("a hard hint, {name}")).await;
    }
}

/// From the press of Review until its first moment is drawn, and until it is complete. Each game has
/// five wrong digits and a hint, and is filled in reading order, which gives the solver most to do.
async fn reviews() {
    for (kind, level) in SLOW_DEALS {
        let line = dealt(kind, level);
        let solution = sudoku(&["solve"], &line);
        let page = Page::open(&format!("#/puzzle/{line}")).await;
        page.wait_for_game().await;
        page.hint_until("$('main').dataset.hint").await;
        page.run::<()>(&format!(
            "$$('.cell:not([readonly])').forEach((cell, index) => {{
                 const answer = +'{solution}'[cell.id.slice(5) - 1];
                 cell.click();
                 if (index < 25 && index % 5 == 0) $('#key_' + (answer % 9 + 1)).click();
                 $('#key_' + answer).click();
             }})"
        ))
        .await;
        page.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 4})).await;
        let mut first_times = Vec::new();
        let mut complete_times = Vec::new();
        for _ in 0..REVIEWS {
            let (first, complete): (f64, f64) = page
                .run(&format!(
                    "const start = performance.now(), drawn = {DRAWN};
                     $('#review').click();
                     while (!$('#moments li')) await drawn();
                     const first = await drawn() - start;
                     while ($('#moments[aria-busy=true]')) await drawn();
                     const complete = performance.now() - start;
                     $('#close-review').click();
                     return [first, complete]"
                ))
                .await;
            first_times.push(first);
            complete_times.push(complete);
        }
        report(&format!("review's first moment, CPU ÷ 4, {kind}, {level}"), first_times, 50);
        report(&format!("whole review, CPU ÷ 4, {kind}, {level}"), complete_times, 50);
    }
}

/// Presses the button in a task of the page's own, which counts as a long task where a driver's
/// script does not. Then waits until the condition holds.
async fn press_later(page: &Page, button: &str, condition: &str) {
    page.run::<()>(&format!(
        "await new Promise(done => setTimeout(() => done($('{button}').click())))"
    ))
    .await;
    page.wait_for(condition).await;
}

/// From a key going down until its frame is drawn, with 100 saved games and 1,000 moves in a killer.
async fn keys() {
    let page = Page::play(CLASSIC).await;
    for _ in 0..100 {
        page.run::<()>("$('.cell:not([readonly])').click(); $('#key_1').click()").await;
        deal(&page).await;
    }
    page.go(&format!("#/puzzle/{}", dealt("killer", "medium"))).await;
    page.wait_for_game().await;
    page.run::<()>(&format!(
        "$('#fill-notes').click();
         $('#cell_2').click();
         for (let move = 0; move < 1000; move++) $('#key_' + (1 + move % 9)).click();
         addEventListener('keydown', key => window.took = ({DRAWN})().then(at => at - key.timeStamp), true)"
    ))
    .await;
    page.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 4})).await;
    let arrows: String = [Key::Right, Key::Left].map(char::from).iter().collect();
    for (name, keys) in [("digit", "23456789"), ("arrow", &arrows)] {
        let mut times = Vec::new();
        for key in keys.chars().cycle().take(KEYS) {
            page.press(&key.to_string()).await;
            times.push(page.eval("took").await);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        for percentile in [50, 95] {
            report(&format!("{name} key, CPU ÷ 4"), times.clone(), percentile);
        }
    }
}

async fn play() {
    let page = Page::open("").await;
    page.go("#/kinds").await;
    for board in page.eval::<Vec<String>>("$$('.gallery li').map(item => item.dataset.kind)").await
    {
        page.load(&format!("#/{board}")).await;
        page.wait_for_game().await;
        let mut all_hints = Vec::new();
        for level in
            &page.eval::<Vec<String>>("$$('#level option').map(option => option.value)").await
        {
            page.choose("#level", level).await;
            let mut deals = Vec::new();
            for index in 0..DEALS {
                deals.push(deal(&page).await);
                if index % 10 == 0 {
                    all_hints.extend(hints(&page).await);
                }
            }
            report(&format!("deal, {board}, {level}"), deals, 95);
        }
        report(&format!("route, {board}"), all_hints, 99);
    }

    for path in paths().filter(|path| !is_photo(path)) {
        let mut times = Vec::new();
        for clues in sudoku(&["convert", &path, "--to", "line"], "").lines().take(PUZZLES_FROM_FILE)
        {
            page.go(&link(clues)).await;
            times.extend(hints(&page).await);
        }
        report(&format!("route, {path}"), times, 99);
    }
}

/// From the start of a first visit, in a new browser, until the cells exist and until they show.
async fn start(page: &Page, route: &str, slowdown: u32) -> (f64, f64) {
    // The browser is busy with its own start for a while.
    tokio::time::sleep(Duration::from_secs(2)).await;
    page.before_load(&format!(
        "new MutationObserver(() => {{
            if (!document.querySelector('.cell')) return;
            window.existAt ??= performance.now();
            window.showAt ??= ({DRAWN})();
        }}).observe(document, {{childList: true, subtree: true}})"
    ))
    .await;
    page.devtools("Emulation.setCPUThrottlingRate", json!({"rate": slowdown})).await;
    page.load(route).await;
    page.run("return [existAt, await showAt]").await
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

/// Each press of Hint that has to find a route, through to the end of the game.
async fn hints(page: &Page) -> Vec<f64> {
    page.run(
        "const times = [];
         while ($('main').dataset.state == 'playing') {
             const [finds, start] = [!$('main').dataset.hint, performance.now()];
             $('#hint').click();
             while (finds && !$('main').dataset.hint) await new Promise(done => setTimeout(done));
             if (finds) times.push(performance.now() - start);
         }
         return times",
    )
    .await
}

fn report(name: &str, mut times: Vec<f64>, percentile: usize) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let typical = at(percentile);
    let worst = at(100);
    let count = times.len();
    println!("{name}: {percentile}% within {typical:.0} ms, worst {worst:.0} ms, of {count}");
}
