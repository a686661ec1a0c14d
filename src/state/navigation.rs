use crate::platform::site;
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use ninefold_engine::{Puzzle, Setup, Technique, Worksheet};
use ninefold_game::link;
use ninefold_text::Text;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Play,
    Solve,
    Learn,
    Print,
    Help,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Play, Self::Solve, Self::Learn, Self::Print, Self::Help];

    pub fn name(self) -> Text<'static> {
        match self {
            Self::Play => Text::Play,
            Self::Solve => Text::Solve,
            Self::Learn => Text::Learn,
            Self::Print => Text::Print,
            Self::Help => Text::Help,
        }
    }

    pub fn path(self) -> String {
        site::path(match self {
            Self::Play => "",
            Self::Solve => "solve/",
            Self::Learn => "learn/",
            Self::Print => "print/",
            Self::Help => "help/",
        })
    }

    pub fn lesson_path(technique: Technique) -> String {
        format!("{}#{}", Self::Learn.path(), technique.slug())
    }
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigator {
    navigate: StoredValue<Navigate, LocalStorage>,
    proved: StoredValue<Option<Puzzle>>,
}

impl Navigator {
    pub(super) fn new() -> Self {
        Self { navigate: StoredValue::new_local(Rc::new(use_navigate())), proved: StoredValue::default() }
    }

    /// Goes to a path, unless it is showing.
    pub fn go(self, path: &str) {
        // The router keeps a history of its own, which Forward and links with a fragment put out of
        // step. It then leaves the address as it was, so the entry is made here.
        if site::push_address(path) {
            self.navigate.get_value()(
                path,
                NavigateOptions { resolve: false, replace: true, ..NavigateOptions::default() },
            );
        }
    }

    /// Hands Play the proof too, which may have taken a longer search than a link gets.
    pub fn play_proved(self, sheet: &Worksheet, puzzle: Option<Puzzle>) {
        self.proved.set_value(puzzle);
        self.play(sheet);
    }

    pub(super) fn proved(self, setup: &Setup) -> Option<Puzzle> {
        self.proved.get_value().filter(|puzzle| puzzle.setup() == *setup)
    }

    pub fn play(self, sheet: &Worksheet) {
        self.go(&format!("{}#{}", Page::Play.path(), link::to_worksheet(sheet)));
    }
}
