use leptos::prelude::{document, on_cleanup, window, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

/// Listens on the window for as long as the current component lives.
pub fn listen(name: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Has the browser ask before the page is closed or reloaded, whenever `would_lose` says so.
pub fn warn_before_leaving(would_lose: impl Fn() -> bool + 'static) {
    listen(
        "beforeunload",
        Box::new(move |event| {
            if would_lose() {
                event.prevent_default()
            }
        }),
    );
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// `light`, `dark` or `system`. `public/boot.js` does the same before the first paint.
pub fn set_theme(theme: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("data-theme", theme);
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    _ = find(selector).map(|element| element.focus());
}

/// Scrolls to an element that starts below the window, as on a phone, where columns are stacked.
pub fn reveal(selector: &str) {
    let height = document().document_element().map_or(0, |root| root.client_height());
    let below = find(selector).filter(|element| element.get_bounding_client_rect().y() > f64::from(height) * 0.85);
    below.inspect(|element| element.scroll_into_view());
}

pub fn print() {
    _ = window().print();
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// Whether the event happened inside something that `selector` matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Where the pointer is across and down the listening element, each from 0 to 1.
pub fn pointer_position(event: &PointerEvent) -> Option<(f64, f64)> {
    let bounds = event.current_target()?.dyn_into::<Element>().ok()?.get_bounding_client_rect();
    Some((
        (f64::from(event.client_x()) - bounds.x()) / bounds.width(),
        (f64::from(event.client_y()) - bounds.y()) / bounds.height(),
    ))
}

/// A key press, as plain data.
#[derive(Clone, Debug, Default)]
pub struct Keystroke {
    /// What the key means in the user's layout.
    pub key: String,
    /// Where the key is.
    pub code: String,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub alt: bool,
    pub num_lock: bool,
}

impl Keystroke {
    pub fn of(event: &Event) -> Option<Self> {
        let event: &KeyboardEvent = event.dyn_ref()?;
        Some(Self {
            key: event.key(),
            code: event.code(),
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            num_lock: event.get_modifier_state("NumLock"),
        })
    }
}

/// The element that had the focus.
pub struct Focused(send_wrapper::SendWrapper<Option<HtmlElement>>);

impl Focused {
    pub fn remember() -> Self {
        Self(send_wrapper::SendWrapper::new(document().active_element().and_then(|element| element.dyn_into().ok())))
    }

    /// Gives the focus back once the view has changed, unless a dialog is then open.
    pub fn restore(self) {
        leptos::prelude::request_animation_frame(move || {
            if find("dialog[open]").is_none() && find("main :focus").is_none() {
                _ = self.0.as_ref().map(HtmlElement::focus);
            }
        });
    }
}

/// Fills the container's children from `first` on with markup, and drops those past `total`.
/// Keeping the elements keeps the scroll position.
pub fn replace_children(container: &Element, first: usize, markup: &[String], total: usize) {
    for (index, markup) in (first as u32..).zip(markup) {
        if index >= container.child_element_count() {
            _ = container.insert_adjacent_html("beforeend", "<div></div>");
        }
        container.children().item(index).inspect(|child| child.set_inner_html(markup));
    }
    while let Some(extra) = container.last_element_child().filter(|_| container.child_element_count() as usize > total)
    {
        extra.remove();
    }
}

/// Whether the focus is on something that `selector` matches, or was lost with a removed element.
pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_none_or(|element| element.matches(&format!("body, {selector}")).unwrap_or(false))
}
