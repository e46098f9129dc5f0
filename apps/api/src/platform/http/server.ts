import multipart from '@fastify/multipart';
import { msg } from '@pallu/messages';
import { isStaff, MAX_PICTURE_BYTES } from '@pallu/rules';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { notFound } from '../errors';
import { newId } from '../ids';
import { enforceAccess } from './access';
import { MAX_BODY_BYTES, replyWithError } from './error-replies';
import { speakCallersLanguage } from './language';
import { addLimits } from './limits';
import { addNetwork } from './network';
import { meetOtherSites, type IsStorefront } from './other-sites';
import { acceptPlainPosts } from './plain-posts';
import { refuseUnknownNames } from './unknown-names';
import { compileCheckingSerializer, compileValidator } from './validation';
import { isHttps, type Credentials, type Origins } from './visitor';

/** A server whose routes take their types from their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface ServerOptions {
  origins: Origins;
  credentials: Credentials;
  isStorefront: IsStorefront;
  log: FastifyBaseLogger;
  /** Proxies whose X-Forwarded-For is believed: IPs or ranges, separated by commas. */
  trustProxy: string | undefined;
  /** Holds every response to its schema. Tests turn it on; it costs too much in a real shop. */
  checkResponses: boolean;
}

/** The API serves data and pictures, never a page that may run, be framed or pass its URL on. */
function safetyHeaders(origins: Origins): Record<string, string> {
  return {
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    ...(isHttps(origins) && { 'strict-transport-security': 'max-age=31536000' }),
  };
}

/** Some clients label a POST or DELETE as JSON and send no body; that is no error. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null, undefined);
      else void parseJson(request, body, done);
    },
  );
}

/** By its route and never its URL, which may hold a token. Reads that succeed are too many to keep. */
function logRequest(request: FastifyRequest, reply: FastifyReply, done: () => void): void {
  const { method, ip, routeOptions, log } = request;
  const status = reply.statusCode;
  const level = status < 400 && ['GET', 'HEAD', 'OPTIONS'].includes(method) ? 'debug' : 'info';
  log[level](
    { method, route: routeOptions.url, status, ms: Math.round(reply.elapsedTime), ip },
    'Answered',
  );
  done();
}

export async function createServer(options: ServerOptions): Promise<Api> {
  const { origins } = options;
  const app: FastifyInstance = Fastify({
    loggerInstance: options.log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: newId,
    trustProxy: options.trustProxy ?? false,
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: 'idle',
    routerOptions: { maxParamLength: 2500, ignoreTrailingSlash: true },
    frameworkErrors: replyWithError,
  });

  app.setValidatorCompiler(compileValidator);
  app.setSerializerCompiler(
    options.checkResponses ? compileCheckingSerializer : () => JSON.stringify,
  );
  app.setErrorHandler(replyWithError);
  app.setNotFoundHandler(() => {
    throw notFound(msg('There is no such route.'));
  });
  const headers = safetyHeaders(origins);
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers).header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', logRequest);
  acceptEmptyJson(app);
  acceptPlainPosts(app, origins);
  addNetwork(app);
  addLimits(app, ({ network, visitor }) => ({ network, isStaff: isStaff(visitor?.role) }));

  await meetOtherSites(app, origins, options.isStorefront);
  await app.register(multipart, {
    limits: { fileSize: MAX_PICTURE_BYTES, files: 2, fields: 20, fieldSize: 64 * 1024 },
  });
  enforceAccess(app, origins, options.credentials);
  speakCallersLanguage(app);
  refuseUnknownNames(app);
  return app.withTypeProvider<ZodTypeProvider>();
}
