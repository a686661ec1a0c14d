//! Keeps the screen from going dark.

use futures_channel::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type WakeLock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<WakeLock, JsValue>;

    #[wasm_bindgen(catch, method)]
    async fn release(lock: &WakeLock) -> Result<(), JsValue>;
}

/// The screen stays on until this is dropped, or the page is hidden. A browser may refuse, as on a low battery.
pub struct Awake {
    _until_dropped: oneshot::Sender<()>,
}

pub fn keep_awake() -> Awake {
    let (_until_dropped, dropped) = oneshot::channel();
    spawn_local(async move {
        if let Ok(lock) = request("screen").await {
            _ = dropped.await;
            _ = lock.release().await;
        }
    });
    Awake { _until_dropped }
}
