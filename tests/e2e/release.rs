//! What the build puts in the release, what it keeps out, and what it needs.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use serde_json::json;

use crate::support::Page;
use crate::support::site::release;

fn script() -> String {
    fs::read_to_string(release().join("sudoku.js")).unwrap()
}

#[test]
fn the_script_opens_with_the_notices_of_what_it_holds() {
    let script = script();
    let (notices, _) = script.strip_prefix("\u{feff}/*!").unwrap().split_once("*/").unwrap();
    let line_of = |name| {
        let lines = notices.lines().filter_map(|line| line.split_once(": "));
        lines.filter(|(names, _)| names.split(", ").any(|it| it == name)).map(|it| it.1).next()
    };
    assert!(line_of("wasm-bindgen").unwrap().contains("Alex Crichton"));
    assert!(line_of("leptos").unwrap().contains("Greg Johnston"));
    assert!(line_of("slotmap").unwrap().contains("Orson Peters"));
    for absent in ["axum", "sudoku", "leptos_macro", "wasm-bindgen-test", "zip"] {
        assert_eq!(line_of(absent), None, "{absent}");
    }
    assert_eq!(notices.matches("The above copyright notice and this permission notice").count(), 1);
}

#[test]
fn the_script_holds_none_of_the_builders_paths() {
    let script = script();
    let (_, embedded) = script.split_once("const WASM = \"").unwrap();
    let mut characters = embedded.chars().take_while(|&it| it != '"');
    let byte_of: HashMap<char, u8> = characters.by_ref().take(256).zip(0..=255).collect();
    let wasm: String = characters.map(|it| char::from(byte_of[&it])).collect();
    assert!(wasm.starts_with("\0asm") && wasm.contains("cargo/registry/"));

    let folders = [env!("CARGO_MANIFEST_DIR"), env!("CARGO_HOME"), "/.cargo", "/.rustup"];
    for folder in folders.map(|folder| format!("{folder}/")) {
        assert!(!wasm.contains(&folder) && !script.contains(&folder), "{folder}");
    }
}

#[tokio::test]
async fn chrome_only_the_minified_style_reads_as_its_source_does() {
    let page = Page::open("").await;
    let mut read = Vec::new();
    let file = |path: &str| fs::read_to_string(path).unwrap();
    let followed = |line: &str| match line.strip_prefix("@import ") {
        Some(import) => file(import.split('"').nth(1).unwrap()),
        None => format!("{line}\n"),
    };
    for css in [file("style.css").lines().map(followed).collect(), file("dist/style.css")] {
        // A browser drops a byte order mark when it loads a sheet, but not from a string.
        let css = json!(css.trim_start_matches('\u{feff}'));
        // A value with a variable in it is handed back as it was written, and sums may be worked out.
        let rules = format!(
            r"const sheet = new CSSStyleSheet();
              sheet.replaceSync({css});
              return [...sheet.cssRules]
                  .flatMap(rule => rule instanceof CSSLayerBlockRule ? [...rule.cssRules] : [rule])
                  .map(rule => rule.cssText.replace(/(\s|\/\*[^]*?\*\/)+/g, ' ')
                      .replace(/: [^;{{}}]*calc\([^;{{}}]*;/g, ';')
                      .replace(/ ?([,*/]) ?/g, '$1').replace(/\b0\./g, '.'))"
        );
        read.push(page.run::<Vec<String>>(&rules).await);
    }
    assert!(read[0].len() > 50);
    assert_eq!(read[0].len(), read[1].len());
    read[0].iter().zip(&read[1]).for_each(|(written, minified)| assert_eq!(written, minified));
}

#[test]
fn the_scripts_replace_a_trunk_that_is_too_old() {
    for (found, is_replaced) in [("", true), ("0.9.0", true), ("0.21.9", true), ("0.100.0", false)]
    {
        let mocked = format!(
            ". scripts/lib/tools.sh
             trunk() {{ echo trunk {found}; }}; from_conda() {{ echo $1; }}; need_trunk"
        );
        let output = Command::new("bash").args(["-euc", &mocked]).output().unwrap();
        assert!(output.status.success());
        assert_eq!(output.stdout.starts_with(b"trunk=0."), is_replaced, "{found}");
    }
}

#[test]
fn the_style_sheet_needs_nothing_that_the_oldest_browsers_lack() {
    let style = fs::read_to_string(release().join("style.css")).unwrap();
    for feature in [":has(", "light-dark(", "color-mix(", "subgrid", "&"] {
        assert!(!style.contains(feature), "{feature}");
    }
}
