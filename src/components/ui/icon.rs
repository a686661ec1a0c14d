use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Glyph {
    Undo,
    Redo,
    Erase,
    Hint,
    Check,
    Pause,
    Resume,
    Menu,
    Close,
    Previous,
    Next,
    Logo,
}

impl Glyph {
    /// Lines on a 24×24 grid.
    fn path(self) -> &'static str {
        match self {
            Self::Undo => "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
            Self::Redo => "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
            Self::Erase => "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
            Self::Hint => "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z",
            Self::Check => "m4 12.5 5 5L20 6.5",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Resume => "M8 5v14l11-7z",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Previous => "m15 5-7 7 7 7",
            Self::Next => "m9 5 7 7-7 7",
            Self::Logo => "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
        }
    }
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.path() />
        </svg>
    }
}
