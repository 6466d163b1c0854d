//! When to read the archive, and what to move into it.
//!
//! The page asks for the next [`Transfer`], carries it out, and reports how it went.

use std::sync::Arc;

use super::items::KeyKind;
use super::saved_data::{SaveWarning, SavedData};
use super::tiers::{MARKER_KEY, REMOVED, StoredValues, UNMERGED_PREFIX, fingerprint};

/// Above this, local storage is cleared out. The smallest that a browser gives holds 2.6 million
/// characters, and the rest stays free for moves, which must be stored at once.
const CROWDED_BYTES: usize = 2_000_000;

/// A value up to this long is not worth moving for its size alone.
const SHORT_BYTES: usize = 8 << 10;

/// This many of the latest games stay in local storage, where they open even if the archive fails.
const LOCAL_GAMES: usize = 20;

/// Written and removed again, to find out whether the marker would fit.
const PROBE_KEY: &str = "archive:probe-for-room";

pub enum Transfer {
    /// Read the whole archive, and report to [`SavedData::finish_read`].
    Read(ReadTicket),
    /// Write all of the batch or none of it, and report to [`SavedData::finish_write`].
    Write(Batch),
}

/// The marker as it was before the read began.
pub struct ReadTicket(Option<String>);

/// All that the archive holds.
#[derive(Clone, Default)]
pub struct Archive {
    /// Counts the batches written.
    pub revision: u64,
    pub entries: StoredValues,
}

pub struct Batch {
    /// The batch may be written only if the archive is still at this revision.
    pub revision: u64,
    writes: Vec<Write>,
}

struct Write {
    key: Arc<str>,
    value: Arc<str>,
    /// What local storage had under the key when the batch was made.
    local: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// Another tab has written since this one read the archive.
    Outdated,
    Refused,
}

/// How this tab's use of the archive stands.
#[derive(Default)]
pub struct Transfers {
    /// Whether anything carries transfers out.
    pub is_served: bool,
    is_busy: bool,
    /// The last transfer failed or is overdue, so held writes cannot count on the archive.
    has_failed: bool,
    /// After a failure, nothing is tried until [`SavedData::retry`].
    is_resting: bool,
    is_crowded: bool,
    /// `None` until the archive has been read.
    revision: Option<u64>,
}

impl Transfers {
    /// Whether what local storage refuses can be expected to reach the archive in a moment.
    pub fn can_take_writes(&self) -> bool {
        self.is_served && !self.has_failed
    }
}

impl Batch {
    /// Each key with its value, or with `None` to delete it.
    pub fn writes(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.writes.iter().map(|write| {
            let value = (*write.value != *REMOVED).then_some(&*write.value);
            (&*write.key, value)
        })
    }
}

impl SavedData {
    /// Whether everything that is stored can be read now.
    pub fn is_complete(&self) -> bool {
        self.buffer.tiers.is_current()
    }

    /// Whether the archive has changed, and its new content can be expected in a moment.
    pub fn is_catching_up(&self) -> bool {
        !self.is_complete() && !self.transfers.has_failed
    }

    pub fn is_transferring(&self) -> bool {
        self.transfers.is_busy
    }

    /// `None` if there is nothing to do, or a transfer is under way.
    pub fn next_transfer(&mut self) -> Option<Transfer> {
        if self.buffer.is_holding(self.buffer.open_change()) {
            self.flush();
        }
        if self.transfers.is_busy || self.transfers.is_resting {
            return None;
        }
        let transfer = if self.is_complete() { self.next_write()? } else { self.next_read() };
        self.transfers.is_busy = true;
        Some(transfer)
    }

    fn next_read(&self) -> Transfer {
        Transfer::Read(ReadTicket(self.buffer.tiers.local.get(MARKER_KEY)))
    }

    fn next_write(&mut self) -> Option<Transfer> {
        if !self.needs_archive() {
            self.transfers.has_failed = false;
            return None;
        }
        self.merge_hidden_values();
        let writes = self.batch_writes();
        if writes.is_empty() {
            self.transfers.is_crowded = false;
            self.buffer.tiers.has_removals = false;
            return None;
        }
        let frees_room = writes.iter().any(|write| write.local.is_some() && is_history(&write.key));
        if !frees_room && !self.has_room_for_marker() {
            self.fail();
            return None;
        }
        let Some(revision) = self.transfers.revision else { return Some(self.next_read()) };
        self.buffer.tiers.is_writing = true;
        self.buffer.tiers.has_removals = false;
        Some(Transfer::Write(Batch { revision, writes }))
    }

    fn needs_archive(&self) -> bool {
        self.is_holding_work() || self.transfers.is_crowded || self.buffer.tiers.has_removals
    }

    /// Without the marker, the next page would not know to read the archive.
    fn has_room_for_marker(&mut self) -> bool {
        let local = &mut self.buffer.tiers.local;
        if local.get(MARKER_KEY).is_some() {
            return true;
        }
        let fits = local.set(PROBE_KEY, &marker(0));
        local.remove(PROBE_KEY);
        fits
    }

    /// Every held write, and what local storage can do without.
    fn batch_writes(&mut self) -> Vec<Write> {
        let local = self.buffer.tiers.local_entries("");
        let latest_games: Vec<Arc<str>> =
            self.recent().into_iter().take(LOCAL_GAMES).map(|game| game.key).collect();
        let mut writes = Vec::new();
        for (key, held) in &self.buffer.held {
            let local = local.get(key).cloned();
            writes.push(Write { key: key.clone(), value: held.value.clone(), local });
        }
        for (key, value) in local {
            let can_move = *value == *REMOVED || value.len() > SHORT_BYTES || is_history(&key);
            if can_move && !latest_games.contains(&key) && !self.buffer.held.contains_key(&key) {
                writes.push(Write { key, value: value.clone(), local: Some(value) });
            }
        }
        writes
    }

