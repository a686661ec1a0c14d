use super::{notices::Notices, stored::Stored};
use crate::platform::dom;
use leptos::prelude::*;
use ninefold_game::versioned::Versioned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: &[Self] = &[Self::System, Self::Light, Self::Dark];

    pub const fn name(self) -> &'static str {
        ["System", "Light", "Dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub show_timer: bool,
    pub highlight_houses: bool,
    pub highlight_digit: bool,
    pub clear_notes: bool,
    pub mark_mistakes: bool,
    pub digit_first: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            show_timer: true,
            highlight_houses: true,
            highlight_digit: true,
            clear_notes: true,
            mark_mistakes: false,
            digit_first: false,
        }
    }
}

impl Versioned for Settings {
    const VERSION: u32 = 1;
}

impl Stored for Settings {
    const KEY: &str = "settings";
    const NAME: &str = "your saved choice of settings";
}

/// The settings as a signal that stores its changes, and follows those made in other tabs.
pub(super) fn load(notices: Notices) -> RwSignal<Settings> {
    let settings = RwSignal::new(Settings::load(notices));
    Effect::new(move |previous: Option<Settings>| {
        let current = settings.get();
        dom::set_theme(&current.theme.name().to_ascii_lowercase());
        if previous.is_some_and(|previous| previous != current) {
            current.store(notices);
        }
        current
    });
    dom::listen("storage", Box::new(move |_| reload(settings)));
    settings
}

pub(super) fn reload(settings: RwSignal<Settings>) {
    if let Some(Ok(stored)) = Settings::peek() {
        settings.set(stored);
    }
}
