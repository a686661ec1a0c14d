use crate::seen::{Seen, SeenSolutions};
use crate::{Subject, Value};
use ninefold_engine::Level;
use ninefold_game::versioned::{self, LoadError, Versioned};
use ninefold_game::{DailyPuzzle, Day};
use serde::{Deserialize, Serialize};

/// Each puzzle's digest, and which daily one it is.
#[derive(Serialize, Deserialize)]
struct V1(Vec<(u64, Option<DailyV1>)>);

/// The date, the level, and the kind's place among the daily ones.
#[derive(Serialize, Deserialize)]
struct DailyV1(i32, Level, #[serde(default, skip_serializing_if = "is_classic")] usize);

fn is_classic(place: &usize) -> bool {
    *place == 0
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

impl Value for SeenSolutions {
    const KEY: &str = "seen-solutions";
    const SUBJECT: Subject = Subject::Records;

    fn encode(&self) -> String {
        let stored =
            |seen: &Seen| (seen.digest, seen.daily.map(|daily| DailyV1(daily.day.0, daily.level, daily.place())));
        versioned::encode(&V1(self.0.iter().map(stored).collect()))
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let daily = |DailyV1(day, level, place)| {
            Some(DailyPuzzle { day: Day(day), variant: *DailyPuzzle::variants(Day(day)).get(place)?, level })
        };
        let open = |(digest, stored): (_, Option<_>)| Seen { digest, daily: stored.and_then(daily) };
        versioned::decode(text).map(|V1(all)| Self(all.into_iter().map(open).collect()))
    }
}
