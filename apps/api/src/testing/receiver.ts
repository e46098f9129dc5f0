import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A local server that takes webhooks, and answers each path as `answers` says, or with 204. */
export async function startReceiver() {
  const calls: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const answers: Record<string, (response: ServerResponse, body: string) => unknown> = {};
  const server = createServer((request, response) => {
    const { url: path = '', headers } = request;
    void text(request).then((body) => {
      calls.push({ path, headers, body });
      if (answers[path]) answers[path](response, body);
      else response.writeHead(204).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    server,
    answers,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    callsTo: (path: string) => calls.filter((call) => call.path === path),
    close: () => server.close().closeAllConnections(),
  };
}
