//! `window.sudoku`, the validator for scripts.

use js_sys::{JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::formats::validate::{InputErrorKind, Outcome, check_size, to_json, validate};

pub fn expose() {
    let function = Closure::<dyn Fn(JsValue) -> JsValue>::new(|text| {
        JSON::parse(&to_json(&validate_value(&text))).unwrap_or(JsValue::NULL)
    });
    let sudoku = Object::new();
    _ = Reflect::set(&sudoku, &"validate".into(), &function.into_js_value());
    _ = Reflect::set(&leptos::prelude::window(), &"sudoku".into(), &sudoku);
}

fn validate_value(value: &JsValue) -> Outcome {
    let text: &JsString = value.dyn_ref().ok_or(InputErrorKind::NotAString)?;
    // No string has fewer bytes than this length, so a huge one is refused before it is copied.
    check_size(text.length() as usize)?;
    validate(&String::from(text))
}
