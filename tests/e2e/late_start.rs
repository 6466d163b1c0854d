//! The start in a browser that refuses to compile the wasm at once.

use crate::support::{Options, Page, Site};

/// Chrome 114, with an asynchronous start that waits for the test to `proceed` or `fail`.
async fn refusing_to_compile_at_once(site: Site) -> Page {
    let page = Page::unopened(site, Options::default()).await;
    page.before_load(
        "for (const name of ['Module', 'Instance']) {
             WebAssembly[name] = new Proxy(WebAssembly[name], {construct() {
                 throw new RangeError('WebAssembly.Compile is disallowed on the main thread');
             }});
         }
         const instantiate = WebAssembly.instantiate;
         const turn = new Promise((proceed, fail) => Object.assign(window, {proceed, fail}));
         WebAssembly.instantiate = (...args) => turn.then(() => instantiate(...args));",
    )
    .await;
    page.load("").await;
    assert_eq!(page.text("body").await, "", "the notice shows while the app is starting");
    page
}

#[tokio::test]
async fn chrome_only_it_starts_later_where_it_may_not_at_once() {
    for site in [Site::unzipped(), Site::hosted().await] {
        let page = refusing_to_compile_at_once(site).await;
        page.run::<()>("proceed()").await;
        page.wait_for("$$('.cell').length == 31 && !$('#unsupported')").await;
        page.type_in(1, "a3").await;
        page.click("#check").await;
        assert_eq!(page.value(1).await, "3");
        assert_eq!(page.cells(":disabled").await.len(), 31);
        page.finish().await;
    }
}

#[tokio::test]
async fn chrome_only_the_notice_shows_if_the_later_start_fails_too() {
    let page = refusing_to_compile_at_once(Site::unzipped()).await;
    page.run::<()>("fail(new WebAssembly.CompileError())").await;
    assert!(page.text("#unsupported").await.contains("could not start"));
}
