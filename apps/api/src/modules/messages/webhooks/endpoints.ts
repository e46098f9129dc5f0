import { randomBytes } from 'node:crypto';
import { msg } from '@pallu/messages';
import type { FeedEventType } from '@pallu/rules';
import { unique } from '../../../platform/collections';
import { fromJson, latestSequence, toJson, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { hasMissed } from '../feed';
import type { EndpointRow } from './tables';

export const MOST_ENDPOINTS = 10;
export const SECRET_PREFIX = 'whsec_';

export function listEndpoints(db: Reader): Promise<EndpointRow[]> {
  return db.selectFrom('webhookEndpoints').selectAll().orderBy('id').execute();
}

/** It is sent what happens from now on. */
export async function addEndpoint(
  tx: Tx,
  url: string,
  events: FeedEventType[],
): Promise<EndpointRow> {
  await tx.lock('webhook-endpoints');
  if ((await listEndpoints(tx)).length >= MOST_ENDPOINTS)
    throw conflict(
      'too_many_webhooks',
      msg('A shop can have {most} webhooks. Please remove one first.', { most: MOST_ENDPOINTS }),
    );
  return tx
    .insertInto('webhookEndpoints')
    .values({
      id: newId(),
      url,
      secret: SECRET_PREFIX + randomBytes(32).toString('base64'),
      events: toJson(unique<FeedEventType>([...events, 'shop.restored'])),
      readTo: await latestSequence(tx),
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function removeEndpoint(tx: Tx, id: string): Promise<EndpointRow | undefined> {
  return tx.deleteFrom('webhookEndpoints').where('id', '=', id).returningAll().executeTakeFirst();
}

export function lockEndpoint(tx: Tx, id: string): Promise<EndpointRow | undefined> {
  return tx
    .selectFrom('webhookEndpoints')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
}

export async function updateEndpoint(
  tx: Tx,
  id: string,
  changes: Partial<EndpointRow>,
): Promise<void> {
  await tx.updateTable('webhookEndpoints').set(changes).where('id', '=', id).execute();
}

/** It goes on from where it stopped. */
export async function resumeEndpoint(tx: Tx, id: string): Promise<EndpointRow> {
  const endpoint = await lockEndpoint(tx, id);
  if (!endpoint) throw notFound(msg('This webhook has been removed.'));
  if (!endpoint.stopped) return endpoint;
  if (await hasMissed(tx, endpoint.readTo, fromJson(endpoint.events)))
    throw conflict(
      'cursor_expired',
      msg('Some events that it missed are no longer kept. Please remove it and add it again.'),
    );
  await updateEndpoint(tx, id, { stopped: null });
  await tx
    .updateTable('webhookDeliveries')
    .set({ attempts: 0, nextAt: tx.now })
    .where('endpointId', '=', id)
    .where('status', '=', 'pending')
    .execute();
  return { ...endpoint, stopped: null };
}

export async function stopRestoredEndpoints(tx: Tx): Promise<void> {
  await tx.updateTable('webhookEndpoints').set({ stopped: 'restored' }).execute();
}
