use super::{kept::Kept, library::Library};
use crate::platform::dom;
use leptos::prelude::*;
use ninefold_store::{Settings, Theme};

pub(super) fn load(library: Library) -> Kept<Settings> {
    let settings = Kept::<Settings>::new(library);
    let current = settings.signal();
    Effect::new(move || {
        dom::set_theme(match current.read().theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        });
    });
    settings
}
