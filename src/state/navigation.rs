use super::back::Back;
use crate::platform::{dom, history, site};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use ninefold_course::{Article, Lesson};
use ninefold_engine::{Puzzle, Rule, Rules, Setup, Technique, Worksheet};
use ninefold_game::link;
use ninefold_text::Text;
use std::rc::Rc;

pub(super) const FIRST_GAME: &str = "first-game";
const DRAW: &str = "#draw/";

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

    /// Solve, with the editor open for a rule.
    pub fn drawing_path(rule: Rule) -> String {
        format!("{}{DRAW}{}", Self::Solve.path(), Rules::of(rule).word())
    }

    pub fn rule_to_draw(fragment: &str) -> Option<Rule> {
        fragment.strip_prefix(DRAW)?.parse::<Rules>().ok()?.iter().next()
    }

    pub fn first_game_path() -> String {
        format!("{}#{FIRST_GAME}", Self::Learn.path())
    }
}

fn path_of(route: &str) -> String {
    site::path(route) + if site::is_embedded() { site::EMBEDDED } else { "" }
}

/// How far into Learn an address leads: to the list of rules, to a rule, or to a lesson and its exercises.
fn depth(address: &str) -> u8 {
    match address.strip_prefix(&site::path(Page::Learn.route())) {
        None | Some("") => 0,
        Some("rules/") => 1,
        Some(rest) if rest.starts_with("rules/") => 2,
        Some(_) => 3,
    }
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigator {
    navigate: StoredValue<Navigate, LocalStorage>,
    proved: StoredValue<Option<Puzzle>>,
    /// The addresses by which the open lesson or rule was reached, and how far each was scrolled.
    trail: StoredValue<Vec<(String, f64)>>,
    back: Back,
}

impl Navigator {
    pub(super) fn new(back: Back) -> Self {
        let (navigate, location) = (StoredValue::new_local(Rc::new(use_navigate()) as Navigate), use_location());
        let navigator = Self { navigate, proved: StoredValue::default(), trail: StoredValue::default(), back };
        let address = move || (location.pathname.get(), location.hash.get());
        Effect::watch(address, move |_, _, _| navigator.return_to_place(), false);
        navigator
    }

    /// The address from which the open lesson or rule was reached.
    pub fn way_back(self) -> Option<String> {
        let own = depth(&history::address());
        self.trail.get_value().into_iter().map(|(address, _)| address).rfind(|address| depth(address) < own)
    }

    fn return_to_place(self) {
        let (address, mut trail) = (history::address(), self.trail.write_value());
        if let Some(&(_, top)) = trail.iter().find(|(before, _)| *before == address) {
            dom::scroll_soon_to(top);
        }
        trail.retain(|(before, _)| depth(before) < depth(&address));
    }

    /// Goes to a path, unless it is showing.
    pub fn go(self, path: &str) {
        if depth(path) > depth(&history::address()) {
            self.trail.write_value().push((history::address(), dom::scroll_top()));
        }
        // The router keeps a history of its own, which Forward and links with a fragment put out of
        // step. It then leaves the address as it was, so the entry is made here.
        if history::push(path) {
            self.back.note_new_address();
            let scroll = self.trail.read_value().iter().all(|(before, _)| before != path);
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
