//! Long texts, in IndexedDB. It answers late, so they are read from and written to a copy in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use wasm_bindgen::JsValue;

const DATABASE: &str = "honeycomb-sudoku";
const STORE: &str = "texts";

thread_local! {
    static TEXTS: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    /// The keys that have been set or removed here, but not yet in the database, with repeats.
    static UNWRITTEN: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn get(key: &str) -> Option<String> {
    TEXTS.with_borrow(|texts| texts.get(key).cloned())
}

pub fn keys() -> Vec<String> {
    TEXTS.with_borrow(|texts| texts.keys().cloned().collect())
}

/// `None` removes the text.
pub fn set(key: &str, text: Option<&str>) {
    TEXTS.with_borrow_mut(|texts| match text {
        Some(text) => texts.insert(key.into(), text.into()),
        None => texts.remove(key),
    });
    UNWRITTEN.with_borrow_mut(|keys| keys.push(key.into()));
}

pub fn has_unwritten() -> bool {
    UNWRITTEN.with_borrow(|keys| !keys.is_empty())
}

async fn open() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        _ = event.database().and_then(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
    });
    request.await
}

/// Brings the copy up to date with the database.
pub async fn load() -> Result<(), idb::Error> {
    let database = open().await?;
    let store = database.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)?;
    let stored = Vec::from_iter(
        store.get_all_keys(None, None)?.await?.iter().filter_map(JsValue::as_string),
    );
    let is_unwritten = |key: &String| UNWRITTEN.with_borrow(|keys| keys.contains(key));
    TEXTS.with_borrow_mut(|texts| texts.retain(|key, _| stored.contains(key) || is_unwritten(key)));
    let at_hand = keys();
    for key in stored.into_iter().filter(|key| !at_hand.contains(key)) {
        let text = store.get(JsValue::from(&key))?.await?.and_then(|text| text.as_string());
        if let Some(text) = text.filter(|_| !is_unwritten(&key)) {
            TEXTS.with_borrow_mut(|texts| texts.insert(key, text));
        }
    }
    database.close();
    Ok(())
}

/// Writes the changes so far, all or none. Returns whether it did. One call must end before the next.
pub async fn write() -> Result<bool, idb::Error> {
    let database = open().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
    let (store, mut keys) = (transaction.object_store(STORE)?, UNWRITTEN.with_borrow(Vec::clone));
    let count = keys.len();
    keys.sort_unstable();
    keys.dedup();
    for key in &keys {
        match get(key) {
            Some(text) => _ = store.put(&text.into(), Some(&key.into()))?,
            None => _ = store.delete(JsValue::from(key))?,
        }
    }
    let is_written = transaction.await?.is_committed();
    if is_written {
        UNWRITTEN.with_borrow_mut(|keys| _ = keys.drain(..count));
    }
    database.close();
    Ok(is_written)
}
