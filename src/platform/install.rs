//! Installing the app on a home screen or a desktop.

use super::dom;
use js_sys::{Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

pub fn is_installed() -> bool {
    dom::matches_media("(display-mode: standalone)")
}

/// Safari, and every browser on an iPhone or iPad, gives an installed app a storage of its own.
pub fn starts_empty() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("AppleWebKit") && !agent.contains("Chrome/"))
}

/// The browser's offer to install, which `public/start.js` has kept.
fn offer() -> Option<JsValue> {
    Reflect::get(&window(), &"installOffer".into()).ok().filter(JsValue::is_object)
}

pub fn can_ask() -> bool {
    offer().is_some()
}

/// Has the browser ask whether to install. It does so only once.
pub fn ask() -> Option<()> {
    let offer = offer()?;
    _ = Reflect::set(&window(), &"installOffer".into(), &JsValue::UNDEFINED);
    Reflect::get(&offer, &"prompt".into()).ok()?.dyn_ref::<Function>()?.call0(&offer).ok().map(drop)
}
