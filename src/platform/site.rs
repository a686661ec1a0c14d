//! Where the app is served from. The same files work at any path, so this is found at run time.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// The full address of a route, such as `solve/` or `#p=…`.
pub fn address(route: &str) -> String {
    document().base_uri().ok().flatten().unwrap_or_default() + route
}

/// The address of a route, without the origin.
pub fn path(route: &str) -> String {
    let address = address(route);
    format!("/{}", address.splitn(4, '/').nth(3).unwrap_or_default())
}

/// The path that all routes are under, as the router wants it.
pub fn base() -> String {
    path("").trim_end_matches('/').to_owned()
}

/// The address of one of this release's files.
pub fn asset(name: &str) -> String {
    let folder = document().document_element().and_then(|root| root.get_attribute("data-assets"));
    address(&format!("{}/{name}", folder.unwrap_or_default()))
}

pub async fn fetch_asset(name: &str) -> Option<Vec<u8>> {
    let response: web_sys::Response =
        JsFuture::from(window().fetch_with_str(&asset(name))).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(js_sys::Uint8Array::new(&body).to_vec())
}

/// What an address ends in, before its fragment, for the app to be one puzzle inside another site's page.
pub const EMBEDDED: &str = "?embed";

/// Whether `public/boot.js` found that in the address.
pub fn is_embedded() -> bool {
    thread_local! {
        static IS_EMBEDDED: bool = document().document_element().is_some_and(|root| root.has_attribute("data-embedded"));
    }
    IS_EMBEDDED.with(bool::clone)
}

/// A route's `index.html` is the route.
pub fn drop_index_from_address() {
    let address = window().location().href().unwrap_or_default();
    if window().location().pathname().is_ok_and(|path| path.ends_with("/index.html")) {
        let address = address.replacen("/index.html", "/", 1);
        _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }
}

/// Removes `public/first-page.html` from the page. Gives its puzzle if `public/boot.js` let it be seen.
pub fn take_first_puzzle() -> Option<String> {
    let page = document().get_element_by_id("first-page")?;
    page.remove();
    let was_shown = document().document_element()?.has_attribute("data-first-visit");
    if was_shown { page.get_attribute("data-puzzle") } else { None }
}
