import { createHmac } from 'node:crypto';
import { msg } from '@pallu/messages';
import { HOUR, MINUTE } from '@pallu/rules';
import { sql } from 'kysely';
import {
  fromJson,
  insertAll,
  selectPage,
  toJson,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { FEED_KEPT, readOn } from '../feed';
import { lockEndpoint, SECRET_PREFIX, updateEndpoint } from './endpoints';
import type { Attempt, DeliveryRow, EndpointRow } from './tables';

/** After each failure: about three days in all. */
const WAITS = [
  5000,
  5 * MINUTE,
  30 * MINUTE,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];

/** Those that have events to read, or a delivery that is due. */
export function endpointsWithWork(db: Reader, now: number): Promise<{ id: string }[]> {
  return db
    .selectFrom('webhookEndpoints')
    .select('id')
    .where('stopped', 'is', null)
    .where(
      sql<boolean>`(read_to < (select max(sequence) from feed_events) or exists (
        select 1 from webhook_deliveries where endpoint_id = webhook_endpoints.id and next_at <= ${now}))`,
    )
    .execute();
}

/** Makes a delivery of each of an endpoint's next events. */
export async function collectEvents(tx: Tx, endpointId: string): Promise<void> {
  const endpoint = await lockEndpoint(tx, endpointId);
  if (!endpoint || endpoint.stopped) return;
  const { events, readTo } = await readOn(tx, endpoint.readTo, fromJson(endpoint.events));
  await insertAll(
    tx,
    'webhookDeliveries',
    events.map((event) => ({
      id: newId(),
      endpointId,
      event: toJson(event),
      status: 'pending' as const,
      attempts: 0,
      nextAt: tx.now,
      createdAt: tx.now,
    })),
  );
  await updateEndpoint(tx, endpointId, { readTo });
}

type DueDelivery = DeliveryRow & Pick<EndpointRow, 'url' | 'secret'>;

export function nextDelivery(
  db: Reader,
  endpointId: string,
  now: number,
): Promise<DueDelivery | undefined> {
  return db
    .selectFrom('webhookDeliveries')
    .innerJoin('webhookEndpoints', 'webhookEndpoints.id', 'webhookDeliveries.endpointId')
    .selectAll('webhookDeliveries')
    .select(['url', 'secret'])
    .where('endpointId', '=', endpointId)
    .where('stopped', 'is', null)
    .where('nextAt', '<=', now)
    .orderBy('nextAt')
    .orderBy('webhookDeliveries.id')
    .limit(1)
    .executeTakeFirst();
}

/** By the Standard Webhooks specification. */
export function signedHeaders(
  { event }: DueDelivery,
  secrets: { secret: string }[],
  now: number,
): Record<string, string> {
  const [{ id }, seconds] = [fromJson(event), String(Math.floor(now / 1000))];
  const signatures = secrets.map(({ secret }) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${seconds}.${event}`).digest('base64')}`;
  });
  return {
    'webhook-id': id,
    'webhook-timestamp': seconds,
    'webhook-signature': signatures.join(' '),
  };
}

/** Says whether it has stopped the endpoint. One event that is refused among others that are taken does not. */
export async function recordAttempt(
  tx: Tx,
  delivery: DeliveryRow,
  attempt: Attempt,
): Promise<boolean> {
  const endpoint = await lockEndpoint(tx, delivery.endpointId);
  if (!endpoint) return false;
  const save = (status: DeliveryRow['status'], nextAt: number | null = null): Promise<unknown> =>
    tx
      .updateTable('webhookDeliveries')
      .set({ ...attempt, status, nextAt, attempts: delivery.attempts + 1, triedAt: tx.now })
      .where('id', '=', delivery.id)
      .execute();

  if (attempt.answer !== null && attempt.answer >= 200 && attempt.answer < 300) {
    await save('delivered');
    await updateEndpoint(tx, endpoint.id, { deliveredAt: tx.now });
    return false;
  }
  const wait = WAITS[delivery.attempts];
  const isGone = attempt.answer === 410;
  if (isGone || (wait === undefined && (endpoint.deliveredAt ?? 0) <= delivery.createdAt)) {
    await save('pending', tx.now);
    await updateEndpoint(tx, endpoint.id, { stopped: isGone ? 'gone' : 'failing' });
    return true;
  }
  if (wait === undefined) await save('failed');
  else await save('pending', tx.now + Math.round(wait * (0.9 + 0.2 * Math.random())));
  return false;
}

export function listDeliveries(
  db: Reader,
  endpointId: string,
  status: DeliveryRow['status'] | undefined,
  paging: Paging,
): Promise<Page<DeliveryRow>> {
  const all = db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where('endpointId', '=', endpointId)
    .orderBy('id', 'desc');
  return selectPage(status ? all.where('status', '=', status) : all, paging);
}

export async function replayDelivery(tx: Tx, endpointId: string, id: string): Promise<DeliveryRow> {
  const delivery = await tx
    .updateTable('webhookDeliveries')
    .set({ status: 'pending', attempts: 0, nextAt: tx.now })
    .where((eb) => eb.and({ id, endpointId }))
    .returningAll()
    .executeTakeFirst();
  if (!delivery) throw notFound(msg('This event is no longer kept.'));
  return delivery;
}

export async function sweepDeliveries(tx: Tx): Promise<void> {
  await tx
    .deleteFrom('webhookDeliveries')
    .where('status', '<>', 'pending')
    .where('triedAt', '<', tx.now - FEED_KEPT)
    .execute();
}
