//! Reads a signal that outlives the page which reads it.
//!
//! Leptos leaves a dropped effect among its signal's subscribers, where it holds on to memory.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

pub trait Lasting: Track {
    fn source(&self) -> AnySource;

    /// As `track`, until the reader is removed.
    fn track_lasting(&self) {
        self.track();
        if let Some(reader) = Observer::get() {
            let source = self.source();
            on_cleanup(move || source.remove_subscriber(&reader));
        }
    }

    /// As `get`, until the reader is removed.
    fn get_lasting<T>(&self) -> T
    where
        Self: GetUntracked<Value = T>,
    {
        self.track_lasting();
        self.get_untracked()
    }
}

impl<T: Send + Sync + 'static> Lasting for RwSignal<T> {
    fn source(&self) -> AnySource {
        self.to_any_source()
    }
}

impl<T: Send + Sync + 'static> Lasting for Memo<T> {
    fn source(&self) -> AnySource {
        ArcMemo::from(*self).to_any_source()
    }
}
