use super::StoredMove;
use crate::GameId;
use crate::versioned::Versioned;
use ninefold_engine::{Grid, Level, Setup};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Save {
    pub puzzle: Grid,
    pub details: Details,
    pub cursor: usize,
    pub moves: Vec<StoredMove>,
}

#[derive(Deserialize)]
pub struct Details {
    pub level: Option<Level>,
    pub daily: Option<i32>,
    pub elapsed_ms: u64,
    pub hints: u32,
    pub revealed: bool,
    pub practice: bool,
    pub updated_ms: u64,
}

impl Versioned for Save {
    const VERSION: u32 = 1;
}

impl Save {
    /// This version has no id, so one is made from what every copy of the game shares. That is the
    /// first move or, since a finished game shrank to one move that fills the grid, its time.
    pub fn id(&self) -> GameId {
        let first_move = self.moves.first().map_or(&[][..], Vec::as_slice);
        let filled = first_move.iter().filter(|&&[_, digit, ..]| digit != 0).count();
        let is_finished = self.puzzle.clue_count() + filled >= 81;
        let time = is_finished.then_some(self.details.elapsed_ms);
        let numbers = first_move.iter().flatten().map(|&number| u64::from(number));
        GameId::digest(&Setup::classic(self.puzzle), numbers.chain(time).chain([self.details.practice.into()]))
    }
}
