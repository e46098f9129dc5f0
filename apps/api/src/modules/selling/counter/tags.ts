import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg } from '@pallu/messages';
import { formatRupees, tagOf } from '@pallu/rules';
import { invalid } from '../../../platform/errors';
import { Typesetter } from '../../../platform/pdf';
import { shorten } from '../../../platform/text';
import type { Product } from '../../catalogue/products';

const MM = 72 / 25.4;
const MOST_TAGS = 1200;

/** In millimetres. The sheet is the common one of 24 labels. */
const LAYOUTS = {
  a4: { columns: 3, rows: 8, left: 7.2, top: 13.1, width: 63.5, height: 33.9, across: 66 },
  '50x25': { columns: 1, rows: 1, left: 0, top: 0, width: 50, height: 25, across: 0 },
};
export const TAG_PAPERS = ['a4', '50x25'] as const;

interface Tag {
  name: string;
  price: string;
  caption: string;
  scan: string;
}

/** One for each piece that is in stock or booked, and one for a bolt. An offer ends, so the price is the regular one. */
function tagsOf(product: Product, number: number | undefined): Tag[] {
  const { name, code, unit, variants } = product;
  return variants.flatMap(({ _id, title, regularPrice, stock, held, stockCounted }) => {
    const count = unit === 'piece' && stockCounted ? stock + held : Number(stock + held > 0);
    return Array<Tag>(Math.min(count, MOST_TAGS + 1)).fill({
      name: number ? `${number}. ${name}` : name,
      price: formatRupees(regularPrice) + (unit === 'metre' ? '/m' : ''),
      caption: [title, code].filter(Boolean).join(' · '),
      scan: tagOf(product, _id),
    });
  });
}

function drawTag(
  pdf: Typesetter,
  tag: Tag,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  const [x, y, inner] = [left + 2 * MM, top + (height - 23 * MM) / 2, width - 4 * MM];
  const oneLine = (text: string, room: number): string => {
    let length = Math.min(text.length, 60);
    while (length > 2 && pdf.height(shorten(text, length), room, { size: 7 }) > 14) length -= 2;
    return shorten(text, length);
  };
  pdf.write(oneLine(tag.name, inner), x, y, inner, { size: 7 });
  pdf.write(tag.price, x, y + 9, inner, { size: 11, bold: true });
  pdf.write(oneLine(tag.caption, inner / 2), x, y + 13, inner, { size: 7, align: 'right' });
  pdf.barcode(tag.scan, left, y + 28, width, 11 * MM);
}

/** `used` labels of the first sheet are left blank. */
export async function printTags(
  pieces: { product: Product; number?: number }[],
  { paper, used }: { paper: (typeof TAG_PAPERS)[number]; used: number },
  now: number,
): Promise<Buffer> {
  const tags = pieces.flatMap(({ product, number }) => tagsOf(product, number));
  if (tags.length === 0) throw invalid('productIds', msg('None of these pieces is in stock.'));
  if (tags.length > MOST_TAGS)
    throw invalid(
      'productIds',
      msg('That is more than {most} tags. Please choose fewer pieces.', { most: MOST_TAGS }),
    );
  const { columns, rows, left, top, width, height, across } = LAYOUTS[paper];
  // eslint-disable-next-line pallu/words -- Papers are in English.
  const pdf = await Typesetter.open('Price tags', now, paper);
  for (const [index, tag] of tags.entries()) {
    const place = (index + used) % (columns * rows);
    if (index > 0 && place === 0) pdf.addPage();
    const [x, y] = [left + (place % columns) * across, top + Math.floor(place / columns) * height];
    drawTag(pdf, tag, x * MM, y * MM, width * MM, height * MM);
    await yieldToRequests();
  }
  return pdf.finish();
}
