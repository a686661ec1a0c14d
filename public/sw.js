// Serves one release, whole, from a cache of its own. scripts/lib/package-site fills in these two.
const RELEASE = "@ASSETS@";
const FILES = "@FILES@".split(" ");

// Other copies of Ninefold may share the origin.
const PREFIX = `ninefold:${registration.scope}:`;
const CACHE = PREFIX + RELEASE;

async function download(file) {
  const isPage = file.endsWith("/");
  const response = await fetch(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" });
  // A host in the middle of a deployment may serve another release's page, or a page for any path.
  const isWhole = isPage
    ? (await response.clone().text()).includes(RELEASE)
    : !response.headers.get("content-type")?.includes("text/html");
  if (!response.ok || !isWhole) throw new Error(`${file} is not part of ${RELEASE}`);
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const cache = await caches.open(CACHE);
  const url = new URL(request.url);
  const path = url.pathname.replace(/\/index\.html$/, "/");
  const cached = await cache.match(path);
  if (cached) return cached;
  // A page's base is relative, so it needs its final slash.
  if (await cache.match(`${path}/`)) return Response.redirect(`${path}/${url.search}`);
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
