//! The browser's printing.

use js_sys::Array;
use leptos::prelude::{document, window};
use web_sys::CssStyleSheet;

pub fn print() {
    _ = window().print();
}

/// Gives the CSS page named `sheet` its size, in points. The content security policy allows no `<style>` for that.
pub fn set_paper_size(width: f32, height: f32) {
    if let Ok(sheet) = CssStyleSheet::new()
        && sheet.replace_sync(&format!("@page sheet {{ size: {width}pt {height}pt; margin: 0 }}")).is_ok()
    {
        document().set_adopted_style_sheets(&Array::of1(&sheet));
    }
}

/// Names the tab, and so a file that is printed to. Gives the name that it had.
pub fn rename(name: &str) -> String {
    let before = document().title();
    document().set_title(name);
    before
}
