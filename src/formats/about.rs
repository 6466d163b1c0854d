//! A setter's words. They go with a puzzle, but are no part of its identity.

use serde::{Deserialize, Serialize};

use super::packed;
use super::text::clean;

/// In characters. The rest is cut off.
const LONGEST_NAME: usize = 200;
const LONGEST_RULESET: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ruleset: String,
    /// The setter's puzzle has drawings or colours that are not shown.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_drawings: bool,
}

impl About {
    pub fn new(title: &str, author: &str, ruleset: &str) -> Self {
        let cut = |text: &str, most| text.trim().chars().take(most).collect::<String>();
        let ruleset = ruleset.lines().map(clean).collect::<Vec<_>>().join("\n");
        let title = cut(&clean(title), LONGEST_NAME);
        let author = cut(&clean(author), LONGEST_NAME);
        Self { title, author, ruleset: cut(&ruleset, LONGEST_RULESET), has_drawings: false }
    }

    /// For words that were deserialized, and so may be of any length and hold any character.
    pub fn cleaned(&self) -> Self {
        Self {
            has_drawings: self.has_drawings,
            ..Self::new(&self.title, &self.author, &self.ruleset)
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// As a link's parameter.
    pub fn pack(&self) -> String {
        packed::pack(&serde_json::json!(self).to_string())
    }

    /// The words that a link carries, if any.
    pub fn in_link(link: &str) -> Self {
        let json = link.split_once("?about=").and_then(|(_, rest)| packed::unpack(rest).ok());
        let read: Self = json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        read.cleaned()
    }
}
