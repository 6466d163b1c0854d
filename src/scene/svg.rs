//! Boards as SVG files. Layout programs read little CSS, so their looks are all presentation attributes.

use super::{Drawing, Geometry, Label, Stroke, ink};
use crate::app::sheet::SheetPage;
use crate::rules::{Board, Sudoku};
use crate::words::{Locale, common, sheet};

/// Room for the half of the outer line that lies outside the cells.
const MARGIN: i32 = 3;
/// In a file of many boards, so many stand in a row, so many millimetres apart.
const COLUMNS: usize = 4;
const PITCH: usize = 110;

/// All the boards of a set in one file, each in a group named `puzzle-N` or `answer-N`.
pub fn write_all(pages: &[SheetPage], locale: Locale) -> String {
    let boards = Vec::from_iter(
        pages.iter().flat_map(|page| page.items.iter().map(move |item| (page, item))),
    );
    let (width, height) =
        (PITCH * COLUMNS.min(boards.len()), PITCH * boards.len().div_ceil(COLUMNS));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\">\n"
    );
    for (at, (page, item)) in boards.into_iter().enumerate() {
        let (id, name) = if page.is_answers {
            ("answer", sheet::answers())
        } else {
            ("puzzle", sheet::puzzles())
        };
        let name = common::labelled(name, item.number).plain(locale.language);
        let board = write(&item.clues, &page.digits(item), &name, locale);
        let (x, y) = (at % COLUMNS * PITCH, at / COLUMNS * PITCH);
        svg +=
            &format!("<svg id=\"{id}-{}\" x=\"{x}mm\" y=\"{y}mm\">\n{board}</svg>\n", item.number);
    }
    svg + "</svg>\n"
}

/// A cell is a centimetre wide.
pub fn write(clues: &Sudoku, digits: &Board, name: &str, locale: Locale) -> String {
    let (geometry, drawing) = (Geometry::of(clues.shape()), Drawing::on_paper(clues, digits));
    let margin = MARGIN + drawing.margin;
    let (width, height) = (geometry.size().x + 2 * margin, geometry.size().y + 2 * margin);
    let millimetres = |length: i32| format!("{}.{}mm", length / 10, length % 10);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"{}\" role=\"img\" width=\"{}\" \
         height=\"{}\" viewBox=\"-{margin} -{margin} {width} {height}\">\n<title>{}</title>\n",
        Drawing::paper_class(clues.shape()),
        millimetres(width),
        millimetres(height),
        escape(name),
    );
    for Stroke { class, path } in drawing.strokes {
        svg += &format!("<path {} d=\"{path}\"/>\n", attributes(class));
    }
    svg += &format!(
        "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{}\" text-anchor=\"middle\">\n",
        geometry.digit_size
    );
    for Label { class, at, number } in drawing.labels {
        svg += &format!(
            "<text x=\"{}\" y=\"{}\" {}>{}</text>\n",
            at.x,
            at.y,
            attributes(class),
            locale.numerals(&number.to_string())
        );
    }
    svg + "</g>\n</svg>\n"
}

fn attributes(class: &str) -> String {
    let attribute = |(name, value): &(&str, &str)| format!("{name}=\"{value}\"");
    Vec::from_iter(ink::properties(class).iter().map(attribute)).join(" ")
}

/// Text for HTML or XML, neither of which may hold control codes.
pub fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
