//! Trunk's post-build hook: makes its output a page that also opens from `file://`.
//!
//! A debug build gets no offline worker, which would hide each rebuild. Nor does any build with
//! `SUDOKU_NO_WORKER` set.

mod crates;
mod embed;
mod imports;
mod notices;
mod site;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use site::{Parts, Program};

fn main() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("{name}: only Trunk runs this"));
    let source = PathBuf::from(from_trunk("TRUNK_SOURCE_DIR")?);
    let staging = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let is_release = from_trunk("TRUNK_PROFILE")? == "release";

    let parts = Parts {
        page: read(&staging.join("index.html"))?,
        style: imports::inline(&read(&staging.join("style.css"))?, &|path| {
            read(&source.join(path))
        })?,
        app: take_program(&staging, "sudoku")?,
        first_blank: take_program(&staging, "first-blank")?,
        first_game: take_program(&staging, "first-game")?,
        reader: take_program(&staging, "reader")?,
        notices: notices::write(&crates::in_the_page(&source)?)?,
        offline: is_release && env::var_os("SUDOKU_NO_WORKER").is_none(),
    };
    for (name, bytes) in site::assemble(&parts)? {
        fs::write(staging.join(&name), bytes).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}

/// Reads a program that Trunk built, and removes its wasm file, which the script will embed.
fn take_program(staging: &Path, name: &str) -> Result<Program> {
    let path = staging.join(format!("{name}_bg.wasm"));
    let wasm = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    fs::remove_file(path)?;
    Ok(Program { glue: read(&staging.join(format!("{name}.js")))?, wasm })
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
