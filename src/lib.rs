//! Ninefold's web app. Imports run one way: pages, components, state, platform.

mod app;
mod components;
mod pages;
mod platform;
mod state;

/// Mounts the app on the page.
pub fn start() {
    platform::gesture::guard();
    leptos::mount::mount_to_body(app::App);
}
