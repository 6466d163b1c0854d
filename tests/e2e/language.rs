//! Which language the page speaks.

use crate::support::{Options, Page, Site};

async fn language(page: &Page) -> String {
    page.eval("`${document.documentElement.lang} ${document.dir} ${$('#language').value}`").await
}

#[tokio::test]
async fn the_address_outranks_the_saved_choice_which_outranks_the_browser() {
    let options = Options { language: "de,ar-EG", ..Options::default() };
    let page = Page::open_on(Site::unzipped(), options, "").await;
    assert_eq!(language(&page).await, "ar rtl ar");

    page.choose("#language", "fa").await;
    assert_eq!(page.text("#check").await, "بررسی");
    page.load("?lang=xx").await;
    assert_eq!(language(&page).await, "fa rtl fa");
    page.load("?lang=en").await;
    assert_eq!(language(&page).await, "en ltr en");

    page.choose("#language", "ar").await;
    page.reload().await;
    assert_eq!(language(&page).await, "ar rtl ar");
    page.finish().await;
}
