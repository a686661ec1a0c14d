//! Gives the focus a home when its element goes, on every page.

use super::dom;
use leptos::{ev, prelude::*};
use std::{cell::RefCell, iter::successors, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

/// A part of the page says that it takes the focus of what was in it by `tabindex="-1"`.
const HOME: &str = "[tabindex='-1']:not(main)";
const PAGE_HOMES: [&str; 3] = ["dialog[open] > [tabindex='-1']", "main > [tabindex='-1']", "main"];

pub fn keep() {
    // The focused element and those around it, which cannot be found once it is removed.
    let lineage = Rc::new(RefCell::new(Vec::<HtmlElement>::new()));
    let latest = lineage.clone();
    window_event_listener(ev::focusin, move |_| {
        latest.replace(successors(dom::focused(), |element| element.parent_element()?.dyn_into().ok()).collect());
    });
    let on_change = Closure::<dyn Fn()>::new(move || {
        if dom::focused().is_some() || lineage.borrow().first().is_none_or(|element| element.is_connected()) {
            return;
        }
        let is_home = |element: &HtmlElement| element.is_connected() && element.matches(HOME).unwrap_or(false);
        let own = lineage.take().into_iter().find(is_home);
        dom::focus(own.or_else(|| PAGE_HOMES.iter().find_map(|selector| dom::first_in(document().body(), selector))));
    });
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        _ = observer.observe_with_options(&document(), &changes);
    }
}
