//! A board as SVG. Layout programs read little CSS, so its looks are all presentation attributes.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::{CommandError, collection};
use crate::rules::{Board, Sudoku};
use crate::scene::{Drawing, Geometry, Label, Stroke, ink};
use crate::words::kinds;

/// Room for the half of the outer line that lies outside the cells.
const MARGIN: i32 = 3;

/// `sudoku convert --to svg`.
pub fn run(file: &FileArg) -> Result<ExitCode, CommandError> {
    let (boards, status) = collection::gather(file, 1, || {
        let advice = "it holds one board, and the input has several; \
            pick one (`sudoku convert --to line` gives a line for each), or use `sudoku sheet`";
        CommandError::new("write an SVG file", advice)
    })?;
    if let [board] = &boards[..] {
        let name = kinds::of_variant(board.variant()).plain_english();
        CommandError::of_output(
            io::stdout().write_all(write(board, board.board(), &name).as_bytes()),
        )?;
    }
    Ok(status)
}

/// A cell is a centimetre wide.
pub fn write(clues: &Sudoku, digits: &Board, name: &str) -> String {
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
        svg +=
            &format!("<text x=\"{}\" y=\"{}\" {}>{number}</text>\n", at.x, at.y, attributes(class));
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
