//! The validator page and `window.sudoku`.

use serde_json::{Value, json};

use crate::samples;
use crate::support::game::{EXPERT, HONEYCOMB, NOTHING_TO_LOSE, link};
use crate::support::{Options, Page, Site};

async fn result(page: &Page) -> String {
    page.attribute("#report", "data-result").await
}

async fn board_text(page: &Page) -> String {
    page.eval("$('#board-text').value").await
}

async fn open_file(page: &Page, path: &str) {
    page.click("#clear").await;
    page.find("#file").await.send_keys(path).await.unwrap();
    page.wait_for("$('#board-text').value").await;
}

#[tokio::test]
async fn every_sample_gives_its_answers_on_the_page_and_to_scripts() {
    let page = Page::open("#/validate").await;
    for (path, expected) in samples::all() {
        open_file(&page, &path).await;
        let answer: Value = page.eval("sudoku.validate($('#board-text').value)").await;
        assert_eq!(samples::without_message(answer), expected["validate"], "{path}");

        let valid = expected["validate"]["valid"].as_bool();
        assert_eq!(
            result(&page).await,
            valid.map_or("error", |valid| if valid { "valid" } else { "invalid" })
        );
        let offered = page.find("#convert").await.is_displayed().await.unwrap();
        assert_eq!(offered, valid.is_none() && !expected["convert"].is_null(), "{path}");
        if offered {
            page.click("#convert").await;
        }
        if let Some(line) = expected["convert"][0].as_str() {
            assert_eq!(page.board().await, line, "{path}");
        }
    }
    page.finish().await;
}

#[tokio::test]
async fn the_script_never_throws() {
    let page = Page::open("").await;
    let codes: Vec<String> = page
        .eval(r"[undefined, null, 5, {}, Symbol(), '\ud800', '۵'.repeat(40000)].map(v => sudoku.validate(v).error.code)")
        .await;
    assert_eq!(codes[..5], ["line_count"; 5]);
    assert_eq!(codes[5..], ["unsupported_character", "too_large"]);
    page.finish().await;
}

#[tokio::test]
async fn scripts_solve_rate_and_generate_as_the_library_does() {
    use honeycomb_sudoku::{Level, Shape, generate};

    let page = Page::open("").await;
    for (board, shape) in [("classic", Shape::Classic), ("honeycomb", Shape::Honeycomb)] {
        let puzzle = generate(shape, Level::Hard, 7).unwrap();
        let (solution, analysis) = (puzzle.solve().unwrap().to_string(), puzzle.rate().unwrap());
        let order = json!({"board": board, "level": "hard", "seed": 7});
        let made: Value = page.eval(&format!("sudoku.generate({order})")).await;
        assert_eq!([&made["puzzle"], &made["solution"]], [&puzzle.to_string(), &solution]);
        assert_eq!((made["rating"].as_f64(), made["seed"].as_u64()), (analysis.rating, Some(7)));

        let solved: Value = page.eval(&format!(r"sudoku.solve('# A title\n{puzzle}')")).await;
        assert_eq!(solved, json!({"solutions": "one", "solution": solution}));
        let rated: Value = page.eval(&format!("sudoku.rate('{puzzle}')")).await;
        assert_eq!(rated["level"], "hard");
        assert_eq!(rated["steps"].as_array().unwrap().len(), analysis.steps.len());
    }
    let repeats = "const make = seed => sudoku.generate({board: 'honeycomb', level: 'easy', seed});
        const [first, huge] = [make(), '18446744073709551615'];
        return make(first.seed).puzzle === first.puzzle && make(huge).seed === huge";
    assert!(page.run::<bool>(repeats).await);
    page.finish().await;
}

#[tokio::test]
async fn the_scripts_engine_never_throws() {
    let page = Page::open("").await;
    for function in ["solve", "rate"] {
        let texts = r"[undefined, null, 5, {}, Symbol(), '\ud800', '۵'.repeat(40000)]";
        let codes: Vec<String> =
            page.eval(&format!("{texts}.map(v => sudoku.{function}(v).error.code)")).await;
        assert_eq!(codes[..6], ["unreadable_puzzle"; 6]);
        assert_eq!(codes[6], "too_large");
    }
    let orders = "[undefined, null, 5, {}, {get board() { throw 1 }},
        ...[-1, 1.5, NaN, -1n, Symbol(), {}].map(seed => ({board: 'classic', level: 'easy', seed}))]";
    let codes: Vec<String> =
        page.eval(&format!("{orders}.map(v => sudoku.generate(v).error.code)")).await;
    assert_eq!(codes, ["invalid_option"; 11]);
    let by_seed =
        "[7, 7n, '7'].map(seed => sudoku.generate({board: '4x4', level: 'easy', seed}).puzzle)";
    let [number, big, text]: [String; 3] = page.eval(by_seed).await;
    assert_eq!([&big, &text], [&number; 2]);
    page.finish().await;
}

