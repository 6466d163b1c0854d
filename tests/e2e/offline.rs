//! The hosted app without a network, and the arrival of a new release.

use serde_json::json;

use crate::support::game::{CLASSIC, link};
use crate::support::site::{next_release, release};
use crate::support::{Options, Page, Site};

async fn visit() -> Page {
    let page = Page::open_on(Site::hosted().await, Options::default(), &link(CLASSIC)).await;
    page.type_in(3, "4").await;
    page.wait_for("navigator.serviceWorker.controller").await;
    page
}

/// The release that the page is from, after a check that its script and style are from it too.
async fn running(page: &Page) -> String {
    let (name, whole): (String, bool) = page
        .run(
            "const urls = [$('script[src]').src, $('link[rel=stylesheet]').href];
             const name = new URL(urls[0]).searchParams.get('v');
             const texts = await Promise.all(urls.map(async url => (await fetch(url)).text()));
             return [name, texts.every(text => text.endsWith(`/* ${name} */\\n`))]",
        )
        .await;
    assert!(whole, "the page is a mix of releases");
    name
}

/// Waits until the browser has dealt with whatever the server now holds.
async fn settle(page: &Page) {
    page.run::<()>("window.registration = await (await navigator.serviceWorker.ready).update()")
        .await;
    page.wait_for("!registration.installing && !registration.waiting && registration.active.state == 'activated'")
        .await;
}

#[tokio::test]
async fn one_visit_is_enough_to_play_without_a_network() {
    let mut page = visit().await;
    page.site.go_offline().await;
    page.reload().await;
    assert_eq!(page.value(3).await, "4");
    page.load("index.html?lang=fa#/honeycomb").await;
    page.wait_for_game().await;
    page.hint_to_the_end().await;
    assert_eq!(page.state().await, "solved");
}

#[tokio::test]
async fn chrome_only_the_hosted_app_is_installable() {
    let page = visit().await;
    let errors = page.devtools("Page.getInstallabilityErrors", json!({})).await;
    assert_eq!(errors["installabilityErrors"], json!([]));
    page.finish().await;
}

#[tokio::test]
async fn a_new_release_arrives_by_the_second_reload_and_keeps_the_games() {
    let mut page = visit().await;
    let old = running(&page).await;
    page.site.upload(&next_release(), |_| true);
    page.reload().await;
    page.wait_for("(await caches.keys()).length == 2").await;
    settle(&page).await;
    page.reload().await;
    let new = running(&page).await;
    assert_ne!(new, old);
    assert_eq!(page.value(3).await, "4");

    page.site.go_offline().await;
    page.reload().await;
    assert_eq!(running(&page).await, new);
}

#[tokio::test]
async fn a_half_uploaded_release_is_not_used() {
    let page = visit().await;
    let old = running(&page).await;
    for missing in ["sudoku.js", "style.css", "sudoku.html"] {
        page.site.upload(&release(), |name| name == missing);
        page.site.upload(&next_release(), |name| name != missing);
        settle(&page).await;
        page.reload().await;
        assert_eq!(running(&page).await, old, "{missing}");
        settle(&page).await;
    }
    page.site.upload(&next_release(), |_| true);
    settle(&page).await;
    page.reload().await;
    assert_ne!(running(&page).await, old);
}
