//! Leptos's signals and memos, compiled once for all value types.
//!
//! Every `RwSignal<T>`, `Memo<T>` and closure type brings its own copy of the reactive machinery,
//! which came to an eighth of the page. These keep their value as `dyn Any`, and only the cast is generic.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

type Erased = Arc<dyn Any + Send + Sync>;

pub trait Value: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Value for T {}

fn cast<T: Value>(value: Erased) -> Arc<T> {
    value.downcast().unwrap_or_else(|_| unreachable!("a typed handle holds only its own type"))
}

/// An `RwSignal<T>`.
pub struct Var<T>(RwSignal<Erased>, PhantomData<fn() -> T>);

/// A `Memo<T>`.
pub struct Computed<T>(Memo<Erased>, PhantomData<fn() -> T>);

macro_rules! readable {
    ($handle:ident, $shared:ident) => {
        impl<T> Clone for $handle<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $handle<T> {}

        impl<T: Value> $handle<T> {
            pub fn read(self) -> impl Deref<Target = T> {
                cast::<T>(self.0.get())
            }

            pub fn get(self) -> T
            where
                T: Clone,
            {
                T::clone(&self.read())
            }

            /// [`Self::get`], for a signal that outlives the pages which read it.
            pub fn get_lasting(self) -> T
            where
                T: Clone,
            {
                unsubscribe_later($shared::from(self.0).to_any_source());
                self.get()
            }
        }
    };
}

/// Leptos leaves a dropped effect among its signal's subscribers, where it holds on to memory.
pub fn unsubscribe_later(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

readable!(Var, ArcRwSignal);
readable!(Computed, ArcMemo);

impl<T> Computed<T> {
    pub fn track(self) {
        self.0.track();
    }
}

impl<T: Value> Var<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(Arc::new(value)), PhantomData)
    }

    /// The value, without subscribing. `None` once the owner has gone.
    pub fn peek(self) -> Option<Arc<T>> {
        self.0.try_get_untracked().map(cast)
    }

    /// Does nothing once the owner has gone, as it may have before a late event.
    pub fn set(self, value: T) {
        self.0.try_set(Arc::new(value));
    }

    pub fn change(self, change: &dyn Fn(&mut T))
    where
        T: Clone,
    {
        self.update(&|value| {
            change(value);
            true
        });
    }

    /// `change` returns whether to notify.
    pub fn update(self, change: &dyn Fn(&mut T) -> bool)
    where
        T: Clone,
    {
        update(self.0, &|slot| {
            let mut value = cast(std::mem::replace(slot, Arc::new(())));
            let changed = change(Arc::make_mut(&mut value));
            *slot = value;
            changed
        });
    }
}

fn update(signal: RwSignal<Erased>, change: &dyn Fn(&mut Erased) -> bool) {
    signal.maybe_update(change);
}

/// A value that is worked out from signals, and notifies only when it differs.
pub fn computed<T: Value + PartialEq>(value: impl Fn() -> T + Value) -> Computed<T> {
    let differs = |old: Option<&Erased>, new: Option<&Erased>| {
        old.map(|it| it.downcast_ref::<T>()) != new.map(|it| it.downcast_ref())
    };
    Computed(memo(Box::new(move || Arc::new(value())), differs), PhantomData)
}

fn memo(
    value: Box<dyn Fn() -> Erased + Send + Sync>,
    differs: fn(Option<&Erased>, Option<&Erased>) -> bool,
) -> Memo<Erased> {
    Memo::new_with_compare(move |_| value(), differs)
}

/// `Signal::derive`. Views bind to these rather than to closures, and to as few value types as they can.
pub fn derive<T: Value>(value: impl Fn() -> T + Value) -> Signal<T> {
    Signal::derive(Box::new(value) as Box<dyn Fn() -> T + Send + Sync>)
}

/// A part of a view that is built again when its signals change.
pub fn dynamic<V: IntoView + 'static>(view: impl Fn() -> V + Value) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(move || view().into_any());
    view.into_any()
}
