// Shows alerts while the back office is closed. It caches nothing, so it can never serve an old version.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);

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

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data?.json() ?? {};
  const options = { body, tag, data: path, icon: '/icon-192.png' };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
