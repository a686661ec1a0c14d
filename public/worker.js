// Loads the program that the worker is named after. A failure is reported as an error, which the
// page hears; a rejection it would not.
importScripts(`${name}.js`);
wasm_bindgen({ module_or_path: `${name}_bg.wasm` }).catch((error) => reportError(error));
