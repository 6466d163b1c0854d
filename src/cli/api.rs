//! The HTTP routes.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use crate::formats::error_json::ErrorJson;
use crate::formats::validate::{InputErrorKind, MAX_BYTES, Outcome, validate_bytes};

/// `timeout` bounds the wait for a request's body.
pub fn routes(timeout: Duration) -> Router {
    const ROUTES: &str = "The routes are POST /api/validate and GET /health.";
    Router::new()
        .route("/api/validate", post(validate))
        .route("/health", get(async || Json(serde_json::json!({"status": "ok"}))))
        .fallback(async || error(StatusCode::NOT_FOUND, "not_found", ROUTES))
        .method_not_allowed_fallback(async || {
            error(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", ROUTES)
        })
        .with_state(timeout)
}

async fn validate(State(timeout): State<Duration>, body: Body) -> Response {
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return answer(Err(InputErrorKind::TooLarge.into()));
    }
    match tokio::time::timeout(timeout, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(body)) => answer(validate_bytes(&body.to_bytes())),
        Ok(Err(cause)) if cause.is::<LengthLimitError>() => {
            answer(Err(InputErrorKind::TooLarge.into()))
        }
        Ok(Err(_)) => {
            error(StatusCode::BAD_REQUEST, "bad_request", "The body was broken or cut short.")
        }
        Err(_) => error(StatusCode::REQUEST_TIMEOUT, "timeout", "The body did not arrive in time."),
    }
}

fn answer(outcome: Outcome) -> Response {
    match outcome {
        Ok(report) => Json(report).into_response(),
        Err(error) if error.cause == InputErrorKind::TooLarge => {
            (StatusCode::PAYLOAD_TOO_LARGE, Json(error)).into_response()
        }
        Err(error) => (StatusCode::BAD_REQUEST, Json(error)).into_response(),
    }
}

fn error(status: StatusCode, code: &'static str, message: &str) -> Response {
    (status, Json(ErrorJson::new(code, None, None, message.into()))).into_response()
}
