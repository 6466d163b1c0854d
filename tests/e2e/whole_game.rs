//! Games from the deal to the finish, on both boards.

use fantoccini::key::Key;

use crate::support::Page;
use crate::support::game::{EXPERT, HONEYCOMB, STALLS, answers, link};

async fn assert_solved(page: &Page, hints: &str) {
    assert_eq!(page.state().await, "solved");
    assert!(page.find("#finish").await.is_displayed().await.unwrap());
    let status = page.text("#status").await;
    assert!(status.starts_with("Solved in ") && status.contains(hints), "{status}");
}

/// Reaches a later cell by arrow keys, down and along in turn, since a honeycomb's edge blocks either.
async fn walk_to(page: &Page, cell: usize) {
    let way = format!(
        "const [from, to] = [document.activeElement, $('#cell_{cell}')].map(it => it.getBoundingClientRect());
         return [Math.round(to.y - from.y), Math.round(to.x - from.x)]"
    );
    for step in 0..40 {
        let key = match page.run::<(i32, i32)>(&way).await {
            (0, 0) => return,
            (1.., _) if step % 2 == 0 => Key::Down,
            (_, 1..) => Key::Right,
            _ => Key::Left,
        };
        page.press(&key).await;
    }
    panic!("the arrow keys do not reach cell {cell}");
}

async fn tab_to(page: &Page, id: &str) {
    for _ in 0..15 {
        page.press(&Key::Tab).await;
        if page.focused().await == id {
            return;
        }
    }
    panic!("fifteen tabs do not reach {id}");
}

#[tokio::test]
async fn by_keyboard_alone() {
    let page = Page::open("").await;
    for route in ["#/classic", "#/honeycomb"] {
        page.load(route).await;
        page.wait_for_game().await;
        tab_to(&page, "cell_1").await;
        for (cell, digit) in answers(&page.board().await) {
            walk_to(&page, cell).await;
            page.press(&digit.to_string()).await;
        }
        assert_solved(&page, "with no hints. That is your best").await;

        tab_to(&page, "another").await;
        page.press(&Key::Enter).await;
        page.wait_for_game().await;
        assert!(page.focused().await.starts_with("cell_"));
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_by_keypad_on_a_phone() {
    let page = Page::open("").await;
    page.resize(360, 640).await;
    for clues in [EXPERT, HONEYCOMB] {
        page.go(&link(clues)).await;
        assert_eq!(page.cells("[inputmode=none]").await.len(), clues.len());
        for (cell, digit) in answers(clues) {
            page.click(&format!("#cell_{cell}")).await;
            page.click(&format!("#key_{digit}")).await;
        }
        assert_solved(&page, "with no hints").await;
        assert_eq!(page.eval::<f64>("scrollY").await, 0.0);
    }
    page.finish().await;
}

#[tokio::test]
async fn by_hints_alone() {
    let page = Page::open("").await;
    for clues in [EXPERT, HONEYCOMB, STALLS] {
        page.go(&link(clues)).await;
        let said = page.hint_to_the_end().await;
        let count = |words: &str| said.iter().filter(|text| text.contains(words)).count();
        // A route to a digit counts as one hint, however many steps it has.
        assert_solved(&page, &format!("with {} hints", clues.matches('.').count())).await;
        assert_eq!(count("find no next step") > 0, clues == STALLS);
    }
    page.go("#/stats").await;
    // The drivers join a row's cells in different ways.
    let rows =
        "$$('#classic tr').map(row => [...row.cells].map(cell => cell.textContent).join(' '))";
    let rows: Vec<String> = page.eval(rows).await;
    let plain = |row: &String| row.replace(['\u{2066}', '\u{2069}'], "");
    assert!(rows.iter().map(plain).any(|row| row.starts_with("Expert 1 0:")), "{rows:?}");
    page.finish().await;
}
