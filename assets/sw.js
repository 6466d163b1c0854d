// Keeps one whole release for use without a network. Paths are relative, so any sub-path works.
const RELEASE = "@RELEASE@";
// Every release at this address names its cache with this prefix.
const CACHE_PREFIX = `honeycomb-sudoku ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

const PAGE = "sudoku.html";
const PAGE_NAMES = ["", "index.html", "sudoku.html", "sudoku"];
// Each of these holds the release's name, so a file of another release is noticed.
const STAMPED = [PAGE, `style.css?v=${RELEASE}`, `sudoku.js?v=${RELEASE}`, `reader.js?v=${RELEASE}`];
// These serve only to install the app, and some hosts refuse them.
const EXTRAS = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
// These describe one transfer, and are untrue of the copy or would keep it from being found.
const TRANSFER_HEADERS = ["content-encoding", "content-length", "transfer-encoding", "vary"];

const kept = (file) => caches.match(file, { cacheName: CACHE });
const isWhole = async () => (await Promise.all(STAMPED.map(kept))).every(Boolean);

async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || (STAMPED.includes(file) && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${file} is not from release ${RELEASE}`);
  }
  const headers = new Headers(response.headers);
  for (const name of TRANSFER_HEADERS) headers.delete(name);
  // A fresh response, because a redirected one may not answer a navigation.
  return new Response(body, { headers });
}

// The page, its style and its scripts are kept all together or not at all.
async function fill() {
  const responses = await Promise.all(STAMPED.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(STAMPED.map((file, index) => cache.put(file, responses[index])));
  await Promise.allSettled(EXTRAS.map(async (file) => cache.put(file, await download(file))));
}

// If a file is missing or stale, the old release stays until the next visit.
async function install() {
  await fill();
  await skipWaiting();
}

// The release before this one stays, for a page of it that is loading right now.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answerPage(event) {
  if (await isWhole()) return (await kept(PAGE)) ?? fetch(event.request);
  // The cache was cleared. If the host has moved on, this fails and the next worker fills its own.
  event.waitUntil(fill().catch(() => {}));
  return fetch(event.request);
}

async function answerFile(request) {
  const versioned = /\/(style\.css|sudoku\.js|reader\.js)\?v=/.test(request.url);
  return (await kept(request)) ?? (versioned ? await caches.match(request) : undefined) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const isPage = PAGE_NAMES.some((name) => url.split(/[?#]/)[0] === registration.scope + name);
  event.respondWith(isPage ? answerPage(event) : answerFile(event.request));
});
