//! `--cors`: lets the pages of one origin read the server's answers.

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::CorsLayer;

/// Browsers compare origins letter by letter, so one that could never match is refused.
pub fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const EXPECTED: &str =
        "expected * or an origin such as https://example.org, in lower case with no path";
    if text != "*" && origin_of(text).as_deref() != Some(text) {
        return Err(EXPECTED);
    }
    text.parse().map_err(|_| EXPECTED)
}

/// The address's scheme, host and port, as a browser sends them.
fn origin_of(address: &str) -> Option<String> {
    let uri: Uri = address.parse().ok()?;
    Some(format!("{}://{}", uri.scheme()?, uri.authority()?).to_lowercase())
}

pub fn allow(origin: HeaderValue) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(origin)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
}
