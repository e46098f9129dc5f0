import type { FastifyError, FastifyInstance } from 'fastify';
import { basicCredentials } from '../server';
import { KEYS, type Account } from './entities';
import { errorBody, findById, GatewayError, parseInput } from './errors';
import { linkFilter, linkInput, refundHeaders, refundInput } from './inputs';
import { cancelLink, createLink, listLinks } from './links';
import { createRefund, settleRefund } from './refunds';

interface ById {
  Params: { id: string };
}

export interface RefundPolicy {
  /** Whether new refunds stay pending, instead of being processed at once. */
  pending: boolean;
}

export function addApiRoutes(api: FastifyInstance, account: Account, policy: RefundPolicy): void {
  api.setErrorHandler<FastifyError | GatewayError>((error, _request, reply) => {
    if (error instanceof GatewayError) {
      return reply.code(error.status).send(errorBody(error.message, undefined, error.field));
    }
    const { statusCode = 500, message } = error;
    return reply
      .code(statusCode)
      .send(errorBody(message, statusCode < 500 ? undefined : 'SERVER_ERROR'));
  });

  api.addHook('onRequest', (request, _reply, done) => {
    const { name, password } = basicCredentials(request.headers.authorization);
    const known = name === KEYS.id && password === KEYS.secret;
    done(known ? undefined : new GatewayError('Authentication failed', { status: 401 }));
  });

  api.post('/payment_links', ({ body }) =>
    createLink(account, parseInput(linkInput, body), api.listeningOrigin),
  );
  api.get('/payment_links', ({ query }) => ({
    payment_links: listLinks(account, parseInput(linkFilter, query)),
  }));
  api.get<ById>('/payment_links/:id', ({ params }) => findById(account.records.links, params.id));
  api.post<ById>('/payment_links/:id/cancel', ({ params }) => cancelLink(account, params.id));
  api.get<ById>('/payments/:id', ({ params }) => findById(account.records.payments, params.id));
  api.get<ById>('/payments/:id/refunds', ({ params }) => {
    const { id } = findById(account.records.payments, params.id);
    const items = account.records.refunds.filter(({ payment_id }) => payment_id === id);
    return { entity: 'collection', count: items.length, items };
  });
  api.get<ById>('/refunds/:id', ({ params }) => findById(account.records.refunds, params.id));

  const runningKeys = new Set<string>();
  api.post<ById>('/payments/:id/refund', ({ params, body, headers }, reply) => {
    const idempotencyKey = parseInput(refundHeaders, headers)['x-refund-idempotency'];
    if (idempotencyKey) {
      if (runningKeys.has(idempotencyKey)) {
        throw new GatewayError('Another request with the same idempotency key is in progress', {
          status: 409,
        });
      }
      runningKeys.add(idempotencyKey);
      reply.raw.once('close', () => runningKeys.delete(idempotencyKey));
    }
    const input = parseInput(refundInput, body);
    const { refund, repeated } = createRefund(account, {
      paymentId: params.id,
      input,
      idempotencyKey,
    });
    if (!repeated && !policy.pending) settleRefund(account, refund.id, 'processed');
    return refund;
  });
}
