import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HOUR } from '@pallu/rules';
import { expect, onTestFinished, test } from 'vitest';
import { ok, startTestShop } from '../../testing';
import { BUYER, orderActions } from '../../testing/orders';

test.each([
  ['is down', (socket) => socket.destroy()],
  ['never answers', () => undefined],
  ['answers nonsense', (socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n')],
])('a mail server that %s delays no order and loses no mail', async (_fault, misbehave) => {
  let answer = misbehave;
  const server = createServer((socket) => answer(socket.on('error', () => undefined))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const shop = await startTestShop({
    env: { SMTP_URL: `smtp://127.0.0.1:${server.address().port}?greetingTimeout=500` },
  });
  onTestFinished(() => shop.close().then(() => void server.close()));
  const { place, mailAbout } = orderActions(shop);

  const order = await place([await shop.addProduct()]);
  await shop.runJobs();
  const failed = await ok(shop.owner.get('/api/failed-mail'));
  expect(failed.map(({ error }) => error)).toEqual([
    expect.stringMatching(/\w/),
    expect.stringMatching(/\w/),
  ]);

  const { hostname, port } = new URL(shop.inbox.smtpUrl);
  answer = (socket) =>
    socket.pipe(connect(port, hostname).on('error', () => undefined)).pipe(socket);
  // More than one try, in case a busy machine misses the short greeting time.
  for (let hour = 0; hour < 4; hour++) await shop.wait(HOUR);
  expect(await mailAbout(order, BUYER.userEmail)).toHaveLength(1);
});
