//! The options of a script's call, or of a request.

use std::str::FromStr;

use crate::formats::error_json::ErrorJson;

/// Names and values. An empty value counts as none.
pub struct Options(pub Vec<(String, String)>);

pub fn refuse(message: String) -> ErrorJson {
    ErrorJson::new("invalid_option", None, None, message)
}

pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match &Vec::from_iter(names)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        names => names.concat(),
    }
}

impl Options {
    pub fn allow(&self, known: &[&str]) -> Result<(), ErrorJson> {
        let unknown = self.0.iter().find(|(name, _)| !known.contains(&name.as_str()));
        unknown.map_or(Ok(()), |(name, _)| {
            Err(refuse(format!("{name:.40} is no option. Use {}.", one_of(known.iter().copied()))))
        })
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|it| it.0 == name && !it.1.is_empty()).map(|it| it.1.as_str())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, ErrorJson> {
        let parse = |text: &str| {
            text.parse().map_err(|_| refuse(format!("{name} must be a whole number, from 0 on.")))
        };
        self.text(name).map(parse).transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        name: &str,
        values: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, ErrorJson> {
        let all = || values.iter().copied();
        let find = |text| {
            all()
                .find(|&it| name_of(it) == text)
                .ok_or_else(|| refuse(format!("{name} must be {}.", one_of(all().map(name_of)))))
        };
        self.text(name).map(find).transpose()
    }
}
