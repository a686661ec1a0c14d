//! Records of finished games, packed small: postcard's encoding, as base64.

use crate::record::{Givens, Record};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use ninefold_engine::{Level, Rules, Size, Variant};
use ninefold_game::versioned::{self, LoadError, Versioned};
use ninefold_game::{Day, Details, GameId};
use serde::{Deserialize, Serialize};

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

/// The list of classic records, and then that of the others. Version 1 ends after the first.
#[derive(Serialize, Deserialize)]
struct V2(String);

impl Versioned for V2 {
    const VERSION: u32 = 2;
}

#[derive(Serialize, Deserialize)]
struct OtherV2<'a> {
    rules: Rules,
    cell_count: usize,
    /// Its `clue_digits` are the whole puzzle's bytes.
    #[serde(borrow)]
    record: RecordV1<'a>,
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
    let (mut classic, mut others) = (Vec::new(), Vec::new());
    for record in records {
        match (record.variant, RecordV1::of(record)) {
            (Variant::CLASSIC, record) => classic.push(record),
            (variant, record) => {
                others.push(OtherV2 { rules: variant.rules, cell_count: variant.size.cell_count(), record })
            }
        }
    }
    let bytes = postcard::to_allocvec(&(classic, others)).expect("lists of plain values always encode");
    versioned::encode(&V2(STANDARD_NO_PAD.encode(bytes)))
}

pub fn decode(text: &str) -> Result<Vec<Record>, LoadError> {
    let V2(packed) = versioned::decode(text)?;
    let bytes = STANDARD_NO_PAD.decode(packed).map_err(|_| LoadError::Damaged)?;
    unpack(&bytes).ok_or(LoadError::Damaged)
}

fn unpack(bytes: &[u8]) -> Option<Vec<Record>> {
    let (classic, rest): (Vec<RecordV1>, _) = postcard::take_from_bytes(bytes).ok()?;
    let others: Vec<OtherV2> = if rest.is_empty() { Vec::new() } else { postcard::from_bytes(rest).ok()? };
    let open = |other: &OtherV2| other.record.open(Variant::new(other.rules, Size::with_cell_count(other.cell_count)?));
    classic.iter().map(|record| record.open(Variant::CLASSIC)).chain(others.iter().map(open)).collect()
}

impl<'a> RecordV1<'a> {
    fn of(Record { id, clues, details, .. }: &'a Record) -> Self {
        Self {
            id: id.0,
            clue_cells: clues.cells(),
            clue_digits: clues.packed(),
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

    fn open(&self, variant: Variant) -> Option<Record> {
        let details = Details {
            level: *LEVELS_V1.get(usize::from(self.level))?,
            daily: self.daily.map(Day),
            elapsed_ms: self.elapsed_ms,
            hints: self.hints,
            revealed: self.revealed,
            practice: self.practice,
            updated_ms: self.finished_ms,
            paused: false,
            finished_on: self.finished_on.map(Day),
        };
        let clues = match variant {
            Variant::CLASSIC => Givens::from_packed(self.clue_cells, self.clue_digits)?,
            _ => Givens::of_other(self.clue_cells, self.clue_digits),
        };
        Some(Record { id: GameId(self.id), variant, clues, details })
    }
}
