// Answers from what downloads.js has kept, when the network does not.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
async function answer(request) {
  try {
    return await fetch(request);
  } catch {
    const kept = await caches.match(request.url.replace(/index\.html$/, ''), {
      ignoreSearch: true,
    });
    return kept ?? (await caches.match(request.url)) ?? Response.error();
  }
}

scope.addEventListener('install', () => scope.skipWaiting());
scope.addEventListener('activate', event => event.waitUntil(scope.clients.claim()));
scope.addEventListener('fetch', event => event.respondWith(answer(event.request)));
