//! The settings that the style sheets follow. `public/boot.js` sets the same attributes before the first paint.

use crate::platform::dom;
use ninefold_store::{Accent, Settings, TextSize, Theme};

pub(super) fn apply(settings: &Settings) {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
        Theme::Paper => "paper",
        Theme::Black => "black",
        Theme::Contrast => "contrast",
    };
    let text_size = match settings.text_size {
        TextSize::Normal => "normal",
        TextSize::Large => "large",
        TextSize::Largest => "largest",
    };
    dom::set_on_root("data-theme", theme);
    dom::set_on_root("data-accent", accent_name(settings.accent));
    dom::set_on_root("data-text-size", text_size);
    dom::set_on_root("data-big-board", &settings.big_board.to_string());
}

pub fn accent_name(accent: Accent) -> &'static str {
    match accent {
        Accent::Blue => "blue",
        Accent::Green => "green",
        Accent::Purple => "purple",
        Accent::Grey => "grey",
    }
}
