//! `sudoku sheet`: the boxes of `ui/sheet/preview.rs` as one HTML file, with the same styles.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::args::SheetArgs;
use super::svg::{self, escape};
use super::{CommandError, collection, complain};
use crate::app::sheet::{Item, SheetPage, paginate};
use crate::formats::text::clean;
use crate::words::{Language, Text, common, sheet as words};

/// Ten times the page's limit, which is set by the length of a link.
const MAX_PUZZLES: usize = 600;

pub const STYLES: &str = include_str!("../../assets/styles/leaf.css");

pub fn run(args: &SheetArgs) -> Result<ExitCode, CommandError> {
    let (boards, status) = collection::gather(&args.file, MAX_PUZZLES, || {
        CommandError::new("make a sheet", format!("it takes at most {MAX_PUZZLES} puzzles"))
    })?;
    let items = Vec::from_iter((1..).zip(boards).map(|(number, clues)| Item::new(number, clues)));
    if let Some(flaws) = words::flaws(&items) {
        complain(&flaws.plain_english());
    }
    if !items.is_empty() {
        let sheet_pages = paginate(&items, args.per_page, args.answers);
        let mut out = BufWriter::new(io::stdout().lock());
        CommandError::of_output(write(&sheet_pages, args, &mut out).and_then(|()| out.flush()))?;
    }
    Ok(status)
}

fn write(sheet_pages: &[SheetPage], args: &SheetArgs, out: &mut dyn Write) -> io::Result<()> {
    let language = args.lang;
    let say = |text: Text| escape(&text.plain(language));
    let title = match clean(args.title.as_deref().unwrap_or_default()).trim() {
        "" => say(words::untitled()),
        title => escape(title),
    };
    let (tag, direction) =
        (language.tag(), if language.is_right_to_left() { "rtl" } else { "ltr" });
    writeln!(
        out,
        r#"<!DOCTYPE html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ margin: 0; font-family: system-ui, "Segoe UI", "Noto Sans", "Noto Sans Arabic", Tahoma, sans-serif; }}
@media screen {{ body {{ max-width: 210mm; margin: auto; padding: 1rem; background: #eee; }} }}
{STYLES}</style>
</head>
<body>
<main class="leaves">"#
    )?;
    for (number, page) in (1..).zip(sheet_pages) {
        let corner = say(words::corner(page, number, sheet_pages.len()));
        writeln!(out, r#"<div class="leaf">"#)?;
        writeln!(
            out,
            r#"<div class="leaf-head"><h2>{title}</h2><span class="folio">{corner}</span></div>"#
        )?;
        writeln!(out, r#"<div class="{}">"#, page.class())?;
        for item in &page.items {
            write_plate(page, item, language, out)?;
        }
        writeln!(out, "</div>")?;
        for line in words::rules(page) {
            writeln!(out, r#"<span class="how">{}</span>"#, say(line))?;
        }
        writeln!(out, "</div>")?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

fn write_plate(
    page: &SheetPage,
    item: &Item,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let name = common::labelled(item.number, crate::words::kinds::of_variant(item.clues.variant()));
    writeln!(
        out,
        r#"<div class="plate"><div class="legend"><span class="ordinal">{}</span><span class="grade">{}</span></div>
{}</div>"#,
        item.number,
        escape(&words::caption(item).plain(language)),
        svg::write(&item.clues, &page.digits(item), &name.plain(language)),
    )
}
