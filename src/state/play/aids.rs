//! What the settings add to a game: the expert tools, automatic notes, and shapes for digits.

use super::Session;
use crate::platform::storage::Storage;
use crate::state::{State, binding::Binding, kept::Kept, library::Library, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{CellSet, DigitSet, Symbols};
use ninefold_game::{Board, GameId, Square};
use ninefold_store::{Backend, Settings, Store};
use ninefold_text::Text;

const OVERRULED_KEY: &str = "automatic-notes-in";

pub(super) fn has_expert_mark(square: Square) -> bool {
    !square.corner.is_empty() || square.colour > 0
}

/// Whether the expert tools are at hand: by the setting, in a variant, or because the game holds their marks.
fn expert_tools(session: &'static Session, library: Library, settings: Kept<Settings>) -> Memo<bool> {
    let keep_habit = move || {
        if settings.latest().expert_tools.is_none() && library.peek(Store::shows_expert_play) {
            settings.edit(|settings| settings.expert_tools = Some(true));
        }
    };
    keep_habit();
    library.on_outside_change(keep_habit);
    let holds_marks = |board: &Board| CellSet::ALL.iter().any(|cell| has_expert_mark(board[cell]));
    Memo::new(move |_| {
        settings.read().expert_tools == Some(true)
            || (session.layout().has_more_rules() && !session.layout().is_plain())
            || !session.read().puzzle().is_proved()
            || holds_marks(&session.board())
            || holds_marks(session.read().start())
            || !session.read().marks().is_empty()
    })
}

#[derive(Clone, Copy)]
pub struct Aids {
    has_expert_tools: Memo<bool>,
    symbols: Memo<Symbols>,
    /// The game whose link asked for shapes, until the player chooses.
    shapes_in: RwSignal<Option<GameId>>,
    /// The game with notes of its own in which the player has asked for the automatic ones.
    notes_overruled_in: RwSignal<Option<GameId>>,
    session: &'static Session,
    settings: Kept<Settings>,
    notices: Notices,
}

impl Aids {
    pub(super) fn new(State { library, settings, notices, .. }: State, session: &'static Session) -> Self {
        let shapes_in = RwSignal::new(None);
        let symbols = Memo::new(move |_| match session.layout().variant() {
            variant if shapes_in.get().is_some_and(|id| id == session.read().id()) => {
                Symbols::Shapes.in_variant(variant)
            }
            variant => settings.read().symbols_in(variant),
        });
        Self {
            has_expert_tools: expert_tools(session, library, settings),
            symbols,
            shapes_in,
            notes_overruled_in: RwSignal::new(Storage::Tab.get(OVERRULED_KEY).and_then(|id| id.parse().ok())),
            session,
            settings,
            notices,
        }
    }

    pub fn has_expert_tools(self) -> bool {
        self.has_expert_tools.get()
    }

    pub fn expert_tools_setting(self) -> Binding<bool> {
        Binding::new(
            move || self.settings.read().expert_tools == Some(true),
            move |is_on| self.settings.edit(|settings| settings.expert_tools = Some(is_on)),
        )
    }

    /// What stands for the digits in this game.
    pub fn symbols(self) -> Symbols {
        self.symbols.get()
    }

    /// Shows this game as its sheet did, and leaves the setting alone.
    pub(super) fn use_shapes_here(self) {
        self.shapes_in.set(Some(self.session.id()));
    }

    pub fn shapes_setting(self) -> Binding<bool> {
        Binding::new(
            move || self.settings.read().symbols == Symbols::Shapes || self.symbols() == Symbols::Shapes,
            move |is_on| {
                self.shapes_in.set(None);
                self.settings.edit(|settings| settings.symbols = if is_on { Symbols::Shapes } else { Symbols::Digits })
            },
        )
    }

    pub fn has_automatic_notes(self) -> bool {
        self.settings.read().automatic_notes && !self.shows_notes_of_position()
    }

    /// A shared position looks as it did to its sender, whatever the setting, until the player changes that.
    pub(super) fn shows_notes_of_position(self) -> bool {
        let game = self.session.read();
        CellSet::ALL.iter().any(|cell| !game.start()[cell].centre.is_empty())
            && self.notes_overruled_in.get() != Some(game.id())
    }

    pub fn automatic_notes_setting(self) -> Binding<bool> {
        let set = move |is_on| {
            if is_on {
                _ = Storage::Tab.set(OVERRULED_KEY, &self.session.id().to_string());
                self.notes_overruled_in.set(Some(self.session.id()));
            }
            self.settings.edit(|settings| settings.automatic_notes = is_on);
        };
        Binding::new(move || self.has_automatic_notes(), set)
    }

    /// Automatic notes are worked out as they are shown, so the player's own wait behind them unchanged.
    pub fn toggle_automatic_notes(self) {
        self.automatic_notes_setting().set(!self.has_automatic_notes());
        self.notices.tell(if self.has_automatic_notes() { Text::AutomaticNotesOn } else { Text::AutomaticNotesOff });
    }

    /// The position that a hint starts from. What automatic notes leave out is known to be impossible.
    pub(super) fn known_board(self) -> Board {
        let mut board = self.shown_board();
        if self.has_automatic_notes() {
            let open = self.session.layout().cells() - board.digits().filled();
            open.iter().for_each(|cell| board[cell].ruled_out = DigitSet::ALL - board[cell].centre);
        }
        board
    }

    /// The position with the notes that it shows.
    pub(super) fn shown_board(self) -> Board {
        let board = self.session.board();
        if self.has_automatic_notes() { board.with_automatic_notes(&self.session.layout()) } else { board }
    }
}
