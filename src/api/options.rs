//! The options of a script's call, or of a request.

use std::str::FromStr;

use crate::formats::error_json::ErrorJson;

/// Names and values. An empty value counts as none.
pub struct Options(pub Vec<(String, String)>);

pub fn refuse(message: String) -> ErrorJson {
    ErrorJson::new("invalid_option", None, None, message)
}

/// The names as a list, such as `a, b or c`.
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match &Vec::from_iter(names)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        names => names.concat(),
    }
}

impl Options {
    /// Refuses any option that is not `known`.
    pub fn allow(&self, known: &[&str]) -> Result<(), ErrorJson> {
        for (name, _) in &self.0 {
            if !known.contains(&name.as_str()) {
                let known = one_of(known.iter().copied());
                return Err(refuse(format!("{name:.40} is no option. Use {known}.")));
            }
        }
        Ok(())
    }

    fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(key, value)| key == name && !value.is_empty())?;
        Some(value)
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, ErrorJson> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) => Err(refuse(format!("{name} must be a whole number, from 0 on."))),
        }
    }

    /// The one of the `values` that the option names.
    pub fn choice<T: Copy>(
        &self,
        name: &str,
        values: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, ErrorJson> {
        let Some(text) = self.text(name) else { return Ok(None) };
        if let Some(&value) = values.iter().find(|&&value| name_of(value) == text) {
            return Ok(Some(value));
        }
        let names = one_of(values.iter().copied().map(name_of));
        Err(refuse(format!("{name} must be {names}.")))
    }
}
