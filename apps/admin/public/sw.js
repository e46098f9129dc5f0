// Opens the back office with no signal, shows alerts while it is closed, and takes pictures that other apps share.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);

/**
 * The build lists them here, so each version is a new worker with a store of its own.
 * @type {string[]}
 */
const FILES = [];
const STORE = FILES.join();
/** These hold the shop's URLs, which can change without a new version. */
const SETTINGS = ['/', '/config.json'];
/** Holds a shared picture until the page takes it. */
const SHARED = 'shared';

/**
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchAndKeep(path) {
  const response = await fetch(path);
  // A later version's page names files that only its own worker has.
  const isOurs = path !== '/' || (await response.clone().text()).includes(FILES[0] ?? '');
  if (response.ok && isOurs) await (await caches.open(STORE)).put(path, response.clone());
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function answer(event, path) {
  const kept = await caches.match(path, { cacheName: STORE, ignoreVary: true });
  if (kept && SETTINGS.includes(path)) event.waitUntil(fetchAndKeep(path).catch(() => undefined));
  return kept ?? fetchAndKeep(path);
}

/** @returns {Promise<void>} */
async function install() {
  const store = await caches.open(STORE);
  await store.addAll(FILES);
  await Promise.all(SETTINGS.map(fetchAndKeep));
  // In the middle of an upgrade the page may still be the old one. The browser tries again later.
  if (!(await store.match('/', { ignoreVary: true })))
    throw new Error('The page is of another version.');
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function takeOver() {
  for (const name of await caches.keys())
    if (![STORE, SHARED].includes(name)) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * An open tab goes there by itself, so that it can ask first about unsaved work.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function open(path) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname.startsWith('/admin'));
  tab?.postMessage({ open: path });
  return tab ? tab.focus() : worker.clients.openWindow(path);
}

/**
 * The manifest's `share_target` posts a picture to the page that looks for it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receive(request) {
  const file = (await request.formData()).get('file');
  if (file) await (await caches.open(SHARED)).put('/shared', new Response(file));
  return Response.redirect(request.url, 303);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === 'POST' && pathname === '/admin/sell/screenshot')
    return event.respondWith(receive(event.request));
  const path = event.request.mode === 'navigate' && !pathname.includes('.') ? '/' : pathname;
  const isKept = SETTINGS.includes(path) || path.startsWith('/assets/');
  if (STORE && origin === location.origin && isKept) event.respondWith(answer(event, path));
});

worker.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data?.json() ?? {};
  const options = { body, tag, data: path, icon: '/icon-192.png' };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
