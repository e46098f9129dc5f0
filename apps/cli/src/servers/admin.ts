import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { addLimits } from '@pallu/api/limits';
import Fastify, { type FastifyReply } from 'fastify';

interface AdminOptions {
  host: string;
  port: number;
  distDir: string;
  apiUrl: string;
  shopUrl: string;
  adminUrl: string;
}

function securityHeaders(apiUrl: string, shopUrl: string): Record<string, string> {
  const pictures = `'self' blob: data: https: ${apiUrl}`;
  const policy = [
    "default-src 'self'",
    // The barcode decoder is WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    // Mantine and the crop dialog write their styles into the page.
    "style-src 'self' 'unsafe-inline'",
    `img-src ${pictures}`,
    `media-src ${pictures}`,
    `connect-src 'self' ${apiUrl} ${apiUrl.replace(/^http/, 'ws')}`,
    `frame-src ${shopUrl}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    'content-security-policy': policy.join('; '),
    // The set-up link has its token in the URL.
    'referrer-policy': 'strict-origin',
    'x-content-type-options': 'nosniff',
    'x-robots-tag': 'noindex',
  };
}

/** Serves the back office's build: its files, its run-time settings, and its page for any route. */
export async function startAdmin(options: AdminOptions): Promise<{ close(): Promise<void> }> {
  const { host, port, distDir, apiUrl, shopUrl, adminUrl } = options;
  const config = JSON.stringify({ apiUrl, shopUrl, adminUrl });
  const page = (await readFile(join(distDir, 'index.html'), 'utf8')).replace(
    '</head>',
    () =>
      `<link rel="preconnect" href="${apiUrl}"><script type="application/json" id="pallu-config">${config}</script></head>`,
  );
  const headers = securityHeaders(apiUrl, shopUrl);

  function sendPage(reply: FastifyReply): FastifyReply {
    return reply.type('text/html; charset=utf-8').send(page);
  }

  const app = Fastify({ forceCloseConnections: true });
  addLimits(app);
  app.addHook('onSend', (request, reply, _payload, done) => {
    // Vite names each asset by its content, so one that exists never changes.
    const lasting = request.url.startsWith('/assets/') && reply.statusCode < 400;
    reply.headers(headers);
    reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    done();
  });
  await app.register(fastifyStatic, {
    root: distDir,
    index: false,
    dotfiles: 'ignore',
    preCompressed: true,
  });
  app.get('/', (_request, reply) => sendPage(reply));
  app.get('/config.json', (_request, reply) => reply.type('application/json').send(config));
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isRoute = ['GET', 'HEAD'].includes(method) && !/^[^?]*\.\w+(\?|$)/.test(url);
    return isRoute ? sendPage(reply) : reply.code(404).send('Not found');
  });

  await app.listen({ host, port });
  return { close: () => app.close() };
}
