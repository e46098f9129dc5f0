import { addressLines, internationalPhone, nameOfLine } from '@pallu/rules';
import { scale } from '../../platform/arithmetic';
import { sum } from '../../platform/collections';
import { fromJson, selectAmong, type Reader } from '../../platform/db';
import type { Style, Typesetter } from '../../platform/pdf';
import { addressOf, formatPaise, requireLine, wordQuantity } from '../orders';
import type { Settings } from '../site/settings';
import { labelCodeOf } from './labels';
import type { ParcelToPrint } from './pick-list';
import { readScales } from './weights';

const MUTED: Style = { size: 8, colour: '#6B5E54' };

interface Item {
  description: string;
  facts: string;
  grams: number;
  value: number;
  freight: number;
}

/** A piece is declared at what was paid for it, with its stitching and other add-ons. */
async function itemsOf(
  db: Reader,
  { order, lines }: ParcelToPrint,
  { parcels }: Settings,
): Promise<Item[]> {
  const gramsOf = await readScales(db, order.lines, parcels);
  const products = await selectAmong(
    order.lines.map(({ productId }) => productId),
    (batch) => db.selectFrom('products').select(['id', 'hsn', 'details']).where('id', 'in', batch),
  );
  return lines.map(({ lineId, quantity }) => {
    const line = requireLine(order, lineId);
    const product = products.find(({ id }) => id === line.productId);
    const fabric = product && fromJson(product.details).fabric;
    const code = [product?.hsn, line.hsn].find(Boolean)?.slice(0, 6) ?? '';
    const own = order.lines.filter(({ id, parentLineId }) => [id, parentLineId].includes(lineId));
    const grams = Math.ceil(gramsOf({ ...line, quantity }));
    const share = (paise: number): number => scale(paise, quantity, line.quantity);
    const freight = share(sum(own, ({ charges }) => charges));
    return {
      description: [nameOfLine(line), fabric].filter(Boolean).join(', '),
      facts: [
        `Quantity ${wordQuantity(line, quantity)}`,
        `${grams} g`,
        `HS code ${code.length === 6 ? code : `${code.padEnd(6, '_')} (complete it to six digits)`}`,
      ].join(' · '),
      grams,
      value: share(sum(own, ({ total }) => total)) - freight,
      freight,
    };
  });
}

/**
 * The facts that a courier's or India Post's own customs form asks for, on the present page. It is
 * not that form: India Post refuses home-made ones.
 */
export async function writeCustomsSheet(
  db: Reader,
  page: Typesetter,
  parcel: ParcelToPrint,
  settings: Settings,
  invoiceNumbers: string[],
): Promise<void> {
  const { order, shipmentId } = parcel;
  const { shop, legal, contact, parcels } = settings;
  const address = addressOf(order);
  const items = await itemsOf(db, parcel, settings);
  const labelWidth = 100;
  let y = page.write('Customs data sheet', page.left, page.top, page.width, {
    size: 15,
    bold: true,
  });
  y =
    page.write(
      "Copy these into the carrier's declaration. This is not a CN22 or CN23.",
      page.left,
      y,
      page.width,
      MUTED,
    ) + 8;

  function row(label: string, ...parts: (string | false | undefined)[]): void {
    const words = parts.filter(Boolean).join('\n');
    if (!words) return;
    const width = page.width - labelWidth;
    if (y + page.height(words, width) > page.bottom) {
      page.addPage();
      y = page.top;
    }
    page.rule(y);
    page.write(label, page.left, y + 5, labelWidth, MUTED);
    y = page.write(words, page.left + labelWidth, y + 4, width) + 4;
  }

  const [grams, value, freight] = [
    sum(items, (item) => item.grams),
    sum(items, (item) => item.value),
    sum(items, (item) => item.freight),
  ];
  row('Sender', legal.name || shop.name, legal.address || contact.address, 'India', contact.phone);
  row(
    'Exporter',
    `IEC ${legal.iec || '__________'}`,
    order.sellerGstin && `GSTIN ${order.sellerGstin}`,
    order.lut && `LUT ${order.lut}`,
  );
  row(
    'Recipient',
    order.name,
    ...(address ? addressLines(address) : []),
    internationalPhone(order.phone),
  );
  row('Order', labelCodeOf(order, shipmentId));
  row('Invoice', invoiceNumbers.join(', '));
  row('Category', 'Sale of goods');
  for (const [index, item] of items.entries())
    row(`Item ${index + 1}`, item.description, `${item.facts} · ${formatPaise(item.value)}`);
  row('Origin', 'India');
  row(
    'Weight',
    `Net ${grams} g, and about ${grams + parcels.packaging} g packed. Weigh the parcel to be sure.`,
  );
  row(
    'Value, in INR',
    `Goods ${formatPaise(value)}`,
    `Freight ${formatPaise(freight)}`,
    `Total ${formatPaise(value + freight)}`,
  );
  row('Duty', order.deliveryNote);
}
