//! `window.sudoku`, the validator and the engine for scripts. `assets/sudoku.d.ts` has its types.

use js_sys::{BigInt, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::browser;
use crate::api::options::Options;
use crate::api::{ParseError, answers, only_puzzle};
use crate::formats::error_json::ErrorJson;
use crate::formats::imported::Imported;
use crate::formats::validate::{InputErrorKind, Outcome, check_size, to_json, validate};

/// The option name that stands for options which are not an object. The error message quotes it.
const NOT_AN_OBJECT: &str = "This";

pub fn expose() {
    let sudoku = Object::new();
    offer(&sudoku, "validate", |text, _| to_json(&validate_value(text)));
    offer(&sudoku, "solve", |text, given| {
        let options = options_or_index(given);
        json(puzzle(text).and_then(|position| answers::solve(&position, &options, &|| true)))
    });
    offer(&sudoku, "rate", |text, given| {
        let options = options_or_index(given);
        json(puzzle(text).and_then(|position| answers::rate(&position, &options, &|| true)))
    });
    offer(&sudoku, "explain", |text, given| {
        json(
            puzzle(text)
                .and_then(|position| answers::explain(&position, &options(given), &|| true)),
        )
    });
    offer(&sudoku, "generate", |given, _| {
        json(answers::generate(&options(given), browser::entropy(), &|| true))
    });
    _ = Reflect::set(&js_sys::global(), &"sudoku".into(), &sudoku);
}

/// Adds a function of two arguments to `sudoku`. `answer` gives its result as JSON.
fn offer(sudoku: &Object, name: &str, answer: fn(&JsValue, &JsValue) -> String) {
    let function = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(move |first, second| {
        JSON::parse(&answer(&first, &second)).unwrap_or(JsValue::NULL)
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

fn puzzle(value: &JsValue) -> Result<Imported, ErrorJson> {
    read_puzzle(value).map_err(|error| error.json())
}

fn read_puzzle(value: &JsValue) -> Result<Imported, ParseError> {
    let text: &JsString = value.dyn_ref().ok_or(ParseError::NO_PUZZLE)?;
    // The first check refuses a huge string before it is copied. The second counts its bytes.
    check_size(text.length() as usize).or(Err(ParseError::TOO_LARGE))?;
    let text = String::from(text);
    check_size(text.len()).or(Err(ParseError::TOO_LARGE))?;
    only_puzzle(&text)
}

/// A number counts as no options, because `lines.map(sudoku.solve)` passes each line's index.
fn options_or_index(given: &JsValue) -> Options {
    if given.as_f64().is_some() { Options(Vec::new()) } else { options(given) }
}

/// A value that is not an object becomes an unknown option, and so is refused.
fn options(given: &JsValue) -> Options {
    let names = match Reflect::own_keys(given) {
        Ok(names) => names.iter().filter_map(|name| name.as_string()).collect(),
        Err(_) if given.is_undefined() || given.is_null() => Vec::new(),
        Err(_) => vec![NOT_AN_OBJECT.into()],
    };
    Options(names.into_iter().map(|name: String| (name.clone(), option(given, &name))).collect())
}

/// An option as text. Both calls catch what a getter or a `toJSON` throws.
fn option(options: &JsValue, name: &str) -> String {
    let text = match Reflect::get(options, &name.into()) {
        Ok(value) if value.is_undefined() || value.is_null() => return String::new(),
        Ok(value) if value.is_bigint() => {
            value.unchecked_into::<BigInt>().to_string(10).ok().map(String::from)
        }
        Ok(value) => value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string()),
        Err(_) => None,
    };
    // No option takes this value, so what cannot be read is refused.
    text.unwrap_or_else(|| "?".into())
}
