// Fetching the site's large files once, and keeping the whole site for when there is no network.

const SITE_CACHE = `inbetween ${new URL('.', location.href).pathname}`;
const COMPILER_CACHE = 'inbetween compiler'; // Every week's kit has the same one.

/**
 * There is none without https, or where storage is refused.
 * @param {string} name
 */
async function openCache(name) {
  try {
    return await caches.open(name);
  } catch {
    return null;
  }
}

/**
 * @param {Pack} pack
 * @param {(count: number) => void} onBytes
 */
async function fetchWhole({ url, size }, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} gave the status ${response.status}`);
  const counted = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(
    await new Response(response.body.pipeThrough(counted)).arrayBuffer(),
  );
  if (bytes.length !== size) throw new Error(`${url} came incomplete`);
  return bytes;
}

/**
 * A pack's name changes with its contents, so one that is kept is never out of date.
 * @param {Pack} pack
 * @param {(count: number) => void} onBytes
 */
export async function download(pack, onBytes) {
  const shared = pack.url.startsWith('compiler-');
  const cache = await openCache(shared ? COMPILER_CACHE : SITE_CACHE);
  const key = shared ? `/${pack.url}` : pack.url;
  const kept = await cache?.match(key);
  if (kept) {
    onBytes(pack.size);
    return new Uint8Array(await kept.arrayBuffer());
  }
  const bytes = await fetchWhole(pack, onBytes);
  await cache?.put(key, new Response(bytes)).catch(() => {}); // keepOffline finds that it is missing.
  return bytes;
}

/**
 * Whether the site will now open without a network.
 * @param {Manifest} manifest
 */
export async function keepOffline({ packs, others }) {
  const cache = await openCache(SITE_CACHE);
  if (!cache || !navigator.serviceWorker) return false;
  const wanted = ['./', packs.sources.url, packs.parts.url, ...others];
  const addresses = wanted.map(url => new URL(url, location.href).href);
  try {
    // The page is kept last, so that an older one never loses its files before this one has all of its own.
    if (!(await cache.match(`kept/${packs.sources.url}`))) {
      await navigator.serviceWorker.register('service_worker.js');
      await navigator.serviceWorker.ready;
      await cache.addAll(others.map(url => new Request(url, { cache: 'no-cache' })));
      await cache.add(new Request('./', { cache: 'no-cache' }));
      for (const request of await cache.keys()) {
        if (!addresses.includes(request.url)) await cache.delete(request);
      }
      await cache.put(`kept/${packs.sources.url}`, new Response());
    }
    const keys = [packs.sources.url, packs.parts.url, `/${packs.compiler.url}`];
    return (await Promise.all(keys.map(key => caches.match(key)))).every(Boolean);
  } catch {
    return false;
  }
}
