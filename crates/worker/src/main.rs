//! The Web Worker's loop: one answer for each message, in order.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Smaller than the default allocator, which helps the download's budget.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn post(message: &JsValue) {
    js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(message).unwrap_throw();
}

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let answer = ninefold_worker::answer(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        post(&Uint8Array::from(&answer[..]));
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent before this point are lost, so the page waits for this one.
    post(&JsValue::TRUE);
}
