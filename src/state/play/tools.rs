//! What a digit writes: entries, notes by hand or automatic, and the expert tools.

use super::{Play, Session};
use crate::platform::storage::Storage;
use crate::state::{binding::Binding, kept::Kept, keys::Mode, library::Library};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, Symbols};
use ninefold_game::{Action, Board, COLOURS, GameId, Square};
use ninefold_store::{Backend, Settings, Store};
use ninefold_text::{Text, t};

const OVERRULED_KEY: &str = "automatic-notes-in";

pub(super) fn notes_overruled_in() -> Option<GameId> {
    Storage::Tab.get(OVERRULED_KEY)?.parse().ok()
}

fn has_expert_mark(square: Square) -> bool {
    !square.corner.is_empty() || square.colour > 0
}

/// Whether the expert tools are at hand: by the setting, or because the game holds their marks.
pub(super) fn expert_tools(session: Session, library: Library, settings: Kept<Settings>) -> Memo<bool> {
    let keep_habit = move || {
        if settings.latest().expert_tools.is_none() && library.peek(Store::shows_expert_play) {
            settings.edit(|settings| settings.expert_tools = Some(true));
        }
    };
    keep_habit();
    library.on_outside_change(keep_habit);
    let holds_marks = |board: &Board| Cell::all().any(|cell| has_expert_mark(board[cell]));
    Memo::new(move |_| {
        settings.read().expert_tools == Some(true)
            || holds_marks(&session.board())
            || holds_marks(session.read().start())
            || !session.read().marks().is_empty()
    })
}

impl Play {
    pub fn has_expert_tools(self) -> bool {
        self.has_expert_tools.get()
    }

    pub fn expert_tools_setting(self) -> Binding<bool> {
        Binding::new(
            move || self.settings.read().expert_tools == Some(true),
            move |is_on| self.settings.edit(|settings| settings.expert_tools = Some(is_on)),
        )
    }

    pub fn shapes_setting(self) -> Binding<bool> {
        Binding::new(
            move || self.settings.read().symbols == Symbols::Shapes,
            move |is_on| {
                self.settings.edit(|settings| settings.symbols = if is_on { Symbols::Shapes } else { Symbols::Digits })
            },
        )
    }

    pub fn mode(self) -> Mode {
        self.at_hand(self.mode.get()).unwrap_or(Mode::Digit)
    }

    /// Without the expert tools there is one kind of note, and no colour.
    fn at_hand(self, mode: Mode) -> Option<Mode> {
        match mode {
            _ if self.has_expert_tools() => Some(mode),
            Mode::Digit => Some(Mode::Digit),
            Mode::Corner | Mode::Centre => Some(Mode::Centre),
            Mode::Colour => None,
        }
    }

    pub(super) fn toggle_mode(self, mode: Mode) {
        match self.at_hand(mode) {
            Some(mode) => self.choose_mode(if mode == self.mode() { Mode::Digit } else { mode }),
            None => self.notices.tell(Text::NeedsExpertTools),
        }
    }

    pub(super) fn next_mode(self) {
        self.toggle_mode(if self.has_expert_tools() { self.mode().next() } else { Mode::Centre });
    }

    /// The first choice of a kind of note says what it is for.
    fn choose_mode(self, mode: Mode) {
        self.mode.set(mode);
        self.take_tool(None);
        self.notices.clear_toast();
        let is_first_time = self.explained_modes.write_value().insert(mode);
        match mode {
            Mode::Corner if is_first_time => self.notices.tell(Text::ModeCornerAbout),
            Mode::Centre if is_first_time && self.is_first_game.get() => self.notices.tell(Text::ModeCentreAbout),
            _ => self.notices.say(t(mode.name())),
        }
    }

    pub fn has_automatic_notes(self) -> bool {
        self.settings.read().automatic_notes && !self.shows_notes_of_position()
    }

    /// A shared position looks as it did to its sender, whatever the setting, until the player changes that.
    pub(super) fn shows_notes_of_position(self) -> bool {
        let game = self.session.read();
        Cell::all().any(|cell| !game.start()[cell].centre.is_empty())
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

    /// The position with the notes that it shows.
    pub(super) fn shown_board(self) -> Board {
        let board = self.session.board();
        if self.has_automatic_notes() { board.with_automatic_notes(&self.session.layout()) } else { board }
    }

    pub(super) fn write(self, cells: CellSet, digit: Digit, mode: Mode) {
        self.act(&match self.at_hand(mode) {
            // One digit in several cells is nearly always meant as a note.
            Some(Mode::Digit) if cells.len() > 1 => Action::Corner(cells, digit),
            Some(Mode::Digit) => Action::Enter { cells, digit, clear_notes: self.settings.peek().clear_notes },
            Some(Mode::Corner) => Action::Corner(cells, digit),
            Some(Mode::Centre) if self.has_automatic_notes() => return self.strike(cells, digit),
            Some(Mode::Centre) => Action::Centre(cells, digit),
            Some(Mode::Colour) if digit.get() <= COLOURS => Action::Colour(cells, digit.get()),
            Some(Mode::Colour) | None => return,
        });
    }

    fn strike(self, cells: CellSet, digit: Digit) {
        let digits = self.session.board().digits();
        let open = cells - digits.filled();
        if open.iter().any(|cell| self.session.layout().candidates(&digits, cell).contains(digit)) {
            self.act(&Action::Strike(cells, digit));
        } else if !open.is_empty() {
            self.notices.tell(Text::NotACandidate);
        }
    }

    pub(super) fn erase(self, cells: CellSet) {
        let board = self.session.board();
        let shows_more = |cell| board[cell].digit.is_some() || has_expert_mark(board[cell]);
        if self.has_automatic_notes() && !cells.iter().any(shows_more) {
            self.notices.tell(Text::AutomaticNotesStay);
        } else {
            self.act(&Action::Erase(cells));
        }
    }

    pub(super) fn fill_candidates(self) {
        if self.has_automatic_notes() {
            self.notices.tell(Text::AutomaticNotesFillThemselves);
        } else {
            self.act(&Action::FillCandidates);
        }
    }
}
