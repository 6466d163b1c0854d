//! The HTTP routes. `openapi.json` describes them.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Query, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Serialize;

use super::cors;
use super::generate::random_seed;
use super::workers::{Refusal, Workers};
use crate::api::answers::{self, GoOn};
use crate::api::only_puzzle;
use crate::api::options::Options;
use crate::formats::error_json::ErrorJson;
use crate::formats::imported::Imported;
use crate::formats::text::decode;
use crate::formats::validate::{InputError, InputErrorKind, MAX_BYTES, validate_bytes};

#[derive(Clone)]
struct Limits {
    timeout: Duration,
    workers: Workers,
}

type QueryPairs = Query<Vec<(String, String)>>;

/// Any answer but 200.
struct Failure(StatusCode, ErrorJson);

/// `timeout` bounds the wait for a request's body, and then the engine's work on it.
pub fn router(timeout: Duration, origin: Option<HeaderValue>) -> Router {
    const ROUTES: &str = "The routes are POST /api/validate, /api/solve, /api/rate and /api/explain, \
        and GET /api/generate, /openapi.json and /health.";
    let routes = Router::new()
        .route("/api/validate", post(validate))
        .route("/api/solve", post(solve))
        .route("/api/rate", post(rate))
        .route("/api/explain", post(explain))
        .route("/api/generate", get(generate))
        .route("/openapi.json", get(async || json(include_str!("openapi.json"))))
        .route("/health", get(async || json(r#"{"status":"ok"}"#)))
        .fallback(async || failure(StatusCode::NOT_FOUND, "not_found", ROUTES))
        .method_not_allowed_fallback(async || {
            failure(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", ROUTES)
        })
        .with_state(Limits { timeout, workers: Workers::for_this_machine(timeout) });
    match origin {
        Some(origin) => routes.layer(cors::allow(origin)),
        None => routes,
    }
}

async fn validate(State(limits): State<Limits>, body: Body) -> Result<Response, Failure> {
    Ok(match validate_bytes(&read_body(body, limits.timeout).await?) {
        Ok(report) => Json(report).into_response(),
        Err(error) => (StatusCode::BAD_REQUEST, Json(error)).into_response(),
    })
}

async fn solve(
    State(limits): State<Limits>,
    Query(query): QueryPairs,
    body: Body,
) -> Result<Response, Failure> {
    answer_about_puzzle(limits, Options(query), body, answers::solve).await
}

async fn rate(
    State(limits): State<Limits>,
    Query(query): QueryPairs,
    body: Body,
) -> Result<Response, Failure> {
    answer_about_puzzle(limits, Options(query), body, answers::rate).await
}

async fn explain(
    State(limits): State<Limits>,
    Query(query): QueryPairs,
    body: Body,
) -> Result<Response, Failure> {
    answer_about_puzzle(limits, Options(query), body, answers::explain).await
}

async fn answer_about_puzzle<T: Serialize + Send + 'static>(
    limits: Limits,
    options: Options,
    body: Body,
    answer: fn(&Imported, &Options, GoOn) -> Result<T, ErrorJson>,
) -> Result<Response, Failure> {
    let bytes = read_body(body, limits.timeout).await?;
    let work = move |go_on: GoOn| {
        let position = only_puzzle(&decode(&bytes)).map_err(|error| error.json())?;
        answer(&position, &options, go_on)
    };
    let answer = limits.workers.run(work).await?;
    Ok(Json(answer.map_err(|error| Failure(StatusCode::BAD_REQUEST, error))?).into_response())
}

async fn generate(
    State(limits): State<Limits>,
    Query(query): QueryPairs,
) -> Result<Response, Failure> {
    let entropy = random_seed();
    let answer =
        limits.workers.run(move |go_on| answers::generate(&Options(query), entropy, go_on)).await?;
    let answer = answer.map_err(|error| Failure(StatusCode::BAD_REQUEST, error))?;
    // Without a seed, the same address gives another puzzle each time.
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(answer)).into_response())
}

async fn read_body(body: Body, timeout: Duration) -> Result<Bytes, Failure> {
    let too_large = || {
        let error = InputError::from(InputErrorKind::TooLarge);
        failure(StatusCode::PAYLOAD_TOO_LARGE, error.code(), &error.to_string())
    };
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(timeout, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(cause)) if cause.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err(failure(
            StatusCode::BAD_REQUEST,
            "bad_request",
            "The body was broken or cut short.",
        )),
        Err(_) => {
            Err(failure(StatusCode::REQUEST_TIMEOUT, "timeout", "The body did not arrive in time."))
        }
    }
}

fn json(text: &'static str) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

fn failure(status: StatusCode, code: &'static str, message: &str) -> Failure {
    Failure(status, ErrorJson::new(code, None, None, message.into()))
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let (code, message) = match refusal {
            Refusal::QueueFull => ("busy", "Too many requests are waiting."),
            Refusal::OutOfTime => ("out_of_time", "The work was not done within the time limit."),
        };
        failure(StatusCode::SERVICE_UNAVAILABLE, code, message)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Self(status, error) = self;
        if status == StatusCode::SERVICE_UNAVAILABLE {
            (status, [(header::RETRY_AFTER, "1")], Json(error)).into_response()
        } else {
            (status, Json(error)).into_response()
        }
    }
}
