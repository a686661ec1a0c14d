//! Where the app is served from. The same files work at any path, so this is found at run time.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

/// The full address of a route, such as `solve/` or `#p=…`.
pub fn address(route: &str) -> String {
    document().base_uri().ok().flatten().unwrap_or_default() + route
}

/// The same without the origin.
pub fn path(route: &str) -> String {
    let address = address(route);
    format!("/{}", address.splitn(4, '/').nth(3).unwrap_or_default())
}

/// The address of one of this release's files.
pub fn asset(name: &str) -> String {
    let folder = document().document_element().and_then(|root| root.get_attribute("data-assets"));
    address(&format!("{}/{name}", folder.unwrap_or_default()))
}

pub async fn fetch_asset(name: &str) -> Option<Vec<u8>> {
    let response: web_sys::Response =
        JsFuture::from(window().fetch_with_str(&asset(name))).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.ok().then(|| response.array_buffer())?.ok()?).await.ok()?;
    Some(js_sys::Uint8Array::new(&body).to_vec())
}

/// The route that a path names: `solve` for `/ninefold/solve/`, and nothing for the front page.
pub fn route(full_path: &str) -> String {
    let below = full_path.strip_prefix(path("").trim_end_matches('/')).unwrap_or(full_path);
    below.trim_end_matches("index.html").trim_matches('/').to_owned()
}

pub fn is_at(route: &str) -> bool {
    window().location().href().is_ok_and(|href| href == address(route))
}
