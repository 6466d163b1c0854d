//! Joins a style sheet with those that it imports, since the release has only one.

use anyhow::{Context, Result};

/// Reads lines of the form `@import "path";` or `@import "path" layer(name);`.
pub fn inline(css: &str, read: &dyn Fn(&str) -> Result<String>) -> Result<String> {
    let mut out = String::new();
    for line in css.split_inclusive('\n') {
        let Some(import) = line.strip_prefix("@import \"") else {
            out += line;
            continue;
        };
        let unreadable = || format!("cannot follow {}", line.trim());
        let (path, rest) = import.split_once('"').with_context(unreadable)?;
        out += &match rest.trim() {
            ";" => read(path)?,
            rest => {
                let layer = rest.strip_prefix("layer(").and_then(|name| name.strip_suffix(");"));
                format!("@layer {} {{\n{}}}\n", layer.with_context(unreadable)?, read(path)?)
            }
        };
    }
    Ok(out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_replaced_in_place_and_keep_their_layer() {
        let read = |path: &str| Ok(format!(".{path} {{}}\n"));
        let joined = inline("@import \"a\" layer(x);\n@import \"b\";\np {}\n", &read).unwrap();
        assert_eq!(joined, "@layer x {\n.a {}\n}\n.b {}\np {}\n");
        assert!(inline("@import \"a\" print;", &read).is_err());
    }
}
