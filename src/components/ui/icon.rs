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
    Notes,
    Corner,
    Colours,
    Calendar,
    Flame,
    Plus,
    Help,
    Reveal,
    Flag,
    Automatic,
    Rewind,
    Eye,
    Restart,
    Share,
    Import,
    Chart,
    Settings,
    Keyboard,
    Space,
    Crop,
    ZoomIn,
    ZoomOut,
    Sums,
    Pair,
    StrongLink,
    WeakLink,
    Globe,
    Logo,
}

impl Glyph {
    /// Lines on a 24×24 grid.
    fn path(self) -> &'static str {
        match self {
            Self::Sums => "M17.5 8V5h-11l6 7-6 7h11v-3",
            Self::Pair => "M4 4h16v16H4zM8.5 9h1M14.5 15h1",
            Self::StrongLink => "M5 19 19 5M12 5h7v7",
            Self::WeakLink => "m5 19 2-2m3.5-3.5 2-2M16 8l3-3m-7 0h7v7",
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
            Self::Notes => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Corner => "M4 4h16v16H4zM7.5 8h2M14.5 8h2M7.5 16h2",
            Self::Colours => "M12 3c3.5 4.5 6 7.5 6 11a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-11z",
            Self::Calendar => "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
            Self::Flame => "M14 2.5c-.5 5 5 6.5 5 12a7 7 0 0 1-14 0c0-2 .5-4 2-6 .5 2 1.5 3 3 3.5-1-4 .5-7.5 4-9.5z",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Help => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1"
            }
            Self::Reveal => "M4 4h16v16H4zM10 10l2.5-2v8",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Automatic => "M10 4l1.8 5.2L17 11l-5.2 1.8L10 18l-1.8-5.2L3 11l5.2-1.8zM19 15v5M16.5 17.5h5",
            Self::Rewind => "M12 6l-6 6 6 6M19 6l-6 6 6 6",
            Self::Eye => {
                "M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5s-7-2-9.5-6.5zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
            }
            Self::Restart => "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
            Self::Share => "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Import => "M12 3v11.5M8 11l4 4 4-4M5 15v5h14v-5",
            Self::Chart => "M4 4v16h16M8 15l4-5 3 3 5-6",
            Self::Settings => "M4 7h9M17 7h3M4 17h3M11 17h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
            Self::Keyboard => "M3 6h18v12H3zM7 10h.5M11.75 10h.5M16.5 10h.5M8 14.5h8",
            Self::Space => "M4 11v6h16v-6",
            Self::ZoomIn => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20.5 20.5M8 10.5h5M10.5 8v5",
            Self::ZoomOut => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20.5 20.5M8 10.5h5",
            Self::Crop => "M7 2v15h15M2 7h15v15",
            Self::Globe => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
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
