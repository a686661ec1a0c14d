//! Line icons on a 24×24 grid, as SVG path data.

pub const UNDO: &str = "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11";
pub const REDO: &str = "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13";
pub const ERASE: &str = "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";
pub const HINT: &str = "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z";
pub const CHECK: &str = "m4 12.5 5 5L20 6.5";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const RESUME: &str = "M8 5v14l11-7z";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const PREVIOUS: &str = "m15 5-7 7 7 7";
pub const NEXT: &str = "m9 5 7 7-7 7";
pub const LOGO: &str = "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18";

pub fn markup(path: &str) -> String {
    format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#)
}
