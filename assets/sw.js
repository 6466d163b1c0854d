// Keeps one whole release for use without a network. Paths are relative, so any sub-path works.
const RELEASE = "@RELEASE@";
const FAMILY = `honeycomb-sudoku ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

const PAGE = "sudoku.html";
const PAGE_NAMES = ["", "index.html", "sudoku.html", "sudoku"];
const STAMPED = [PAGE, `style.css?v=${RELEASE}`, `sudoku.js?v=${RELEASE}`];
const FILES = [...STAMPED, "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || (STAMPED.includes(file) && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${file} is not from release ${RELEASE}`);
  }
  // A fresh response, because a redirected one may not answer a navigation.
  return new Response(body, { headers: { "content-type": response.headers.get("content-type") } });
}

// All or nothing: if a file is missing or stale, the old release stays until the next visit.
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  await skipWaiting();
}

// The release before this one stays, for a page of it that is loading right now.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const isPage = PAGE_NAMES.some((name) => request.url.split(/[?#]/)[0] === registration.scope + name);
  const own = await caches.match(isPage ? PAGE : request, { cacheName: CACHE });
  const versioned = /\/(style\.css|sudoku\.js)\?v=/.test(request.url);
  return own ?? (versioned ? await caches.match(request) : undefined) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
