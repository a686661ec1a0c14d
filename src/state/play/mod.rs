//! The Play page: the game, and what the player is doing with it.

mod input;
mod opening;
mod session;
mod stock;
mod tutor;
mod view;

pub use input::{Mode, Press};
pub use opening::BadLink;
pub use session::Session;
pub use stock::Choice;
pub use tutor::{Advice, Stage};

use super::{Latest, Navigator, library::Library, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit};
use ninefold_game::GameId;
use ninefold_store::Settings;

/// The dialogs that open over the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    More,
    Import,
    Share,
    Games,
    Settings,
    Shortcuts,
    Finished,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session,
    pub conflicts: Memo<CellSet>,
    pub selection: RwSignal<CellSet>,
    pub cursor: RwSignal<Cell>,
    pub mode: RwSignal<Mode>,
    /// In digit-first entry, what a tap writes.
    pub armed: RwSignal<Option<Digit>>,
    pub shows_solution: RwSignal<bool>,
    pub advice: RwSignal<Option<Advice>>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub bad_link: RwSignal<Option<BadLink>>,
    /// Whether a new game is being made.
    pub is_waiting: RwSignal<bool>,
    /// The id of the game at the address without a link.
    home: StoredValue<Option<GameId>>,
    stock: stock::Stock,
    latest_hint: Latest,
    latest_opening: Latest,
    notices: Notices,
    library: Library,
    settings: Signal<Settings>,
    navigator: Navigator,
}

impl Play {
    pub(super) fn new(notices: Notices, library: Library, settings: Signal<Settings>, navigator: Navigator) -> Self {
        let session = Session::new(library);
        let play = Self {
            session,
            conflicts: Memo::new(move |_| session.board.read().digits().conflicts()),
            selection: RwSignal::default(),
            cursor: RwSignal::new(Cell::FIRST),
            mode: RwSignal::new(Mode::Digit),
            armed: RwSignal::default(),
            shows_solution: RwSignal::default(),
            advice: RwSignal::default(),
            sheet: RwSignal::default(),
            bad_link: RwSignal::default(),
            is_waiting: RwSignal::default(),
            home: StoredValue::default(),
            stock: stock::Stock::new(),
            latest_hint: Latest::new(),
            latest_opening: Latest::new(),
            notices,
            library,
            settings,
            navigator,
        };
        play.reset_interface();
        // Advice is about one position, which another tab can change too.
        Effect::new(move || {
            let board = session.board.get();
            if play.advice.read_untracked().as_ref().is_some_and(|advice| !advice.holds_for(&board)) {
                play.advice.set(None);
            }
        });
        play
    }

    fn reset_interface(self) {
        let open = CellSet::ALL - self.session.board.read_untracked().digits().filled();
        self.select(open.first().unwrap_or(Cell::FIRST));
        self.shows_solution.set(false);
        self.armed.set(None);
        self.dismiss_advice();
    }
}
