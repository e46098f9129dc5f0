import { escapeHtml } from '@pallu/rules';
import type { FeedItem } from './items';

function element(name: string, text: string): string {
  return text ? `<${name}>${escapeHtml(text)}</${name}>` : '';
}

function entry(item: FeedItem, brand: string): string {
  const fields: [name: string, text: string][] = [
    ['id', item.id],
    ['item_group_id', item.groupId],
    ['title', item.title],
    ['description', item.description],
    ['link', item.link],
    ['image_link', item.image],
    ...item.extraImages.map((image): [string, string] => ['additional_image_link', image]),
    ['availability', item.quantity > 0 ? 'in_stock' : 'out_of_stock'],
    ['price', item.price],
    ['sale_price', item.salePrice],
    ['unit_pricing_measure', item.metres ? `${item.metres} m` : ''],
    ['unit_pricing_base_measure', item.metres ? '1 m' : ''],
    ['brand', brand],
    ['identifier_exists', 'no'],
    ['condition', 'new'],
    ['product_type', item.category],
    ['gender', 'female'],
    ['age_group', 'adult'],
    ['color', item.colour],
    ['size', item.size],
    ['material', item.material],
  ];
  return `<item>${fields.map(([name, text]) => element(`g:${name}`, text)).join('')}</item>`;
}

/** RSS 2.0, as Google Merchant Center reads it. */
export function* googleFeed(
  batches: Iterable<FeedItem[]>,
  shopName: string,
  shopUrl: string,
): Generator<string> {
  const brand = shopName.replace(/\p{Cc}/gu, '');
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>\n';
  yield `${element('title', brand)}${element('link', shopUrl)}${element('description', `The products of ${brand}`)}\n`;
  for (const items of batches) yield items.map((item) => `${entry(item, brand)}\n`).join('');
  yield '</channel></rss>\n';
}
