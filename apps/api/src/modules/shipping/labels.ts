import { addressLines, formatDate, internationalPhone, isAbroad } from '@pallu/rules';
import type { Typesetter } from '../../platform/pdf';
import { addressOf, isResale, recipientOf, slipWords, type OrderRecord } from '../orders';
import type { Settings } from '../site/settings';

const SMALL = { size: 8, colour: '#6B5E54' };
const PADDING = 10;

/** What a label's barcode says until it has a tracking number: "1042", and "1042-2" for a second parcel. */
export function labelCodeOf({ number, parcels }: OrderRecord, shipmentId?: string): string {
  const index = parcels.findIndex(({ id }) => id === shipmentId);
  const place = (index < 0 ? parcels.length : index) + 1;
  return place === 1 ? String(number) : `${number}-${place}`;
}

/** The largest of these sizes at which the text stays within a height. */
function sizeToFit(page: Typesetter, text: string, width: number, height: number): number {
  return [15, 13, 11, 9].find((size) => page.height(text, width, { size }) <= height) ?? 7;
}

/** For a parcel or, without one, for what is not yet packed. Returns the height at which it ends. */
export function writeLabel(
  page: Typesetter,
  order: OrderRecord,
  shipmentId: string | undefined,
  { shop, legal, contact }: Settings,
): number {
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  const [address, recipient] = [addressOf(order), recipientOf(order)];
  const [x, width] = [page.left + PADDING, page.width - 2 * PADDING];
  const isSmall = page.paper === '4x6';
  const divide = (y: number): number => {
    page.rule(y + 6, '#2A211C');
    return y + 12;
  };

  let y = page.write(slipWords(order, shipmentId), x, page.top + 6, width, {
    size: 16,
    bold: true,
    align: 'centre',
  });
  y = page.write(order.collects ? 'TO BE COLLECTED BY' : 'TO', x, divide(y), width, SMALL);
  const abroad = isAbroad(address);
  const lines = address ? addressLines(abroad ? address : { ...address, pincode: '' }) : [];
  // What a sorter looks for is set large: the PIN code, or abroad the country.
  const sortedBy = abroad ? lines.pop()?.toUpperCase() : address && `PIN ${address.pincode}`;
  const street = [recipient.name, ...lines].filter(Boolean).join('\n');
  y = page.write(street, x, y, width, { size: sizeToFit(page, street, width, isSmall ? 190 : 80) });
  const end = page.write(sortedBy ?? '', x, y, width, { size: 18, bold: true });
  if (abroad) y = end - 5;
  const phone = abroad ? internationalPhone(recipient.phone) : recipient.phone;
  page.write(phone && `Phone ${phone}`, x, y + 5, width, { size: 13, align: 'right' });
  y = divide(y + 26);

  const code = labelCodeOf(order, shipmentId);
  const { courier = '', trackingNumber = '' } = parcel ?? {};
  const barcode = /^[\x20-\x7e]{1,22}$/.test(trackingNumber) ? trackingNumber : code;
  const height = isSmall ? 76 : 44;
  page.barcode(barcode, x, y + 2, width, height);
  const caption = [
    `Order ${code}`,
    formatDate(order.createdAt),
    `${courier} ${trackingNumber}`.trim(),
  ];
  y = page.write(caption.filter(Boolean).join(' · '), x, y + height + 4, width, {
    size: 11,
    bold: true,
    align: 'centre',
  });

  y = page.write('FROM, AND IF UNDELIVERED RETURN TO', x, divide(y), width, SMALL);
  const sender = [
    order.sender || shop.name,
    contact.address || legal.address,
    abroad && 'India',
    isResale(order) ? order.phone : contact.phone || contact.whatsapp,
  ]
    .filter(Boolean)
    .join(', ')
    .replace(/\s*\n\s*/g, ', ');
  y =
    page.write(sender, x, y, width, { size: Math.min(9, sizeToFit(page, sender, width, 60)) }) +
    PADDING;
  page.box(page.left, page.top, page.width, y - page.top);
  return y;
}
