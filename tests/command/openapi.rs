//! Holds the server's answers against its own OpenAPI description.

use serde_json::{Value, json};

pub struct Description(pub Value);

impl Description {
    /// Follows a `$ref`, if this is one.
    pub fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        value["$ref"].as_str().map_or(value, |path| self.0.pointer(&path[1..]).unwrap())
    }

    /// Every route, as `GET /health`, with its operation.
    pub fn operations(&self) -> impl Iterator<Item = (String, &Value)> {
        self.0["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
            let methods = methods.as_object().unwrap().iter();
            methods.map(move |(method, operation)| {
                (format!("{} {path}", method.to_uppercase()), operation)
            })
        })
    }

    pub fn allows(&self, route: &str, (status, body): &(u16, Value)) -> bool {
        let route = route.split('?').next().unwrap();
        let (_, operation) = self.operations().find(|(name, _)| name == route).unwrap();
        let response = self.resolve(&operation["responses"][status.to_string()]);
        !response.is_null() && self.fits(body, &response["content"]["application/json"]["schema"])
    }

    /// Stricter than JSON Schema in one way: a field that is not described does not fit.
    fn fits(&self, value: &Value, schema: &Value) -> bool {
        let schema = self.resolve(schema);
        if let Some(types) = schema["type"].as_array() {
            return types.iter().any(|name| self.fits(value, &json!({"type": name})));
        }
        match (schema["type"].as_str().unwrap(), value) {
            ("object", Value::Object(fields)) => {
                let Some(described) = schema["properties"].as_object() else { return true };
                let mut required = schema["required"].as_array().into_iter().flatten();
                required.all(|name| fields.contains_key(name.as_str().unwrap()))
                    && fields.iter().all(|(name, field)| {
                        described.get(name).is_some_and(|schema| self.fits(field, schema))
                    })
            }
            ("array", Value::Array(items)) => {
                items.iter().all(|item| self.fits(item, &schema["items"]))
            }
            ("string", Value::String(_)) => {
                schema["enum"].as_array().is_none_or(|names| names.contains(value))
            }
            ("integer", _) => value.is_u64(),
            ("number", Value::Number(_)) | ("boolean", Value::Bool(_)) | ("null", Value::Null) => {
                true
            }
            _ => false,
        }
    }
}

#[test]
fn a_wrong_answer_does_not_fit() {
    let description = Description(include_str!("../../src/cli/openapi.json").parse().unwrap());
    let allows = |status, body| description.allows("POST /api/solve", &(status, body));
    assert!(allows(200, json!({"solutions": "none", "solution": null})));
    assert!(!allows(201, json!({"solutions": "none", "solution": null})));
    assert!(!allows(200, json!({"solutions": "two", "solution": null})));
    assert!(!allows(200, json!({"solutions": "none", "solution": 5})));
    assert!(!allows(200, json!({"solutions": "none"})));
    assert!(!allows(200, json!({"solutions": "none", "solution": null, "more": 1})));
}
