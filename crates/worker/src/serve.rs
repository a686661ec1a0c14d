//! A Web Worker's loop: one answer for each message, in order.

use crate::{Jobs, take_language};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve<P: Jobs>() {
    listen(|request, _| reply(postcard::from_bytes(request).and_then(P::answer)));
}

/// A message is an encoded request, and a file if the request is about one.
pub fn listen(on_request: fn(&[u8], JsValue)) {
    take_language();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        on_request(&Uint8Array::new(&message.get(0)).to_vec(), message.get(1));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent before this point are lost, so the page waits for this one.
    scope().post_message(&JsValue::TRUE).unwrap_throw();
}

/// Tells the page what share of the job under way is done. Outside a worker there is nobody to tell.
pub fn report_progress(share: f64) {
    if cfg!(target_arch = "wasm32")
        && let Ok(scope) = js_sys::global().dyn_into::<DedicatedWorkerGlobalScope>()
    {
        scope.post_message(&share.into()).unwrap_throw();
    }
}

pub fn reply(answer: postcard::Result<Vec<u8>>) {
    scope().post_message(&Uint8Array::from(&answer.unwrap_throw()[..])).unwrap_throw();
}
