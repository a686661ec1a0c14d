//! What a move sounds and feels like, where the settings ask for that.

use super::glow::Completed;
use crate::platform::cues;
use ninefold_engine::Grid;
use ninefold_game::Game;
use ninefold_store::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Move,
    Conflict,
    Completed,
    Finished,
}

impl Cue {
    /// It tells no more than the board shows.
    pub fn after_move(before: &Grid, game: &Game) -> Self {
        let (layout, after) = (game.puzzle().layout(), game.board().digits());
        if game.is_finished() {
            Self::Finished
        } else if !(layout.conflicts(&after) & after.differences(before)).is_empty() {
            Self::Conflict
        } else if Completed::between(layout, before, &after).is_empty() {
            Self::Move
        } else {
            Self::Completed
        }
    }

    pub fn give(self, settings: &Settings) {
        let (pattern, tones): (&[u32], &[f32]) = match self {
            Self::Move => (&[8], &[587.0]),
            Self::Conflict => (&[25, 50, 25], &[247.0, 220.0]),
            Self::Completed => (&[20], &[587.0, 880.0]),
            Self::Finished => (&[30, 60, 30, 60, 90], &[587.0, 740.0, 880.0, 1175.0]),
        };
        if settings.vibrate {
            cues::vibrate(pattern);
        }
        if settings.sound {
            cues::play(tones);
        }
    }
}
