//! The envelope around everything that Ninefold stores: `{"version": N, "data": …}`.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// One version of a stored format: a struct of its own, which never changes once it is released.
///
/// ```
/// use ninefold_game::versioned::{self, LoadError, Versioned};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct V1(u32);
/// #[derive(serde::Deserialize)]
/// struct V2 { best: u32, worst: Option<u32> }
///
/// impl Versioned for V1 {
///     const VERSION: u32 = 1;
/// }
///
/// impl Versioned for V2 {
///     const VERSION: u32 = 2;
///
///     fn upgrade(text: &str) -> Result<Self, LoadError> {
///         versioned::decode(text).map(|V1(best)| Self { best, worst: None })
///     }
/// }
///
/// assert_eq!(versioned::decode::<V2>(&versioned::encode(&V1(7)))?.best, 7);
/// # Ok::<(), LoadError>(())
/// ```
pub trait Versioned {
    /// The version that this struct is written as, and the highest that it is read from.
    const VERSION: u32;

    /// Opens the text of an earlier version. Unless this is given, it must have the same shape.
    fn upgrade(text: &str) -> Result<Self, LoadError>
    where
        Self: DeserializeOwned,
    {
        data_of(text)
    }
}

/// Why stored text did not open. Such text must be kept as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is not what this format writes.
    #[error("it is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("it is from a newer version of Ninefold")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The value as JSON, in its envelope.
pub fn encode<T: Versioned + Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("stored formats have string keys")
}

/// The value in an envelope, upgraded if it is of an earlier version.
pub fn decode<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    // The version is read alone first, as another version's data may have any shape.
    let envelope: Envelope<IgnoredAny> = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    match envelope.version.cmp(&T::VERSION) {
        Ordering::Less => T::upgrade(text),
        Ordering::Equal => data_of(text),
        Ordering::Greater => Err(LoadError::Newer),
    }
}

fn data_of<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    serde_json::from_str(text).map(|envelope: Envelope<T>| envelope.data).map_err(|_| LoadError::Damaged)
}
