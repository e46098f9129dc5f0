import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { createClient } from '@pallu/sdk';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { makeCatalogue, toCsv } from '../bench/catalogue';
import { orderOf } from './orders';
import { launchShop } from './shop';

const MB = 1024 * 1024;
const MOST_MEGABYTES = 450;
/** These two only catch a server that has stopped serving. */
const LONGEST_LOAD = 60_000;
const LONGEST_CHECKOUT = 30_000;
/** As the service unit sets them. */
const AS_DEPLOYED = {
  TRUST_PROXY: 'loopback',
  MALLOC_ARENA_MAX: '2',
  MALLOC_MMAP_THRESHOLD_: '262144',
};
const ELSEWHERE = { 'x-forwarded-for': '192.0.2.1' };

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const picture = (shade) =>
  sharp({ create: { width: 600, height: 800, channels: 3, background: { r: shade, g: 0, b: 90 } } })
    .webp()
    .toBuffer();

/** A connection that sends this much, and reads nothing unless it is asked to. */
function send(url, line, headers, ...body) {
  const socket = connect(new URL(url).port, 'localhost').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  const fields = Object.entries({ host: 'localhost', ...headers }).map((pair) => pair.join(': '));
  socket.write([`${line} HTTP/1.1`, ...fields, '\r\n'].join('\r\n'));
  for (const part of body) socket.write(part);
  return socket;
}

const statusOf = async (socket) => Number(String((await once(socket, 'data'))[0]).slice(9, 12));
const jsonOf = (length) => ({ 'content-type': 'application/json', 'content-length': length });

/** The kernel's own figure for the most that a process has held, which a write sets back. */
const peakOf = (pid) =>
  /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
const resetPeak = (pid) => writeFileSync(`/proc/${pid}/clear_refs`, '5');

