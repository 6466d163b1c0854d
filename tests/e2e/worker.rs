//! Long work runs in a Web Worker, from the disk and from a host, and on the page where there is none.

use crate::support::game::{STALLS, dealt, link, sudoku};
use crate::support::{Options, Page, Site};

/// Opens the blank page, which starts no worker. From then on `workers` lists each worker with its
/// `job`, and `answered` lists the jobs that are done.
async fn watching_workers(site: Site) -> Page {
    let page = Page::open_on(site, Options::default(), "").await;
    page.run::<()>(
        "window.workers = [];
         window.answered = [];
         window.Worker = class extends Worker {
             constructor(...args) {
                 super(...args);
                 workers.push(this);
                 this.addEventListener('message', ({data}) => data.isLast && data.answer && answered.push(this.job));
             }
             postMessage(request) { this.job = request.join(' '); super.postMessage(request) }
             terminate() { this.isEnded = true; super.terminate() }
         }",
    )
    .await;
    page
}

#[tokio::test]
async fn a_master_link_is_rated_in_a_worker_from_the_disk_and_from_a_host() {
    for site in [Site::unzipped(), Site::hosted().await] {
        let page = watching_workers(site).await;
        page.go(&link(&dealt("classic", "master"))).await;
        page.wait_for("$('h1').textContent.endsWith('Master')").await;
        assert!(page.eval::<bool>("answered.some(job => job.includes('PathSearch'))").await);
        page.finish().await;
    }
}

#[tokio::test]
async fn a_hard_hint_comes_from_a_worker() {
    let page = watching_workers(Site::unzipped()).await;
    page.go(&link(STALLS)).await;
    page.hint_until("$('main').dataset.hint == 'stalled'").await;
    assert!(page.eval::<bool>("answered.some(job => job.includes('HintSearch'))").await);
    page.finish().await;
}

#[tokio::test]
async fn cancel_ends_the_worker() {
    let page = watching_workers(Site::unzipped()).await;
    page.go(&format!("#/puzzle/{:0<81}_antiknight_falling_noratio_rising", "")).await;
    page.wait_for("workers.length").await;
    page.click("#cancel").await;
    assert_eq!(page.state().await, "none");
    assert_eq!(page.eval::<Vec<bool>>("workers.map(worker => worker.isEnded)").await, [true]);
    page.finish().await;
}

#[tokio::test]
async fn new_takes_a_puzzle_that_was_dealt_ahead_and_never_takes_it_twice() {
    let page = watching_workers(Site::unzipped()).await;
    page.go(&link(&dealt("classic", "easy"))).await;
    page.choose("#level", "expert").await;
    let mut boards = vec![page.board().await];
    for count in 1..=2 {
        page.wait_for(&format!(
            "answered.filter(job => /PuzzleDeal.*expert/.test(job)).length == {count}"
        ))
        .await;
        let state: String = page.run("$('#new').click(); return $('main').dataset.state").await;
        assert_eq!(state, "playing");
        let board = page.board().await;
        assert!(sudoku(&["rate"], &board).ends_with(" expert") && !boards.contains(&board));
        boards.push(board);
    }
    page.finish().await;
}

#[tokio::test]
async fn without_workers_the_page_does_the_work() {
    let page = Page::open("").await;
    page.run::<()>("window.Worker = undefined").await;
    page.go(&link(&dealt("classic", "master"))).await;
    page.wait_for("$('h1').textContent.endsWith('Master')").await;
    page.go("#/make/honeycomb").await;
    page.type_in(1, "5").await;
    page.wait_for("$('main[data-advised][data-solutions=multiple]')").await;
    page.go("#/print/classic-hard-4-7/4").await;
    page.wait_for("$('main').dataset.state == 'ready'").await;
    page.finish().await;
}
