// Starts the app, then keeps it available offline and offers each new release.
import init from "./ninefold-app.js";
import "./words.js";

const root = document.documentElement;
const element = (id) => document.getElementById(id);
const fetchLanguage = (language) => self.fetchWords(`${root.dataset.assets}/${language}.words`);
const FIRST_MOMENTS_MS = 2000;

// What few visitors need is fetched only after the board has had the connection, and the processor, to itself.
self.whenIdle = () =>
  new Promise((idle) => setTimeout(() => (self.requestIdleCallback ?? setTimeout)(idle), FIRST_MOMENTS_MS));

// Offline, a new release may lack a language that was chosen after its download. Any other is better than none.
async function loadLanguage() {
  for (const language of new Set([root.lang, ...root.dataset.languages.split(" ")])) {
    const file = await fetchLanguage(language).catch(() => undefined);
    if (file) return [(root.lang = language), file];
  }
  throw new Error("No language could be downloaded");
}

async function watchForReleases() {
  const workers = navigator.serviceWorker;
  let hasRelease = Boolean(workers.controller);
  // Every tab reloads when a release takes over, as the old one's files are then deleted.
  workers.addEventListener("controllerchange", () => {
    if (hasRelease) location.reload();
    // The first service worker stores the browser's language, which may not be this page's.
    else fetchLanguage(root.lang).catch(() => {});
    hasRelease = true;
  });
  // A first visit stores the whole release.
  if (!hasRelease) await self.whenIdle();
  const registration = await workers.register("sw.js");
  const offer = () => {
    element("update").hidden = !(registration.waiting && registration.active);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  element("apply-update").onclick = () => {
    hasRelease = true;
    registration.waiting?.postMessage("take over");
  };
  element("skip-update").onclick = () => (element("update").hidden = true);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

try {
  self.words = await loadLanguage();
  await init();
  element("loading").hidden = true;
} catch (error) {
  dispatchEvent(new Event("ninefold-load-failed"));
  throw error;
} finally {
  // Also after a failure, since a new release may be the cure. Plain http has no service workers,
  // and without one the app still works online.
  if (navigator.serviceWorker && root.dataset.build === "release") watchForReleases().catch(() => {});
}