#[tokio::test]
async fn the_result_follows_typing_and_text_stays_text() {
    let page = Page::open("#/validate").await;
    page.click("#board-text").await;
    page.press(&format!("{}5.......", ".........\u{e007}".repeat(8))).await;
    assert!(page.text("#report").await.contains("Line 9: found 8 cells, expected 9."));
    page.press("5").await;
    assert_eq!(result(&page).await, "invalid");
    page.press("\u{e003}6").await;
    assert!(page.text("#report").await.contains("no promise of a solution"));
    page.press("<b>").await;
    assert!(page.text("#report").await.contains("Line 9, character 10: found \"<\""));
    assert_eq!(page.text(".excerpt").await, "5.......6<b>");
    page.finish().await;
}

#[tokio::test]
async fn violations_are_listed_in_order_and_light_their_cells() {
    let page = Page::open("#/validate").await;
    open_file(&page, &samples::path("order.txt")).await;
    let listed: Vec<String> = page.eval("$$('#report li').map(item => item.textContent)").await;
    assert_eq!(
        listed,
        [
            "Digit 2 repeats in row 1: r1c5 and r1c9",
            "Digit 5 repeats in row 1: r1c1 and r1c2",
            "Digit 5 repeats in column 2: r1c2 and r7c2",
            "Digit 5 repeats in box 1: r1c1 and r1c2"
        ]
    );
    assert_eq!(page.cells("[data-state~=repeat]").await, [1, 2, 5, 9, 56]);
    page.click("#report li:last-child button").await;
    assert_eq!(page.cells("[data-state~=area]").await, [1, 2, 3, 10, 11, 12, 19, 20, 21]);
    assert_eq!(page.cells("[data-state~=evidence]").await, [1, 2]);

    page.click("#copy-json").await;
    page.wait_for("$('#note').textContent == 'Copied.'").await;
    page.click("#clear").await;
    page.click("#board-text").await;
    page.command("v").await;
    let copied: Value = serde_json::from_str(&board_text(&page).await).unwrap();
    assert_eq!(copied["violations"][3]["type"], json!("box"));
    page.finish().await;
}

#[tokio::test]
async fn a_key_on_the_board_changes_one_cell_of_the_users_own_file() {
    let page = Page::open("#/validate").await;
    let path = samples::path("two.opensudoku");
    let file = std::fs::read_to_string(&path).unwrap();
    open_file(&page, &path).await;
    page.click("#next-puzzle").await;
    page.type_in(3, "6").await;
    assert_eq!(result(&page).await, "valid");
    assert_eq!(page.download("#save-text").await, file.replace("\"970", "\"976"));
    page.click("#previous-puzzle").await;
    page.click("#undo").await;
    assert_eq!(board_text(&page).await, file);
    assert!(page.board().await.starts_with("97."));
    page.finish().await;
}

#[tokio::test]
async fn typing_and_the_board_are_undone_in_turn_from_the_box() {
    let page = Page::open("#/validate").await;
    page.click("#example").await;
    open_file(&page, &samples::path("one-line.txt")).await;
    let opened = board_text(&page).await;
    page.type_in(3, "4").await;
    let edited = board_text(&page).await;
    page.run::<()>("$('#board-text').focus(); $('#board-text').setSelectionRange(999, 999)").await;
    page.press("#").await;
    for expected in [&edited, &opened, &opened] {
        page.command("z").await;
        assert_eq!(&board_text(&page).await, expected);
    }
    page.click("#redo").await;
    assert_eq!(board_text(&page).await, edited);
    page.finish().await;
}

#[tokio::test]
async fn two_tabs_edit_one_long_file() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", &format!(r"'{EXPERT}\n'.repeat(500)")).await;
    page.wait_for(NOTHING_TO_LOSE).await;
    let first = page.client().window().await.unwrap();
    let second = page.client().new_window(true).await.unwrap().handle;
    page.client().switch_to_window(second).await.unwrap();
    page.load("#/validate").await;
    page.wait_for("$('#board-text')?.value").await;
    page.click("#next-puzzle").await;
    page.type_in(2, "8").await;
    page.client().switch_to_window(first).await.unwrap();
    page.wait_for(r"$('#board-text').value.includes('\n48')").await;
    page.type_in(2, "9").await;
    let starts: Vec<String> =
        page.eval(r"$('#board-text').value.split('\n', 3).map(line => line.slice(0, 2))").await;
    assert_eq!(starts, ["49", "48", "4."]);
    assert!(!page.find("#earlier").await.is_displayed().await.unwrap());
    page.finish().await;
}

