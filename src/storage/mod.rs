//! What is kept, its versions, and the backup. `docs/saves.md` describes the formats.
//!
//! There is one [`SavedData`]. Each kind of thing that it keeps has a file, which adds its methods.

mod backup;
mod buffer;
mod collections;
mod conflicts;
mod drafts;
mod game_format;
mod game_merge;
mod games;
mod items;
mod lessons;
mod moves;
mod old_lists;
mod open_collections;
mod open_game;
mod positions;
mod read_cache;
mod record;
mod results;
mod saved_data;
mod settings;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod tiers;
mod timeline;
mod transcripts;
mod transfers;
mod trash;

pub use backup::{BackupError, Gain, MAX_BACKUP_MIB};
pub use buffer::Storage;
pub use collections::Place;
pub use game_format::Summary;
pub use games::ListedGame;
pub use open_collections::OpenCollections;
pub use open_game::{Now, OpenGame};
pub use saved_data::{SaveWarning, SavedData};
pub use transfers::{Archive, Batch, Transfer, WriteError};
