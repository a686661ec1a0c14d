//! Signals and the actions that change them. The rules of Sudoku are in the engine and game crates.
//!
//! Signals are private. A view reads them through getters, which track, and changes them through
//! named actions.

mod back;
pub mod binding;
pub mod board_view;
mod draft;
pub mod editor;
pub mod failure;
mod fonts;
pub mod help;
pub mod high_digits;
pub mod intake;
pub mod keeping;
pub mod kept;
pub mod keys;
mod language;
pub mod learn;
pub mod library;
pub mod look;
mod navigation;
pub mod notices;
mod pen;
pub mod picture;
pub mod play;
pub mod print;
pub mod query;
pub mod solve;
mod task;
mod zoom;

pub use navigation::{Navigator, Page};

use back::Back;
use keeping::Keeping;
use kept::Kept;
use language::LanguageChoice;
use leptos::prelude::*;
use library::Library;
use ninefold_store::Settings;
use notices::Notices;
use zoom::Zoom;

/// What all pages share, and the way to each page's own state.
#[derive(Clone, Copy)]
pub struct State {
    pub notices: Notices,
    pub library: Library,
    pub settings: Kept<Settings>,
    pub navigator: Navigator,
    pub back: Back,
    pub language: LanguageChoice,
    pub keeping: Keeping,
    pub zoom: Zoom,
    play: StoredValue<Option<play::Play>>,
    solver: StoredValue<Option<solve::Solver>>,
    path: StoredValue<Option<learn::Path>>,
    print: StoredValue<Option<print::PrintState>>,
    owner: StoredValue<Owner>,
}

pub fn provide_state() -> State {
    let notices = Notices::new();
    let library = Library::open(notices);
    let back = Back::new();
    let state = State {
        notices,
        library,
        settings: Kept::new(library),
        navigator: Navigator::new(back),
        back,
        language: LanguageChoice::new(notices, library),
        keeping: Keeping::new(library, notices),
        zoom: Zoom::new(),
        play: StoredValue::default(),
        solver: StoredValue::default(),
        path: StoredValue::default(),
        print: StoredValue::default(),
        owner: StoredValue::new(Owner::new()),
    };
    Effect::new(move || look::apply(&state.settings.read()));
    provide_context(state);
    state
}

pub fn use_state() -> State {
    expect_context()
}

impl State {
    pub fn play(self) -> play::Play {
        self.on_first_use(self.play, || play::Play::new(self))
    }

    pub fn solver(self) -> solve::Solver {
        self.on_first_use(self.solver, || solve::Solver::new(self.notices, self.settings))
    }

    pub fn path(self) -> learn::Path {
        self.on_first_use(self.path, || learn::Path::new(self.library, self.notices))
    }

    pub fn print(self) -> print::PrintState {
        self.on_first_use(self.print, || print::PrintState::new(self.notices, self.library, self.keeping))
    }

    /// A page's state is built when it is first needed, and outlives the page.
    fn on_first_use<T: Copy + Send + Sync + 'static>(
        self,
        slot: StoredValue<Option<T>>,
        build: impl FnOnce() -> T,
    ) -> T {
        slot.get_value().unwrap_or_else(|| {
            let built = self.owner.get_value().with(|| untrack(build));
            slot.set_value(Some(built));
            built
        })
    }
}

/// The parts of a page's state live as long as it does, and refer to each other. Copies of them within copies would
/// outgrow the stack.
fn lasting<Part>(part: Part) -> &'static Part {
    Box::leak(Box::new(part))
}
