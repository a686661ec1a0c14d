//! Opening the puzzle of a link. One that is not classic can take long to prove, so a worker does that.

use super::Opener;
use crate::platform::worker::Worker;
use crate::state::{failure::Failure, play::Overlay};
use leptos::prelude::*;
use ninefold_engine::{DEFAULT_GUESSES, NotAPuzzle, Puzzle};
use ninefold_game::link::{Link, LinkError};
use ninefold_store::Store;
use ninefold_text::Text;
use ninefold_worker::Diagnose;

impl Opener {
    pub(super) fn open_link(self, link: Link) {
        let setup = link.setup.clone();
        if let Some(&givens) = setup.as_classic() {
            return self.open_proved(&link, Puzzle::classic(givens));
        }
        if let Some(puzzle) = self.library.peek(|store| store.proved(&setup)).or(self.navigator.proved(&setup)) {
            return self.open_proved(&link, Ok(puzzle));
        }
        self.panels.close_overlay();
        self.is_proving.set(true);
        self.opening.start(async move {
            let answer = Worker::LINK.run_alone(Diagnose(setup, DEFAULT_GUESSES)).await.map_err(Failure::from);
            let Some(diagnosis) = self.notices.settle(answer) else { return self.session.keep() };
            untrack(|| self.open_proved(&link, diagnosis.map_err(|advice| advice.error)));
        });
    }

    fn open_proved(self, link: &Link, proof: Result<Puzzle, NotAPuzzle>) {
        let puzzle = proof
            .or_else(NotAPuzzle::as_drawn)
            .map_err(|error| LinkError::NotAPuzzle(Box::new(link.setup.clone()), error));
        let game = match puzzle.and_then(|puzzle| link.game(puzzle)) {
            Ok(game) => game,
            Err(error) => return self.refuse_link(error),
        };
        let id_before = self.session.id();
        let was_in_progress = self.session.peek().is_started() && !self.session.peek().is_finished();
        let position = game.details.practice.then(|| *game.start());
        self.open(game);
        if link.wants_shapes {
            self.aids.use_shapes_here();
        }
        if position.is_some_and(|position| position != *self.session.peek().start()) {
            return self.notices.tell(Text::BackInOwnGame);
        }
        if self.session.id() == id_before {
            return;
        }
        if self.settings.peek().automatic_notes && untrack(|| self.aids.shows_notes_of_position()) {
            self.notices.tell(Text::PositionHasNotes);
        } else if was_in_progress {
            let is_saved = self.library.peek(Store::is_saved);
            self.notices.tell(if is_saved { Text::OtherGameKept } else { Text::OtherGameUnsaved });
        }
    }

    pub(super) fn refuse_link(self, error: LinkError) {
        self.session.keep();
        self.panels.open_overlay(Overlay::BadLink(error));
    }

    /// Whether the game that is on its way is a link's.
    pub fn is_proving(self) -> bool {
        self.is_proving.get()
    }
}
