import { createHash } from 'node:crypto';
import type { RouteOptions } from 'fastify';
import { describeApi, operation, type Api, type ApiDescription } from '../../platform/http';
import { referencePage, STYLE } from './reference-page';

const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;

/** Mounted first, so that it sees every other route. */
export function referenceRoutes(app: Api): void {
  const routes: RouteOptions[] = [];
  app.addHook('onRoute', (route) => void routes.push(route));
  let description: ApiDescription | undefined;
  let page: string | undefined;
  const described = (): ApiDescription => (description ??= describeApi(routes));

  app.get(
    '/api/openapi.json',
    operation('public', 'getOpenApi', 'This API, as OpenAPI 3.1', { hide: true }),
    described,
  );

  app.get(
    '/api/docs',
    operation('public', 'getReference', 'The same, to browse', { hide: true }),
    (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('content-security-policy', POLICY)
        .send((page ??= referencePage(described()))),
  );
}
