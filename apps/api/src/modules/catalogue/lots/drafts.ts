import { msg, t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { formatDate, MAX_LOT_PHOTOS } from '@pallu/rules';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { lotWordsSchema, sheetSchema, TOO_MANY_PHOTOS, type Photo, type Sheet } from './schemas';
import type { LotRow } from './tables';

const BLANK: Omit<Sheet, 'title'> = {
  note: '',
  category: '',
  kind: 'Saree',
  description: '',
  details: { fabric: '', length: '', width: '', blousePiece: '', care: '', origin: '' },
  taxClass: 'fabric',
  hsn: '',
  pieces: [],
};

function found(lot: LotRow | undefined): LotRow {
  if (!lot) throw notFound(msg('Lot not found'));
  return lot;
}

export async function readLot(db: Reader, by: 'id' | 'slug', value: string): Promise<LotRow> {
  return found(await db.selectFrom('lots').selectAll().where(by, '=', value).executeTakeFirst());
}

export async function lockLot(tx: Tx, id: string): Promise<LotRow> {
  return found(
    await tx.selectFrom('lots').selectAll().where('id', '=', id).forUpdate().executeTakeFirst(),
  );
}

async function lockDraft(tx: Tx, id: string): Promise<LotRow> {
  const lot = await lockLot(tx, id);
  if (lot.slug !== null)
    throw conflict(
      'lot_published',
      msg('This lot has been published. Edit its pieces as products.'),
    );
  return lot;
}

export function createLot(tx: Tx): Promise<LotRow> {
  const sheet = toJson<Sheet>({
    ...BLANK,
    title: inLanguage('en', () => t('New pieces, {date}', { date: formatDate(tx.now) })),
  });
  return tx
    .insertInto('lots')
    .values({ id: newId(), sheet, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function writeSheet(tx: Tx, id: string, sheet: Sheet): Promise<void> {
  await tx
    .updateTable('lots')
    .set({ sheet: toJson(sheet) })
    .where('id', '=', id)
    .execute();
}

export async function saveSheet(tx: Tx, id: string, edit: Edit<Sheet>): Promise<Sheet> {
  const sheet = mergeEdit(sheetSchema, edit, fromJson((await lockDraft(tx, id)).sheet));
  await writeSheet(tx, id, sheet);
  return sheet;
}

/** Even a published lot's. Its link stays. */
export async function renameLot(
  tx: Tx,
  id: string,
  edit: Edit<Partial<Pick<Sheet, 'title' | 'note'>>>,
): Promise<void> {
  const sheet = fromJson((await lockLot(tx, id)).sheet);
  await writeSheet(tx, id, { ...sheet, ...mergeEdit(lotWordsSchema, edit, sheet) });
}

export async function deleteLot(tx: Tx, id: string): Promise<void> {
  await lockDraft(tx, id);
  await tx.deleteFrom('lots').where('id', '=', id).execute();
}

export async function readPhotos(db: Reader, lotId: string): Promise<Photo[]> {
  const rows = await db
    .selectFrom('lotPhotos')
    .selectAll()
    .where('lotId', '=', lotId)
    .orderBy('key')
    .execute();
  return rows.map(({ key, image, colours }) => ({ key, image, colours: fromJson(colours) }));
}

export async function savePhoto(
  tx: Tx,
  lotId: string,
  { key, image, colours }: Photo,
): Promise<void> {
  const { pieces } = fromJson((await lockDraft(tx, lotId)).sheet);
  const others = (await readPhotos(tx, lotId)).filter((photo) => photo.key !== key);
  let replaced = key;
  if (others.length >= MAX_LOT_PHOTOS) {
    // A photo that was taken out of the lot gives up its place to one that was put in.
    const wanted = new Set(pieces.flatMap(({ photos }) => photos.map((photo) => photo.key)));
    const unwanted = others.find((photo) => !wanted.has(photo.key));
    if (!unwanted || !wanted.has(key)) throw invalid('file', TOO_MANY_PHOTOS);
    replaced = unwanted.key;
  }
  await tx.deleteFrom('lotPhotos').where('lotId', '=', lotId).where('key', '=', replaced).execute();
  await tx
    .insertInto('lotPhotos')
    .values({ lotId, key, image, colours: toJson(colours) })
    .execute();
}
