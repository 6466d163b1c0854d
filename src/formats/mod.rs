//! Text in and out: the validator, the importer, links and JSON.

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has dates"))]
pub mod day;
pub mod error_json;
pub mod import;
pub mod json;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has links"))]
pub mod lesson;
pub mod path_json;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod pencil_grid;
pub mod position;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has links"))]
pub mod route;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has links"))]
pub mod sheet_link;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has links"))]
pub mod snapshot;
pub mod text;
pub mod validate;
