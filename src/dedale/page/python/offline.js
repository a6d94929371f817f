/**
 * The site's service worker. It keeps one release whole, for when there is no network.
 * The page is asked of the host first, so that a new release is seen at once. The scripts'
 * names change with their contents, so a page never meets a file of another release.
 */

const worker = /** @type {any} */ (globalThis);
/** NumPy's files are for `later`: each is kept once it is asked for. @type {{name: string, files: string[], later: string[]}} */
const release = JSON.parse("RELEASE");
/** Several sites may share one host, and so its caches. */
const PREFIX = `dedale ${worker.registration.scope} `;
const CACHE = PREFIX + release.name;
const PAGES = ["./", "index.html"].map((name) => new URL(name, location.href).pathname);
const MAX_WAIT_MS = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    ["index.html", ...release.files].map((name) => new Request(name, { cache: "no-cache" })),
  );
  await worker.skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return asked;
  const late = new Promise((done) => setTimeout(done, MAX_WAIT_MS));
  const answer = await Promise.race([asked, late]).catch(() => null);
  // A host may have led index.html elsewhere, and a navigation takes no answer that was redirected.
  return answer instanceof Response && answer.ok ? answer : new Response(kept.body, kept);
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(request);
  if (answer.ok && release.later.some((name) => request.url.endsWith(name)))
    await (await caches.open(CACHE)).put(request, answer.clone()).catch(() => {});
  return answer;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepRelease());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const isPage = PAGES.includes(new URL(request.url).pathname);
  event.respondWith(isPage ? page(request) : file(request));
};
