//! What is written over a cell's input.

use leptos::prelude::document;
use web_sys::Element;

use crate::rules::Shape;
use crate::scene::{CellLook, Geometry, Glyph, Role, point};
use crate::ui::platform::render::set_attribute;
use crate::words::Locale;

#[derive(PartialEq)]
pub struct Face {
    glyphs: Vec<Glyph>,
    locale: Locale,
}

impl Face {
    /// The small digits, or the cell's own in local numerals: an input's value stays ASCII.
    pub fn of(look: &CellLook, shape: Shape, locale: Locale) -> Self {
        let size = Geometry::of(shape).digit_size;
        let glyphs = match look.digit {
            Some(_) if !locale.has_own_numerals() => Vec::new(),
            Some(digit) => {
                vec![Glyph { digit, at: point(0, 0), size, class: "numeral", role: None }]
            }
            None => look.glyphs(shape),
        };
        Self { glyphs, locale }
    }

    /// `element` shows `old`, if that is known. Lighting a digit changes a mark in dozens of cells,
    /// so the marks that stay are left alone: the browser would style each one again.
    pub fn draw(&self, element: &Element, old: Option<&Self>) {
        let old = old.filter(|old| old.locale == self.locale).map_or(&[][..], |old| &old.glyphs);
        if old.is_empty() {
            element.set_text_content(None);
        }
        let mut spans =
            std::iter::successors(element.first_element_child(), Element::next_element_sibling);
        for (index, glyph) in self.glyphs.iter().enumerate() {
            let Some(span) = spans.next().or_else(|| add_span(element)) else { return };
            if old.get(index) != Some(glyph) {
                self.write(&span, glyph);
            }
        }
        spans.for_each(|span| span.remove());
    }

    fn write(&self, span: &Element, &Glyph { digit, at, size, class, role }: &Glyph) {
        set_attribute(span, "class", Some(class));
        set_attribute(span, "style", Some(&format!("--x:{};--y:{};--size:{size}", at.x, at.y)));
        set_attribute(span, "data-role", role.map(Role::name));
        span.set_text_content(Some(&self.locale.numeral(digit.to_char()).to_string()));
    }
}

fn add_span(parent: &Element) -> Option<Element> {
    let span = document().create_element("span").ok()?;
    parent.append_child(&span).ok().and(Some(span))
}
