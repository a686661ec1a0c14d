use super::v2;
use crate::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

/// Version 2, with a puzzle of any kind. The number alone keeps an earlier release from calling such a game damaged.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Save<Content = v2::Save>(pub Content);

const VERSION: u32 = 3;

impl<Content> Versioned for Save<&Content> {
    const VERSION: u32 = VERSION;
}

impl Versioned for Save {
    const VERSION: u32 = VERSION;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(Self)
    }
}
