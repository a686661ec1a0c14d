use super::{StoredMove, v1};
use crate::versioned::{self, LoadError, Versioned};
use ninefold_engine::{Level, Puzzle};
use serde::{Deserialize, Serialize};

/// `Moves` lets a game be written without a copy of its moves.
#[derive(Serialize, Deserialize)]
pub struct Save<Moves = Vec<StoredMove>> {
    pub id: String,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub daily: Option<i32>,
    pub elapsed_ms: u64,
    pub hints: u32,
    pub revealed: bool,
    pub practice: bool,
    pub paused: bool,
    pub updated_ms: u64,
    pub finished_on: Option<i32>,
    /// What the first position has beside the givens.
    pub start: StoredMove,
    pub cursor: usize,
    pub moves: Moves,
}

impl Versioned for Save {
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let old: v1::Save = versioned::decode(text)?;
        Ok(Self {
            id: old.id().to_string(),
            puzzle: Puzzle::classic(old.puzzle).map_err(|_| LoadError::Damaged)?,
            level: old.details.level,
            daily: old.details.daily,
            elapsed_ms: old.details.elapsed_ms,
            hints: old.details.hints,
            revealed: old.details.revealed,
            practice: old.details.practice,
            paused: false,
            updated_ms: old.details.updated_ms,
            finished_on: None,
            start: Vec::new(),
            cursor: old.cursor,
            moves: old.moves,
        })
    }
}