test.runIf(existsSync('/proc/self/clear_refs'))(
  'under each load the shop stays within its memory, and a shopper goes on buying',
  async () => {
    const shop = await launchShop(AS_DEPLOYED, { whole: true });
    const { owner, apiUrl, shopUrl } = shop;
    const image = (await owner.uploads.picture(new Blob([await picture(255)]))).secure_url;
    const rows = makeCatalogue(20_000).pieces.map(({ name, price, description }) => {
      return { name, category: 'Silk', price, stock: 1, description, image };
    });
    await owner.imports.products(new File([toCsv(rows)], 'products.csv'));
    await owner.settings.update({ returns: { windowDays: 7 } });
    const saree = { name: 'Saree', category: 'Silk', price: 2000, stock: 100_000 };
    const { _id } = await owner.products.create(saree);
    const shopper = createClient({ apiUrl, retries: 0, timeout: LONGEST_CHECKOUT });
    const buy = async () => (await shopper.checkout.placeOrder(orderOf([_id]))).order;
    const [flooded, honest] = [await buy(), await buy()];
    for (const order of [flooded, honest]) await owner.orders.step(order._id, { step: 'deliver' });
    // So that what the import took is not counted.
    await shop.process.stop();
    await shop.relaunch();
    const { pid } = shop.process;

    async function under(name, load) {
      resetPeak(pid);
      const seen = { peak: 0, orders: 0, longestWait: 0, isOver: false };
      const began = Date.now();
      const cap = setInterval(() => {
        seen.peak = peakOf(pid);
        if (seen.peak <= MOST_MEGABYTES && Date.now() - began < LONGEST_LOAD) return;
        clearInterval(cap);
        void shop.process.stop('SIGKILL');
      }, 20);
      async function keepBuying() {
        do {
          const asked = Date.now();
          await buy();
          seen.orders++;
          seen.longestWait = Math.max(seen.longestWait, Date.now() - asked);
          await pause(50);
        } while (!seen.isOver || seen.orders < 10);
      }
      try {
        await Promise.all([load().finally(() => (seen.isOver = true)), keepBuying()]);
        seen.peak = peakOf(pid);
      } finally {
        clearInterval(cap);
        const { peak, orders, longestWait } = seen;
        console.log(`${name}: ${Math.round(peak)} MB, ${orders} orders, slowest ${longestWait} ms`);
      }
      expect(seen.peak, name).toBeLessThanOrEqual(MOST_MEGABYTES);
    }

    // By hand, since `fetch` would copy the padding for each photo.
    function sendPhoto({ token }, parts, headers) {
      const head =
        '--cut\r\ncontent-disposition: form-data; name="file"; filename="a.webp"\r\n\r\n';
      const body = [head, ...parts, '\r\n--cut--\r\n'];
      const form = {
        'content-type': 'multipart/form-data; boundary=cut',
        'content-length': body.reduce((total, part) => total + part.length, 0),
      };
      const line = `POST /api/orders/by-token/${token}/photos`;
      return statusOf(send(apiUrl, line, { ...form, ...headers }, ...body));
    }

    const silent = [apiUrl, shopUrl].map((url) => {
      const socket = send(url, 'POST /api/newsletter', jsonOf(100), '{').resume();
      return new Promise((resolve) => socket.once('close', resolve));
    });

    await under('Nothing', async () => undefined);

    await under('40 photos of 24 MB', async () => {
      const padding = Buffer.alloc(24 * MB);
      const photos = await Promise.all(times(40, (index) => picture(index * 6)));
      const statuses = await Promise.all(photos.map((each) => sendPhoto(flooded, [each, padding])));
      expect(statuses.sort()).toEqual([...Array(12).fill(200), ...Array(28).fill(409)]);
      const folder = join(shop.dataDir, 'media');
      const stored = readdirSync(folder).filter((name) => name.includes('private'));
      const sizes = stored.map((name) => statSync(join(folder, name)).size);
      expect([stored.length, Math.max(...sizes) < 10_000]).toEqual([12, true]);
    });

    await under('2,600 sockets with a made-up cookie', async () => {
      const headers = {
        cookie: 'pallu_session=made-up',
        origin: shopUrl,
        connection: 'upgrade',
        upgrade: 'websocket',
        'sec-websocket-version': 13,
        'sec-websocket-key': Buffer.alloc(16).toString('base64'),
      };
      const sockets = [];
      const statuses = [];
      while (sockets.length < 2600) {
        const batch = times(100, () =>
          send(apiUrl, 'GET /socket.io/?EIO=4&transport=websocket', headers),
        );
        sockets.push(...batch);
        statuses.push(...(await Promise.all(batch.map(statusOf))));
        // Socket.IO's "40", which joins, as a masked frame.
        for (const socket of batch) socket.write(Buffer.from([0x81, 0x82, 0, 0, 0, 0, 0x34, 0x30]));
      }
      expect(statuses.filter((status) => status === 101)).toHaveLength(2500);
      for (let count = 0; count < 20; count++) await buy();
      for (const socket of sockets) socket.destroy();
    });

    await under('500 unfinished bodies', async () => {
      const most = Buffer.alloc(MB - 1, ' ');
      const sockets = times(500, () => send(apiUrl, 'POST /api/newsletter', jsonOf(MB), most));
      // 16 are read and 128 wait.
      const refusals = [];
      for (const socket of sockets) socket.once('data', (text) => refusals.push(String(text)));
      await expect.poll(() => refusals.length, { timeout: LONGEST_LOAD }).toBe(356);
      expect(refusals.filter((text) => !text.startsWith('HTTP/1.1 503'))).toEqual([]);
      const photo = [await picture(1), Buffer.alloc(3 * MB)];
      expect(await sendPhoto(honest, photo, ELSEWHERE)).toBe(200);
      for (const socket of sockets) socket.destroy();
      // Their room is given back.
      expect(await sendPhoto(honest, photo)).toBe(200);
    });

    await under('30 sitemaps', async () => {
      const read = async () => (await fetch(`${shopUrl}/sitemap.xml`)).text();
      for (const xml of await Promise.all(times(30, read)))
        expect(xml.split('/product/')).toHaveLength(20_002);
    });

    await under('100 stalled feed readers', async () => {
      const paths = ['/api/feeds/google.xml', '/api/feeds/meta.csv', '/api/products'];
      const sockets = times(100, (index) => send(apiUrl, `GET ${paths[index % 3]}`, {}));
      const feed = await fetch(apiUrl + paths[0], { headers: ELSEWHERE });
      expect((await feed.text()).split('<item>')).toHaveLength(20_001);
      for (const socket of sockets) socket.destroy();
      expect(await (await fetch(apiUrl + paths[2])).json()).toHaveLength(20_001);
    });

    await under('300 pages with unknown parameters', async () => {
      const visit = async (index) => (await fetch(`${shopUrl}/contact?gbraid=${index}`)).text();
      await visit('first');
      // Each rendering has a nonce of its own.
      expect(new Set(await Promise.all(times(300, visit))).size).toBe(1);
    });

    await under('A silent sender is cut off by each server', () => Promise.all(silent));
  },
);
