use crate::seen::{Seen, SeenSolutions};
use crate::{Subject, Value};
use ninefold_engine::Level;
use ninefold_game::Day;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

/// Each puzzle's digest, and its date and level if it is a daily one.
#[derive(Serialize, Deserialize)]
struct V1(Vec<(u64, Option<(i32, Level)>)>);

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

impl Value for SeenSolutions {
    const KEY: &str = "seen-solutions";
    const SUBJECT: Subject = Subject::Records;

    fn encode(&self) -> String {
        let stored = |seen: &Seen| (seen.digest, seen.daily.map(|(day, level)| (day.0, level)));
        versioned::encode(&V1(self.0.iter().map(stored).collect()))
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let open =
            |(digest, daily): (_, Option<_>)| Seen { digest, daily: daily.map(|(day, level)| (Day(day), level)) };
        versioned::decode(text).map(|V1(all)| Self(all.into_iter().map(open).collect()))
    }
}
