import type { Alert, Role } from '@pallu/rules';
import { compiledOnce, toJson, type Reader, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import { passkeyNeededBy } from './passkeys';
import type { DeviceRow } from './tables';

const MAX_DEVICES = 10;

type NewDevice = Pick<DeviceRow, 'userId' | 'sessionId' | 'endpoint' | 'p256dh' | 'auth'> & {
  alerts: Alert[];
};

/** A browser has one endpoint, which is whoever's has signed in there last. */
export async function saveDevice(tx: Tx, device: NewDevice): Promise<DeviceRow> {
  const fields = { ...device, alerts: toJson(device.alerts), seenAt: tx.now };
  const saved = await tx
    .insertInto('devices')
    .values({ ...fields, id: newId() })
    .onConflict((row) => row.column('endpoint').doUpdateSet(fields))
    .returningAll()
    .executeTakeFirstOrThrow();
  for (const { id } of (await listDevicesOf(tx, device.userId)).slice(MAX_DEVICES))
    await deleteDevice(tx, id);
  return saved;
}

/** The latest used comes first. */
export function listDevicesOf(db: Reader, userId: string): Promise<DeviceRow[]> {
  return db
    .selectFrom('devices')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('seenAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

const selectDevices = compiledOnce((db) =>
  db
    .selectFrom('devices')
    .innerJoin('users', 'users.id', 'devices.userId')
    .leftJoin('sessions', 'sessions.id', 'devices.sessionId')
    .selectAll('devices')
    .select(['users.role', 'users.locale', 'sessions.provedAt']),
);

/** With the role that counts now for each one's sign-in. */
export async function listDevices(
  db: Reader,
): Promise<(DeviceRow & { role: Role; locale: string })[]> {
  const devices = await selectDevices(db);
  for (const device of devices) if (await passkeyNeededBy(db, device)) device.role = 'user';
  return devices;
}

export async function deleteDevice(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('devices').where('id', '=', id).execute();
}