#[tokio::test]
async fn a_dropped_file_is_read_unless_it_is_too_large() {
    let page = Page::open("#/validate").await;
    let drop = |content: &str| {
        format!(
            "const dataTransfer = new DataTransfer();
             dataTransfer.items.add(new File([{content}], 'board.txt'));
             $('main').dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true}}))"
        )
    };
    page.run::<()>(&drop(r"'.........\n'.repeat(9)")).await;
    page.wait_for("$('#report').dataset.result == 'valid'").await;
    page.run::<()>(&drop("' '.repeat(5e6)")).await;
    assert!(page.text("#note").await.contains("4 MiB"));
    assert!(page.text("#report").await.starts_with("The file was not opened"));
    assert_eq!((result(&page).await, board_text(&page).await.len()), ("error".into(), 90));
    page.finish().await;
}

#[tokio::test]
async fn back_returns_to_the_text_and_the_blank_page_keeps_its_contract() {
    let page = Page::open("#/validate").await;
    page.click("#example").await;
    page.click("nav a[href='#/']").await;
    page.wait_for("$$('input').length == 31").await;
    page.type_in(4, "7").await;
    page.client().back().await.unwrap();
    page.wait_for("$('#report')?.dataset.result == 'invalid'").await;
    page.client().forward().await.unwrap();
    page.wait_for("$$('input').length == 31").await;
    assert_eq!(page.value(4).await, "7");
    page.finish().await;
}

/// A script expression for a list of a puzzle, an illegal board and a honeycomb.
fn mixed_list() -> String {
    json!(format!("{EXPERT}\n{:.<81}\n{HONEYCOMB}\n", "1122334")).to_string()
}

#[tokio::test]
async fn a_collection_and_its_edit_outlast_a_game_a_reload_and_every_button() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", &mixed_list()).await;
    let original = board_text(&page).await;
    page.click("#convert").await;
    assert_eq!(page.focused().await, "report");
    let edit = board_text(&page).await;

    page.click("#play").await;
    page.wait_for("$('main').dataset.state == 'playing'").await;
    page.client().back().await.unwrap();
    page.wait_for("$('#report')").await;
    assert_eq!(board_text(&page).await, edit);

    for button in ["#next-puzzle", "#next-puzzle", "#example", "#clear"] {
        page.click(button).await;
    }
    page.reload().await;
    assert_eq!(board_text(&page).await, "");
    page.click("#earlier").await;
    page.click("#earlier").await;
    assert_eq!(board_text(&page).await, edit);
    page.click("#undo").await;
    assert_eq!(board_text(&page).await, original);
    page.finish().await;
}

#[tokio::test]
async fn each_tab_has_its_own_text() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", "'first'").await;
    let first = page.client().window().await.unwrap();
    let second = page.client().new_window(true).await.unwrap().handle;
    page.client().switch_to_window(second).await.unwrap();
    page.load("#/validate").await;
    page.fill("#board-text", "'second'").await;
    page.client().switch_to_window(first).await.unwrap();
    page.reload().await;
    assert_eq!(board_text(&page).await, "first");
    page.finish().await;
}

#[tokio::test]
async fn half_typed_text_in_a_game_outlasts_routes_and_reloads() {
    let page = Page::open(&link(EXPERT)).await;
    page.open_drawers().await;
    page.fill("#own-text", "'53..7'").await;
    page.go("#/validate").await;
    assert_eq!(board_text(&page).await, "");
    page.go(&link(HONEYCOMB)).await;
    assert_eq!(page.eval::<String>("$('#own-text').value").await, "53..7");
    page.reload().await;
    page.open_drawers().await;
    assert_eq!(page.eval::<String>("$('#own-text').value").await, "53..7");
    page.finish().await;
}

