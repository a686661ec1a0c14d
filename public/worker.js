// Loads the program and the language that the worker is named after. A failure is reported as an error, which the
// page hears; a rejection it would not.
const [program, language] = name.split(" ");
importScripts(`${program}.js`, "words.js");

async function start() {
  const [module, words] = await Promise.all([fetch(`${program}_bg.wasm`), self.fetchWords(`${language}.words`)]);
  self.words = [language, words];
  await wasm_bindgen({ module_or_path: module });
}

start().catch((error) => reportError(error));
