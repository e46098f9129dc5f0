import { KEY_PERMISSIONS, MINUTE, type KeyPermission } from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  fromJson,
  holdsNoPersonalData,
  toJson,
  type Database,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { KEY_PREFIX, timeSchema, type Credentials, type Visitor } from '../../../platform/http';
import { newToken, sha256 } from '../../../platform/ids';
import { findSession } from './sessions';
import { createUser, getUser } from './users';

declare module '../../../platform/db/tables' {
  interface Tables {
    apiKeys: {
      /** Also that of an account which nobody can sign in to. Histories name it, and it outlives the key. */
      id: string;
      secretHash: string;
      permissions: Json<KeyPermission[]>;
      lastUsedAt: number | null;
    };
  }
}
holdsNoPersonalData('apiKeys');

export const apiKeySchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    permissions: z.array(z.enum(KEY_PERMISSIONS)),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.nullable().describe('To the minute'),
  })
  .meta({ id: 'ApiKey' });
type ApiKey = z.output<typeof apiKeySchema>;

/** A payment is answered with its whole order, and orders are read by the packers' routes. */
function withImplied(chosen: KeyPermission[]): KeyPermission[] {
  const all = new Set(chosen);
  if (all.has('money')) all.add('orders');
  if (all.has('orders')) all.add('pack');
  return KEY_PERMISSIONS.filter((permission) => all.has(permission));
}

/** The key is given once, and only its hash is kept. */
export async function createKey(
  tx: Tx,
  name: string,
  chosen: KeyPermission[],
): Promise<ApiKey & { key: string }> {
  const { id } = await createUser(tx, { name, email: '', passwordHash: '', role: 'user' });
  const [key, permissions] = [KEY_PREFIX + newToken(), withImplied(chosen)];
  await tx
    .insertInto('apiKeys')
    .values({ id, secretHash: sha256(key), permissions: toJson(permissions) })
    .execute();
  return { _id: id, name, permissions, createdAt: toIsoTime(tx.now), lastUsedAt: null, key };
}

export async function listKeys(db: Reader): Promise<ApiKey[]> {
  const rows = await db
    .selectFrom('apiKeys')
    .innerJoin('users', 'users.id', 'apiKeys.id')
    .select(['users.id', 'name', 'permissions', 'createdAt', 'lastUsedAt'])
    .orderBy('users.id')
    .execute();
  return rows.map(({ id, name, permissions, createdAt, lastUsedAt }) => ({
    _id: id,
    name,
    permissions: fromJson(permissions),
    createdAt: toIsoTime(createdAt),
    lastUsedAt: lastUsedAt === null ? null : toIsoTime(lastUsedAt),
  }));
}

/** Gives its name, unless it had gone already. */
export async function revokeKey(tx: Tx, id: string): Promise<string | undefined> {
  const gone = await tx.deleteFrom('apiKeys').where('id', '=', id).returning('id').execute();
  return gone.length > 0 ? (await getUser(tx, id)).name : undefined;
}

async function findKey(db: Database, key: string): Promise<Visitor | undefined> {
  const row = await db
    .selectFrom('apiKeys')
    .selectAll()
    .where('secretHash', '=', sha256(key))
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, permissions, lastUsedAt } = row;
  if (Math.abs(db.clock.now() - (lastUsedAt ?? 0)) >= MINUTE)
    await db
      .transact(
        (tx) =>
          tx.updateTable('apiKeys').set({ lastUsedAt: tx.now }).where('id', '=', id).execute(),
        { patience: 0 },
      )
      // A shop that cannot write, as during a restore, still answers reads.
      .catch(() => undefined);
  return { userId: id, sessionId: id, role: [...fromJson(permissions), 'events'] };
}

export function credentialsIn(db: Database): Credentials {
  return { findSession: (token) => findSession(db, token), findKey: (key) => findKey(db, key) };
}
