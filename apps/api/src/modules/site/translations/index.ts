import {
  CachedRead,
  holdsNoPersonalData,
  type Reader,
  selectAmong,
  type Tx,
} from '../../../platform/db';
import { sha256 } from '../../../platform/ids';

/** It is found by its original, so that one which has been changed never shows an old translation. */
export interface Translation {
  language: string;
  original: string;
  /** Where the original stood, such as `<a product's id>.name`. */
  place: string;
  text: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    translations: Translation & { originalHash: string; savedAt: number };
  }
}
holdsNoPersonalData('translations');

const CHANGED = 'translations';

/** By language, and then by original. */
export type Translations = Map<string, Map<string, string>>;

export function cacheTranslations(): CachedRead<Translations> {
  return new CachedRead([CHANGED], async (db) => {
    const all: Translations = new Map();
    const rows = await db
      .selectFrom('translations')
      .select(['language', 'original', 'text'])
      .execute();
    for (const { language, original, text } of rows)
      all.set(language, (all.get(language) ?? new Map<string, string>()).set(original, text));
    return all;
  });
}

/** By original, for those of these texts that she has translated. */
export async function translationsOf(
  db: Reader,
  language: string,
  originals: string[],
): Promise<Map<string, string>> {
  const rows = await selectAmong(
    originals.map((original) => sha256(original)),
    (hashes) =>
      db
        .selectFrom('translations')
        .select(['original', 'text'])
        .where('language', '=', language)
        .where('originalHash', 'in', hashes),
  );
  return new Map(rows.map(({ original, text }) => [original, text]));
}

/** Oldest first. */
export function listTranslations(db: Reader, language: string): Promise<Translation[]> {
  return db
    .selectFrom('translations')
    .selectAll()
    .where('language', '=', language)
    .orderBy('savedAt')
    .execute();
}

export async function lockTranslation(tx: Tx, language: string, original: string): Promise<string> {
  await tx.lock('translations');
  const row = await tx
    .selectFrom('translations')
    .select('text')
    .where((eb) => eb.and({ language, originalHash: sha256(original) }))
    .executeTakeFirst();
  return row?.text ?? '';
}

/** An empty text takes the translation away. */
export async function saveTranslation(tx: Tx, translation: Translation): Promise<void> {
  const key = { language: translation.language, originalHash: sha256(translation.original) };
  await tx
    .deleteFrom('translations')
    .where((eb) => eb.and(key))
    .execute();
  if (translation.text)
    await tx
      .insertInto('translations')
      .values({ ...translation, ...key, savedAt: tx.now })
      .execute();
  tx.markChanged(CHANGED, ['all']);
}
