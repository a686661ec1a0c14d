//! A Web Worker's loop: one answer for each message, in order.

use crate::Program;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve<P: Program>() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let request = Uint8Array::new(&event.data()).to_vec();
        let answer = postcard::from_bytes(&request).and_then(P::answer).unwrap_throw();
        scope().post_message(&Uint8Array::from(&answer[..])).unwrap_throw();
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent before this point are lost, so the page waits for this one.
    scope().post_message(&JsValue::TRUE).unwrap_throw();
}
