//! `window.sudoku`, the validator and the engine for scripts. `assets/sudoku.d.ts` has its types.

use js_sys::{JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::browser;
use crate::api::answers::{self, Order};
use crate::api::{ParseError, only_puzzle};
use crate::formats::error_json::ErrorJson;
use crate::formats::validate::{InputErrorKind, Outcome, check_size, to_json, validate};
use crate::rules::Sudoku;

pub fn expose() {
    let sudoku = Object::new();
    offer(&sudoku, "validate", |text| to_json(&validate_value(text)));
    offer(&sudoku, "solve", |text| json(board(text).map(|it| answers::solve(&it, &|| true))));
    offer(&sudoku, "rate", |text| json(board(text).map(|it| answers::rate(&it, &|| true))));
    offer(&sudoku, "generate", |options| {
        let order = Order::read(&|name| option(options, name), browser::entropy());
        json(order.and_then(|order| answers::generate(&order, &|| true)))
    });
    _ = Reflect::set(&leptos::prelude::window(), &"sudoku".into(), &sudoku);
}

fn offer(sudoku: &Object, name: &str, answer: fn(&JsValue) -> String) {
    let function = Closure::<dyn Fn(JsValue) -> JsValue>::new(move |argument| {
        JSON::parse(&answer(&argument)).unwrap_or(JsValue::NULL)
    });
    _ = Reflect::set(sudoku, &name.into(), &function.into_js_value());
}

fn json(answer: Result<impl serde::Serialize, ErrorJson>) -> String {
    let json = match answer {
        Ok(answer) => serde_json::to_string(&answer),
        Err(error) => serde_json::to_string(&error),
    };
    json.unwrap_or_default()
}

fn validate_value(value: &JsValue) -> Outcome {
    let text: &JsString = value.dyn_ref().ok_or(InputErrorKind::NotAString)?;
    // No string has fewer bytes than this length, so a huge one is refused before it is copied.
    check_size(text.length() as usize)?;
    validate(&String::from(text))
}

fn board(value: &JsValue) -> Result<Sudoku, ErrorJson> {
    let board = match value.dyn_ref::<JsString>() {
        None => Err(ParseError::NO_PUZZLE),
        Some(text) if check_size(text.length() as usize).is_err() => Err(ParseError::TOO_LARGE),
        Some(text) => match String::from(text) {
            text if check_size(text.len()).is_err() => Err(ParseError::TOO_LARGE),
            text => only_puzzle(&text).map(|it| it.sudoku),
        },
    };
    board.map_err(|error| error.json())
}

/// An option as text. Both calls catch what a getter or a `toJSON` throws.
fn option(options: &JsValue, name: &str) -> String {
    let text = match Reflect::get(options, &name.into()) {
        Ok(value) if value.is_undefined() || value.is_null() => return String::new(),
        Ok(value) => value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string()),
        Err(_) => None,
    };
    // No option takes this value, so what cannot be read is refused.
    text.unwrap_or_else(|| "?".into())
}
