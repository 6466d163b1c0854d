//! The files of `dist/`, from what Trunk built and what is in `assets/`.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Cursor, Write};

use anyhow::{Error, Result, ensure};
use grass::{InputSyntax, OutputStyle};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::embed;

const START: &str = include_str!("../../assets/start.js");
const TAKE_OVER: &str = include_str!("../../assets/take-over.js");
const LOADER: &str = include_str!("../../assets/load.js");
const FIRST_SCREEN: &str = include_str!("../../assets/first-screen.js");
const UNPACK: &str = include_str!("../../assets/unpack.js");
const READER: &str = include_str!("../../assets/reader.js");
const WORKER: &str = include_str!("../../assets/sw.js");
const NO_WORKER: &str = include_str!("../../assets/sw-off.js");
const TYPES: &str = include_str!("../../assets/sudoku.d.ts");
const FOR_INSTALLING: [(&str, &[u8]); 3] = [
    ("manifest.webmanifest", include_bytes!("../../assets/manifest.webmanifest")),
    ("icon-192.png", include_bytes!("../../assets/icon-192.png")),
    ("icon-512.png", include_bytes!("../../assets/icon-512.png")),
];

const SHARED_NOTICES: &str = "The notices at the top of sudoku.js cover this file too.\n";

/// How `index.html` in the sources loads the app, and how the hosted page does.
const APP_TAG: &str = r#"<script src="sudoku.js?v=@RELEASE@"></script>"#;
const LOADER_TAGS: &str = r#"<script src="load.js?v=@RELEASE@" data-part="first-screen"></script>
    <script src="load.js?v=@RELEASE@" data-part="app"></script>"#;

/// A script waits for the style sheets before it, so the loader's first run stands ahead of ours.
const STYLE_TAG: &str = r#"<link rel="stylesheet""#;
const PRELOADER_TAG: &str = r#"<script src="load.js?v=@RELEASE@" data-part="preload"></script>"#;

pub struct Parts {
    pub page: String,
    pub style: String,
    pub app: Program,
    pub first_blank: Program,
    pub first_game: Program,
    /// The photo reader.
    pub reader: Program,
    pub notices: String,
    /// Whether the page keeps a copy of itself.
    pub offline: bool,
}

pub struct Program {
    /// wasm-bindgen's script.
    pub glue: String,
    pub wasm: Vec<u8>,
}

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn assemble(parts: &Parts) -> Result<Files> {
    let style = minify_style(&parts.style)?;
    let app = script(&parts.app, &[TAKE_OVER, START].concat(), &parts.notices)?;
    let reader = script(&parts.reader, READER, SHARED_NOTICES)?;
    let first_blank = script(&parts.first_blank, FIRST_SCREEN, SHARED_NOTICES)?;
    let first_game = script(&parts.first_game, FIRST_SCREEN, SHARED_NOTICES)?;

    // The release's name is in each of its files, so that the worker can tell a half-uploaded one.
    let mut hasher = DefaultHasher::new();
    (&parts.page, &style, &app, &reader, &first_blank, &first_game).hash(&mut hasher);
    (LOADER, WORKER, FOR_INSTALLING).hash(&mut hasher);
    let release = format!("{:016x}", hasher.finish());
    let stamped = |text: &str| text.replace("@RELEASE@", &release).into_bytes();
    let signed = |text: &str| format!("{text}\n/* {release} */\n").into_bytes();

    let lines = parts.page.split_inclusive('\n');
    let plain_page: String = lines.filter(|line| !line.contains("\"offline-worker\"")).collect();
    let mut files = Files::new();
    files.insert("sudoku.html".into(), stamped(&plain_page));
    files.insert("style.css".into(), signed(&style));
    files.insert("sudoku.js".into(), signed(&app));
    files.insert("reader.js".into(), signed(&reader));
    if parts.offline {
        ensure!(parts.page.contains(APP_TAG), "index.html must have {APP_TAG}");
        files.insert("sudoku.zip".into(), zip(&files)?);
        // The worker keeps this page, so a later visit goes straight to the app.
        files.insert("sudoku.html".into(), stamped(&parts.page));
        let hosted_page = parts
            .page
            .replace(APP_TAG, LOADER_TAGS)
            .replace(STYLE_TAG, &format!("{PRELOADER_TAG}\n    {STYLE_TAG}"));
        files.insert("index.html".into(), stamped(&hosted_page));
        files.insert("load.js".into(), signed(&minify_script(LOADER)?));
        files.insert("first-blank.js".into(), signed(&first_blank));
        files.insert("first-game.js".into(), signed(&first_game));
        files.insert("sw.js".into(), stamped(&minify_script(WORKER)?));
        for (name, bytes) in FOR_INSTALLING {
            files.insert(name.into(), bytes.into());
        }
        add_brotli_copies(&mut files)?;
    } else {
        files.insert("index.html".into(), stamped(&plain_page));
        files.insert("sw.js".into(), NO_WORKER.into());
    }
    files.insert("sudoku.d.ts".into(), TYPES.into());
    Ok(files)
}

