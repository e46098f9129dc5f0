import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { connectSocket, disconnectSocket, getSocket } from './realtime';

async function serve(options = {}, port = 0) {
  const http = createServer().listen(port, '127.0.0.1');
  const io = new Server(http, options);
  await once(http, 'listening');
  onTestFinished(() => io.close().catch(() => undefined));
  return { io, port: http.address().port, apiUrl: `http://127.0.0.1:${http.address().port}` };
}

afterEach(() => {
  disconnectSocket();
  vi.unstubAllGlobals();
});

test('there is one socket, and asking for it too early says so', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const { apiUrl } = await serve();
  expect(getSocket).toThrow('Socket not initialized. Call connectSocket() first.');
  const socket = connectSocket({ apiUrl });
  expect([connectSocket({ apiUrl }), getSocket()].every((each) => each === socket)).toBe(true);
  expect(warn).toHaveBeenCalledOnce();
  await once(socket, 'connect');
  expect(socket.io.engine.transport.name).toBe('websocket');
});

test('without WebSockets it polls', async () => {
  const socket = connectSocket(await serve({ transports: ['polling'] }));
  await once(socket, 'connect');
  expect(socket.io.engine.transport.name).toBe('polling');
});

test('it rests after five attempts, and tries again when the network returns', async () => {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  for (const name of ['addEventListener', 'removeEventListener'])
    vi.stubGlobal(name, page[name].bind(page));
  const { io, port, apiUrl } = await serve();
  const socket = connectSocket({ apiUrl });
  await once(socket, 'connect');
  expect(socket.io.reconnectionDelay()).toBe(1000);

  let attempts = 0;
  socket.io.reconnectionDelay(1).on('reconnect_attempt', () => attempts++);
  io.engine.close();
  await Promise.all([
    new Promise((resolve) => socket.io.once('reconnect_failed', resolve)),
    io.close(),
  ]);
  expect(attempts).toBe(5);

  await serve({}, port);
  page.dispatchEvent(new Event('online'));
  await once(socket, 'connect');
});
