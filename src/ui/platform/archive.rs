//! The archive, which is one store of an IndexedDB database.

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use wasm_bindgen::JsValue;

use crate::storage::{Archive, Batch, WriteError};

const DATABASE: &str = "honeycomb-sudoku";
const STORE: &str = "texts";
const REVISION_KEY: &str = "archive:revision";

async fn open() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            // If this fails, so does the first transaction, which is reported.
            _ = database.create_object_store(STORE, ObjectStoreParams::new());
        }
    });
    request.await
}

fn revision_in(value: Option<JsValue>) -> u64 {
    value.and_then(|value| value.as_f64()).map_or(0, |revision| revision as u64)
}

/// `None` if the browser refuses.
pub async fn read() -> Option<Archive> {
    let database = open().await.ok()?;
    let archive = read_from(&database).await;
    database.close();
    archive.ok()
}

async fn read_from(database: &Database) -> Result<Archive, idb::Error> {
    let store = database.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)?;
    let revision = revision_in(store.get(JsValue::from(REVISION_KEY))?.await?);
    let keys = store.get_all_keys(None, None)?.await?;
    let values = store.get_all(None, None)?.await?;
    // The revision is a number, so it is not among the entries.
    let entries = keys
        .iter()
        .zip(&values)
        .filter_map(|(key, value)| Some((key.as_string()?.into(), value.as_string()?.into())))
        .collect();
    Ok(Archive { revision, entries })
}

/// Writes the whole batch in one transaction.
pub async fn write(batch: &Batch) -> Result<(), WriteError> {
    let database = open().await.map_err(|_| WriteError::Refused)?;
    let outcome = write_to(&database, batch).await;
    database.close();
    outcome
}

async fn write_to(database: &Database, batch: &Batch) -> Result<(), WriteError> {
    let refused = |_: idb::Error| WriteError::Refused;
    let transaction =
        database.transaction(&[STORE], TransactionMode::ReadWrite).map_err(refused)?;
    let store = transaction.object_store(STORE).map_err(refused)?;
    let revision = store.get(JsValue::from(REVISION_KEY)).map_err(refused)?.await;
    if revision_in(revision.map_err(refused)?) != batch.revision {
        return Err(WriteError::Outdated);
    }
    if request_writes(&store, batch).is_err() {
        // Otherwise the requests before the failed one would be committed.
        transaction.abort().map_err(refused)?;
        return Err(WriteError::Refused);
    }
    let is_committed = transaction.await.map_err(refused)?.is_committed();
    if is_committed { Ok(()) } else { Err(WriteError::Refused) }
}

fn request_writes(store: &idb::ObjectStore, batch: &Batch) -> Result<(), idb::Error> {
    for (key, value) in batch.writes() {
        if let Some(value) = value {
            store.put(&value.into(), Some(&key.into()))?;
        } else {
            store.delete(JsValue::from(key))?;
        }
    }
    let next_revision = (batch.revision + 1) as f64;
    store.put(&next_revision.into(), Some(&REVISION_KEY.into()))?;
    Ok(())
}
