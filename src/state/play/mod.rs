//! The Play page: the game, and what the player is doing with it.

mod analysis;
mod archive;
mod daily;
mod glow;
mod importing;
mod input;
mod language_change;
mod links;
mod opening;
mod outcome;
mod rules;
mod session;
mod stock;
mod study;
mod sums;
mod tools;
mod tutor;
mod view;

pub use analysis::{Analysis, Tool};
pub use archive::{Archive, Listed, Target};
pub use daily::Daily;
pub use outcome::Outcome;
pub use session::Session;
pub use stock::{CLUE_COUNTS, Choice};
pub use study::key_moments;
pub use sums::Sums;
pub use tutor::{Advice, Stage};

use super::{
    Navigator, State, draft::Draft, editor::Editor, intake::Intake, kept::Kept, keys::Mode, language::LanguageChoice,
    library::Library, notices::Notices, task::Task,
};
use crate::platform::dom;
use enumset::EnumSet;
use leptos::{ev, prelude::*};
use ninefold_engine::{Cell, CellSet, Digit, Layout, Symbols, Technique};
use ninefold_game::{Board, GameId, link::LinkError};
use ninefold_store::Settings;

/// The dialogs that open over the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    NewGame,
    Daily,
    More,
    Import,
    Share,
    Picture,
    Games,
    Settings,
    Shortcuts,
    AllSteps,
    Review,
    BadLink(LinkError),
}

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session,
    pub daily: Daily,
    conflicts: Memo<CellSet>,
    symbols: Memo<Symbols>,
    wants_sums: RwSignal<bool>,
    analysis: RwSignal<Option<Analysis>>,
    selection: RwSignal<CellSet>,
    cursor: RwSignal<Cell>,
    mode: RwSignal<Mode>,
    explained_modes: StoredValue<EnumSet<Mode>>,
    has_expert_tools: Memo<bool>,
    /// The game with notes of its own in which the player has asked for the automatic ones.
    notes_overruled_in: RwSignal<Option<GameId>>,
    /// In digit-first entry, what a tap writes.
    armed: RwSignal<Option<Digit>>,
    shows_solution: RwSignal<bool>,
    advice: RwSignal<Option<Advice>>,
    /// The part of a long hint that is shown.
    scene: RwSignal<usize>,
    /// Whether no other game of this kind was played here, or the player has asked for the rules.
    is_first_game: RwSignal<bool>,
    glow: glow::Glow,
    overlay: RwSignal<Option<Overlay>>,
    /// The game at the address without a link.
    home: StoredValue<Option<GameId>>,
    stock: stock::Stock,
    hinting: Task,
    last_hinted: StoredValue<Option<(GameId, Board)>>,
    last_listed: StoredValue<Option<(Board, Technique)>>,
    archive: Archive,
    opening: Task,
    is_proving: RwSignal<bool>,
    linked_layout: StoredValue<Layout>,
    notices: Notices,
    library: Library,
    settings: Kept<Settings>,
    navigator: Navigator,
    language: LanguageChoice,
}

impl Play {
    pub(super) fn new(State { notices, library, settings, navigator, language, .. }: State) -> Self {
        let session = Session::new(library);
        let play = Self {
            session,
            daily: Daily::new(library),
            conflicts: Memo::new(move |_| session.layout().conflicts(&session.board().digits())),
            symbols: Memo::new(move |_| settings.read().symbols.in_layout(&session.layout())),
            wants_sums: RwSignal::default(),
            analysis: RwSignal::default(),
            selection: RwSignal::default(),
            cursor: RwSignal::new(Cell::FIRST),
            mode: RwSignal::new(Mode::Digit),
            explained_modes: StoredValue::default(),
            has_expert_tools: tools::expert_tools(session, library, settings),
            notes_overruled_in: RwSignal::new(tools::notes_overruled_in()),
            armed: RwSignal::default(),
            shows_solution: RwSignal::default(),
            advice: RwSignal::default(),
            scene: RwSignal::default(),
            is_first_game: RwSignal::default(),
            glow: glow::Glow::new(),
            overlay: RwSignal::default(),
            home: StoredValue::default(),
            stock: stock::Stock::new(),
            hinting: Task::new(),
            last_hinted: StoredValue::default(),
            last_listed: StoredValue::default(),
            archive: Archive::new(library, settings, notices),
            opening: Task::new(),
            is_proving: RwSignal::default(),
            linked_layout: StoredValue::default(),
            notices,
            library,
            settings,
            navigator,
            language,
        };
        play.reset_interface();
        play.outlast_language_change();
        play.tell_of_import_before_reload();
        // Advice is about one position, which another tab can change too.
        session.on_moves_elsewhere(move || play.dismiss_advice());
        dom::listen(ev::visibilitychange, move |_| {
            if !dom::is_hidden() {
                play.greet_new_day();
            }
        });
        play
    }

    pub fn cursor(self) -> Cell {
        self.cursor.get()
    }

    /// What stands for the digits in this game.
    pub fn symbols(self) -> Symbols {
        self.symbols.get()
    }

    /// In digit-first entry, whether a tap writes this digit.
    pub fn is_armed(self, digit: Digit) -> Option<bool> {
        (self.settings.read().digit_first && self.tool().is_none()).then(|| self.armed.get() == Some(digit))
    }

    pub fn takes_moves(self) -> bool {
        !self.session.is_paused() && !self.session.is_finished()
    }

    pub fn shows_solution(self) -> bool {
        self.shows_solution.get()
    }

    pub fn overlay(self) -> Option<Overlay> {
        self.overlay.get()
    }

    pub fn open_overlay(self, overlay: Overlay) {
        self.notices.clear_toast();
        self.overlay.set(Some(overlay));
    }

    pub fn close_overlay(self) {
        if self.overlay.read_untracked().is_some() {
            self.overlay.set(None);
        }
    }

    /// The text of "Import a puzzle".
    pub fn open_import(self) -> (Intake, Editor) {
        let editor = Editor::new(self.notices, Draft("import-sheet"), Draft("import-picture"));
        (Intake::drafted(self.notices, Draft("import-text")).with_pictures_for(editor), editor)
    }

    /// The lists of "Games and records", as that opens.
    pub fn open_archive(self) -> Archive {
        self.archive.start_afresh();
        self.archive
    }

    fn reset_interface(self) {
        let open = self.session.peek().puzzle().layout().cells() - self.session.peek().board().digits().filled();
        self.select(open.first().unwrap_or(Cell::FIRST));
        self.shows_solution.set(false);
        self.armed.set(None);
        self.mode.set(Mode::Digit);
        self.take_tool(None);
        self.glow.stop();
        self.is_first_game.set(self.is_only_game());
        self.dismiss_advice();
    }
}
