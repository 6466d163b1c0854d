//! The languages, and how each counts and writes numbers.

/// A language that hints are worded in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `fa`
    Persian,
    /// `ar`
    Arabic,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::Persian, Self::Arabic];

    /// Reads a language tag such as `fa` or `ar-EG`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Persian => "fa",
            Self::Arabic => "ar",
        }
    }

    /// The language's name for itself.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Persian => "فارسی",
            Self::Arabic => "العربية",
        }
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        self != Self::English
    }

    /// Which of a template's plural forms goes with `count`. English and Persian list *one* and
    /// *other*; Arabic lists *one*, *two*, *few*, *many* and *other*, which also serves zero.
    pub(in crate::words) fn plural_form(self, count: usize) -> usize {
        match self {
            Self::English | Self::Persian => {
                if count == 1 {
                    0
                } else {
                    1
                }
            }
            Self::Arabic => match (count, count % 100) {
                (1, _) => 0,
                (2, _) => 1,
                (_, 3..=10) => 2,
                (_, 11..) => 3,
                _ => 4,
            },
        }
    }
}

/// A language and the numerals to write it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    pub local_numerals: bool,
}

impl Locale {
    /// Writes an ASCII numeral in this locale's script, and leaves anything else alone.
    pub(crate) fn numeral(self, symbol: char) -> char {
        let zero = match self.language {
            Language::Persian if self.local_numerals => '۰',
            Language::Arabic if self.local_numerals => '٠',
            _ => '0',
        };
        let local = symbol.to_digit(10).and_then(|value| char::from_u32(u32::from(zero) + value));
        local.unwrap_or(symbol)
    }

    pub(crate) fn has_own_numerals(self) -> bool {
        self.numeral('0') != '0'
    }

    pub(crate) fn numerals(self, text: &str) -> String {
        text.chars().map(|symbol| self.numeral(symbol)).collect()
    }
}
