//! Reads JSON without converting its numbers. `serde_json`'s reader brings floating-point code and
//! tables for which the page has no room; the tests hold this one to its answers.

/// A list of grids nests three deep; anything well beyond is none of ours.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// At this byte offset.
    Syntax(usize),
    TooDeep,
}

/// A well-formed value, as its own text.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    /// Where it starts in the whole document.
    pub offset: usize,
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        let mut reader = Reader { within: Self { text, offset: 0 }, at: 0 };
        let value = reader.value(0, &mut |_| ())?;
        reader.skip(is_space);
        if reader.at == text.len() { Ok(value) } else { reader.fail() }
    }

    /// An array's items, or an object's keys and values in turn.
    fn children(self) -> Vec<Self> {
        let mut children = Vec::new();
        // The text was read once already, so this cannot fail.
        _ = Reader { within: self, at: 0 }.value(0, &mut |child| children.push(child));
        children
    }

    pub fn items(self) -> Option<Vec<Self>> {
        self.text.starts_with('[').then(|| self.children())
    }

    /// An object's fields.
    pub fn fields(self) -> Option<Vec<(String, Self)>> {
        let children = self.text.starts_with('{').then(|| self.children())?;
        children.as_chunks().0.iter().map(|[key, value]| Some((key.string()?, *value))).collect()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.fields()?.into_iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// A whole number that is not negative.
    pub fn number(self) -> Option<u64> {
        self.text.parse().ok()
    }

    /// A string's content. An escaped surrogate, paired or not, becomes U+FFFD.
    pub fn string(self) -> Option<String> {
        let mut symbols = self.text.strip_prefix('"')?.strip_suffix('"')?.chars();
        let mut content = String::new();
        while let Some(symbol) = symbols.next() {
            content.push(if symbol == '\\' { unescape(&mut symbols)? } else { symbol });
        }
        Some(content)
    }
}

fn unescape(symbols: &mut std::str::Chars) -> Option<char> {
    Some(match symbols.next()? {
        symbol @ ('"' | '\\' | '/') => symbol,
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let code =
                (0..4).try_fold(0, |code, _| Some(code * 16 + symbols.next()?.to_digit(16)?))?;
            char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        _ => return None,
    })
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

struct Reader<'a> {
    within: Value<'a>,
    at: usize,
}

impl<'a> Reader<'a> {
    fn fail<T>(&self) -> Result<T, Error> {
        Err(Error::Syntax(self.at))
    }

    fn rest(&self) -> &'a [u8] {
        &self.within.text.as_bytes()[self.at..]
    }

    /// Returns whether there was anything to skip.
    fn skip(&mut self, test: fn(&u8) -> bool) -> bool {
        let count = self.rest().iter().take_while(|byte| test(byte)).count();
        self.at += count;
        count > 0
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word.as_bytes());
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn take_mark(&mut self, mark: &str) -> bool {
        self.skip(is_space);
        self.take(mark)
    }

    fn value(
        &mut self,
        depth: usize,
        visit: &mut dyn FnMut(Value<'a>),
    ) -> Result<Value<'a>, Error> {
        self.skip(is_space);
        let start = self.at;
        let whole = match self.rest().first() {
            Some(b'[' | b'{') if depth == MAX_DEPTH => return Err(Error::TooDeep),
            Some(b'[') => self.members("]", depth, visit)?,
            Some(b'{') => self.members("}", depth, visit)?,
            Some(b'"') => self.string(),
            _ => self.take("null") || self.take("true") || self.take("false") || self.number(),
        };
        match self.within.text.get(start..self.at) {
            Some(text) if whole => Ok(Value { text, offset: self.within.offset + start }),
            _ => self.fail(),
        }
    }

    fn members(
        &mut self,
        close: &str,
        depth: usize,
        visit: &mut dyn FnMut(Value<'a>),
    ) -> Result<bool, Error> {
        self.at += 1;
        if self.take_mark(close) {
            return Ok(true);
        }
        loop {
            let member = self.value(depth + 1, &mut |_| ())?;
            visit(member);
            if close == "}" {
                if !member.text.starts_with('"') || !self.take_mark(":") {
                    return Ok(false);
                }
                visit(self.value(depth + 1, &mut |_| ())?);
            }
            if !self.take_mark(",") {
                return Ok(self.take(close));
            }
        }
    }

    fn string(&mut self) -> bool {
        let mut symbols = self.within.text.get(self.at + 1..).unwrap_or_default().chars();
        loop {
            match symbols.next() {
                Some('"') => break,
                Some('\\') if unescape(&mut symbols).is_none() => return false,
                None | Some(..' ') => return false,
                Some(_) => {}
            }
        }
        self.at = self.within.text.len() - symbols.as_str().len();
        true
    }

    fn number(&mut self) -> bool {
        self.take("-");
        let whole = self.take("0") || self.skip(u8::is_ascii_digit);
        let fraction = !self.take(".") || self.skip(u8::is_ascii_digit);
        let exponent = !(self.take("e") || self.take("E")) || {
            _ = self.take("+") || self.take("-");
            self.skip(u8::is_ascii_digit)
        };
        whole && fraction && exponent
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn convert(value: Value) -> serde_json::Value {
        let array = value.items().map(|items| items.into_iter().map(convert).collect());
        let object = value
            .fields()
            .map(|fields| fields.into_iter().map(|(key, it)| (key, convert(it))).collect());
        let scalar = || value.string().map_or_else(|| value.text.parse().unwrap(), Into::into);
        array.or(object).unwrap_or_else(scalar)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn it_agrees_with_serde_json(at in 0..64usize, cut in 0..3usize, junk in r#"[\[\]{}",:\\ \n0-9eE.+ux۴-]{0,2}"#) {
            let mut symbols: Vec<char> = r#" {"a\u06f4\n": [1, -0.5e+1, [], null], "b": {"c": true}, "": "۴"} "#.chars().collect();
            symbols.splice(at..at + cut, junk.chars());
            let text = String::from_iter(symbols);
            let expected = serde_json::from_str(&text);
            // Numbers are never converted here, so none is too large.
            prop_assume!(!expected.as_ref().is_err_and(|error| error.to_string().contains("out of range")));
            prop_assert_eq!(Value::parse(&text).ok().map(convert), expected.ok(), "{}", text);
        }
    }
}