#[tokio::test]
async fn a_large_file_is_shown_a_puzzle_at_a_time_and_takes_no_room_from_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grids.txt");
    let grid = |digit| format!("{digit}........\n{}", ".........\n".repeat(8));
    std::fs::write(&path, (grid(1) + "\n").repeat(44_999) + &grid(2)).unwrap();
    let page = Page::open("#/validate").await;
    open_file(&page, path.to_str().unwrap()).await;
    let shown = board_text(&page).await;
    assert!(shown.starts_with(&grid(1)) && shown.len() < 10_000);
    page.fill("#puzzle-number", "'45000'").await;
    page.wait_for(NOTHING_TO_LOSE).await;
    page.reopen("#/validate").await;
    page.wait_for("$('#board-text')?.value").await;
    assert_eq!(board_text(&page).await, grid(2));
    // The text is stored at once, and moves to the archive a moment later.
    page.wait_for("JSON.stringify(localStorage).length < 1000").await;
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_without_storage_the_page_warns_and_still_keeps_its_text_across_routes() {
    let page = Page::unopened(Site::unzipped(), Options::default()).await;
    page.before_load("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
        .await;
    page.load("#/validate").await;
    page.click("#example").await;
    page.go("#/").await;
    page.go("#/validate").await;
    assert_eq!(result(&page).await, "invalid");
    assert!(page.text("#notice").await.starts_with("Storage is blocked or full"));
    page.finish().await;
}

#[tokio::test]
async fn a_bad_spreadsheet_is_blamed_on_its_bad_line() {
    let sheet = std::fs::read_to_string(samples::path("empty-fields.csv")).unwrap();
    let page = Page::open("#/validate").await;
    page.fill("#board-text", &json!(sheet.replace("7,,,,2,", "7,,,,24,")).to_string()).await;
    assert!(page.text("#report").await.contains("Line 6: a cell holds several digits."));
    assert_eq!(page.text(".excerpt").await, "7,,,,24,,,,6");
    assert_eq!(page.eval::<usize>("sudoku.validate($('#board-text').value).error.line").await, 1);
    page.finish().await;
}

#[tokio::test]
async fn the_puzzle_number_takes_any_numerals_and_arrow_keys() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", &mixed_list()).await;
    page.click("#convert").await;
    // The keys are Down, and Tab after a number that is too high.
    for (keys, number) in [("۲", "2"), ("٣", "3"), ("\u{e015}", "2"), ("99\u{e004}", "3")] {
        page.run::<()>("$('#puzzle-number').focus(); $('#puzzle-number').select()").await;
        page.press(keys).await;
        assert_eq!(page.eval::<String>("$('#puzzle-number').value").await, number);
        assert_eq!(result(&page).await, if number == "2" { "invalid" } else { "error" });
    }
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_next_stays_put_and_lit_cells_are_on_screen() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", &mixed_list()).await;
    page.click("#convert").await;
    for (width, height) in [(360, 640), (640, 360), (1280, 720)] {
        page.resize(width, height).await;
        page.fill("#puzzle-number", "'2'").await;
        page.run::<()>("$('.picker').scrollIntoView()").await;
        let place = "$('#next-puzzle').getBoundingClientRect().toJSON()";
        let before: Value = page.eval(place).await;
        for button in ["#next-puzzle", "#previous-puzzle", "#previous-puzzle", "#next-puzzle"] {
            page.click(button).await;
            assert_eq!(page.eval::<Value>(place).await, before, "{width}");
        }

        page.run::<()>("scrollTo(0, 0)").await;
        page.click("#report li button").await;
        let seen =
            "$$('[data-state~=area], #report li :focus').map(it => it.getBoundingClientRect())
            .filter(box => box.top >= 0 && box.bottom <= innerHeight + 1).length";
        assert_eq!(page.eval::<usize>(seen).await, 10, "{width}");
    }
    page.finish().await;
}

#[tokio::test]
async fn the_board_leaves_a_slip_alone_takes_a_whole_paste_and_undoes() {
    let page = Page::open("#/validate").await;
    page.fill("#board-text", r"'5q.......\n' + '.........\n'.repeat(8)").await;
    let slip = board_text(&page).await;
    page.type_in(3, "4").await;
    assert_eq!((result(&page).await, &board_text(&page).await), ("error".into(), &slip));
    assert!(page.text("#note").await.contains("until the text is mended"));

    page.run::<()>(&format!(
        "const clipboardData = new DataTransfer();
         clipboardData.setData('text/plain', '{EXPERT}');
         $('#cell_1').dispatchEvent(new ClipboardEvent('paste', {{clipboardData, bubbles: true, cancelable: true}}))"
    ))
    .await;
    page.type_in(2, "8").await;
    assert!(page.board().await.starts_with("48.5.31"));
    page.reload().await;
    page.click("#undo").await;
    assert_eq!(page.board().await, EXPERT);
    page.command("z").await;
    assert_eq!(board_text(&page).await, slip);
    page.finish().await;
}

#[tokio::test]
async fn chrome_only_the_report_names_a_collection_and_never_moves_the_board() {
    let page = Page::open("#/validate").await;
    page.resize(360, 640).await;
    let top = "$('#preview').getBoundingClientRect().top + scrollY";
    let before: f64 = page.eval(top).await;
    page.fill("#board-text", r"'111111111\n'.repeat(9)").await;
    assert_eq!(page.eval::<f64>(top).await, before);
    page.fill("#board-text", &format!(r"'{EXPERT}\n'.repeat(50)")).await;
    assert_eq!(page.text("#report h2").await, "50 puzzles");
    page.finish().await;
}