/// For hosts that send `name.br` in place of `name` to a browser that takes it.
fn add_brotli_copies(files: &mut Files) -> Result<()> {
    for name in ["style.css", "sudoku.js", "reader.js", "first-blank.js", "first-game.js"] {
        let mut copy = Vec::new();
        brotli::BrotliCompress(&mut files[name].as_slice(), &mut copy, &Default::default())?;
        files.insert(format!("{name}.br"), copy);
    }
    Ok(())
}

/// One classic script. It can find its own text as `program`. The byte order mark makes browsers read UTF-8 whatever a server claims.
fn script(program: &Program, start: &str, notices: &str) -> Result<String> {
    let notices = notices.replace("*/", "* /");
    let glue = minify_script(&program.glue)?;
    let start = minify_script(&[UNPACK, start].concat())?;
    let wasm = embed::as_string(&program.wasm);
    Ok(format!(
        "\u{feff}/*!\n{notices}*/\n(function program() {{\n{glue}\nconst WASM = \"{wasm}\";\n{start}\n}})();"
    ))
}

/// This uses `grass`, because `minifier` breaks `and (…)` in media queries, and Trunk rewrites them
/// in a syntax that Safari 16 lacks.
fn minify_style(style: &str) -> Result<String> {
    let options = grass::Options::default().input_syntax(InputSyntax::Css);
    Ok(grass::from_string(style, &options.style(OutputStyle::Compressed))?)
}

fn minify_script(script: &str) -> Result<String> {
    Ok(minifier::js::minify(script).map_err(Error::msg)?.to_string())
}

fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn parts() -> Parts {
        Parts {
            page: include_str!("../../index.html").into(),
            style: "a { color: red; }".into(),
            app: Program { glue: "let wasm_bindgen;".into(), wasm: b"\0asm".into() },
            first_blank: Program { glue: "let wasm_bindgen;".into(), wasm: b"\0asm".into() },
            first_game: Program { glue: "let wasm_bindgen;".into(), wasm: b"\0asm".into() },
            reader: Program { glue: "let wasm_bindgen;".into(), wasm: b"\0asm".into() },
            notices: "Copyright */ someone\n".into(),
            offline: true,
        }
    }

    fn text<'a>(files: &'a Files, name: &str) -> &'a str {
        str::from_utf8(&files[name]).unwrap()
    }

    fn release(parts: &Parts) -> String {
        let files = assemble(parts).unwrap();
        let name = text(&files, "style.css").split(' ').nth_back(1).unwrap();
        for file in ["index.html", "sudoku.html", "sudoku.js", "reader.js", "sw.js"] {
            let text = text(&files, file);
            assert!(text.contains(name) && !text.contains("@RELEASE@"), "{file}");
        }
        name.into()
    }

    #[test]
    fn every_file_names_the_release_and_any_change_renames_it() {
        assert_eq!(assemble(&parts()).unwrap(), assemble(&parts()).unwrap());
        let changes: [fn(&mut Parts); 7] = [
            |parts| parts.page.push('x'),
            |parts| parts.style += "b { color: blue; }",
            |parts| parts.app.glue.push('x'),
            |parts| parts.app.wasm.push(1),
            |parts| parts.reader.wasm.push(1),
            |parts| parts.first_blank.wasm.push(1),
            |parts| parts.first_game.wasm.push(1),
        ];
        for change in changes {
            let mut changed = parts();
            change(&mut changed);
            assert_ne!(release(&changed), release(&parts()));
        }
    }

    #[test]
    fn the_zip_holds_the_page_and_asks_for_no_worker() {
        let files = assemble(&parts()).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(&files["sudoku.zip"])).unwrap();
        assert_eq!(zip.len(), 4);
        assert_eq!(text(&files, "sudoku.d.ts"), TYPES);
        let mut unzip = |name| read_to_string(zip.by_name(name).unwrap()).unwrap();
        assert_eq!(unzip("sudoku.js"), text(&files, "sudoku.js"));
        assert_eq!(unzip("style.css"), text(&files, "style.css"));
        let page = unzip("sudoku.html");
        assert!(page.contains("sudoku.js") && !page.contains("sw.js"));
        assert!(text(&files, "sudoku.html").contains("sw.js"));
    }

    #[test]
    fn a_build_with_no_offline_copy_asks_for_no_worker_and_retires_an_old_one() {
        let files = assemble(&Parts { offline: false, ..parts() }).unwrap();
        assert_eq!(files["index.html"], files["sudoku.html"]);
        assert!(!text(&files, "index.html").contains("sw.js"));
        assert_eq!(text(&files, "sw.js"), NO_WORKER);
    }

    #[test]
    fn a_brotli_copy_unpacks_to_its_file() {
        let files = assemble(&parts()).unwrap();
        let mut unpacked = Vec::new();
        brotli::BrotliDecompress(&mut files["sudoku.js.br"].as_slice(), &mut unpacked).unwrap();
        assert_eq!(unpacked, files["sudoku.js"]);
    }

    #[test]
    fn a_notice_cannot_end_its_comment() {
        assert!(
            text(&assemble(&parts()).unwrap(), "sudoku.js")
                .starts_with("\u{feff}/*!\nCopyright * / someone\n*/\n")
        );
    }
}
