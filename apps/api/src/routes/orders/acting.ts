import type { FastifyRequest } from 'fastify';
import { staffOrderSchema } from '../../modules/orders';
import { idParams, senderOf } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import type { Target } from '../../workflows/orders/change-order';

export const byId = { params: idParams, response: { 200: staffOrderSchema } };
export const onceById = { ...byId, headers: keyHeader };

type StaffRequest = Pick<FastifyRequest, 'visitor' | 'headers'> & { params: { id: string } };

export function acting(request: StaffRequest): Target {
  return { id: request.params.id, ...senderOf(request) };
}

/** For a shopper's request, by her order's link. */
export function byLink(
  request: Pick<FastifyRequest, 'headers'> & { params: { token: string } },
): Target {
  return { token: request.params.token, key: request.headers['idempotency-key']?.toString() };
}
