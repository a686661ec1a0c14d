// Loads the worker's module. A failure is reported as an error, which the page hears; a rejection it would not.
importScripts("ninefold-worker.js");
wasm_bindgen({ module_or_path: "ninefold-worker_bg.wasm" }).catch((error) => reportError(error));
