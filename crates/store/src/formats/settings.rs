use crate::{Accent, Settings, Subject, TextSize, Theme, Value};
use ninefold_engine::Symbols;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct V1 {
    #[serde(with = "StoredTheme")]
    theme: Theme,
    show_timer: bool,
    highlight_houses: bool,
    highlight_digit: bool,
    clear_notes: bool,
    mark_mistakes: bool,
    digit_first: bool,
}

/// The last three came with version 4.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", rename_all = "lowercase")]
enum StoredTheme {
    System,
    Light,
    Dark,
    Paper,
    Black,
    Contrast,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

/// `public/boot.js` reads `theme` and `text_size` too, before the first paint.
#[derive(Serialize, Deserialize)]
struct V2 {
    #[serde(with = "StoredTheme")]
    theme: Theme,
    #[serde(with = "TextSizeV2")]
    text_size: TextSize,
    show_timer: bool,
    highlight_houses: bool,
    highlight_digit: bool,
    clear_notes: bool,
    mark_mistakes: bool,
    digit_first: bool,
    automatic_notes: bool,
    expert_tools: Option<bool>,
    knows_rules: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TextSize", rename_all = "lowercase")]
enum TextSizeV2 {
    Normal,
    Large,
    Largest,
}

impl Versioned for V2 {
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let old: V1 = versioned::decode(text)?;
        Ok(Self {
            theme: old.theme,
            text_size: TextSize::Normal,
            show_timer: old.show_timer,
            highlight_houses: old.highlight_houses,
            highlight_digit: old.highlight_digit,
            clear_notes: old.clear_notes,
            mark_mistakes: old.mark_mistakes,
            digit_first: old.digit_first,
            automatic_notes: false,
            expert_tools: None,
            knows_rules: false,
        })
    }
}

#[derive(Deserialize)]
struct V3 {
    settings: V2,
    symbols: Symbols,
}

impl Versioned for V3 {
    const VERSION: u32 = 3;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        Ok(Self { settings: versioned::decode(text)?, symbols: Symbols::Digits })
    }
}

/// `public/boot.js` reads `accent` and `big_board` too.
#[derive(Serialize, Deserialize)]
struct V4 {
    settings: V2,
    symbols: Symbols,
    #[serde(with = "AccentV4")]
    accent: Accent,
    big_board: bool,
    tint_cages: bool,
    sound: bool,
    vibrate: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    letters: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Accent", rename_all = "lowercase")]
enum AccentV4 {
    Blue,
    Green,
    Purple,
    Grey,
}

impl Versioned for V4 {
    const VERSION: u32 = 4;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let V3 { settings, symbols } = versioned::decode(text)?;
        let Settings { accent, big_board, tint_cages, sound, vibrate, letters, .. } = Settings::default();
        Ok(Self { settings, symbols, accent, big_board, tint_cages, sound, vibrate, letters })
    }
}

impl Value for Settings {
    const KEY: &str = "settings";
    const SUBJECT: Subject = Subject::Settings;

    fn encode(&self) -> String {
        let settings = V2 {
            theme: self.theme,
            text_size: self.text_size,
            show_timer: self.show_timer,
            highlight_houses: self.highlight_houses,
            highlight_digit: self.highlight_digit,
            clear_notes: self.clear_notes,
            mark_mistakes: self.mark_mistakes,
            digit_first: self.digit_first,
            automatic_notes: self.automatic_notes,
            expert_tools: self.expert_tools,
            knows_rules: self.knows_rules,
        };
        let Self { symbols, accent, big_board, tint_cages, sound, vibrate, letters, .. } = *self;
        versioned::encode(&V4 { settings, symbols, accent, big_board, tint_cages, sound, vibrate, letters })
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let V4 { settings: stored, symbols, accent, big_board, tint_cages, sound, vibrate, letters } =
            versioned::decode(text)?;
        Ok(Self {
            theme: stored.theme,
            text_size: stored.text_size,
            show_timer: stored.show_timer,
            highlight_houses: stored.highlight_houses,
            highlight_digit: stored.highlight_digit,
            clear_notes: stored.clear_notes,
            mark_mistakes: stored.mark_mistakes,
            digit_first: stored.digit_first,
            automatic_notes: stored.automatic_notes,
            expert_tools: stored.expert_tools,
            knows_rules: stored.knows_rules,
            symbols,
            accent,
            big_board,
            tint_cages,
            sound,
            vibrate,
            letters,
        })
    }
}