    /// `archive` is `None` if it could not be read.
    pub fn finish_read(&mut self, ticket: ReadTicket, archive: Option<Archive>) {
        self.transfers.is_busy = false;
        let Some(archive) = archive else {
            self.fail();
            return;
        };
        self.transfers.revision = Some(archive.revision);
        let tiers = &mut self.buffer.tiers;
        tiers.archive = archive.entries;
        tiers.seen_marker = ticket.0;
        tiers.must_read = false;
        if self.warning == Some(SaveWarning::Incomplete) {
            self.warning = None;
        }
        self.merge_hidden_values();
    }

    pub fn finish_write(&mut self, batch: Batch, outcome: Result<(), WriteError>) {
        self.transfers.is_busy = false;
        self.buffer.tiers.is_writing = false;
        match outcome {
            Ok(()) if self.is_complete() => self.commit(batch),
            // Another tab has written too, so what is held stays held until the archive is read.
            Ok(()) | Err(WriteError::Outdated) => self.buffer.tiers.must_read = true,
            Err(WriteError::Refused) => self.fail(),
        }
    }

    /// Makes the written values count, by taking their older forms out of local storage.
    fn commit(&mut self, batch: Batch) {
        let revision = batch.revision + 1;
        self.transfers.revision = Some(revision);
        let tiers = &mut self.buffer.tiers;
        for (key, value) in batch.writes() {
            match value {
                Some(value) => tiers.archive.insert(key.into(), value.into()),
                None => tiers.archive.remove(key),
            };
        }

        // The marker comes first where it fits, so that no tab misses a value that has moved.
        tiers.local.set(MARKER_KEY, &marker(revision));
        let mut cleared = Vec::new();
        let local = tiers.local_entries("");
        for write in &batch.writes {
            if let Some(before) = &write.local
                && local.get(&write.key) == Some(before)
            {
                tiers.local.remove(&write.key);
                cleared.push((write.key.clone(), Some(before.to_string())));
            }
        }
        if tiers.archive.is_empty() {
            tiers.local.remove(MARKER_KEY);
        } else if !tiers.local.set(MARKER_KEY, &marker(revision)) {
            tiers.restore(cleared);
            tiers.archive.clear();
            self.transfers.revision = None;
            self.fail();
            return;
        }
        tiers.seen_marker = tiers.local.get(MARKER_KEY);

        for write in batch.writes {
            let is_overtaken = local.get(&write.key) != write.local.as_ref();
            if !is_overtaken {
                self.release(write);
            }
        }
        self.transfers.has_failed = false;
        self.transfers.is_crowded = false;
        self.flush();
    }

    /// Stops holding a write that the archive now has.
    fn release(&mut self, write: Write) {
        let Some(held) = self.buffer.held.get_mut(&write.key) else { return };
        if held.value != write.value {
            // The user has gone on meanwhile. That is no conflict with what has just been stored.
            held.base = self.buffer.tiers.get(&write.key);
            return;
        }
        self.buffer.held.remove(&write.key);
        // The first paint needs the language and the theme, and does not wait for the archive.
        if KeyKind::of(&write.key) == KeyKind::Setting {
            self.buffer.tiers.local.set(&write.key, &write.value);
        }
    }

    fn fail(&mut self) {
        self.transfers.is_resting = true;
        self.stop_counting_on_archive();
    }

    /// Call this when a transfer has failed, or is taking too long.
    pub fn stop_counting_on_archive(&mut self) {
        let had_failed = std::mem::replace(&mut self.transfers.has_failed, true);
        if !had_failed && !self.is_complete() {
            self.warning = Some(SaveWarning::Incomplete);
        }
        self.flush();
    }

    /// Offers what was refused again, to local storage and then to the archive.
    pub fn retry(&mut self) {
        self.transfers.is_resting = false;
        self.flush();
    }

    /// Has local storage cleared out if it is getting full. This reads all of it.
    pub fn check_room(&mut self) {
        let local = self.buffer.tiers.local_entries("");
        let bytes: usize = local.iter().map(|(key, value)| key.len() + value.len()).sum();
        self.transfers.is_crowded = bytes > CROWDED_BYTES;
    }

    /// A value that was written while the archive was out of reach may hide one there. The hidden
    /// one is merged in, as a backup's would be.
    fn merge_hidden_values(&mut self) {
        let mut hidden = StoredValues::new();
        for (flag, believed) in self.buffer.entries(UNMERGED_PREFIX) {
            let key = &flag[UNMERGED_PREFIX.len()..];
            if let Some(archived) = self.buffer.tiers.archive.get(key)
                && fingerprint(Some(archived)) != *believed
            {
                hidden.insert(key.into(), archived.clone());
            }
            self.buffer.remove(&flag);
        }
        for (key, value) in hidden {
            let item = StoredValues::from([(key.clone(), value.clone())]);
            if self.hold_items(&item, u64::MAX).is_err() {
                self.hold_aside(&key, &value);
            }
        }
        self.flush();
    }
}

/// Whether the key is of a kind that there can be thousands of.
fn is_history(key: &str) -> bool {
    matches!(KeyKind::of(key), KeyKind::Game | KeyKind::Result | KeyKind::Deleted)
}

/// Every marker has the same length, so that a new marker always fits where the old one did.
fn marker(revision: u64) -> String {
    format!("{revision:020}")
}
