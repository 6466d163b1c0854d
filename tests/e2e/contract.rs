//! The honeycomb contract in `docs/honeycomb.md`, from `file://` and under a sub-path.

use fantoccini::key::Key;
use serde_json::json;

use crate::support::{Options, Page, Site};

const SOLVED: &str = "3478651451237237866845127123468";
const SEVEN_DIGITS: &str = "1223456456712712342345675671223";
const BLANK: &str = "...............................";

const UNTOUCHED: &str = "rgb(221, 221, 221) rgb(34, 34, 34) false";
const FOCUSED: &str = "rgb(255, 255, 255) rgb(34, 34, 34) false";
const GREEN: &str = "rgb(55, 183, 94) rgb(255, 255, 255) true";
const EMPTY: &str = "rgb(245, 187, 136) rgb(255, 255, 255) true";
const REPEAT: &str = "rgb(222, 72, 13) rgb(255, 255, 255) true";
const FILLED: &str = "rgb(243, 117, 64) rgb(255, 255, 255) true";

/// Each cell's background, text colour and `disabled`.
const LOOKS: &str = "$$('.cell').map(cell => { const style = getComputedStyle(cell);
    return `${style.backgroundColor} ${style.color} ${cell.disabled}` })";

/// Runs each scenario on both kinds of site.
macro_rules! on_both_sites {
    ($($scenario:ident),+ $(,)?) => {$(
        mod $scenario {
            use super::*;

            #[tokio::test]
            async fn from_file() {
                let page = Page::open("").await;
                $scenario(&page).await;
                page.finish().await;
            }

            #[tokio::test]
            async fn hosted() {
                let page = Page::open_on(Site::hosted().await, Options::default(), "").await;
                $scenario(&page).await;
                page.finish().await;
            }
        }
    )+};
}

on_both_sites!(markup, typing, check_and_new, scripts, chrome_only_ime, chrome_only_start);

async fn looks(page: &Page) -> Vec<String> {
    page.eval(LOOKS).await
}

/// Types a board with Tab between the cells.
async fn fill(page: &Page, board: &str) {
    page.click("#new").await;
    let keys: String = board.chars().flat_map(|symbol| [symbol, Key::Tab.into()]).collect();
    page.type_in(1, &keys).await;
    assert_eq!(page.board().await, board);
}

async fn markup(page: &Page) {
    let inputs: Vec<String> =
        page.eval("$$('input, .cell').map(e => `${e.tagName} ${e.className} ${e.id}`)").await;
    assert_eq!(inputs, (1..=31).map(|n| format!("INPUT cell cell_{n}")).collect::<Vec<_>>());
    let buttons: Vec<String> =
        page.eval("$$('button#check, button#new').map(e => e.textContent)").await;
    assert_eq!(buttons, ["Check", "New"]);
    assert_eq!(looks(page).await, [UNTOUCHED; 31]);
    assert_eq!(page.attribute("#status", "role").await, "status");

    page.click("#cell_5").await;
    let mut expected = [UNTOUCHED; 31];
    expected[4] = FOCUSED;
    assert_eq!(looks(page).await, expected);

    fill(page, SOLVED).await;
    assert_eq!(page.focused().await, "check");
    page.reload().await;
    assert_eq!(page.board().await, BLANK);
}

async fn typing(page: &Page) {
    for (cell, keys, holds) in [(1, "a925", "2"), (2, "90a ", ""), (3, "۴", "4"), (4, "٤", "4")] {
        page.type_in(cell, keys).await;
        assert_eq!(page.value(cell).await, holds, "{keys}");
        assert_eq!(page.focused().await, format!("cell_{cell}"));
    }

    let (backspace, delete) = (Key::Backspace.to_string(), Key::Delete.to_string());
    let edits = [
        ("1, 1", "2", "1"),
        ("0, 0", "2", "1"),
        ("0, 1", "2", "2"),
        ("0, 1", "a", "1"),
        ("0, 0", &backspace, ""),
        ("1, 1", &backspace, ""),
        ("0, 0", &delete, ""),
        ("1, 1", &delete, ""),
    ];
    for (selection, keys, holds) in edits {
        page.type_in(10, &format!("{backspace}1")).await;
        page.run::<()>(&format!("$('#cell_10').setSelectionRange({selection})")).await;
        page.press(keys).await;
        assert_eq!(page.value(10).await, holds, "{keys:?} at {selection}");
    }

    page.run::<()>(
        "const source = document.body.appendChild(document.createElement('textarea'));
         source.value = 'a925'; source.focus(); source.select()",
    )
    .await;
    page.command("c").await;
    page.click("#cell_11").await;
    page.command("v").await;
    assert_eq!(page.value(11).await, "2");

    page.click("#cell_16").await;
    for (key, cell) in [(Key::Right, 17), (Key::Down, 22), (Key::Left, 21), (Key::Up, 16)] {
        page.press(&key).await;
        assert_eq!(page.focused().await, format!("cell_{cell}"));
    }
}

