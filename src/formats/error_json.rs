//! The one JSON shape of an error: `{"error": {"code", "line", "column", "message"}}`.

use serde::Serialize;

#[derive(Serialize)]
pub struct ErrorJson {
    error: Fields,
}

#[derive(Serialize)]
struct Fields {
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    message: String,
}

impl ErrorJson {
    pub fn new(
        code: &'static str,
        line: Option<usize>,
        column: Option<usize>,
        message: String,
    ) -> Self {
        Self { error: Fields { code, line, column, message } }
    }
}
