//! The QR codes that lead from printed puzzles to their games.

use fast_qr::{ECL, QRBuilder};

use crate::app::route::short_hash;
use crate::app::sheet::{SheetPage, SheetPuzzle};

/// The clear border that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;
/// A module's width in the units of a printed page. On A5 that is 0.42 mm.
const MODULE: f32 = 2.7;
/// The bytes that a code of 65 modules holds. A larger one would leave its board no room.
const LONGEST_LINK: usize = 367;

pub struct QrCode {
    /// How many modules it is across, with its quiet zone.
    pub modules: usize,
    /// The dark modules, as an SVG path.
    pub path: String,
}

impl QrCode {
    /// `None` if the link is too long for a code that can be scanned from a page.
    fn new(link: &str) -> Option<Self> {
        if link.len() > LONGEST_LINK {
            return None;
        }
        let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
        let mut path = String::new();
        for row in 0..code.size {
            for column in 0..code.size {
                if code[row][column].value() {
                    path += &format!("M{} {}h1v1h-1z", QUIET_ZONE + column, QUIET_ZONE + row);
                }
            }
        }
        Some(Self { modules: code.size + 2 * QUIET_ZONE, path })
    }

    /// The code of each item on a page. Without the app's address there are none.
    pub fn for_page(page: &SheetPage, address: Option<&str>) -> Vec<Option<Self>> {
        let code = |item| match address {
            Some(address) if !page.is_answers => Self::new(&link(address, item)),
            _ => None,
        };
        page.items.iter().map(code).collect()
    }

    /// The numbers of the puzzles whose links are too long for a code.
    pub fn missing(pages: &[SheetPage], address: &str) -> Vec<usize> {
        let items = pages.iter().filter(|page| !page.is_answers).flat_map(|page| &page.items);
        let too_long = items.filter(|item| link(address, item).len() > LONGEST_LINK);
        too_long.map(|item| item.number).collect()
    }

    /// The style that gives a page's codes their width. They share it so that the boards line up,
    /// and the densest decides it. A page without codes has no style.
    pub fn style_for(codes: &[Option<Self>]) -> String {
        match codes.iter().flatten().map(|code| code.modules).max() {
            Some(modules) => format!("--code:{}px", (modules as f32 * MODULE).ceil()),
            None => String::new(),
        }
    }
}

fn link(address: &str, item: &SheetPuzzle) -> String {
    [address, &short_hash(&item.clues)].concat()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::engine::generate::Generator;
    use crate::engine::logic::Level;
    use crate::rules::Kind;

    #[test]
    fn four_clear_modules_lie_around_a_code() {
        let code = QrCode::new("a").unwrap();
        assert_eq!(code.modules, 4 + 21 + 4);
        assert!(code.path.starts_with("M4 4h"));
    }

    #[test]
    fn every_kind_has_a_small_code() {
        for kind in Kind::ALL {
            let puzzle = Generator::new(kind, Level::Easy, 1).puzzle().unwrap();
            let link = format!("https://example.org/sudoku/{}", short_hash(puzzle.sudoku()));
            assert!(QrCode::new(&link).unwrap().modules <= 57, "{link}");
        }
    }
}
