//! The one JSON shape of an error: `{"error": {"code", "line", "column", "message"}}`.

use serde::Serialize;

#[derive(Serialize)]
pub struct ErrorJson {
    error: ErrorDetails,
}

#[derive(Serialize)]
struct ErrorDetails {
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
        Self { error: ErrorDetails { code, line, column, message } }
    }
}
