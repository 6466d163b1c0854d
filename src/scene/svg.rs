//! Boards as SVG files. Layout programs read little CSS, so their looks are all presentation attributes.

use super::{Drawing, Geometry, Label, Stroke, ink};
use crate::app::sheet::SheetPage;
use crate::rules::{Board, Sudoku};
use crate::words::{Locale, common, sheet};

/// Room for the half of the outer line that lies outside the cells.
const MARGIN: i32 = 3;
/// How many boards stand in a row, in a file of many.
const COLUMNS: usize = 4;
/// The distance from one such board to the next, in millimetres.
const PITCH: usize = 110;

/// All the boards of a set in one file, each in a group named `puzzle-N` or `answer-N`.
pub fn write_all(pages: &[SheetPage], locale: Locale) -> String {
    let boards: Vec<_> =
        pages.iter().flat_map(|page| page.items.iter().map(move |item| (page, item))).collect();
    let width = PITCH * COLUMNS.min(boards.len());
    let height = PITCH * boards.len().div_ceil(COLUMNS);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\">\n"
    );
    for (index, (page, item)) in boards.into_iter().enumerate() {
        let (id, name) = if page.is_answers {
            ("answer", sheet::answers())
        } else {
            ("puzzle", sheet::puzzles())
        };
        let name = common::labelled(name, item.number).plain(locale.language);
        let board = write(&item.clues, &page.digits(item), &name, locale);
        let x = index % COLUMNS * PITCH;
        let y = index / COLUMNS * PITCH;
        svg +=
            &format!("<svg id=\"{id}-{}\" x=\"{x}mm\" y=\"{y}mm\">\n{board}</svg>\n", item.number);
    }
    svg + "</svg>\n"
}

/// One board as a file, in which a cell is a centimetre wide.
pub fn write(clues: &Sudoku, digits: &Board, name: &str, locale: Locale) -> String {
    let geometry = Geometry::of(clues.shape());
    let drawing = Drawing::on_paper(clues, digits);
    let margin = MARGIN + drawing.margin;
    let width = geometry.size().x + 2 * margin;
    let height = geometry.size().y + 2 * margin;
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
    let attributes: Vec<String> = ink::properties(class).iter().map(attribute).collect();
    attributes.join(" ")
}

/// Text for HTML or XML, neither of which may hold control codes.
pub fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
