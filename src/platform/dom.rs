//! The window, the focus and scrolling.

use gloo_timers::callback::Timeout;
use leptos::ev::EventDescriptor;
use leptos::prelude::{document, on_cleanup, request_animation_frame, window, window_event_listener};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, PointerEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Listens on the window for as long as the current owner lives.
pub fn listen<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// For work that a key press need not wait for.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || _ = Timeout::new(0, work).forget());
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Tells the style sheet of a setting. `public/boot.js` does the same before the first paint.
pub fn set_on_root(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// The element that has the focus, unless that is only the page itself.
pub fn focused() -> Option<HtmlElement> {
    let element: HtmlElement = document().active_element()?.dyn_into().ok()?;
    (Some(&element) != document().body().as_ref()).then_some(element)
}

/// Gives an element the focus, and leaves the page where it is.
pub fn focus(element: Option<impl AsRef<HtmlElement>>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        _ = element.as_ref().focus_with_options(&options);
    }
}

pub fn has_focus(element: Option<impl AsRef<Element>>) -> bool {
    element.zip(focused()).is_some_and(|(element, focused)| element.as_ref().contains(Some(&focused)))
}

/// The first element inside `container` that `selector` matches.
pub fn first_in(container: Option<impl AsRef<Element>>, selector: &str) -> Option<HtmlElement> {
    container?.as_ref().query_selector(selector).ok()??.dyn_into().ok()
}

/// Scrolls as little as it takes to show all of the element or, if it is taller than the window, its top.
pub fn reveal(element: Option<impl AsRef<Element>>) {
    let Some(element) = element else { return };
    let bounds = element.as_ref().get_bounding_client_rect();
    let height = f64::from(document().document_element().map_or(0, |root| root.client_height()));
    let is_tall = bounds.height() > height;
    if is_tall && (0.0..height / 2.0).contains(&bounds.top()) {
        return;
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(if is_tall { ScrollLogicalPosition::Start } else { ScrollLogicalPosition::Nearest });
    element.as_ref().scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn scroll_top() -> f64 {
    window().scroll_y().unwrap_or_default()
}

/// Waits for the page to be drawn, and for the browser and the router to scroll as they will.
pub fn scroll_soon_to(top: f64) {
    request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, top));
}

/// Unfolds, shows and focuses the first field that `selector` matches.
pub fn go_to_field(selector: &str) {
    let field = first_in(document().body(), selector);
    if let Some(fold) = field.as_ref().and_then(|field| field.closest("details").ok()?) {
        _ = fold.set_attribute("open", "");
    }
    reveal(field.as_ref().and_then(|field| field.parent_element()));
    focus(field);
}

/// The stretch of an element that lies within a window's height of the window, as shares of its own height.
pub fn stretch_near_view(element: &Element) -> Option<(f64, f64)> {
    let (bounds, height) = (element.get_bounding_client_rect(), window().inner_height().ok()?.as_f64()?);
    let share = |y: f64| ((y - bounds.top()) / bounds.height()).clamp(0.0, 1.0);
    (bounds.height() > 0.0).then(|| (share(-height), share(2.0 * height)))
}

/// Goes to a part of the page, as a link to its id would.
pub fn jump_to(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.scroll_into_view();
        focus(element.dyn_into::<HtmlElement>().ok());
    }
}

/// Whether the event happened inside something that `selector` matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Whether the event is the listening element's own, and not a child's.
pub fn is_own(event: &Event) -> bool {
    event.target() == event.current_target()
}

/// Where the pointer is across and down the listening element, each from 0 to 1.
pub fn pointer_position(event: &PointerEvent) -> Option<(f64, f64)> {
    Some(position_in(&event.current_target()?.dyn_into().ok()?, event))
}

/// The same, in any element.
pub fn position_in(element: &Element, event: &PointerEvent) -> (f64, f64) {
    let bounds = element.get_bounding_client_rect();
    (
        (f64::from(event.client_x()) - bounds.x()) / bounds.width(),
        (f64::from(event.client_y()) - bounds.y()) / bounds.height(),
    )
}

/// Sends the rest of a drag to the listening element, wherever the pointer goes.
pub fn capture_pointer(event: &PointerEvent) {
    if let Some(element) = event.current_target().and_then(|target| target.dyn_into::<Element>().ok()) {
        _ = element.set_pointer_capture(event.pointer_id());
    }
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// Scrolls a positioned list, and not the page, to the item that `selector` matches.
pub fn centre_in(list: Option<impl AsRef<Element>>, selector: &str) {
    if let Some((list, item)) = list.as_ref().map(AsRef::as_ref).zip(first_in(list.as_ref(), selector)) {
        list.set_scroll_top(item.offset_top() + (item.offset_height() - list.client_height()) / 2);
    }
}

/// The square of the pixels from an element's centre to the pointer.
pub fn distance_from(element: &Element, event: &PointerEvent) -> i32 {
    let bounds = element.get_bounding_client_rect();
    let (x, y) = (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0);
    (event.client_x() - x as i32).pow(2) + (event.client_y() - y as i32).pow(2)
}
