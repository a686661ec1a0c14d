//! A value kept under one key. What is there and cannot be read is never written over.

use super::notices::Notices;
use crate::platform::storage::Storage;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Serialize, de::DeserializeOwned};

pub trait Stored: Versioned + Serialize + DeserializeOwned + Default {
    const KEY: &str;
    /// What the user calls it.
    const NAME: &str;

    fn peek() -> Option<Result<Self, LoadError>> {
        Storage::Lasting.get(Self::KEY).map(|text| versioned::decode(&text))
    }

    fn load(notices: Notices) -> Self {
        let loaded =
            Self::peek().map(|loaded| loaded.inspect_err(|&error| report_unreadable(notices, Self::NAME, error)));
        loaded.and_then(Result::ok).unwrap_or_default()
    }

    fn store(&self, notices: Notices) {
        if !matches!(Self::peek(), Some(Err(_))) {
            notices.store(Self::KEY, &versioned::encode(self));
        }
    }
}

pub fn report_unreadable(notices: Notices, name: &str, error: LoadError) {
    notices.report(
        format!("Could not open {name}: {error}. It is kept as it is; see “Games and records” in Play.").into(),
    );
}
