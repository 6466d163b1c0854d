//! `--cors`: lets the pages of one origin read the server's answers.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Browsers compare origins letter by letter, so one that could never match is refused.
pub fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let bare = |uri: Uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?).to_lowercase());
    let fits = text == "*" || text.parse().ok().and_then(bare).as_deref() == Some(text);
    let value = text.parse().ok().filter(|_| fits);
    value.ok_or("expected * or an origin such as https://example.org, in lower case with no path")
}

pub async fn allow(State(origin): State<HeaderValue>, request: Request, next: Next) -> Response {
    let mut response = if request.method() == Method::OPTIONS {
        let allowed = [
            (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
            (header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type"),
        ];
        (StatusCode::NO_CONTENT, allowed).into_response()
    } else {
        ([(header::ACCESS_CONTROL_EXPOSE_HEADERS, "retry-after")], next.run(request).await)
            .into_response()
    };
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    response
}
