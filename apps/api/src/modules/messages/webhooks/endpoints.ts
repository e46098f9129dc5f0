import { randomBytes } from 'node:crypto';
import { msg } from '@pallu/messages';
import { DAY, type FeedEventType } from '@pallu/rules';
import { unique } from '../../../platform/collections';
import { fromJson, latestSequence, toJson, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { Sealer } from '../../../platform/sealer';
import { hasMissed } from '../feed';
import type { EndpointRow } from './tables';

export const MOST_ENDPOINTS = 10;
export const SECRET_PREFIX = 'whsec_';

const MOST_SECRETS = 5;

interface Secret {
  secret: string;
  /** Once it has been replaced. */
  until?: number;
}

function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** Those that sign now. There is none if they cannot be decrypted. */
export function secretsOf(sealer: Sealer, id: string, sealed: string, now: number): Secret[] {
  const secrets = (sealer.open(id, sealed) ?? []) as Secret[];
  return secrets.filter(({ until = Infinity }) => now < until);
}

export function listEndpoints(db: Reader): Promise<EndpointRow[]> {
  return db.selectFrom('webhookEndpoints').selectAll().orderBy('id').execute();
}

/** It is sent what happens from now on. */
export async function addEndpoint(
  tx: Tx,
  sealer: Sealer,
  url: string,
  events: FeedEventType[],
): Promise<{ endpoint: EndpointRow; secret: string }> {
  await tx.lock('webhook-endpoints');
  if ((await listEndpoints(tx)).length >= MOST_ENDPOINTS)
    throw conflict(
      'too_many_webhooks',
      msg('A shop can have {most} webhooks. Please remove one first.', { most: MOST_ENDPOINTS }),
    );
  const [id, secret] = [newId(), newSecret()];
  const endpoint = await tx
    .insertInto('webhookEndpoints')
    .values({
      id,
      url,
      secret: sealer.seal(id, [{ secret }]),
      events: toJson(unique<FeedEventType>([...events, 'shop.restored'])),
      readTo: await latestSequence(tx),
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { endpoint, secret };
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

/** Each earlier secret signs too for a day, so even a second rotation by mistake breaks nothing. */
export async function rotateSecret(
  tx: Tx,
  sealer: Sealer,
  id: string,
): Promise<{ endpoint: EndpointRow; secret: string }> {
  const endpoint = await lockEndpoint(tx, id);
  if (!endpoint) throw notFound(msg('This webhook has been removed.'));
  const secret = newSecret();
  const earlier = secretsOf(sealer, id, endpoint.secret, tx.now)
    .slice(1 - MOST_SECRETS)
    .map((each) => ({ until: tx.now + DAY, ...each }));
  await updateEndpoint(tx, id, { secret: sealer.seal(id, [{ secret }, ...earlier]) });
  return { endpoint, secret };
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
