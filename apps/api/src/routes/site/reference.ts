import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import type { RouteOptions } from 'fastify';
import type { Shop } from '../../context';
import { describeApi, operation, type Api, type ApiDescription } from '../../platform/http';
import { guideFor } from './reference-guide';

declare module 'fastify' {
  interface FastifyInstance {
    everyRoute: RouteOptions[];
  }
}

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

// It cannot try calls, since the API refuses a write that comes from its own origin.
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Pallu API</title>
<link rel="icon" href="data:,">
<script type="module" src="/api/docs/viewer.js"></script>
<noscript>Without scripts, read <a href="/api/openapi.json">openapi.json</a>.</noscript>
<rapi-doc spec-url="/api/openapi.json" render-style="view" schema-style="table" theme="light"
  bg-color="#fbf8f3" text-color="#2a211c" primary-color="#7a1f2b" load-fonts="false"
  default-schema-tab="schema" allow-spec-url-load="false" allow-spec-file-load="false"
  header-color="#7a1f2b" heading-text="Pallu" allow-try="false"
  allow-authentication="false" allow-server-selection="false"
><span slot="logo"></span></rapi-doc>
</html>`;

/** Mounted first, so that it sees every other route. */
export function referenceRoutes(app: Api, { config }: Shop): void {
  const routes: RouteOptions[] = [];
  app.decorate('everyRoute', routes);
  app.addHook('onRoute', (route) => void routes.push(route));
  let description: ApiDescription | undefined;
  const described = (): ApiDescription =>
    (description ??= describeApi(routes, guideFor(config.apiUrl)));

  app.get(
    '/api/openapi.json',
    operation('public', 'getOpenApi', 'This API, as OpenAPI 3.1', { hide: true }),
    described,
  );

  app.get(
    '/api/docs',
    operation('public', 'getReference', 'The same, to browse', { hide: true }),
    (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY).send(PAGE),
  );

  app.get(
    '/api/docs/viewer.js',
    operation('public', 'getReferenceViewer', "That page's script", { hide: true }),
    (_request, reply) =>
      reply
        .type('text/javascript; charset=utf-8')
        .header('cache-control', 'max-age=86400')
        .send(createReadStream(createRequire(import.meta.url).resolve('rapidoc'))),
  );
}
