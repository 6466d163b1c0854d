//! The crates that the page is built from, as Cargo resolves them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Crate {
    pub name: String,
    pub authors: Vec<String>,
    /// An SPDX expression.
    pub licence: String,
    /// The text of each licence file that it comes with.
    pub files: Vec<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    manifest_path: PathBuf,
}

pub fn in_the_page(project: &Path) -> Result<Vec<Crate>> {
    // Only the tree leaves out what macros, build scripts and tests use.
    let tree = ["tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cargo(project, &tree)?;
    let linked: HashSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();
    let metadata =
        cargo(project, &["metadata", "--format-version=1", "--filter-platform", TARGET])?;
    let mut packages = serde_json::from_str::<Metadata>(&metadata)?.packages;
    packages.retain(|package| linked.contains(&(&package.name, &package.version)));
    ensure!(packages.len() == linked.len(), "cargo's tree and its metadata disagree");
    packages.into_iter().map(read).collect()
}

fn read(Package { name, authors, license, manifest_path, .. }: Package) -> Result<Crate> {
    let mut files = Vec::new();
    for entry in manifest_path.with_file_name("").read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if (name.starts_with("LICEN") || name.starts_with("COPY")) && entry.path().is_file() {
            files.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
        }
    }
    files.sort();
    let licence = license.with_context(|| format!("{name} states no licence"))?;
    Ok(Crate { name, authors, licence, files })
}

fn cargo(project: &Path, args: &[&str]) -> Result<String> {
    let mut command = Command::new(env!("CARGO"));
    let output = command.args(args).current_dir(project).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {} failed", args.join(" "));
    Ok(String::from_utf8(output.stdout)?)
}
