import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import sharp from 'sharp';
import { junk, spoilt } from '../arbitrary';

/** One of each kind that an import takes. */
export const SHEETS = [
  'name,price,stock,cost,sku,tags\nIkat,900,1,400,IK-1,Festive',
  'Handle,Title,Type,Status,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Price\nkurta,Kurta,Kurtas,active,Size,S,shopify,900',
  'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Option3 Name,Option3 Value,SKU,HS Code,COO,Studio\nkurta,Kurta,Size,S,,,,,,,,2',
  'First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Default Address Province Code,Default Address Country Code,Default Address Zip,Phone,Note,Tags\nTest,Buyer,past@example.com,yes,1 Test Road,Hyderabad,TS,IN,500001,+919845011111,Likes ikat,vip',
  'Name,Email,Financial Status,Fulfillment Status,Currency,Total,Refunded Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name\n#1,past@example.com,paid,fulfilled,INR,900,0,2026-03-01 10:00:00 +0530,1,Ikat,900,Test Buyer',
  'Redirect from,Redirect to\n/pages/weavers,/about',
];

export const PHOTO = await sharp({
  create: { width: 40, height: 60, channels: 3, background: 'teal' },
})
  .jpeg()
  .toBuffer();
const VIDEO = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1');

function sheetLike(text: string): fc.Arbitrary<Uint8Array> {
  const [headings = [], ...rows] = Papa.parse<string[]>(text).data;
  const row = fc
    .constantFrom(...rows)
    .chain((cells) => fc.tuple(...cells.map((cell) => spoilt(cell, 6))));
  return fc
    .array(row, { minLength: 1, maxLength: 3 })
    .map((cells) => Buffer.from(Papa.unparse([headings, ...cells])));
}

function soundFileFor(path: string, remittance: string): fc.Arbitrary<Uint8Array> {
  if (path.includes('video')) return fc.constant(VIDEO);
  if (/upload|photos|screenshot|products\/match/.test(path)) return fc.constant(PHOTO);
  if (path.includes('statement'))
    return sheetLike('Date,Narration,Credit\n01/03/2026,UPI/100000000001/Saree,900');
  if (path.includes('remittances')) return sheetLike(remittance);
  if (path.includes('categories'))
    return sheetLike('name,image,description\nIkats,/media/none.webp,Woven');
  const sheet = fc.constantFrom(...SHEETS).chain(sheetLike);
  return fc.oneof(
    sheet,
    fc.tuple(sheet, sheet).map(([first, second]) => zipSync({ 'a.csv': first, 'b/b.csv': second })),
  );
}

/** Mostly what the route takes, with junk in its cells; otherwise half of that, or junk alone. */
export function fileFor(path: string, remittance: string): fc.Arbitrary<Uint8Array> {
  const sound = soundFileFor(path, remittance);
  return fc.oneof(
    { arbitrary: sound, weight: 6 },
    { arbitrary: sound.map((bytes) => bytes.subarray(0, bytes.length / 2)), weight: 1 },
    { arbitrary: junk.map((value) => Buffer.from(String(value))), weight: 1 },
  );
}
