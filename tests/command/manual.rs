//! The manual's commands, and the links between its pages.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md", "CHANGELOG.md"].map(PathBuf::from));
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[cfg(unix)]
#[test]
fn every_sudoku_command_in_it_runs() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(fs::canonicalize("tests").unwrap(), folder.path().join("tests"))
        .unwrap();
    let pages = pages();
    let blocks = pages.iter().flat_map(|(_, text)| text.split("```sh\n").skip(1));
    let lines = blocks.flat_map(|block| block.lines().take_while(|line| *line != "```"));
    let commands = lines.filter(|line| line.starts_with("sudoku ")).collect::<Vec<_>>();
    assert!(commands.len() > 5);
    for command in commands {
        let script = format!(r#"sudoku() {{ "$0" "$@"; }}; {command}"#);
        let output = Command::new("bash")
            .args(["-o", "pipefail", "-c", &script, env!("CARGO_BIN_EXE_sudoku")])
            .current_dir(&folder)
            .output()
            .unwrap();
        // The validator's example has a repeat.
        let expected = if command.starts_with("sudoku validate") { 1 } else { 0 };
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*errors), (Some(expected), ""), "{command}");
    }
}

#[test]
fn every_link_in_it_leads_to_a_file_and_its_heading() {
    let anchor = |line: &str| {
        let words = line.strip_prefix('#')?.trim_start_matches(['#', ' ']).to_lowercase();
        Some(
            words
                .replace(|symbol: char| !symbol.is_alphanumeric() && symbol != ' ', "")
                .replace(' ', "-"),
        )
    };
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let folder = page.parent().unwrap_or(Path::new(""));
            let target = if file.is_empty() { page.clone() } else { folder.join(file) };
            assert!(target.exists(), "{link} in {page:?}");
            let headings = fs::read_to_string(target).unwrap_or_default();
            let is_there = headings.lines().filter_map(anchor).any(|found| found == heading);
            assert!(heading.is_empty() || is_there, "{link} in {page:?}");
        }
    }
}
