//! A message with its arguments, and how it becomes a string.

use super::{Language, Locale};
use crate::rules::{Digit, DigitSet};

/// Something to say, not yet in a language. Held in state, it follows a change of language.
#[derive(Clone, PartialEq)]
pub struct Text {
    /// The template of each language and then the arguments' names, parted by NULs. As tables
    /// they would cost the page a pointer each.
    source: &'static str,
    args: Vec<Arg>,
}

#[derive(Clone, PartialEq)]
pub enum Arg {
    Number(usize),
    /// Shown exactly as it is, and isolated so that it cannot reorder the sentence around it.
    Verbatim(String),
    /// The same for someone's own words, which may run either way.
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

    /// For terminals and JSON, which want no invisible marks.
    pub fn plain(&self, language: Language) -> String {
        self.render(Locale { language, local_numerals: false })
            .replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
    }

    pub fn plain_english(&self) -> String {
        self.plain(Language::English)
    }

    fn named_args(&self) -> impl Iterator<Item = (&str, &Arg)> {
        self.source.split('\0').skip(Language::ALL.len()).zip(&self.args)
    }

    pub fn render(&self, locale: Locale) -> String {
        let mut out = String::new();
        let mut rest = self.source.split('\0').nth(locale.language as usize).unwrap_or_default();
        while let Some((before, placeholder, after)) = next_placeholder(rest) {
            out += &locale.numerals(before);
            let (name, forms) = placeholder.split_once(':').unwrap_or((placeholder, "#"));
            if let Some((_, arg)) = self.named_args().find(|(known, _)| *known == name) {
                let form = forms.split('|').nth(locale.language.plural_form(arg.count()));
                for symbol in form.unwrap_or(forms).chars() {
                    match symbol {
                        '#' => out += &arg.render(locale),
                        _ => out.push(symbol),
                    }
                }
            }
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

    /// What a plural form agrees with.
    fn count(&self) -> usize {
        match self {
            Self::Number(number) => *number,
            Self::List(items) => items.len(),
            // "Cells 3 and 4" are two, as the bare list is.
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
            // By itself this numeral looks like a speck.
            Self::Number(0) if locale.numeral('0') == '٠' => "صفر".into(),
            Self::Number(number) => locale.numerals(&number.to_string()),
            Self::Verbatim(text) => ["\u{2066}", text, "\u{2069}"].concat(),
            Self::Foreign(text) => ["\u{2068}", text, "\u{2069}"].concat(),
            Self::Numerals(text) => locale.numerals(text),
            Self::Text(text) => text.render(locale),
            Self::Opening(arg) => {
                let mut words = arg.render(locale);
                if words.bytes().take_while(u8::is_ascii_lowercase).count() > 1 {
                    words[..1].make_ascii_uppercase();
                }
                words
            }
            Self::List(items) => {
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
        }
    }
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
