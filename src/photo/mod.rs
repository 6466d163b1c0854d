//! Pixels in, digits and doubts out. `docs/photos.md` has the method.

#[cfg(feature = "photo")]
mod cells;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
#[cfg(all(feature = "photo", target_arch = "wasm32"))]
pub mod for_page;
#[cfg(feature = "photo")]
mod grid;
#[cfg(feature = "photo")]
mod network;
#[cfg(feature = "photo")]
mod patch;
#[cfg(feature = "photo")]
mod reader;
pub mod reading;
mod settle;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
#[cfg(feature = "photo")]
mod tint;
#[cfg(feature = "photo")]
mod typeface;

pub use settle::Seen;

/// A larger picture is refused before it is decoded.
pub const MAX_MEGAPIXELS: usize = 50;
