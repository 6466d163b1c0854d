//! Text in and out: the validator, the importer, links and JSON.

pub mod error_json;
pub mod import;
pub mod json;
pub mod route;
pub mod text;
pub mod validate;
