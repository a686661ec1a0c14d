use super::v2;
use crate::versioned::{self, LoadError, Versioned};
use serde::Deserialize;

/// Version 2, with a puzzle of any kind.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Save(pub v2::Save);

impl Versioned for Save {
    const VERSION: u32 = 3;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(Self)
    }
}
