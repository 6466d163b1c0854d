//! Interface text in English, Persian and Arabic.
//!
//! A message is a function that takes its arguments and holds all three translations, so a
//! missing translation or argument does not compile. The tests check the placeholders.

mod language;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod text;

pub use language::{Language, Locale};
pub use text::{Arg, Text};

/// Defines a function per message. In a template, `{name}` is an argument and `{name:a|b}` picks
/// a plural form (see [`Language::plural_form`]), in which `#` is the number.
macro_rules! messages {
    ($($name:ident $(($($arg:ident),+))? { en: $en:literal, fa: $fa:literal, ar: $ar:literal $(,)? })+) => {
        $(pub fn $name($($($arg: impl Into<super::Arg>),+)?) -> super::Text {
            super::Text::new(&[$en, $fa, $ar], vec![$($((stringify!($arg), $arg.into())),+)?])
        })+

        #[cfg(test)]
        #[cfg(not(target_arch = "wasm32"))]
        pub(super) const TABLE: &[super::tests::Entry] =
            &[$((stringify!($name), &[$($(stringify!($arg)),+)?], [$en, $fa, $ar])),+];
    };
}

pub mod common;
pub mod hints;
pub mod honeycomb;
pub mod import;
pub mod play;
mod techniques;
pub mod validator;
