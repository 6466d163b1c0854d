//! `--cors`: lets the pages of one origin read the server's answers.

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::CorsLayer;

/// Browsers compare origins letter by letter, so one that could never match is refused.
pub fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let bare = |uri: Uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?).to_lowercase());
    let fits = text == "*" || text.parse().ok().and_then(bare).as_deref() == Some(text);
    let value = text.parse().ok().filter(|_| fits);
    value.ok_or("expected * or an origin such as https://example.org, in lower case with no path")
}

pub fn allow(origin: HeaderValue) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(origin)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
}
