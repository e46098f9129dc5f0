import { isDeepStrictEqual } from 'node:util';
import { msg } from '@pallu/messages';
import { toIsoTime } from '../../../platform/clock';
import {
  CachedRead,
  fromJson,
  holdsNoPersonalData,
  lastNumber,
  nextNumber,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { DEFAULT_LOOK } from './defaults';
import type { Look, LookDraft, PastLook } from './schemas';

interface LookRow {
  version: number;
  record: Json<Look>;
  /** Null for the draft, of which there is one at most. */
  publishedAt: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    looks: LookRow;
  }
}
holdsNoPersonalData('looks');

const LOOK_CHANGED = 'look';
const VERSIONS = 'look';
const KEPT = 10;

function lookOf(row: LookRow | undefined): Look {
  const look = { ...DEFAULT_LOOK, ...(row && fromJson(row.record)) };
  const lacking = DEFAULT_LOOK.pages.filter(
    ({ slug }) => !look.pages.some((page) => page.slug === slug),
  );
  return { ...look, pages: [...look.pages, ...lacking] };
}

function published(db: Reader, limit: number): Promise<LookRow[]> {
  return db
    .selectFrom('looks')
    .selectAll()
    .where('publishedAt', 'is not', null)
    .orderBy('version', 'desc')
    .limit(limit)
    .execute();
}

/** What shoppers see. Its logo is the settings'. */
export async function readLook(db: Reader): Promise<Look> {
  return { ...lookOf((await published(db, 1))[0]), logo: null };
}

export function cacheLook(): CachedRead<Look> {
  return new CachedRead([LOOK_CHANGED], readLook);
}

export async function readDraft(db: Reader): Promise<LookDraft> {
  const version = await lastNumber(db, VERSIONS);
  const draft = await db
    .selectFrom('looks')
    .selectAll()
    .where('publishedAt', 'is', null)
    .executeTakeFirst();
  return {
    version,
    look: draft ? lookOf(draft) : await readLook(db),
    unpublished: draft !== undefined,
  };
}

/** Newest first, each with the logo that it had, and last of all a new shop's. */
export async function listPastLooks(db: Reader): Promise<PastLook[]> {
  const rows = await published(db, KEPT);
  return [
    ...rows.map((row) => ({ publishedAt: toIsoTime(row.publishedAt ?? 0), look: lookOf(row) })),
    { publishedAt: null, look: DEFAULT_LOOK },
  ];
}

export async function lockDraft(tx: Tx): Promise<LookDraft> {
  await tx.lock('look');
  return readDraft(tx);
}

function requireVersion(current: LookDraft, seen: number): void {
  if (current.version !== seen)
    throw conflict(
      'look_changed',
      msg('Someone else has changed the look. Please check it, and try again.'),
    );
}

/** Take `lockDraft` first. */
export async function replaceDraft(tx: Tx, look: Look | undefined): Promise<LookDraft> {
  await tx.deleteFrom('looks').where('publishedAt', 'is', null).execute();
  const version = await nextNumber(tx, VERSIONS);
  if (look && !isDeepStrictEqual(look, await readLook(tx)))
    await tx
      .insertInto('looks')
      .values({ version, record: toJson(look), publishedAt: null })
      .execute();
  return readDraft(tx);
}

export async function discardDraft(tx: Tx, seen: number): Promise<LookDraft> {
  const current = await lockDraft(tx);
  if (!current.unpublished) return current;
  requireVersion(current, seen);
  return replaceDraft(tx, undefined);
}

/** Gives the look that it published; nothing if that was done already. */
export async function publishDraft(
  tx: Tx,
  seen: number,
  presentLogo: string,
): Promise<Look | undefined> {
  const current = await lockDraft(tx);
  requireVersion(current, seen);
  if (!current.unpublished) return undefined;
  const record = toJson<Look>({ ...current.look, logo: current.look.logo ?? presentLogo });
  await tx
    .updateTable('looks')
    .set({ record, publishedAt: tx.now })
    .where('publishedAt', 'is', null)
    .execute();
  const oldest = (await published(tx, KEPT)).at(-1)?.version ?? 0;
  await tx.deleteFrom('looks').where('version', '<', oldest).execute();
  tx.markChanged(LOOK_CHANGED, ['published']);
  return current.look;
}