async fn check_and_new(page: &Page) {
    page.click("#check").await;
    assert_eq!(looks(page).await, [EMPTY; 31]);

    for solved in [SOLVED, SEVEN_DIGITS] {
        fill(page, solved).await;
        page.click("#check").await;
        assert_eq!(looks(page).await, [GREEN; 31]);
        assert!(page.text("#status").await.starts_with("Solved"));
    }

    // Cells 6 and 17 share only the ring around cell 12.
    fill(page, "1....4..........4..............").await;
    let mut expected = [EMPTY; 31];
    (expected[0], expected[5], expected[16]) = (FILLED, REPEAT, REPEAT);
    for _ in 0..2 {
        page.click("#check").await;
        assert_eq!(looks(page).await, expected);
        assert!(
            page.text("#status").await.starts_with("2 cells repeat a digit. 28 cells are empty.")
        );
    }
    let badge = "getComputedStyle($('#cell_6 ~ .face'), '::after').content";
    assert_eq!(page.eval::<String>(badge).await, "\"!\"");

    fill(page, &SOLVED.replacen("34", "44", 1)).await;
    page.click("#check").await;
    let full = looks(page).await;
    assert_eq!(full[..3], [REPEAT, REPEAT, FILLED]);
    assert!(full.iter().all(|look| look == REPEAT || look == FILLED));

    page.click("#new").await;
    assert_eq!(page.board().await, BLANK);
    assert_eq!(looks(page).await, [UNTOUCHED; 31]);
}

/// Each script reads the page in the same task that changed it.
async fn scripts(page: &Page) {
    let held: Vec<String> = page
        .eval(
            "[[true, 'a925'], [false, 'a935'], [false, '9']].map(([bubbles, text]) => {
                 const cell = $('#cell_7');
                 cell.value = text;
                 cell.dispatchEvent(new Event('input', {bubbles}));
                 return cell.value;
             })",
        )
        .await;
    assert_eq!(held, ["2", "3", ""]);

    let checked = format!(
        "$$('.cell').forEach((cell, i) => cell.value = '{SOLVED}'[i]); $('#check').click(); return {LOOKS}"
    );
    assert_eq!(page.run::<Vec<String>>(&checked).await, [GREEN; 31]);
    let cleared = format!("$('#new').dispatchEvent(new Event('click')); return {LOOKS}");
    assert_eq!(page.run::<Vec<String>>(&cleared).await, [UNTOUCHED; 31]);

    let silent = "$('#cell_2').value = '5'; $('#cell_3').value = 'x'; $('#new').click();
                  return $('#cell_2').value + $('#cell_3').value";
    assert_eq!(page.run::<String>(silent).await, "");

    page.run::<()>("$('#cell_2').value = '5'").await;
    page.type_in(9, "1").await;
    page.type_in(2, "a6").await;
    assert_eq!(page.value(2).await, "5");
}

async fn chrome_only_ime(page: &Page) {
    for (cell, composed, holds) in
        [(1, "4", "4"), (1, "5", "4"), (2, "۴", "4"), (3, "４", "4"), (4, "あ", "")]
    {
        page.click(&format!("#cell_{cell}")).await;
        let composition = json!({"text": composed, "selectionStart": 1, "selectionEnd": 1});
        page.devtools("Input.imeSetComposition", composition).await;
        page.devtools("Input.insertText", json!({"text": composed})).await;
        assert_eq!(page.value(cell).await, holds, "{composed}");
    }
}

async fn chrome_only_start(page: &Page) {
    page.before_load(
        "document.addEventListener('DOMContentLoaded', () => {
             document.getElementById('check')?.click();
             window.early = document.querySelectorAll('.cell:disabled').length;
         })",
    )
    .await;
    page.reload().await;
    assert_eq!(page.eval::<usize>("window.early").await, 31);
    let foreign = "performance.getEntriesByType('resource').map(entry => entry.name)
        .filter(name => !name.startsWith(new URL('.', location).href))";
    assert_eq!(page.eval::<Vec<String>>(foreign).await, [""; 0]);
}

#[tokio::test]
async fn the_hand_in_holds_four_files_and_needs_no_others() {
    let page = Page::open_on(Site::unzipped_and_hosted().await, Options::default(), "").await;
    let entries = page.site.folder.path().read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["reader.js", "style.css", "sudoku.html", "sudoku.js"]);
    assert_eq!(page.board().await, BLANK);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_the_page_says_what_it_lacks() {
    let options = Options { no_javascript: true, ..Options::default() };
    let page = Page::open_on(Site::hosted().await, options, "").await;
    assert!(page.client().source().await.unwrap().contains("<noscript>"));
    assert!(page.find("noscript p").await.is_displayed().await.unwrap());
    assert!(!page.find("#unsupported").await.is_displayed().await.unwrap());

    let page = Page::open("").await;
    page.before_load("delete window.WebAssembly").await;
    page.reload().await;
    assert!(page.text("body").await.contains("WebAssembly"));

    let page = Page::unopened(Site::unzipped(), Options::default()).await;
    std::fs::remove_file(page.site.folder.path().join("sudoku.js")).unwrap();
    page.load("").await;
    assert!(page.text("body").await.contains("all its files"));
}

#[tokio::test]
async fn check_names_the_broken_groups_and_the_board_can_be_unlocked() {
    let page = Page::open("").await;
    fill(&page, "33...4..........4..............").await;
    page.click("#check").await;
    page.go("#/validate").await;
    page.go("#/").await;
    let groups = "The digit 3 repeats in row 1 and the ring around cell 5. The digit 4 repeats in the ring around cell 12.";
    assert!(page.text("#status").await.ends_with(groups));
    assert_eq!(
        (page.cells(":disabled").await.len(), page.cells("[data-state~=named]").await),
        (31, vec![5, 12])
    );
    page.click("#unlock").await;
    assert_eq!(
        (looks(&page).await, page.value(17).await),
        (vec![UNTOUCHED.into(); 31], "4".into())
    );
    page.finish().await;
}
