import type { Shop } from '../../context';
import {
  documentsOf,
  invoicesFor,
  writeDocument,
  type Document,
} from '../../modules/books/invoices';
import { mediaNamesIn } from '../../modules/catalogue/media';
import {
  getOrder,
  goesAbroad,
  isCalledOff,
  lacksAddress,
  parcelsThatAre,
  readyToPack,
  requireLine,
  slipWords,
  unpackedOf,
  type OrderRecord,
} from '../../modules/orders';
import {
  writeCustomsSheet,
  writeLabel,
  writePickList,
  type ParcelToPrint,
} from '../../modules/shipping';
import { readSettings } from '../../modules/site/settings';
import { chunks, unique } from '../../platform/collections';
import { conflict, ShopError } from '../../platform/errors';
import { Typesetter, type Paper } from '../../platform/pdf';
import { loadSharp } from '../../platform/sharp';
import { changeOrder } from '../orders/change-order';
import { readLetterhead } from '../site/letterhead';

/** What has yet to leave; or, to print them again, the parcels that are on their way. */
function parcelsToPrint(order: OrderRecord): ParcelToPrint[] {
  const refuse = (reason: string): never => {
    throw conflict('wrong_state', `Order ${order.number}: ${reason}.`);
  };
  if (order.confirmedAt === null || isCalledOff(order)) refuse(slipWords(order));
  if (lacksAddress(order)) refuse('It has no address yet');
  const ofParcels = (status: 'packed' | 'in-transit'): ParcelToPrint[] =>
    parcelsThatAre(order, status).map(({ id, lines }) => ({ order, shipmentId: id, lines }));
  const rest = readyToPack(order);
  const waiting = [...ofParcels('packed'), ...(rest.length > 0 ? [{ order, lines: rest }] : [])];
  const parcels = waiting.length > 0 ? waiting : ofParcels('in-transit');
  return parcels.length > 0 ? parcels : refuse('Nothing of it is waiting to be sent');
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

function writeGiftMessage(page: Typesetter, message: string, top: number): number {
  const [x, width] = [page.left + 12, page.width - 24];
  const heading = page.write('A MESSAGE FOR YOU', x, top + 8, width, { size: 8, align: 'centre' });
  const end =
    page.write(message.replace(/\s+/g, ' '), x, heading, width, { size: 11, align: 'centre' }) + 10;
  page.box(page.left, top, page.width, end - top);
  return end + 20;
}

async function invoicesOf({ db }: Shop, { order, lines }: ParcelToPrint): Promise<Document[]> {
  const lineIds = order.lines
    .filter((line) => lines.some(({ lineId }) => lineId === (line.parentLineId ?? line.id)))
    .map(({ id }) => id);
  return invoicesFor(await documentsOf(db, order.id), lineIds);
}

/** A sheet for each parcel of an export, and one for what is not yet packed. */
export async function printCustomsSheets(
  shop: Shop,
  id: string,
): Promise<{ number: number; pdf: Buffer }> {
  const { db, clock } = shop;
  const order = await getOrder(db, { id });
  if (!goesAbroad(order) || isCalledOff(order))
    throw conflict('wrong_state', 'This order is not going abroad.');
  const parcels: ParcelToPrint[] = [
    ...order.shipments.map((parcel) => ({ order, shipmentId: parcel.id, lines: parcel.lines })),
    { order, lines: unpackedOf(order) },
  ].filter(({ lines }) => lines.length > 0);
  const settings = await readSettings(db);
  const page = await Typesetter.open(`Customs data, order ${order.number}`, clock.now());
  for (const [index, parcel] of parcels.entries()) {
    if (index > 0) page.addPage();
    const numbers = (await invoicesOf(shop, parcel)).map(({ number }) => number);
    await writeCustomsSheet(db, page, parcel, settings, numbers);
  }
  return { number: order.number, pdf: await page.finish() };
}

/** One PDF: a pick list, then each parcel's label and invoice. Printing issues the invoices that are still to come. */
export async function printPapers(
  shop: Shop,
  actorId: string,
  ids: string[],
  paper: Paper,
): Promise<Buffer> {
  const { db, clock } = shop;
  const parcels: ParcelToPrint[] = [];
  const leftOut: string[] = [];
  for (const id of unique(ids)) {
    try {
      const order = await changeOrder(shop, { id, actorId }, (change) => {
        parcelsToPrint(change.order);
        change.invoiceNow();
      });
      parcels.push(...parcelsToPrint(order));
    } catch (error) {
      if (!(error instanceof ShopError) || error.status >= 500) throw error;
      leftOut.push(error.message);
    }
    await new Promise(setImmediate);
  }
  if (parcels.length === 0) throw conflict('nothing_to_print', leftOut.slice(0, 5).join(' '));

  const settings = await readSettings(db);
  const page = await Typesetter.open('Packing papers', clock.now(), paper);
  writePickList(page, {
    parcels,
    leftOut,
    pictures: await picturesOf(shop, parcels),
    now: clock.now(),
  });
  // Without the logo, which would be stored again for each invoice of the batch.
  const { accent } = await readLetterhead(shop);
  const printed = new Set<string>();
  for (const parcel of parcels) {
    const { order, shipmentId } = parcel;
    page.addPage();
    // On A4 the invoice shares the label's sheet, to be cut apart.
    let top: number | undefined = writeLabel(page, order, shipmentId, settings) + 36;
    if (paper !== 'a4') top = undefined;
    const invoices = await invoicesOf(shop, parcel);
    for (const invoice of invoices) {
      if (printed.has(invoice.id)) continue;
      if (top === undefined) page.addPage();
      top ??= page.top;
      if (order.giftMessage && !printed.has(order.id))
        top = writeGiftMessage(page, order.giftMessage, top);
      writeDocument(page, invoice, top, { accent });
      printed.add(invoice.id).add(order.id);
      top = undefined;
    }
    if (goesAbroad(order)) {
      page.addPage();
      await writeCustomsSheet(
        db,
        page,
        parcel,
        settings,
        invoices.map(({ number }) => number),
      );
    }
    await new Promise(setImmediate);
  }
  return page.finish();
}
