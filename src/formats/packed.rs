//! JSON that lz-string has packed for a link.

/// Packing can shrink a text a thousandfold, so this is what bounds the memory that unpacking takes.
pub const MAX_PACKED_BYTES: usize = 20 << 10;
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    TooLarge,
    Damaged,
}

pub fn pack(json: &str) -> String {
    lz_str::compress_to_base64(json)
}

/// Reads the payload at the start of `text`, whose `+` signs may have become spaces on the way.
pub fn unpack(text: &str) -> Result<String, UnpackError> {
    let is_payload = |symbol: char| symbol.is_ascii_alphanumeric() || "+/= ".contains(symbol);
    let payload = text.split(|symbol| !is_payload(symbol)).next().unwrap_or_default();
    if payload.len() > MAX_PACKED_BYTES {
        return Err(UnpackError::TooLarge);
    }
    match lz_str::decompress_from_base64(&payload.replace(' ', "+")) {
        Some(units) if units.len() > MAX_UNPACKED_BYTES => Err(UnpackError::TooLarge),
        Some(units) => Ok(String::from_utf16_lossy(&units)),
        None => Err(UnpackError::Damaged),
    }
}
