import { findState } from '@pallu/rules';
import { toBareCsv, type Cell } from '../../../platform/csv';
import type { Settings } from '../../site/settings';
import type { FeedItem } from './items';

const HOME = 'IN';

/** English names of countries, in lower case, to their two-letter codes. */
function countryCodes(): Map<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const current = codes.filter((code) => new Intl.Locale('und', { region: code }).region === code);
  return new Map(current.map((code) => [names.of(code)?.toLowerCase() ?? code, code]));
}

/** Meta wants the parts of an address, which the seller writes as one text. */
function addressObject(address: string, state: string): string {
  const [pincode = ''] = /\b[1-9]\d{2} ?\d{3}\b(?!.*\d)/.exec(address) ?? [];
  const parts = address
    .replace(pincode, '')
    .split(',')
    .map((part) => part.replace(/^[\s-]+|[\s.-]+$/g, ''));
  const region = state || (parts.findLast(findState) ?? '');
  const lines = parts.filter(
    (part) => part && ![region.toLowerCase(), 'india'].includes(part.toLowerCase()),
  );
  const city = (lines.length > 1 && lines.pop()) || region;
  return JSON.stringify({
    street1: lines.join(', '),
    city,
    region,
    postal_code: pincode.replace(' ', ''),
    country: HOME,
  });
}

/** The catalogue for Instagram, Facebook and WhatsApp, with the fields that India adds. */
export function* metaFeed(
  batches: Iterable<FeedItem[]>,
  { shop, legal, contact }: Settings,
): Generator<string> {
  const countries = countryCodes();
  // "Kanchipuram, Tamil Nadu" is at home, and "Dhaka, Bangladesh" is not.
  const countryOf = ({ origin }: FeedItem): string =>
    countries.get(
      origin
        .split(',')
        .at(-1)
        ?.trim()
        .toLowerCase()
        .replace(/^made in /, '') ?? '',
    ) ?? HOME;
  const seller = legal.name || shop.name;
  const address = (legal.address || contact.address).replace(/,?\s*\n\s*/g, ', ');

  const columns: Record<string, (item: FeedItem) => Cell> = {
    id: (item) => item.id,
    title: (item) => item.title,
    description: (item) => item.description,
    availability: (item) => (item.quantity > 0 ? 'in stock' : 'out of stock'),
    condition: () => 'new',
    price: (item) => item.price,
    link: (item) => item.link,
    image_link: (item) => item.image,
    brand: () => shop.name,
    sale_price: (item) => item.salePrice,
    item_group_id: (item) => item.groupId,
    additional_image_link: (item) =>
      item.extraImages.map((image) => image.replaceAll(',', '%2C')).join(','),
    quantity_to_sell_on_facebook: (item) => item.quantity,
    product_type: (item) => item.category,
    gender: () => 'female',
    age_group: () => 'adult',
    color: (item) => item.colour,
    size: (item) => item.size,
    material: (item) => item.material,
    origin_country: countryOf,
    manufacturer_info: () => [seller, address].filter(Boolean).join(', '),
    importer_name: (item) => (countryOf(item) === HOME ? '' : seller),
    importer_address: (item) =>
      countryOf(item) === HOME ? '' : addressObject(address, legal.state),
    wa_compliance_category: () => 'DEFAULT',
  };
  // Excel's byte order mark would become part of the first heading.
  yield toBareCsv([Object.keys(columns)]);
  for (const items of batches)
    yield toBareCsv(items.map((item) => Object.values(columns).map((cellOf) => cellOf(item))));
}
