//! Records of finished games, packed small: postcard's encoding, as base64.

use crate::library::{Clues, Record};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use ninefold_engine::{CellSet, Level};
use ninefold_game::versioned::{self, LoadError, Versioned};
use ninefold_game::{Day, Details, GameId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct V1(String);

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct RecordV1<'a> {
    id: u64,
    clue_cells: u128,
    clue_digits: &'a [u8],
    /// A place in [`LEVELS_V1`].
    level: u8,
    daily: Option<i32>,
    elapsed_ms: u64,
    hints: u32,
    revealed: bool,
    practice: bool,
    finished_ms: u64,
    finished_on: Option<i32>,
}

const LEVELS_V1: [Option<Level>; 7] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
    Some(Level::Expert),
    Some(Level::Master),
    Some(Level::Extreme),
];

pub fn encode<'a>(records: impl Iterator<Item = &'a Record>) -> String {
    let records: Vec<_> = records.map(RecordV1::of).collect();
    let bytes = postcard::to_allocvec(&records).expect("a list of plain values always encodes");
    versioned::encode(&V1(STANDARD_NO_PAD.encode(bytes)))
}

pub fn decode(text: &str) -> Result<Vec<Record>, LoadError> {
    let V1(packed) = versioned::decode(text)?;
    let bytes = STANDARD_NO_PAD.decode(packed).map_err(|_| LoadError::Damaged)?;
    let records: Vec<RecordV1> = postcard::from_bytes(&bytes).map_err(|_| LoadError::Damaged)?;
    records.iter().map(RecordV1::open).collect::<Option<_>>().ok_or(LoadError::Damaged)
}

impl<'a> RecordV1<'a> {
    fn of(Record { id, clues, details }: &'a Record) -> Self {
        Self {
            id: id.0,
            clue_cells: clues.cells().bits(),
            clue_digits: clues.packed_digits(),
            level: LEVELS_V1.iter().position(|&level| level == details.level).unwrap_or(0) as u8,
            daily: details.daily.map(|day| day.0),
            elapsed_ms: details.elapsed_ms,
            hints: details.hints,
            revealed: details.revealed,
            practice: details.practice,
            finished_ms: details.updated_ms,
            finished_on: details.finished_on.map(|day| day.0),
        }
    }

    fn open(&self) -> Option<Record> {
        let mut details = Details::default();
        details.level = *LEVELS_V1.get(usize::from(self.level))?;
        details.daily = self.daily.map(Day);
        details.elapsed_ms = self.elapsed_ms;
        details.hints = self.hints;
        details.revealed = self.revealed;
        details.practice = self.practice;
        details.updated_ms = self.finished_ms;
        details.finished_on = self.finished_on.map(Day);
        let clues = Clues::from_packed(CellSet::try_from(self.clue_cells).ok()?, self.clue_digits)?;
        Some(Record { id: GameId(self.id), clues, details })
    }
}
