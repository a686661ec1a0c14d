use crate::{Settings, Subject, Theme, Value};
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

/// `public/boot.js` reads `theme` too, before the first paint.
#[derive(Serialize, Deserialize)]
struct V1 {
    #[serde(with = "ThemeV1")]
    theme: Theme,
    show_timer: bool,
    highlight_houses: bool,
    highlight_digit: bool,
    clear_notes: bool,
    mark_mistakes: bool,
    digit_first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", rename_all = "lowercase")]
enum ThemeV1 {
    System,
    Light,
    Dark,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

impl Value for Settings {
    const KEY: &str = "settings";
    const SUBJECT: Subject = Subject::Settings;

    fn encode(&self) -> String {
        let Self { theme, show_timer, highlight_houses, highlight_digit, clear_notes, mark_mistakes, digit_first } =
            *self;
        versioned::encode(&V1 {
            theme,
            show_timer,
            highlight_houses,
            highlight_digit,
            clear_notes,
            mark_mistakes,
            digit_first,
        })
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let V1 { theme, show_timer, highlight_houses, highlight_digit, clear_notes, mark_mistakes, digit_first } =
            versioned::decode(text)?;
        Ok(Self { theme, show_timer, highlight_houses, highlight_digit, clear_notes, mark_mistakes, digit_first })
    }
}
