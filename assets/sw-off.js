// Stands in for sw.js in a build with no offline copy. A worker that an earlier build left at this
// address would otherwise serve its old copy for ever. It updates to this one, which deletes that
// copy and unregisters itself.
async function retire() {
  const own = (await caches.keys()).filter((name) => name.startsWith(`honeycomb-sudoku ${registration.scope} `));
  await Promise.all(own.map((name) => caches.delete(name)));
  await registration.unregister();
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
