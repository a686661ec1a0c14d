// Serves one release, whole, from a cache of its own. The build fills in these two.
const RELEASE = "{{ assets }}";
const FILES = "{{ files }}".split(" ");

// Other copies of Ninefold may share the origin.
const PREFIX = `ninefold:${registration.scope}:`;
const CACHE = PREFIX + RELEASE;
const FILE_AT = new Map(FILES.map((file) => [new URL(file, registration.scope).href, file]));

async function download(file) {
  const isPage = file.endsWith("/");
  const response = await fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" });
  // A host in the middle of a deployment may serve another release's page, or a page for any path.
  const isWhole = isPage
    ? (await response.clone().text()).includes(RELEASE)
    : !response.headers.get("content-type")?.includes("text/html");
  if (!response.ok || !isWhole) throw new Error(`${file} is not part of ${RELEASE}`);
  // A response that was redirected cannot answer a navigation, so it is rebuilt. The host's headers
  // stay, apart from those about the transfer.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(await response.blob(), { headers });
}

// A host drops a release's files when it gets the next, so even those that few people need are stored now.
async function fill() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
}

let refilling;

// It fails while offline, and for good once the host has a newer release, which then takes over.
function refill() {
  return (refilling ??= fill()
    .catch(() => {})
    .finally(() => (refilling = undefined)));
}

async function activate() {
  // A tab with unsaved work stays on its release, and holds a lock with the name of that one's cache.
  const inUse = [CACHE, ...(await navigator.locks.query()).held.map((lock) => lock.name)];
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !inUse.includes(name));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(event, file) {
  const cached = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  if (cached) return cached;
  event.waitUntil(refill());
  return fetch(event.request);
}

async function fromEarlierRelease(request) {
  return (await caches.match(request).catch(() => undefined)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  if (FILE_AT.has(address)) event.respondWith(respond(event, FILE_AT.get(address)));
  // A page's base is relative, so it needs its final slash.
  else if (FILE_AT.has(`${address}/`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
  else if (address.startsWith(`${registration.scope}app-`)) event.respondWith(fromEarlierRelease(event.request));
});
