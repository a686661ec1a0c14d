//! Ninefold's web app. Imports run one way: pages, components, state, platform.

mod app;
mod components;
mod pages;
mod platform;
mod state;
mod words;

/// Made for WebAssembly, and smaller than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    ninefold_worker::take_language();
    platform::focus::keep();
    platform::gesture::guard();
    platform::site::drop_index_from_address();
    leptos::mount::mount_to_body(app::App);
}
