import { DAY } from '@pallu/rules';
import type { Reader, Tx } from '../../../platform/db';
import { sha256 } from '../../../platform/ids';

export const SOURCE_LIFETIME = 365 * DAY;

/** Where a call comes from. */
export interface Source {
  network: string;
  /** The secret in a browser's long-lived cookie. */
  device: string | undefined;
}

export function hashesOf({ network, device }: Source): Record<keyof Source, string> {
  return { network: sha256(`network ${network}`), device: sha256(`device ${device ?? ''}`) };
}

export async function rememberSource(tx: Tx, userId: string, source: Source): Promise<void> {
  const { network, device } = hashesOf(source);
  const hashes = source.device ? [network, device] : [network];
  await tx
    .insertInto('knownSources')
    .values(hashes.map((sourceHash) => ({ userId, sourceHash, seenAt: tx.now })))
    .onConflict((row) => row.columns(['userId', 'sourceHash']).doUpdateSet({ seenAt: tx.now }))
    .execute();
}

/** Whether the account has been used, with its present password, from this browser and this network. */
export async function recogniseSource(
  db: Reader,
  userId: string,
  source: Source,
): Promise<Record<keyof Source, boolean>> {
  const { network, device } = hashesOf(source);
  const rows = await db
    .selectFrom('knownSources')
    .select('sourceHash')
    .where('userId', '=', userId)
    .where('sourceHash', 'in', [network, device])
    .execute();
  const known = rows.map(({ sourceHash }) => sourceHash);
  return { network: known.includes(network), device: known.includes(device) };
}

export async function forgetSources(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('knownSources').where('userId', '=', userId).execute();
}

export async function sweepSources(tx: Tx): Promise<void> {
  await tx
    .deleteFrom('knownSources')
    .where('seenAt', '<', tx.now - SOURCE_LIFETIME)
    .execute();
}
