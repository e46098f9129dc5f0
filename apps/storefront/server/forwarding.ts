import http from 'node:http';
import https from 'node:https';
import { t } from '@pallu/messages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Origins } from '../src/data/first-data';

const API_PATHS = ['/api/newsletter', '/api/upload-carousel'];
const SILENCE_LIMIT = 60_000;

/** Passes a request on as it came, with its origin and cookie, so that the API alone judges it. */
function forward(target: URL, request: FastifyRequest): Promise<http.IncomingMessage> {
  const { host: _host, connection: _connection, ...headers } = request.headers;
  headers['x-forwarded-for'] = [headers['x-forwarded-for'] ?? [], request.ip].flat().join(', ');
  return new Promise((resolve, reject) => {
    const options = { method: request.method, headers, timeout: SILENCE_LIMIT };
    const outgoing = (target.protocol === 'https:' ? https : http).request(
      target,
      options,
      resolve,
    );
    outgoing.on('error', reject).on('timeout', () => outgoing.destroy());
    request.raw.on('error', () => outgoing.destroy()).pipe(outgoing);
  });
}

/** The URLs on the shop's host that belong to the back office or the API. */
export function forwardingRoutes(
  app: FastifyInstance,
  { apiUrl, adminUrl }: Origins,
  done: () => void,
): void {
  for (const path of ['/admin', '/admin/*']) {
    app.get(path, (request, reply) => reply.redirect(adminUrl + request.url));
  }

  // Bodies stay unread, to be streamed.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
  for (const url of API_PATHS) {
    app.route({
      method: ['POST', 'OPTIONS'],
      url,
      async handler(request, reply): Promise<FastifyReply> {
        const answer = await forward(new URL(apiUrl + url), request).catch(() => undefined);
        if (answer)
          return reply
            .code(answer.statusCode ?? 502)
            .headers(answer.headers)
            .send(answer);
        return reply.code(502).send({
          message: t('The shop cannot be reached just now. Please try again.'),
          code: 'unavailable',
        });
      },
    });
  }
  done();
}
