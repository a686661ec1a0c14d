// Starts the app, then keeps it available offline and offers each new release.
import init from "./ninefold-app.js";

const element = (id) => document.getElementById(id);

async function watchForReleases() {
  const workers = navigator.serviceWorker;
  let hasRelease = Boolean(workers.controller);
  // Every tab reloads when a release takes over, as the old one's files are then deleted.
  workers.addEventListener("controllerchange", () => {
    if (hasRelease) location.reload();
    hasRelease = true;
  });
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
  await init();
  element("loading").hidden = true;
} catch (error) {
  dispatchEvent(new Event("ninefold-load-failed"));
  throw error;
} finally {
  // Also after a failure, since a new release may be the cure. Plain http has no service workers,
  // and without one the app still works online.
  if (navigator.serviceWorker && !("development" in document.documentElement.dataset))
    watchForReleases().catch(() => {});
}
