//! The wasm's memory levels off.

use crate::support::{Options, Page, Site};

#[tokio::test]
async fn chrome_only_changes_of_route_leave_nothing_behind() {
    let page = Page::unopened(Site::unzipped(), Options::default()).await;
    page.before_load(
        "WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
             construct: (target, args) => window.instance = new target(...args),
         })",
    )
    .await;
    page.load("").await;
    let pages_after = async |rounds: usize| -> usize {
        page.run(&format!(
            "for (let round = 0; round < {rounds}; round++) {{
                 for (const hash of ['#/validate', '#/make/honeycomb']) {{
                     history.replaceState(null, '', hash);
                     dispatchEvent(new HashChangeEvent('hashchange'));
                     await new Promise(done => setTimeout(done));
                 }}
                 if (!$('main.make')) throw 'the route did not change';
             }}
             return instance.exports.memory.buffer.byteLength >> 16"
        ))
        .await
    };
    let warm = pages_after(20).await;
    // In several scripts, since each has a time limit.
    for _ in 0..4 {
        assert!(pages_after(50).await <= warm + 1);
    }
    page.finish().await;
}
