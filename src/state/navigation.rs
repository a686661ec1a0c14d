use super::back::Back;
use crate::platform::{dom, history, site};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use ninefold_course::{Article, Lesson};
use ninefold_engine::{Puzzle, Rules, Setup, Technique, Worksheet};
use ninefold_game::link;
use ninefold_text::Text;
use std::rc::Rc;

pub(super) const FIRST_GAME: &str = "first-game";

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

    fn route(self) -> &'static str {
        match self {
            Self::Play => "",
            Self::Solve => "solve/",
            Self::Learn => "learn/",
            Self::Print => "print/",
            Self::Help => "help/",
        }
    }

    pub fn path(self) -> String {
        path_of(self.route())
    }

    /// Whether a path is this page's, or lies under it.
    pub fn has(self, path: &str) -> bool {
        let route = path.strip_prefix(&site::base()).unwrap_or(path);
        route.split('/').nth(1).unwrap_or_default() == self.route().trim_end_matches('/')
    }

    pub fn article_path(article: Article) -> String {
        path_of(&article.route())
    }

    pub fn lesson_path(technique: Technique) -> String {
        Self::article_path(Article::Lesson(Lesson::Technique(technique)))
    }

    pub fn rules_path(kind: Rules) -> String {
        Self::article_path(Article::Rules(kind))
    }

    pub fn first_game_path() -> String {
        format!("{}#{FIRST_GAME}", Self::Learn.path())
    }
}

fn path_of(route: &str) -> String {
    site::path(route) + if site::is_embedded() { site::EMBEDDED } else { "" }
}

/// Whether it leads further into Learn than its index.
fn is_lesson(path: &str) -> bool {
    path.starts_with(&site::path(Page::Learn.route())) && path != Page::Learn.path()
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigator {
    navigate: StoredValue<Navigate, LocalStorage>,
    proved: StoredValue<Option<Puzzle>>,
    /// The address from which the open lesson was reached, and how far that page was scrolled.
    before_lesson: StoredValue<Option<(String, f64)>>,
    back: Back,
}

impl Navigator {
    pub(super) fn new(back: Back) -> Self {
        let (navigate, location) = (StoredValue::new_local(Rc::new(use_navigate()) as Navigate), use_location());
        let navigator = Self { navigate, proved: StoredValue::default(), before_lesson: StoredValue::default(), back };
        let address = move || (location.pathname.get(), location.hash.get());
        Effect::watch(address, move |_, _, _| navigator.return_to_place(), false);
        navigator
    }

    /// The address from which the open lesson was reached.
    pub fn before_lesson(self) -> Option<String> {
        self.before_lesson.get_value().map(|(address, _)| address)
    }

    fn return_to_place(self) {
        let address = history::address();
        let place = self.before_lesson.write_value().take_if(|_| !is_lesson(&address));
        if let Some((_, top)) = place.filter(|(before, _)| *before == address) {
            dom::scroll_soon_to(top);
        }
    }

    /// Goes to a path, unless it is showing.
    pub fn go(self, path: &str) {
        if is_lesson(path) && !is_lesson(&history::address()) {
            self.before_lesson.set_value(Some((history::address(), dom::scroll_top())));
        }
        // The router keeps a history of its own, which Forward and links with a fragment put out of
        // step. It then leaves the address as it was, so the entry is made here.
        if history::push(path) {
            self.back.note_new_address();
            let scroll = self.before_lesson().is_none_or(|before| before != path);
            self.navigate.get_value()(
                path,
                NavigateOptions { resolve: false, replace: true, scroll, ..NavigateOptions::default() },
            );
        }
    }

    /// Gives what is showing another address, and leaves none behind for Back.
    pub fn rename(self, path: &str) {
        let options = NavigateOptions { resolve: false, replace: true, scroll: false, ..NavigateOptions::default() };
        self.navigate.get_value()(path, options);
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
