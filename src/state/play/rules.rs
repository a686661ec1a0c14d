//! The few lines that teach the rules beside a first game of each kind. Modern kinds have a dialog.

use super::{Aids, Overlay, Panels, Session, View};
use crate::state::{State, kept::Kept, library::Library};
use leptos::prelude::*;
use ninefold_engine::Variant;
use ninefold_store::Settings;
use ninefold_text::{Text, t};

/// After so many moves, a newcomer knows the goal.
const FIRST_MOVES: usize = 3;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether no other game of this kind was played here.
    is_first_game: RwSignal<bool>,
    are_asked_for: RwSignal<bool>,
    /// The kinds whose rules were put away in this tab.
    understood: StoredValue<Vec<Variant>>,
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    view: &'static View,
    library: Library,
    settings: Kept<Settings>,
}

impl Rules {
    pub(super) fn new(
        State { library, settings, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        view: &'static View,
    ) -> Self {
        Self {
            is_first_game: RwSignal::default(),
            are_asked_for: RwSignal::default(),
            understood: StoredValue::default(),
            session,
            aids,
            panels,
            view,
            library,
            settings,
        }
    }

    pub(super) fn follow_new_game(self) {
        let layout = self.session.peek().puzzle().layout().clone();
        let is_new = !self.understood.read_value().contains(&layout.variant()) && self.is_only_game();
        self.is_first_game.set(is_new && !layout.has_more_rules());
        self.are_asked_for.set(false);
        if (layout.is_custom() || (is_new && layout.has_more_rules())) && !self.session.peek().is_started() {
            self.understood.write_value().push(layout.variant());
            self.panels.open_overlay(Overlay::Rules);
        }
    }

    pub(super) fn is_first_game(self) -> bool {
        self.is_first_game.get()
    }

    /// The classic rules are told to someone who is new to Sudoku, and any others to someone who is new to them.
    fn are_for_newcomer(self) -> bool {
        self.session.layout().is_classic()
    }

    pub fn are_asked_for(self) -> bool {
        self.are_asked_for.get()
    }

    /// Whether the rules are shown in full.
    pub fn shows_rules(self) -> bool {
        let are_due = self.are_asked_for() || (self.is_first_game() && !self.are_for_newcomer());
        let has_rival = self.panels.advice().is_some() || self.panels.wants_sums() || self.panels.is_analysing();
        are_due && !has_rival && self.session.takes_moves()
    }

    /// Whether a newcomer gets a line of them.
    pub fn shows_notice(self) -> bool {
        self.is_first_game() && self.are_for_newcomer() && !self.settings.read().knows_rules
    }

    pub fn text(self) -> String {
        let layout = self.session.layout();
        if self.are_for_newcomer() {
            [Text::RulesGoal, Text::RulesEntering].map(t).join(" ")
        } else {
            layout.variant().sentences(self.aids.symbols())
        }
    }

    /// What a newcomer needs to know just now.
    pub fn tip(self) -> Text<'static> {
        if self.view.has_conflicts() {
            Text::RulesConflict
        } else if self.session.read().moves_made() < FIRST_MOVES {
            Text::RulesGoal
        } else {
            Text::RulesTools
        }
    }

    pub fn show_rules(self) {
        if self.session.layout().has_more_rules() {
            return self.panels.open_overlay(Overlay::Rules);
        }
        self.panels.make_way();
        self.panels.put_side_away();
        self.are_asked_for.set(true);
    }

    pub fn dismiss_rules(self) {
        self.are_asked_for.set(false);
        if self.are_for_newcomer() {
            self.settings.edit(|settings| settings.knows_rules = true);
        } else {
            self.understood.write_value().push(self.session.layout().variant());
            self.is_first_game.set(false);
        }
    }

    /// Whether no other game than that on the board was ever played here or, for another kind, none of that kind.
    /// Those rules cannot be put away for good, so they do not come back to a game that is under way.
    fn is_only_game(self) -> bool {
        let game = self.session.peek();
        let (is_newcomer, kind) = (untrack(|| self.are_for_newcomer()), game.puzzle().layout().variant());
        let counts = |other| is_newcomer || other == kind;
        (is_newcomer || game.moves_made() < FIRST_MOVES)
            && self.library.peek(|store| {
                let mut others = store.unfinished().filter(|other| other.id() != game.id() && other.is_started());
                !store.finished().any(|record| counts(record.variant))
                    && !others.any(|other| counts(other.puzzle().layout().variant()))
            })
    }
}
