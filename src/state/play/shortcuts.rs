//! Ways past many moves at once: finishing the singles, and going back to a checkpoint.

use super::{Moves, Panels, Session};
use crate::state::{State, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{Level, Situation};
use ninefold_game::{Action, Game, GameId};
use ninefold_text::Text;

/// What it costs to have the singles filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The cells that are left would not fill a row.
    Free,
    /// More are left, so the time could not stand beside others.
    AsHint,
}

impl Finish {
    /// Singles are all there is to the easier levels, so there it waits for the last few.
    fn of(game: &Game) -> Option<Self> {
        let (board, is_nearly_full) = (game.board(), game.cells_left() <= game.puzzle().layout().size().side());
        let is_due = game.is_started() && (is_nearly_full || game.details.level > Some(Level::Medium));
        let is_possible = is_due
            && game.puzzle().is_proved()
            && !game.is_finished()
            && game.mistakes().is_empty()
            && Situation::new(game.puzzle(), &board.digits(), |cell| board[cell].ruled_out).has_only_singles();
        is_possible.then_some(if is_nearly_full { Self::Free } else { Self::AsHint })
    }
}

#[derive(Clone, Copy)]
pub struct Shortcuts {
    finish: Memo<Option<Finish>>,
    declined_in: RwSignal<Option<GameId>>,
    session: &'static Session,
    panels: &'static Panels,
    moves: &'static Moves,
    notices: Notices,
}

impl Shortcuts {
    pub(super) fn new(
        State { notices, .. }: State,
        session: &'static Session,
        panels: &'static Panels,
        moves: &'static Moves,
    ) -> Self {
        let finish = Memo::new(move |_| Finish::of(&session.read()));
        Self { finish, declined_in: RwSignal::default(), session, panels, moves, notices }
    }

    pub fn finish(self) -> Option<Finish> {
        self.finish.get()
    }

    pub fn offers_finish(self) -> bool {
        self.finish().is_some() && self.declined_in.get() != Some(self.session.id())
    }

    pub fn decline_finish(self) {
        self.declined_in.set(Some(self.session.id()));
    }

    pub fn finish_singles(self) {
        self.panels.make_way();
        self.moves.make_move(|game| {
            Finish::of(game).is_some_and(|finish| {
                game.details.hints += u32::from(finish == Finish::AsHint);
                game.play(&Action::Finish)
            })
        });
    }

    pub fn has_checkpoint(self) -> bool {
        self.session.read().has_checkpoint()
    }

    pub fn set_checkpoint(self) {
        self.panels.make_way();
        self.session.change(|game| {
            game.set_checkpoint();
            true
        });
        self.notices.tell(Text::CheckpointSet);
    }

    pub fn clear_checkpoint(self) {
        self.session.change(Game::clear_checkpoint);
        self.notices.tell(Text::CheckpointCleared);
    }

    pub fn return_to_checkpoint(self) {
        self.panels.make_way();
        let has_moved = self.moves.make_move(Game::return_to_checkpoint);
        self.notices.tell(if has_moved { Text::BackAtCheckpoint } else { Text::AtCheckpoint });
    }
}
