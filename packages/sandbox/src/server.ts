import Fastify, { type FastifyInstance } from 'fastify';

// Not `localhost`, so that a browser treats these servers as other sites, like the real ones.
export const LOOPBACK = '127.0.0.1';

export interface ServerOptions {
  /** Any free port by default. */
  port?: number;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

export function createApp(): FastifyInstance {
  const app = Fastify({ forceCloseConnections: true });
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, Object.fromEntries(new URLSearchParams(String(body)))),
  );
  return app;
}

export async function listen(app: FastifyInstance, port = 0): Promise<RunningServer> {
  const url = await app.listen({ host: LOOPBACK, port });
  return { url, close: () => app.close() };
}

/** The name and password of HTTP Basic authentication; both empty if there is none. */
export function basicCredentials(header = ''): { name: string; password: string } {
  const encoded = /^Basic (.+)$/i.exec(header)?.[1] ?? '';
  const [name = '', ...rest] = Buffer.from(encoded, 'base64').toString().split(':');
  return { name, password: rest.join(':') };
}
