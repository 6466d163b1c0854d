//! The hosted app without a network, and the arrival of a new release.

use std::fs;

use serde_json::json;

use crate::support::game::{CLASSIC, link};
use crate::support::site::{next_release, policy, release};
use crate::support::{Options, Page, Site};

async fn visit() -> Page {
    visit_on(Site::hosted().await).await
}

async fn visit_on(site: Site) -> Page {
    let page = Page::open_on(site, Options::default(), &link(CLASSIC)).await;
    page.type_in(3, "4").await;
    page.wait_for("navigator.serviceWorker.controller").await;
    page
}

/// The release that the page is from, after a check that its script and style are from it too.
async fn running(page: &Page) -> String {
    let (name, whole): (String, bool) = page
        .run(
            "const urls = [$('script[src^=sudoku]').src, $('link[rel=stylesheet]').href];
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
    page.site.upload(next_release(), |_| true);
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
        page.site.upload(release(), |name| name == missing);
        page.site.upload(next_release(), |name| name != missing);
        settle(&page).await;
        page.reload().await;
        assert_eq!(running(&page).await, old, "{missing}");
        settle(&page).await;
    }
    page.site.upload(next_release(), |_| true);
    settle(&page).await;
    page.reload().await;
    assert_ne!(running(&page).await, old);
}

#[tokio::test]
async fn a_cleared_cache_is_filled_again() {
    let mut page = visit().await;
    let cache = "(await caches.open((await caches.keys())[0]))";
    let whole = format!("(await caches.keys()).length && (await {cache}.keys()).length == 7");
    for clear in [
        "await caches.delete((await caches.keys())[0])".into(),
        format!("await {cache}.delete($('script[src^=sudoku]').src)"),
    ] {
        assert!(page.eval::<bool>(&clear).await);
        page.reload().await;
        page.wait_for(&whole).await;
    }
    page.site.go_offline().await;
    page.reload().await;
    assert_eq!(page.value(3).await, "4");
}

#[tokio::test]
async fn the_offline_copy_keeps_the_hosts_headers() {
    let mut page = visit().await;
    page.site.go_offline().await;
    page.reload().await;
    let broken = "await new Promise(done => {
        document.addEventListener('securitypolicyviolation', event => done(event.originalPolicy));
        document.head.append(Object.assign(document.createElement('script'), {text: '0'}));
    })";
    assert_eq!(page.eval::<String>(broken).await, policy());
}

#[tokio::test]
async fn it_works_offline_though_the_host_refuses_the_manifest_and_icons() {
    let site = Site::hosted().await;
    for name in ["manifest.webmanifest", "icon-192.png", "icon-512.png"] {
        fs::remove_file(site.folder.path().join(name)).unwrap();
    }
    let mut page = visit_on(site).await;
    page.site.go_offline().await;
    page.reload().await;
    assert_eq!(page.value(3).await, "4");
}

/// As when `scripts/serve` takes a port that a release was once served on.
#[tokio::test]
async fn a_build_with_no_worker_removes_an_earlier_one() {
    let page = visit().await;
    let folder = page.site.folder.path();
    fs::write(folder.join("sw.js"), include_str!("../../assets/sw-off.js")).unwrap();
    fs::write(folder.join("index.html"), "<title>Another build</title>").unwrap();
    page.reload().await;
    page.wait_for("!await navigator.serviceWorker.getRegistration()").await;
    assert_eq!(page.eval::<Vec<String>>("await caches.keys()").await, [""; 0]);
    page.load("?again").await;
    assert_eq!(page.eval::<String>("document.title").await, "Another build");
}
