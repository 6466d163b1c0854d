//! The sample boards and their right answers, for the command's and the browser's tests.

use std::path::Path;

use serde_json::Value;

/// Each file's path, and its entry in `expected.json`.
pub fn all() -> Vec<(String, Value)> {
    let expected: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("expected.json")).unwrap();
    expected.into_iter().map(|(name, answers)| (path(&name), answers)).collect()
}

pub fn path(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards").join(name).display().to_string()
}

/// A result as `expected.json` has it: an error must have a message, whose wording is free.
pub fn without_message(mut result: Value) -> Value {
    if let Some(error) = result.get_mut("error").and_then(Value::as_object_mut) {
        assert!(error.remove("message").is_some_and(|message| message.is_string()));
    }
    result
}
