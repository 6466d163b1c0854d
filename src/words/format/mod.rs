//! The message formatter: templates, plurals and numerals. It knows nothing of sudoku's reasoning.
//!
//! A message is a function that takes its arguments and holds all three translations, so a
//! missing translation or argument does not compile.

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod checks;
mod language;
mod text;

pub use language::{Language, Locale};
pub use text::{Arg, Text};

/// Defines a function per message, and a test of their templates. In a template, `{name}` is an
/// argument and `{name:a|b}` picks a plural form (see [`Language::plural_form`]), in which `#` is
/// the number.
macro_rules! messages {
    ($($name:ident $(($($arg:ident),+))? { en: $en:literal, fa: $fa:literal, ar: $ar:literal $(,)? })+) => {
        $(pub fn $name($($($arg: impl Into<$crate::words::Arg>),+)?) -> $crate::words::Text {
            let source = concat!($en, "\0", $fa, "\0", $ar $($(, "\0", stringify!($arg))+)?);
            $crate::words::Text::new(source, [$($($arg.into()),+)?])
        })+

        #[test]
        #[cfg(not(target_arch = "wasm32"))]
        fn every_translation_is_whole() {
            $($crate::words::format::checks::assert_whole(
                stringify!($name),
                &[$($(stringify!($arg)),+)?],
                [$en, $fa, $ar],
            );)+
        }
    };
}
