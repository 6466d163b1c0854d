//! wasm-bindgen ends each imported name with a hash, which gzip cannot shrink. A count of the same
//! length tells the names apart as well, and leaves the wasm's layout as it is.

use std::collections::HashMap;

const PREFIX: &str = "__wbg_";
const LENGTH: usize = 16;

/// Renames the imports alike in the glue and in the wasm.
pub fn replace(glue: &str, wasm: &[u8]) -> (String, Vec<u8>) {
    let words = glue.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_');
    let hashes = words
        .filter(|word| word.starts_with(PREFIX))
        .filter_map(|word| Some(word.rsplit_once('_')?.1));
    let mut counts = HashMap::new();
    for hash in
        hashes.filter(|it| it.len() == LENGTH && it.bytes().all(|it| it.is_ascii_hexdigit()))
    {
        let count = format!("{:0LENGTH$}", counts.len());
        counts.entry(hash.as_bytes()).or_insert(count);
    }
    let renamed = |bytes: &[u8]| {
        let mut out = bytes.to_vec();
        for (at, window) in bytes.windows(LENGTH).enumerate() {
            if let Some(count) = counts.get(window) {
                out[at..at + LENGTH].copy_from_slice(count.as_bytes());
            }
        }
        out
    };
    (String::from_utf8_lossy(&renamed(glue.as_bytes())).into(), renamed(wasm))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_get_the_same_names_and_nothing_else_changes() {
        let glue = "__wbg_get_5cf453f5639aa1a2: ۴, __wbg_get_15c97a3398a6ae7e, x_aaaabbbbccccdddd";
        let (glue, wasm) = replace(glue, b"\xff__wbg_get_15c97a3398a6ae7e\0");
        assert_eq!(
            glue,
            "__wbg_get_0000000000000000: ۴, __wbg_get_0000000000000001, x_aaaabbbbccccdddd"
        );
        assert_eq!(wasm, b"\xff__wbg_get_0000000000000001\0");
    }
}
