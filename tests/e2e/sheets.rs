//! Printing sets of puzzles.

use fantoccini::wd::{PrintConfiguration, PrintOrientation, PrintSize};

use crate::support::game::{EXPERT, HONEYCOMB};
use crate::support::{Options, Page, Site};

const READY: &str = "$('main').dataset.state == 'ready'";

/// The digits of each board in the preview, once it is there.
async fn boards(page: &Page) -> Vec<String> {
    page.wait_for(READY).await;
    page.eval("$$('.plate svg').map(it => it.textContent)").await
}

#[tokio::test]
async fn print_gives_the_same_pages_on_a4_letter_and_a5_either_way_up() {
    let page = Page::open("").await;
    let title = "W".repeat(80);
    for (language, board, per_page, pages) in [
        ("en", "classic", 1, 7),
        ("fa", "honeycomb", 2, 4),
        ("ar", "classic", 4, 3),
        ("en", "honeycomb", 6, 2),
    ] {
        page.load(&format!("?lang={language}#/print/{board}-easy-6-1/{per_page}-answers/{title}"))
            .await;
        assert_eq!(boards(&page).await.len(), 12);
        for (width, height) in [(21.0, 29.7), (21.59, 27.94), (14.8, 21.0)] {
            for orientation in [PrintOrientation::Portrait, PrintOrientation::Landscape] {
                let paper = PrintConfiguration::builder()
                    .size(PrintSize { width, height })
                    .orientation(orientation);
                let pdf = page.client().print(paper.build().unwrap()).await.unwrap();
                let found = lopdf::Document::load_mem(&pdf).unwrap().get_pages().len();
                assert_eq!(
                    found, pages,
                    "{per_page} to a page of {width} × {height}, {orientation:?}"
                );
            }
        }
    }
    page.finish().await;
}

#[tokio::test]
async fn the_address_keeps_the_set_and_its_title_stays_text() {
    let page = Page::open("?lang=en#/print").await;
    page.fill("#sheet-count", "'۳'").await;
    let title = "<b>5%20 & کلاس</b> #1/";
    page.fill("#sheet-title", &format!("'{title}'")).await;
    let first = boards(&page).await;
    assert_eq!(
        (first.len(), page.text("#sheet-note").await.as_str()),
        (6, "3 puzzles on 2 pages.")
    );

    page.reload().await;
    assert_eq!(boards(&page).await, first);
    assert_eq!(page.text(".leaf h2").await, title);

    page.click("#sheet-others").await;
    assert_ne!(boards(&page).await, first);
    page.client().back().await.unwrap();
    page.wait_for(&format!("$('.plate svg')?.textContent == '{}'", first[0])).await;

    page.go("#/print/classic-easy-61-1").await;
    assert_eq!(page.attribute("main", "data-state").await, "none");
    assert!(page.text("#sheet-note").await.contains("damaged"));
    page.choose("#sheet-board", "classic").await;
    assert_eq!(boards(&page).await[7].len(), 81);
    page.finish().await;
}

#[tokio::test]
async fn a_count_with_a_point_is_not_read_as_a_larger_one() {
    let page = Page::open("?lang=en#/print/honeycomb-easy-4-1").await;
    page.run::<()>("$('#sheet-count').focus(); $('#sheet-count').select()").await;
    page.press("2.5\u{e004}").await;
    assert_eq!(page.eval::<String>("$('#sheet-count').value").await, "2");
    assert_eq!(boards(&page).await.len(), 2);
    page.finish().await;
}

#[tokio::test]
async fn back_leaves_a_field_that_is_being_typed_in() {
    let page = Page::open("#/daily").await;
    for field in ["#sheet-title", "#sheet-count"] {
        page.go("#/print").await;
        page.click(field).await;
        page.press("5").await;
        page.client().back().await.unwrap();
        page.wait_for("$('main.daily')").await;
    }
    page.finish().await;
}

#[tokio::test]
async fn own_puzzles_travel_in_the_link_and_a_flawed_one_is_named() {
    let page = Page::open("?lang=en#/print").await;
    page.choose("#sheet-board", "own").await;
    page.fill("#sheet-text", &format!(r"'{EXPERT}\n{:.<31}\n{HONEYCOMB}'", "1")).await;
    let shown = boards(&page).await;
    let clues = [EXPERT, "1", HONEYCOMB].map(|it| it.replace('.', "").len());
    assert_eq!(shown.iter().map(String::len).collect::<Vec<_>>(), [&clues[..], &[81, 31]].concat());
    assert!(page.text("#sheet-note").await.contains("Puzzle 2 does not have exactly one solution"));

    let hash: String = page.eval("location.hash").await;
    page.fill("#sheet-text", &format!(r"'{HONEYCOMB}\n'.repeat(61)")).await;
    assert_eq!(boards(&page).await.len(), 120);
    assert!(page.text("#sheet-note").await.contains("only the first 60"));
    page.load(&hash).await;
    assert_eq!(boards(&page).await, shown);
    page.finish().await;
}

#[tokio::test]
async fn a_started_game_prints_with_its_clues_alone() {
    let page = Page::play(EXPERT).await;
    page.type_in(2, "5").await;
    page.click("#share summary").await;
    page.click("#print-clues").await;
    assert_eq!(boards(&page).await, [EXPERT.replace('.', "")]);
    page.finish().await;
}

/// The width and height inside the margins of A5, in millimetres.
const A5: [f64; 2] = [124.0, 186.0];

#[tokio::test]
async fn a_page_fills_a5_and_a_killers_code_is_coarse_enough_to_scan_there() {
    let page = Page::open_on(Site::hosted().await, Options::default(), "").await;
    for per_page in [1, 2, 4, 6] {
        page.load(&format!("?lang=en#/print/killer-easy-1-1/{per_page}-qr")).await;
        page.wait_for(READY).await;
        let [height, module]: [f64; 2] = page
            .run(
                "const content = $('.leaf .content').getBoundingClientRect(), code = $('.code');
                 const module = code.getBoundingClientRect().width / code.viewBox.baseVal.width;
                 return [content.height / content.width, module / content.width]",
            )
            .await;
        assert!(height * A5[0] > 0.95 * A5[1], "{height}");
        assert!(module * A5[0] > 0.4, "{per_page} to a page: {module}");
    }
    page.finish().await;
}

#[tokio::test]
async fn a_codes_short_link_opens_its_puzzle_under_the_share_link() {
    let page = Page::open("#/p/QwBAx~~ARuTxu_cage.BQABshAMA").await;
    page.wait_for_game().await;
    assert_eq!(page.eval::<String>("location.hash").await, "#/puzzle/1234341221434300_cage.1516.3");
    page.finish().await;
}

#[tokio::test]
async fn a_copy_on_a_disk_offers_no_codes() {
    let page = Page::open("?lang=en#/print/classic-easy-1-1/4-qr").await;
    page.wait_for(READY).await;
    assert_eq!(page.eval::<usize>("$$('.code, #sheet-codes').length").await, 0);
    assert!(page.text("#sheet-note").await.contains("prints no QR codes"));
    page.finish().await;
}
