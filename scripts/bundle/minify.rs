//! Drops comments and spare white space. Nothing is rewritten, so what ships is what was written.

/// For scripts whose comments have lines to themselves, as wasm-bindgen's and ours do.
pub fn script(source: &str) -> String {
    let (mut out, mut in_comment) = (String::new(), false);
    let mut lines = source.split_inclusive('\n');
    while let Some(line) = lines.next() {
        let mut code = line.trim_start();
        if in_comment || code.starts_with("/*") {
            let end = code.split_once("*/");
            in_comment = end.is_none();
            code = end.map_or("", |(_, after)| after.trim_start());
        }
        if !code.starts_with("//") {
            out += code;
            if code.matches('`').count() % 2 == 1 || code.ends_with("\\\n") {
                // A string may go on into the next line, so from here on every space counts.
                out.extend(lines.by_ref());
            }
        }
    }
    out
}

/// Keeps one space wherever there was some, except beside `{`, `}` and `;`.
pub fn css(source: &str) -> String {
    let (mut out, mut rest) = (String::new(), source);
    let (mut previous, mut gap) = (";", "");
    while !rest.is_empty() {
        let token;
        (token, rest) = rest.split_at(token_length(rest));
        if token.trim_ascii().is_empty() {
            gap = " ";
        } else if token.starts_with("/*") {
            // A comment parts two words, but is no space in a selector.
            gap = if gap.is_empty() { "/**/" } else { gap };
        } else {
            let is_edge = |token| matches!(token, "{" | "}" | ";");
            // Older browsers need the space in `--empty: ;`.
            if previous == ":" || !(is_edge(previous) || is_edge(token)) {
                out += gap;
            }
            out += token;
            (previous, gap) = (token, "");
        }
    }
    out
}

/// The length of the comment, string, bare URL, escape or single character that starts `css`.
fn token_length(css: &str) -> usize {
    let is_bare_url = css.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("url("))
        && !css[4..].trim_start().starts_with(['"', '\'']);
    match css.chars().next() {
        Some('/') if css.starts_with("/*") => css[2..].find("*/").map_or(css.len(), |end| end + 4),
        Some(quote @ ('"' | '\'')) => length_through(css, quote),
        Some('\\') => 1 + escape_length(&css[1..]),
        _ if is_bare_url => length_through(css, ')'),
        first => first.map_or(0, char::len_utf8),
    }
}

/// Up to and with the first `end` after the start that is not escaped.
fn length_through(css: &str, end: char) -> usize {
    let mut symbols = css.char_indices().skip(1);
    while let Some((index, symbol)) = symbols.next() {
        if symbol == end {
            return index + 1;
        } else if symbol == '\\' {
            symbols.next();
        }
    }
    css.len()
}

/// One character, or up to six hexadecimal digits with the space that ends them.
fn escape_length(css: &str) -> usize {
    match css.bytes().take(6).take_while(u8::is_ascii_hexdigit).count() {
        0 => css.chars().next().map_or(0, char::len_utf8),
        digits => digits + usize::from(css[digits..].starts_with([' ', '\t', '\n'])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_loses_its_comment_lines_and_indents() {
        let source = "/**\n * Doc `x\n */\nf() {\n\n    // why\n    /* a */ g('http://x');\n}\n";
        assert_eq!(script(source), "f() {\ng('http://x');\n}\n");
    }

    #[test]
    fn a_string_of_several_lines_is_left_alone() {
        for source in ["a = `one\n\n  // two\n`;\n", "a = 'one\\\n  two';\n"] {
            assert_eq!(script(source), source);
        }
    }

    #[test]
    fn a_style_sheet_loses_its_comments_and_layout() {
        let source =
            "/* it's { */\n@media (a) {\n  a,\n  b /* c */ :hover {\n    top: 0; /**/\n  }\n}\n";
        assert_eq!(css(source), "@media (a){a, b :hover{top: 0;}}");
    }

    #[test]
    fn what_has_meaning_in_a_style_sheet_stays() {
        for source in [
            r#"a{content: "  /* ; */ \" { " '  } ۴';}"#,
            "a{background: url(data:a/*;b) url(\"a) ; b\");}",
            "a{width: calc(1px + 2px * -1);--empty: ;}",
            r".a/**/.b, .\31  a, .b\; c{}",
            "a{content: \"never closed ; ",
        ] {
            assert_eq!(css(source), source);
        }
    }
}
