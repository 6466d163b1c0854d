//! A message with its arguments, and how it becomes a string.

use super::{Language, Locale};
use crate::rules::{Digit, DigitSet};

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
const NO_BREAK_SPACE: char = '\u{a0}';

/// Something to say, not yet in a language. Held in state, it follows a change of language.
#[derive(Clone, PartialEq)]
pub struct Text {
    /// The template of each language and then the arguments' names, separated by NULs. One
    /// string makes a smaller page than arrays would, which need a pointer for each part.
    source: &'static str,
    args: Vec<Arg>,
}

#[derive(Clone, PartialEq)]
pub enum Arg {
    Number(usize),
    /// Shown exactly as it is, and isolated so that it cannot reorder the sentence around it.
    Verbatim(String),
    /// Someone's own words, which may run in either direction. They are isolated too.
    Foreign(String),
    /// Numerals with their punctuation, such as a time.
    Numerals(String),
    Text(Text),
    /// "a, b and c".
    List(Vec<Arg>),
    /// Opens a sentence: "cell 3" gets a capital, and "r1c3" stays as it is.
    Opening(Box<Arg>),
}

impl Text {
    #[inline(never)]
    pub(in crate::words) fn new<const N: usize>(source: &'static str, args: [Arg; N]) -> Self {
        Self { source, args: args.into() }
    }

    /// The words without invisible marks of direction and line breaking, for terminals and JSON.
    pub fn plain(&self, language: Language) -> String {
        self.render(Locale { language, local_numerals: false })
            .replace([LEFT_TO_RIGHT_ISOLATE, FIRST_STRONG_ISOLATE, END_ISOLATE], "")
            .replace(NO_BREAK_SPACE, " ")
    }

    pub fn plain_english(&self) -> String {
        self.plain(Language::English)
    }

    fn arg(&self, name: &str) -> Option<&Arg> {
        let mut names = self.source.split('\0').skip(Language::ALL.len());
        self.args.get(names.position(|known| known == name)?)
    }

    fn template(&self, language: Language) -> &str {
        self.source.split('\0').nth(language as usize).unwrap_or_default()
    }

    /// Writes what a `{name}` or a `{name:forms}` stands for.
    fn write_placeholder(&self, placeholder: &str, locale: Locale, out: &mut String) {
        let (name, forms) = placeholder.split_once(':').unwrap_or((placeholder, "#"));
        let Some(arg) = self.arg(name) else { return };
        let form = forms.split('|').nth(locale.language.plural_form(arg.count())).unwrap_or(forms);
        for symbol in form.chars() {
            if symbol == '#' {
                *out += &arg.render(locale);
            } else {
                out.push(symbol);
            }
        }
    }

    pub fn render(&self, locale: Locale) -> String {
        let mut out = String::new();
        let mut rest = self.template(locale.language);
        while let Some((before, placeholder, after)) = next_placeholder(rest) {
            out += &locale.numerals(before);
            self.write_placeholder(placeholder, locale, &mut out);
            rest = after;
        }
        out + &locale.numerals(rest)
    }
}

/// Splits a template around its first `{placeholder}`.
pub(super) fn next_placeholder(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (placeholder, after) = rest.split_once('}')?;
    Some((before, placeholder, after))
}

impl Arg {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(in crate::words) fn opening(arg: impl Into<Self>) -> Self {
        Self::Opening(Box::new(arg.into()))
    }

    /// The number that a plural form agrees with.
    fn count(&self) -> usize {
        match self {
            Self::Number(number) => *number,
            Self::List(items) => items.len(),
            // A message around one list, such as "cells 3 and 4", counts as that list does.
            Self::Text(text) => match &text.args[..] {
                [Self::List(items)] => items.len(),
                _ => 1,
            },
            Self::Opening(arg) => arg.count(),
            Self::Verbatim(_) | Self::Foreign(_) | Self::Numerals(_) => 1,
        }
    }

    fn render(&self, locale: Locale) -> String {
        match self {
            // The Arabic zero is a dot, so by itself it is spelt out.
            Self::Number(0) if locale.numeral('0') == '٠' => "صفر".into(),
            Self::Number(number) => locale.numerals(&number.to_string()),
            Self::Verbatim(text) => format!("{LEFT_TO_RIGHT_ISOLATE}{text}{END_ISOLATE}"),
            Self::Foreign(text) => format!("{FIRST_STRONG_ISOLATE}{text}{END_ISOLATE}"),
            Self::Numerals(text) => locale.numerals(text),
            Self::Text(text) => text.render(locale),
            Self::Opening(arg) => {
                let mut words = arg.render(locale);
                let starts_with_word = words.bytes().take_while(u8::is_ascii_lowercase).count() > 1;
                if starts_with_word {
                    words[..1].make_ascii_uppercase();
                }
                words
            }
            Self::List(items) => render_list(items, locale),
        }
    }
}

fn render_list(items: &[Arg], locale: Locale) -> String {
    let (comma, and) = match locale.language {
        Language::English => (", ", " and "),
        Language::Persian => ("، ", " و "),
        Language::Arabic => (" و", " و"),
    };
    let mut out = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out += if index + 1 == items.len() { and } else { comma };
        }
        out += &item.render(locale);
    }
    out
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Digit> for Arg {
    fn from(digit: Digit) -> Self {
        Self::Number(digit.value())
    }
}

impl From<DigitSet> for Arg {
    fn from(digits: DigitSet) -> Self {
        Self::list(digits)
    }
}
