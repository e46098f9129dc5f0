import type { FastifyRequest } from 'fastify';
import { staffOrderSchema } from '../../modules/orders';
import { idParams, signedIn } from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import type { Target } from '../../workflows/orders/change-order';

export const byId = { params: idParams, response: { 200: staffOrderSchema } };
export const onceById = { ...byId, headers: keyHeader };

type StaffRequest = Pick<FastifyRequest, 'visitor' | 'headers'> & { params: { id: string } };

export function acting(request: StaffRequest): Target {
  const key = request.headers['idempotency-key']?.toString();
  return { id: request.params.id, actorId: signedIn(request).userId, key };
}
