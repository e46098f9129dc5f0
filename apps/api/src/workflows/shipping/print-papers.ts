import { ENGLISH, msg, say, t, type Words } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import type { Shop } from '../../context';
import {
  documentsOf,
  invoicesFor,
  writeDocument,
  type Document,
} from '../../modules/books/invoices';
import {
  getOrder,
  goesAbroad,
  hasUnsureCash,
  isCalledOff,
  isResale,
  lacksAddress,
  mustPayFirst,
  parcelsThatAre,
  readyToPack,
  requireLine,
  slipWords,
  unpackedOf,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import {
  bookingsOf,
  labelCodeOf,
  TRACKED,
  writeCustomsSheet,
  writeLabel,
  writeParcelSum,
  writePickList,
  type ParcelKey,
  type ParcelToPrint,
} from '../../modules/shipping';
import { mediaNamesIn } from '../../modules/site/media';
import { readSettings } from '../../modules/site/settings';
import { chunks, unique } from '../../platform/collections';
import { conflict, ShopError } from '../../platform/errors';
import { Typesetter, type Paper } from '../../platform/pdf';
import { loadSharp } from '../../platform/sharp';
import { readLetterhead } from '../messages/letterhead';
import { changeOrder } from '../orders/change-order';

/** An order, or one parcel of it. `isWhole` is false where a missing `shipmentId` means what is not yet packed. */
export interface ToPrint extends ParcelKey {
  isWhole?: boolean;
}

type Prepared = ParcelToPrint & { hasLabel: boolean };

/** What has yet to leave; or, to print them again, the parcels that are on their way. */
function parcelsToPrint(order: OrderRecord, { shipmentId, isWhole }: ToPrint): ParcelToPrint[] {
  const refuse = (reason: Words): never => {
    throw conflict(
      'wrong_state',
      msg('Order {number}: {reason}.', { number: order.number, reason }),
    );
  };
  if (order.confirmedAt === null || isCalledOff(order) || order.waits) refuse(slipWords(order));
  if (lacksAddress(order)) refuse(msg('It has no address yet'));
  const ofParcels = (status: 'packed' | 'in-transit'): ParcelToPrint[] =>
    parcelsThatAre(order, status)
      .filter(({ id }) => id === (shipmentId ?? id))
      .map(({ id, lines }) => ({ order, shipmentId: id, lines }));
  const lines = shipmentId ? [] : readyToPack(order);
  const rest = lines.length > 0 ? [{ order, lines }] : [];
  const waiting = [...(isWhole || rest.length === 0 ? ofParcels('packed') : []), ...rest];
  if (hasUnsureCash(order)) refuse(msg('Check COD amount. Do not send'));
  if (waiting.length > 0 && mustPayFirst(order)) refuse(msg('Not paid in full. Do not send'));
  const parcels = waiting.length > 0 ? waiting : ofParcels('in-transit');
  return parcels.length > 0 ? parcels : refuse(msg('Nothing of it is waiting to be sent'));
}

/** Issues its invoices and records its labels. A parcel that is booked has the courier's label, and no other. */
async function prepare(
  change: OrderChange,
  wanted: ToPrint,
  withLabels: boolean,
): Promise<Prepared[]> {
  const { tx, order } = change;
  const bookings = await bookingsOf(tx, [order.id]);
  return parcelsToPrint(order, wanted).map((parcel) => {
    const { shipmentId } = parcel;
    const isBooked = bookings.some(
      (each) => each.slot === shipmentId && TRACKED.includes(each.status),
    );
    const hasLabel = withLabels && !isBooked;
    if (!shipmentId) change.parcels.invoiceNow();
    if (hasLabel) change.parcels.label(shipmentId);
    return { ...parcel, hasLabel };
  });
}

async function thumbnailOf({ media, fetchPicture }: Shop, url: string): Promise<Buffer> {
  const [own] = url.startsWith('/') ? mediaNamesIn(url) : [];
  const original = await (own ? media.locate(own) : fetchPicture(url));
  return (await loadSharp())(original)
    .resize(120, 162)
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
}

/** A picture that cannot be had leaves a gap: it must not stop the packing. */
async function picturesOf(shop: Shop, parcels: ParcelToPrint[]): Promise<Map<string, Buffer>> {
  const urls = parcels.flatMap(({ order, lines }) =>
    lines.map(({ lineId }) => requireLine(order, lineId).image),
  );
  const pictures = new Map<string, Buffer>();
  for (const batch of chunks(unique(urls).filter(Boolean), 4))
    await Promise.allSettled(
      batch.map(async (url) => pictures.set(url, await thumbnailOf(shop, url))),
    );
  return pictures;
}

/** An invoice's seller, buyer and first line are not split over two pages. */
const ROOM_FOR_A_HEAD = 260;

function newPage(page: Typesetter): number {
  page.addPage();
  return page.top;
}

function writeGiftMessage(page: Typesetter, message: string, top: number): number {
  const [x, width] = [page.left + 12, page.width - 24];
  const heading = page.write('A MESSAGE FOR YOU', x, top + 8, width, { size: 8, align: 'centre' });
  const end =
    page.write(message.replace(/\s+/g, ' '), x, heading, width, { size: 11, align: 'centre' }) + 10;
  page.box(page.left, top, page.width, end - top);
  return end + 20;
}

/** The invoices of its pieces, each followed by its credit notes. */
async function papersOf({ db }: Shop, { order, lines }: ParcelToPrint): Promise<Document[]> {
  const lineIds = order.lines
    .filter((line) => lines.some(({ lineId }) => lineId === (line.parentLineId ?? line.id)))
    .map(({ id }) => id);
  const documents = await documentsOf(db, order.id);
  return invoicesFor(documents, lineIds).flatMap((invoice) => [
    invoice,
    ...documents.filter(({ originalId }) => originalId === invoice.id),
  ]);
}

function invoiceNumbersIn(papers: Document[]): string[] {
  return papers.flatMap(({ number, originalId }) => (originalId ? [] : number));
}

/** A sheet for each parcel of an export, and one for what is not yet packed. */
export async function printCustomsSheets(
  shop: Shop,
  id: string,
): Promise<{ number: number; pdf: Buffer }> {
  const { db, clock } = shop;
  const order = await getOrder(db, { id });
  if (!goesAbroad(order) || isCalledOff(order))
    throw conflict('wrong_state', msg('This order is not going abroad.'));
  const parcels: ParcelToPrint[] = [
    ...order.parcels.map((parcel) => ({ order, shipmentId: parcel.id, lines: parcel.lines })),
    { order, lines: unpackedOf(order) },
  ].filter(({ lines }) => lines.length > 0);
  const settings = await readSettings(db);
  const page = await Typesetter.open(
    t('Customs data, order {number}', { number: order.number }),
    clock.now(),
  );
  for (const [index, parcel] of parcels.entries()) {
    if (index > 0) page.addPage();
    const numbers = invoiceNumbersIn(await papersOf(shop, parcel));
    await inLanguage(ENGLISH, () => writeCustomsSheet(db, page, parcel, settings, numbers));
  }
  return { number: order.number, pdf: await page.finish() };
}

/** One PDF: a pick list, then each parcel's label and invoice. Printing issues the invoices that are still to come. */
export async function printPapers(
  shop: Shop,
  actorId: string,
  wanted: ToPrint[],
  { paper = 'a4', labels = true }: { paper?: Paper; labels?: boolean },
): Promise<Buffer> {
  const { db, clock } = shop;
  const prepared = new Map<string, Prepared>();
  const leftOut: string[] = [];
  for (const each of wanted) {
    try {
      let own: Prepared[] = [];
      await changeOrder(shop, { id: each.id, actorId }, async (change) => {
        own = await prepare(change, each, labels);
      });
      for (const parcel of own) prepared.set(parcel.shipmentId ?? each.id, parcel);
    } catch (error) {
      if (!(error instanceof ShopError) || error.status >= 500) throw error;
      leftOut.push(say(error.words));
    }
    await new Promise(setImmediate);
  }
  const parcels = [...prepared.values()];
  if (parcels.length === 0) throw conflict('nothing_to_print', leftOut.slice(0, 5).join(' '));

  const settings = await readSettings(db);
  const page = await Typesetter.open(t('Labels and bills'), clock.now(), paper);
  writePickList(page, {
    parcels,
    leftOut,
    pictures: await picturesOf(shop, parcels),
    now: clock.now(),
  });
  // Without the logo, which would be stored again for each invoice of the batch.
  const { accent } = await readLetterhead(shop);
  // What travels with a parcel is read by couriers and tax officers too.
  await inLanguage(ENGLISH, async () => {
    const greeted = new Set<string>();
    for (const parcel of parcels) {
      const { order, shipmentId, hasLabel } = parcel;
      // A reseller's invoice is on her order's page, since it has the shop's name and her price.
      const papers = isResale(order) ? [] : await papersOf(shop, parcel);
      page.addPage();
      let top = hasLabel
        ? writeLabel(page, order, shipmentId, settings) + 36
        : page.write(
            t('Order {number}', { number: labelCodeOf(order, shipmentId) }),
            page.left,
            page.top,
            page.width,
            {
              size: 13,
              bold: true,
            },
          ) + 10;
      // On A4 the first paper shares the label's sheet, to be cut apart.
      if (hasLabel && paper !== 'a4' && (order.giftMessage || !isResale(order)))
        top = newPage(page);
      if (!isResale(order)) top = writeParcelSum(page, parcel, papers, top);
      if (order.giftMessage && !greeted.has(order.id))
        top = writeGiftMessage(page, order.giftMessage, top);
      greeted.add(order.id);
      for (const [index, document] of papers.entries()) {
        const fits = index === 0 && page.bottom - top > ROOM_FOR_A_HEAD;
        writeDocument(page, document, fits ? top : newPage(page), { accent });
      }
      if (goesAbroad(order)) {
        page.addPage();
        await writeCustomsSheet(db, page, parcel, settings, invoiceNumbersIn(papers));
      }
      await new Promise(setImmediate);
    }
  });
  return page.finish();
}
