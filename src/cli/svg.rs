//! A board as SVG. Layout programs read little CSS, so its looks are all presentation attributes.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::FileArg;
use super::{CommandError, collection};
use crate::rules::Board;
use crate::scene::{Drawing, Geometry, Label, Stroke};
use crate::words::play::board_name;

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
        let name = board_name(board.shape()).plain_english();
        CommandError::of_output(io::stdout().write_all(write(board, board, &name).as_bytes()))?;
    }
    Ok(status)
}

/// A cell is a centimetre wide.
pub fn write(clues: &Board, digits: &Board, name: &str) -> String {
    let (geometry, drawing) = (Geometry::of(clues.shape()), Drawing::on_paper(clues, digits));
    let (width, height) = (geometry.size().x + 2 * MARGIN, geometry.size().y + 2 * MARGIN);
    let millimetres = |length: i32| format!("{}.{}mm", length / 10, length % 10);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"{}\" role=\"img\" width=\"{}\" \
         height=\"{}\" viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\">\n<title>{}</title>\n",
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

/// The properties that `leaf.css` gives each class on the page.
fn properties(class: &str) -> &'static [(&'static str, &'static str)] {
    const BLACK: (&str, &str) = ("stroke", "#000");
    const ROUND: (&str, &str) = ("stroke-linecap", "round");
    match class {
        "shades" => &[("fill", "#ccc")],
        "circles" => &[("fill", "#fff"), BLACK, ("stroke-width", "1.5")],
        "rulings" => &[("fill", "none"), BLACK, ("stroke-width", "1.5"), ROUND],
        "walls" => &[("fill", "none"), BLACK, ("stroke-width", "5"), ROUND],
        "given" => &[("fill", "#000"), ("font-weight", "bold")],
        _ => &[("fill", "#444")],
    }
}

fn attributes(class: &str) -> String {
    let attribute = |(name, value): &(&str, &str)| format!("{name}=\"{value}\"");
    Vec::from_iter(properties(class).iter().map(attribute)).join(" ")
}

/// Text for HTML or XML, neither of which may hold control codes.
pub fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[test]
fn the_page_inks_a_board_as_the_command_does() {
    let rule = |selector: &str| {
        let (_, rest) = super::sheet::STYLES.split_once(&format!("{selector} {{")).unwrap();
        rest.split_once('}').unwrap().0
    };
    for class in ["shades", "circles", "rulings", "walls", "given", "found"] {
        let declarations =
            properties(class).iter().map(|(name, value)| format!("  {name}: {value};\n"));
        assert_eq!(
            rule(&format!(".ink .{class}")),
            format!("\n{}", String::from_iter(declarations))
        );
    }
    for shape in crate::rules::Shape::ALL {
        let size = format!("font-size: {}px", Geometry::of(shape).digit_size);
        assert!(rule(&(Drawing::paper_class(shape).replace(' ', ".") + " text")).contains(&size));
    }
}
