import type { Webhook } from '../webhooks';
import { newId } from './entities';
import { sign } from './signatures';

export function createWebhook(
  event: string,
  entities: Record<string, object>,
  time: number,
  secret: string,
): Webhook {
  const wrapped = Object.entries(entities).map(([name, entity]) => [name, { entity }] as const);
  const body = JSON.stringify({
    entity: 'event',
    account_id: 'acc_sandbox',
    event,
    contains: Object.keys(entities),
    payload: Object.fromEntries(wrapped),
    created_at: time,
  });
  const headers = {
    'content-type': 'application/json',
    'x-razorpay-event-id': newId('evt'),
    'x-razorpay-signature': sign(secret, body),
  };
  return { event, body, headers, answers: [] };
}
