import { t } from '@pallu/messages';
import { formatDate, nameOfLine } from '@pallu/rules';
import { compareText, groupBy, sum } from '../../platform/collections';
import { fromJson } from '../../platform/db';
import type { Style, Typesetter } from '../../platform/pdf';
import {
  requireLine,
  wordQuantity,
  type LineQuantity,
  type OrderLineRow,
  type OrderRecord,
} from '../orders';
import { labelCodeOf } from './labels';

/** A parcel or, without an id, what of an order is ready to pack. */
export interface ParcelToPrint {
  order: OrderRecord;
  shipmentId?: string;
  lines: readonly LineQuantity[];
}

export interface PickList {
  parcels: ParcelToPrint[];
  /** Why each order that was asked for is not here. */
  leftOut: string[];
  /** A small JPEG, by the URL that an order's line has. */
  pictures: Map<string, Buffer>;
  now: number;
}

const PICTURE = { width: 40, height: 54 };
const HEADING: Style = { size: 12, bold: true };

export function wordAddOn({ name, measurements }: OrderLineRow): string {
  const given = Object.entries(fromJson(measurements)).map(([label, value]) => `${label} ${value}`);
  return given.length > 0 ? `${name} (${given.join(', ')})` : name;
}

/** What the packer must know beyond the pieces themselves. */
function notesOf({ order, lines }: ParcelToPrint): string[] {
  const addOns = order.lines.filter(
    ({ parentLineId, quantity }) =>
      quantity > 0 && lines.some(({ lineId }) => lineId === parentLineId),
  );
  return [
    ...addOns.map(
      (addOn) => `${requireLine(order, addOn.parentLineId ?? '').code}: ${wordAddOn(addOn)}`,
    ),
    order.sender &&
      t("This is a reseller's parcel. Put no bill, price tag or card of the shop in it."),
    order.shopperNote &&
      t("The customer's note: {shopperNote}", { shopperNote: order.shopperNote }),
    order.giftMessage && t('It has a gift message, printed with its invoice.'),
  ].filter(Boolean);
}

/** One row for each piece, in the order of their codes, with the orders that want it. */
export function writePickList(
  page: Typesetter,
  { parcels, leftOut, pictures, now }: PickList,
): void {
  let y = page.write(t('Pick list'), page.left, page.top, page.width, { size: 15, bold: true });
  const count = t('{count, plural, one {# parcel} other {# parcels}}', { count: parcels.length });
  y = page.write(`${count} · ${formatDate(now)}`, page.left, y, page.width) + 8;

  function makeRoom(height: number): void {
    if (y + height <= page.bottom) return;
    page.addPage();
    y = page.top;
  }

  function paragraph(text: string, style: Style = {}): void {
    makeRoom(page.height(text, page.width, style) + (style.bold ? 28 : 0));
    y = page.write(text, page.left, y, page.width, style) + 2;
  }

  if (leftOut.length > 0) paragraph(t('Left out'), HEADING);
  for (const reason of leftOut) paragraph(reason);

  const wanted = parcels.flatMap(({ order, shipmentId, lines }) =>
    lines.map(({ lineId, quantity }) => ({
      line: requireLine(order, lineId),
      quantity,
      label: labelCodeOf(order, shipmentId),
    })),
  );
  wanted.sort((left, right) => compareText(left.line.code, right.line.code));
  const [x, width] = [page.left + PICTURE.width + 30, page.width - PICTURE.width - 30];
  for (const alike of groupBy(wanted, ({ line }) => line.variantId).values()) {
    const line = alike[0]?.line;
    if (!line) continue;
    const orders = alike.map(({ label, quantity }) =>
      alike.length > 1 ? `${label} (${wordQuantity(line, quantity)})` : label,
    );
    const text = `${nameOfLine(line)}\n${t('For parcel {number}', { number: orders })}`;
    makeRoom(Math.max(PICTURE.height, 18 + page.height(text, width)) + 12);
    page.rule(y + 2);
    const top = y + 8;
    const picture = pictures.get(line.image);
    page.box(page.left, top + 4, 12, 12);
    if (picture) page.picture(picture, page.left + 20, top, PICTURE.width, PICTURE.height);
    const quantity = wordQuantity(
      line,
      sum(alike, (each) => each.quantity),
    );
    page.write(`× ${quantity}`, x, top, width, { ...HEADING, align: 'right' });
    y = page.write(text, x, page.write(line.code, x, top, width, HEADING), width);
    y = Math.max(y, top + PICTURE.height) + 4;
  }

  y += 8;
  for (const parcel of parcels) {
    const notes = notesOf(parcel);
    if (notes.length > 0)
      paragraph(
        t('Order {number}', { number: labelCodeOf(parcel.order, parcel.shipmentId) }),
        HEADING,
      );
    for (const note of notes) paragraph(note);
  }
}
