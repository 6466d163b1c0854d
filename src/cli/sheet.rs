//! `sudoku sheet`: the boxes of `ui/components/printed_page.rs` as one HTML file, with the same styles.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::args::SheetArgs;
use super::{CommandError, collection, complain};
use crate::app::sheet::{SheetPage, SheetPuzzle, paginate};
use crate::formats::text::clean;
use crate::scene::QrCode;
use crate::scene::svg::{self, escape};
use crate::words::{Locale, Text, common, kinds, sheet as words};

/// Ten times the page's limit, which is set by the length of a link.
const MAX_PUZZLES: usize = 600;

pub const STYLES: &str = include_str!("../../assets/styles/printed-page.css");

pub fn run(args: &SheetArgs) -> Result<ExitCode, CommandError> {
    let (boards, status) = collection::gather(&args.file, MAX_PUZZLES, || {
        CommandError::new("make a sheet", format!("it takes at most {MAX_PUZZLES} puzzles"))
    })?;
    let mut items = Vec::new();
    for (number, clues) in (usize::from(args.first)..).zip(boards) {
        items.push(SheetPuzzle::solve(number, clues, args.effort.get(), &|| true));
    }
    if let Some(flaws) = words::flaws(&items) {
        complain(&flaws.plain_english());
    }
    if !items.is_empty() {
        let sheet_pages = paginate(&items, args.per_page, args.answers);
        if let Some(address) = address(args)
            && let Some(uncoded) = words::uncoded(QrCode::missing(&sheet_pages, address))
        {
            complain(&uncoded.plain_english());
        }
        let mut out = BufWriter::new(io::stdout().lock());
        CommandError::of_output(write(&sheet_pages, args, &mut out).and_then(|()| out.flush()))?;
    }
    Ok(status)
}

fn write(sheet_pages: &[SheetPage], args: &SheetArgs, out: &mut dyn Write) -> io::Result<()> {
    let locale = locale(args);
    if args.svg {
        return out.write_all(svg::write_all(sheet_pages, locale).as_bytes());
    }
    let say = |text: Text| escape(&text.render(locale));
    let title = match clean(args.title.as_deref().unwrap_or_default()).trim() {
        "" => say(words::untitled()),
        title => escape(title),
    };
    let tag = args.lang.tag();
    let direction = if args.lang.is_right_to_left() { "rtl" } else { "ltr" };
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
<main class="printed-pages">"#
    )?;
    for (number, page) in (1..).zip(sheet_pages) {
        let corner = say(words::corner(page, number, sheet_pages.len()));
        writeln!(
            out,
            r#"<svg class="leaf" viewBox="0 0 800 1170"><foreignObject width="800" height="1170"><div class="content">"#
        )?;
        writeln!(
            out,
            r#"<div class="printed-head"><h2>{title}</h2><span class="folio">{corner}</span></div>"#
        )?;
        if args.name_line && !page.is_answers {
            writeln!(
                out,
                r#"<div class="name-line"><span>{}</span><span>{}</span></div>"#,
                say(words::name()),
                say(words::date())
            )?;
        }
        let codes = QrCode::for_page(page, address(args));
        writeln!(out, r#"<div class="{}" style="{}">"#, page.class(), QrCode::style_for(&codes))?;
        for (item, code) in page.items.iter().zip(codes) {
            write_puzzle(page, item, code, args, out)?;
        }
        writeln!(out, "</div>")?;
        for line in words::rules(page) {
            writeln!(out, r#"<span class="how">{}</span>"#, say(line))?;
        }
        writeln!(out, "</div></foreignObject></svg>")?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

fn locale(args: &SheetArgs) -> Locale {
    Locale { language: args.lang, local_numerals: args.local_numerals }
}

/// Where the codes lead, without any route.
fn address(args: &SheetArgs) -> Option<&str> {
    args.qr.as_deref()?.split('#').next()
}

fn write_puzzle(
    page: &SheetPage,
    item: &SheetPuzzle,
    code: Option<QrCode>,
    args: &SheetArgs,
    out: &mut dyn Write,
) -> io::Result<()> {
    let say = |text: Text| escape(&text.render(locale(args)));
    let name = common::labelled(item.number, kinds::of_variant(item.clues.variant()));
    // A puzzle without one solution says so even where captions are off.
    let has_caption = !args.no_captions || item.answer.is_err();
    let caption = if has_caption { say(words::caption(item)) } else { String::new() };
    let class = if code.is_some() { "plate coded" } else { "plate" };
    let code = code.map(|QrCode { modules, path }| {
        format!(r#"<svg class="code" viewBox="0 0 {modules} {modules}"><path d="{path}"/></svg>"#)
    });
    writeln!(
        out,
        r#"<div class="{class}"><div class="legend"><span class="ordinal">{}</span><span class="grade">{}</span>{}</div>
{}</div>"#,
        say(common::number(item.number)),
        caption,
        code.unwrap_or_default(),
        svg::write(&item.clues, &page.digits(item), &name.plain(args.lang), locale(args)),
    )
}
