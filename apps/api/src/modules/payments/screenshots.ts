import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import { holdsPersonalData, type Reader, type Tx } from '../../platform/db';
import { invalid, notFound } from '../../platform/errors';
import { newId, sha256 } from '../../platform/ids';
import type { Payment } from '../orders';
import { preparePicture, resizePicture } from '../site/media';

export interface Screenshot {
  /** Of the file as it was sent, to know it again. */
  hash: string;
  /** A WebP, in base64. */
  content: string;
}

// They are in the database, and not among the media, so that no URL leads to one.
declare module '../../platform/db/tables' {
  interface Tables {
    screenshots: Screenshot & { id: string; orderId: string; createdAt: number };
  }
}
holdsPersonalData('screenshots', { by: { orderId: ['orderIds'] }, withheld: ['hash'] });

/** Enough to read a reference. */
const WIDTH = 720;
/** Several times what a screen of text takes. */
const MAX_BYTES = 400 * 1024;
const KEPT_FOR = 90 * DAY;

export async function prepareScreenshot(upload: Buffer): Promise<Screenshot> {
  const content = await resizePicture((await preparePicture(upload)).content, WIDTH);
  if (content.length > MAX_BYTES)
    throw invalid(
      'file',
      msg('This picture is too large. Please send a screenshot from your UPI app.'),
    );
  return { hash: sha256(upload), content: content.toString('base64') };
}

/** Returns its id. The one that it `replaces` goes at once: she may have picked a private picture by mistake. */
export async function saveScreenshot(
  tx: Tx,
  orderId: string,
  screenshot: Screenshot,
  replaces: string | null,
): Promise<string> {
  if (replaces) await tx.deleteFrom('screenshots').where('id', '=', replaces).execute();
  const id = newId();
  await tx
    .insertInto('screenshots')
    .values({ id, orderId, ...screenshot, createdAt: tx.now })
    .execute();
  return id;
}

export async function readScreenshot(db: Reader, id: string): Promise<Buffer> {
  const row = await db
    .selectFrom('screenshots')
    .select('content')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound(msg('This screenshot is no longer kept.'));
  return Buffer.from(row.content, 'base64');
}

/** The claim or payment, on any order, that came with this very file. */
export function findPaymentShownBy(db: Reader, { hash }: Screenshot): Promise<Payment | undefined> {
  return db
    .selectFrom('screenshots')
    .innerJoin('payments', 'payments.screenshotId', 'screenshots.id')
    .selectAll('payments')
    .where('hash', '=', hash)
    .where('status', 'in', ['claimed', 'received'])
    .executeTakeFirst();
}

/** One is kept while its claim waits, and for a time after any answer, which may have been a mistake. */
export async function sweepScreenshots(tx: Tx): Promise<void> {
  const needed = tx
    .selectFrom('screenshots')
    .innerJoin('payments', 'payments.screenshotId', 'screenshots.id')
    .select('screenshots.id')
    .where((eb) => eb('status', '=', 'claimed').or('payments.createdAt', '>', tx.now - KEPT_FOR));
  await tx.deleteFrom('screenshots').where('id', 'not in', needed).execute();
}
