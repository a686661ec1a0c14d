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

// The app shows it when it offers to be installed.
addEventListener("beforeinstallprompt", (offer) => (self.installOffer = offer));

// If a language does not download, any other is better than none.
async function loadLanguage() {
  for (const language of new Set([root.lang, ...root.dataset.languages.split(" ")])) {
    const file = await fetchLanguage(language).catch(() => undefined);
    if (file) return [(root.lang = language), file];
  }
  throw new Error("No language could be downloaded");
}

const hasUnsavedWork = () => root.dataset.unsaved === "true";

function followUnsavedWork(react) {
  new MutationObserver(react).observe(root, { attributeFilter: ["data-unsaved"] });
  react();
}

// The service worker deletes no cache that has a lock of its name.
function keepReleaseWhileUnsaved() {
  let unlock;
  followUnsavedWork(() => {
    unlock?.();
    if (!hasUnsavedWork()) return;
    const unlocked = new Promise((resolve) => (unlock = resolve));
    navigator.locks.request(`ninefold:${document.baseURI}:${root.dataset.assets}`, { mode: "shared" }, () => unlocked);
  });
}

async function watchForReleases() {
  const workers = navigator.serviceWorker;
  let hasRelease = Boolean(workers.controller);
  let isLeftBehind = false;
  keepReleaseWhileUnsaved();
  // A tab reloads when a release takes over, unless that would lose work.
  workers.addEventListener("controllerchange", () => {
    if (hasRelease && hasUnsavedWork()) isLeftBehind = true;
    else if (hasRelease) location.reload();
    hasRelease = true;
  });
  // A first visit stores the whole release.
  if (!hasRelease) await self.whenIdle();
  const registration = await workers.register("sw.js");
  const offer = () => {
    element("update").hidden = hasUnsavedWork() || !(isLeftBehind || (registration.waiting && registration.active));
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  followUnsavedWork(offer);
  element("apply-update").onclick = () => {
    hasRelease = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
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
  element("page-text").remove();
} catch (error) {
  dispatchEvent(new Event("ninefold-load-failed"));
  throw error;
} finally {
  // Also after a failure, since a new release may be the cure. Plain http has no service workers,
  // and without one the app still works online.
  const isKept = root.dataset.build === "release" && !("embedded" in root.dataset);
  if (navigator.serviceWorker && isKept) watchForReleases().catch(() => {});
}
