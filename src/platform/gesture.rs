//! Keeps a gesture from doing more than was meant, on every page.

use super::dom;
use leptos::ev;
use leptos::prelude::{document, window};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MouseEvent, PointerEvent};

const CONTROLS: &str =
    "button, a, label, input, select, textarea, summary, [role=gridcell], [role=grid], .margined, dialog";
/// What a click presses, as opposed to a field, which its label may pass a click on to.
const PRESSABLE: &str = "button, a, dialog";
/// What a double tap presses once. Buttons that are meant to be pressed in a row say so.
const PRESSED_ONCE: &str = "button:not([data-repeats]), summary, [role=gridcell], .margined";
/// A second press so soon and so near is the other half of a double tap.
pub const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: i32 = 20;
const DOUBLE_CLICK_REACH: i32 = 3;

struct Press {
    control: Option<Element>,
    x: i32,
    y: i32,
    time: f64,
    is_mouse: bool,
    /// Whether it came quickly after a press that is not to be repeated, or that changed what was under it.
    is_echo: bool,
    has_clicked: bool,
}

fn control_of(element: Option<Element>) -> Option<Element> {
    element?.closest(CONTROLS).ok()?
}

fn target_of(event: &MouseEvent) -> Option<Element> {
    control_of(event.target().and_then(|target| target.dyn_into().ok()))
}

impl Press {
    fn distance_to(&self, next: &MouseEvent) -> i32 {
        (next.client_x() - self.x).abs().max((next.client_y() - self.y).abs())
    }

    fn is_echoed_by(&self, next: &MouseEvent) -> bool {
        if next.time_stamp() - self.time > DOUBLE_TAP_MS || self.distance_to(next) > DOUBLE_TAP_REACH {
            return false;
        }
        let now_there = control_of(document().element_from_point(self.x as f32, self.y as f32));
        let is_pressed_once = |control: &Element| control.matches(PRESSED_ONCE).unwrap_or(false);
        now_there != self.control || (now_there == target_of(next) && now_there.as_ref().is_some_and(is_pressed_once))
    }

    fn disowns(&self, click: &MouseEvent) -> bool {
        // A mouse counts its own double clicks.
        let is_second_half = self.is_echo && (!self.is_mouse || click.detail() > 1);
        let pressed = target_of(click).filter(|control| control.matches(PRESSABLE).unwrap_or(false));
        is_second_half || (pressed.is_some() && pressed != self.control)
    }
}

/// From now on, the second half of a double tap presses no button or cell again and nothing that the first
/// half brought, and a click does nothing on a control that appeared while the finger was down.
pub fn guard() {
    let last = Rc::new(RefCell::new(None::<Press>));
    let latest = last.clone();
    intercept("pointerdown", move |event| {
        let is_echo = latest.borrow().as_ref().is_some_and(|press| press.is_echoed_by(event));
        let is_unmoved = latest.borrow().as_ref().is_some_and(|press| press.distance_to(event) <= DOUBLE_CLICK_REACH);
        let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        let (x, y, time) = (event.client_x(), event.client_y(), event.time_stamp());
        latest.replace(Some(Press { control: target_of(event), x, y, time, is_mouse, is_echo, has_clicked: false }));
        // A board acts on the press, before a mouse has counted its clicks.
        is_echo && (!is_mouse || (is_unmoved && dom::is_within(event, "[role=grid]")))
    });
    // Presses with a key between them are no double tap.
    let latest = last.clone();
    dom::listen(ev::keydown, move |_| _ = latest.borrow_mut().take_if(|press| press.has_clicked));
    // This one would select the text that has come under the mouse.
    let latest = last.clone();
    intercept("mousedown", move |event| {
        event.detail() > 1 && latest.borrow().as_ref().is_some_and(|press| press.is_echo)
    });
    // A click from the keyboard or a screen reader has no press of its own.
    intercept("click", move |event| match &mut *last.borrow_mut() {
        Some(press) if event.detail() > 0 && !press.has_clicked => {
            press.has_clicked = true;
            press.disowns(event)
        }
        _ => false,
    });
}

/// Stops an event before anything else sees it, if `is_stray` says so.
fn intercept(name: &str, is_stray: impl Fn(&MouseEvent) -> bool + 'static) {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(move |event: MouseEvent| {
        if is_stray(&event) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    _ = window().add_event_listener_with_callback_and_bool(name, listener.into_js_value().unchecked_ref(), true);
}
