//! What is written over a cell's input.

use leptos::prelude::document;
use web_sys::Element;

use crate::rules::Shape;
use crate::scene::{CellLook, Geometry, Glyph, Role, point};
use crate::ui::platform::render::set_attribute;
use crate::words::Locale;

/// A face as the document has it.
#[derive(Default)]
pub struct Face {
    /// `None` while nothing is known of it: Leptos may have kept it from another board.
    locale: Option<Locale>,
    spans: Vec<(Glyph, Element)>,
}

impl Face {
    /// One key press can take a mark from twenty cells. The other marks keep their spans untouched, or the
    /// browser would style and lay out each one again.
    pub fn show(&mut self, input: &Element, look: &CellLook, shape: Shape, locale: Locale) {
        let Some(face) = input.next_element_sibling() else { return };
        if self.locale != Some(locale) {
            self.locale = Some(locale);
            face.set_text_content(None);
            self.spans.clear();
        }
        let glyphs = glyphs(look, shape, locale);
        let is_same = |a: &Glyph, b: &Glyph| (a.digit, a.class) == (b.digit, b.class);
        let is_gone = |(old, _): &(Glyph, Element)| !glyphs.iter().any(|new| is_same(new, old));
        let mut old = std::mem::take(&mut self.spans).into_iter().peekable();
        for glyph in &glyphs {
            while let Some((_, span)) = old.next_if(is_gone) {
                span.remove();
            }
            if let Some((was, span)) = old.next_if(|(was, _)| is_same(was, glyph)) {
                update(&span, glyph, Some(was), Geometry::of(shape));
                self.spans.push((*glyph, span));
                continue;
            }
            let next = old.peek().map(|(_, span)| span);
            if let Some(span) = add_span(&face, next, glyph, locale) {
                update(&span, glyph, None, Geometry::of(shape));
                self.spans.push((*glyph, span));
            }
        }
        for (_, span) in old {
            span.remove();
        }
    }
}

fn add_span(
    face: &Element,
    next: Option<&Element>,
    glyph: &Glyph,
    locale: Locale,
) -> Option<Element> {
    let span = document().create_element("span").ok()?;
    span.set_class_name(glyph.class);
    span.set_text_content(Some(&locale.numeral(glyph.digit.to_char()).to_string()));
    face.insert_before(&span, next.map(AsRef::as_ref)).ok()?;
    Some(span)
}

/// The small digits, or the cell's own in local numerals: an input's value stays ASCII.
fn glyphs(look: &CellLook, shape: Shape, locale: Locale) -> Vec<Glyph> {
    let size = Geometry::of(shape).digit_size;
    match look.digit {
        Some(_) if !locale.has_own_numerals() => Vec::new(),
        Some(digit) => vec![Glyph { digit, at: point(0, 0), size, class: "numeral", role: None }],
        None => look.glyphs(shape),
    }
}

/// Writes the span's place, size and role, where they differ from the glyph that it `was`.
fn update(
    span: &Element,
    &Glyph { at, size, role, .. }: &Glyph,
    was: Option<Glyph>,
    geometry: Geometry,
) {
    if was.is_none_or(|was| (was.at, was.size) != (at, size)) {
        // These are plain values, since CSS variables are slow to resolve. On a small board, marks
        // grow into the gaps between them to stay legible.
        let tile = geometry.tile_size();
        let size = size * 100 / geometry.digit_size;
        let left = 50 + at.x * 100 / tile.x;
        let top = 50 + at.y * 100 / tile.y;
        let most = size * 115 / 100;
        let style = format!("left:{left}%;top:{top}%;font-size:clamp({size}%,11px,{most}%)");
        set_attribute(span, "style", Some(&style));
    }
    if was.and_then(|was| was.role) != role {
        set_attribute(span, "data-role", role.map(Role::name));
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::rules::{Digit, DigitSet};
    use crate::words::Language;

    #[wasm_bindgen_test]
    fn a_face_that_was_changed_equals_a_fresh_one() {
        let locale = Locale { language: Language::Persian, local_numerals: true };
        let slot_after = |looks: &[&CellLook]| {
            let [slot, input, span] =
                ["div", "input", "span"].map(|tag| document().create_element(tag).unwrap());
            slot.append_with_node_2(&input, &span).unwrap();
            let mut face = Face::default();
            for look in looks {
                face.show(&input, look, Shape::Classic, locale);
            }
            slot
        };
        let digits = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
        let looks = [
            ("", "", ""),
            ("159", "", ""),
            ("1359", "", ""),
            ("39", "12", ""),
            ("2345678", "139", ""),
            ("39", "1245", ""),
            ("39", "", "4"),
        ]
        .map(|(marks, corner, digit)| {
            let mut look = CellLook::default();
            look.marks = digits(marks);
            look.corner = digits(corner);
            look.digit = digits(digit).first();
            look
        });
        for before in &looks {
            for after in &looks {
                let changed = slot_after(&[before, after]);
                let fresh = slot_after(&[after]);
                assert!(changed.is_equal_node(Some(&fresh)), "{before:?} {after:?}");
            }
        }
    }
}
