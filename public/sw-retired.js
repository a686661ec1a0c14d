// Served as sw.js by a development server. It removes a service worker that is left on the port,
// which would hide whatever is served there.
async function retire() {
  await registration.unregister();
  const own = (await caches.keys()).filter((name) => name.startsWith(`ninefold:${registration.scope}:`));
  await Promise.all(own.map((name) => caches.delete(name)));
  for (const tab of await clients.matchAll({ type: "window" })) tab.navigate(tab.url).catch(() => {});
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
