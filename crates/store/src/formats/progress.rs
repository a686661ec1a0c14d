use crate::{Progress, Subject, Value};
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct V1 {
    solved: Vec<(String, u32)>,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

impl Value for Progress {
    const KEY: &str = "progress";
    const SUBJECT: Subject = Subject::Progress;

    fn encode(&self) -> String {
        versioned::encode(&V1 { solved: self.0.clone() })
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|V1 { solved }| Self(solved))
    }
}
