//! The saved game. `docs/storage.md` describes it.

use crate::game::Change;
use crate::versioned::{self, LoadError, Versioned};
use crate::{COLOURS, Details, Game, Square};
use ninefold_engine::{Cell, Digit, DigitSet, Puzzle};
use serde::{Deserialize, Serialize, Serializer};

/// A square as digit, corner notes, centre notes, colour and ruled-out digits.
pub(crate) type Numbers = [u16; 5];

#[derive(Serialize, Deserialize)]
struct Save<Moves> {
    puzzle: Puzzle,
    details: Details,
    cursor: usize,
    /// For each cell that a move changed: the cell, then its new [`Numbers`].
    moves: Moves,
}

impl<Moves> Versioned for Save<Moves> {
    const VERSION: u32 = 1;
}

impl Square {
    pub(crate) fn to_numbers(self) -> Numbers {
        [
            self.digit.map_or(0, Digit::get).into(),
            self.corner.bits(),
            self.centre.bits(),
            self.colour.into(),
            self.ruled_out.bits(),
        ]
    }

    pub(crate) fn from_numbers([digit, corner, centre, colour, ruled_out]: Numbers) -> Option<Self> {
        let set = |bits| DigitSet::try_from(bits).ok();
        (digit <= 9 && colour <= COLOURS.into()).then_some(Self {
            digit: Digit::new(digit as u8),
            corner: set(corner)?,
            centre: set(centre)?,
            colour: colour as u8,
            ruled_out: set(ruled_out)?,
        })
    }
}

impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [digit, corner, centre, colour, ruled_out] = self.after.to_numbers();
        [self.cell.index() as u16, digit, corner, centre, colour, ruled_out].serialize(serializer)
    }
}

impl Game {
    /// The whole game as text, undone moves included.
    pub fn save(&self) -> String {
        let moves = &self.moves;
        versioned::encode(&Save { puzzle: *self.puzzle(), details: self.details, cursor: self.cursor, moves })
    }

    /// The game that [`Game::save`] wrote.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        let save: Save<Vec<Vec<[u16; 6]>>> = versioned::decode(text)?;
        let mut game = Self::new(save.puzzle);
        game.details = save.details;
        for changes in save.moves {
            let change = |[cell, numbers @ ..]: [u16; 6]| {
                let (cell, after) = (Cell::new(cell.into())?, Square::from_numbers(numbers)?);
                let keeps_given = save.puzzle.clues().get(cell).is_none_or(|given| after.digit == Some(given));
                keeps_given.then(|| Change { cell, before: game.board()[cell], after })
            };
            let changes = changes.into_iter().map(change).collect::<Option<_>>().ok_or(LoadError::Damaged)?;
            game.push(changes);
        }
        let undone = game.cursor.checked_sub(save.cursor).ok_or(LoadError::Damaged)?;
        (0..undone).for_each(|_| game.step_back());
        Ok(game)
    }
}
