//! What must hold of the layout in every engine, with no emulation.

use crate::support::Page;
use crate::support::tour::everywhere;

#[tokio::test]
async fn nothing_scrolls_sideways_and_the_diagram_stays_small() {
    let page = Page::open("").await;
    // A desktop browser's window gets no narrower than about 500.
    for (language, width) in [("en", 1280), ("fa", 500)] {
        page.client().set_window_size(width, 900).await.unwrap();
        page.wait_for(&format!("Math.abs(innerWidth - {width}) < 50")).await;
        page.load(&format!("?lang={language}")).await;
        page.find(".diagram").await;
        everywhere(&page, async |state| {
            let (excess, diagram): (i32, f64) = page
                .eval(
                    "[document.documentElement.scrollWidth - document.documentElement.clientWidth,
                      $('.diagram')?.getBoundingClientRect().width ?? 0]",
                )
                .await;
            assert!(excess <= 0, "{state}, {width}: {excess} px too wide");
            assert!(diagram <= 128.0, "{state}, {width}: the diagram is {diagram} px wide");
        })
        .await;
    }
    page.finish().await;
}
