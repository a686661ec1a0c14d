//! The envelope around everything that Ninefold stores: `{"version": N, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A stored format.
pub trait Versioned {
    /// The version that this release writes, and the highest that it reads.
    const VERSION: u32;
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

/// The value in an envelope.
pub fn decode<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    // The version is read alone first, as a newer one's data may have any shape.
    let envelope: Envelope<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    if envelope.version > T::VERSION {
        return Err(LoadError::Newer);
    }
    serde_json::from_str(text).map(|envelope: Envelope<T>| envelope.data).map_err(|_| LoadError::Damaged)
}
