//! Signals and memos. The rules of Sudoku are in the engine and game crates.

pub mod cell_view;
pub mod course;
pub mod intake;
pub mod kept;
pub mod keys;
pub mod library;
pub mod notices;
pub mod play;
pub mod print;
pub mod settings;
pub mod solver;

use crate::platform::site;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use std::{pin::Pin, rc::Rc};

/// All of the app's state.
#[derive(Clone, Copy)]
pub struct State {
    pub notices: notices::Notices,
    pub library: library::Library,
    pub settings: kept::Kept<ninefold_store::Settings>,
    pub play: play::Play,
    pub solver: solver::Solver,
    pub studio: print::Studio,
    pub navigator: Navigator,
}

pub fn provide() {
    let (notices, navigator) = (notices::Notices::new(), Navigator::new());
    let library = library::Library::open(notices);
    let settings = settings::load(library);
    let play = play::Play::new(notices, library, settings.signal(), navigator);
    provide_context(State {
        notices,
        library,
        settings,
        play,
        solver: solver::Solver::new(),
        studio: print::Studio::new(notices, library),
        navigator,
    });
}

pub fn state() -> State {
    expect_context()
}

/// Boxing first keeps one copy of the executor's code, not one for each future.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Counts requests, so that a late answer to an old one can be dropped.
#[derive(Clone, Copy)]
struct Latest(StoredValue<u32>);

impl Latest {
    fn new() -> Self {
        Self(StoredValue::new(0))
    }

    /// Outdates earlier requests, and gives a test of whether this one is still the latest.
    fn begin(self) -> impl Fn() -> bool + Copy {
        let ticket = self.0.get_value() + 1;
        self.0.set_value(ticket);
        move || self.0.try_get_value() == Some(ticket)
    }
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigator(StoredValue<Navigate, LocalStorage>);

impl Navigator {
    fn new() -> Self {
        Self(StoredValue::new_local(Rc::new(leptos_router::hooks::use_navigate())))
    }

    /// Goes to a route such as `print/`, unless it is showing.
    pub fn go(self, route: &str) {
        if !site::is_at(route) {
            self.0.get_value()(&site::path(route), NavigateOptions { resolve: false, ..NavigateOptions::default() });
        }
    }
}
