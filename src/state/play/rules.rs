//! The few lines that teach the rules beside a first game.

use super::Play;
use leptos::prelude::*;
use ninefold_text::Text;

/// After so many moves, a newcomer knows how to enter a digit.
const FIRST_MOVES: usize = 3;

impl Play {
    pub fn shows_rules(self) -> bool {
        self.is_first_game.get() && !self.settings.read().knows_rules && self.advice().is_none()
    }

    /// What a newcomer needs to know just now.
    pub fn tip(self) -> Text<'static> {
        if !self.conflicts.get().is_empty() {
            Text::RulesConflict
        } else if self.session.read().moves_made() < FIRST_MOVES {
            Text::RulesEntering
        } else {
            Text::RulesTools
        }
    }

    pub fn dismiss_rules(self) {
        self.settings.edit(|settings| settings.knows_rules = true);
    }

    /// Whether no other game than that on the board was ever played here.
    pub(super) fn is_only_game(self) -> bool {
        self.library.peek(|store| {
            store.finished().next().is_none()
                && store.unfinished().all(|game| game.id() == self.session.id() || !game.is_started())
        })
    }
}
