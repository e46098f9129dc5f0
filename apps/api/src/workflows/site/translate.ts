import { msg, say } from '@pallu/messages';
import { cleanText } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { listAddOns } from '../../modules/catalogue/add-ons';
import { titleOf } from '../../modules/catalogue/collections';
import { listBanners, readAnnouncement } from '../../modules/site/content';
import { DEFAULT_LOOK, readLook } from '../../modules/site/look';
import { readSettings } from '../../modules/site/settings';
import { listTranslations } from '../../modules/site/translations';

/** The fields that hold the seller's own words for shoppers, in any answer. */
const WORDED = new Set([
  'name',
  'title',
  'description',
  'fabric',
  'care',
  'blousePiece',
  'origin',
  'heading',
  'subtext',
  'messages',
  'label',
  'linkLabel',
  'detail',
  'text',
  'note',
  'rows',
  'tagline',
  'hours',
  'deliveryNote',
  'returnsNote',
  'productName',
]);

/** The same value, with each of the seller's texts changed. A `name` with no `price` is a person's or a key, and stays. */
function withTexts(
  value: unknown,
  change: (text: string, path: string) => string,
  path = '',
  isWorded = false,
): unknown {
  if (typeof value === 'string') return isWorded && value ? change(value, path) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return value.map((each, at) => withTexts(each, change, `${path}.${at}`, isWorded));
  const isText = (key: string): boolean => WORDED.has(key) && (key !== 'name' || 'price' in value);
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      withTexts(inner, change, `${path}.${key}`, isText(key)),
    ]),
  );
}

/** As a request brings it back. An older release stored texts without cleaning them. */
function keyOf(original: string): string {
  return cleanText(original).trim();
}

function textsIn(value: unknown, place: string): { place: string; original: string }[] {
  const texts: { place: string; original: string }[] = [];
  withTexts(
    value,
    (original, path) => {
      if (/\p{L}{2}/u.test(original)) texts.push({ place: path, original: keyOf(original) });
      return original;
    },
    place,
  );
  return texts;
}

const FIRST_AISLES = [
  ...[msg('Cotton'), msg('Silk'), msg('Crape'), msg('Kota'), msg('Georgette'), msg('Tusser')],
  ...[msg('Handlooms'), msg('New Arrivals'), msg('CEO Collections')],
];
/** What a new shop starts with is in the catalogues, until she changes it. */
const STARTING = new Set([
  ...FIRST_AISLES.map(({ code }) => code),
  ...textsIn(DEFAULT_LOOK, '').map(({ original }) => original),
]);

function usualFor(original: string): string {
  return STARTING.has(original) ? say({ code: original }) : original;
}

/** An answer in the current language. Whatever the seller has not translated stays as it is. */
export function translated(answer: unknown, own: Map<string, string> | undefined): unknown {
  return withTexts(answer, (original) => own?.get(keyOf(original)) ?? usualFor(original));
}

export const textKindSchema = z.enum(['products', 'categories', 'pages', 'banners', 'shop']);

/** Each thing of a kind, by its id. */
async function thingsOf(
  { db, shelf, config }: Shop,
  kind: z.output<typeof textKindSchema>,
): Promise<[string, unknown][]> {
  await shelf.refresh();
  const { pages, ...look } = await readLook(db);
  switch (kind) {
    case 'products':
      return shelf
        .list('all', 'newest')
        .map(({ _id, name, price, description, details }) => [
          _id,
          { name, price, description, details },
        ]);
    case 'categories':
      return shelf.categories.map((category) => {
        const collection = shelf.collectionCalled(category.name);
        return [
          category.id,
          { title: titleOf(category, collection), description: collection?.description },
        ];
      });
    case 'pages':
      return pages.map((page) => [page.slug, page]);
    case 'banners':
      return [
        ['banners', await listBanners(db, config.apiUrl)],
        ['announcement', await readAnnouncement(db)],
      ];
    case 'shop': {
      const { shop, contact, shipping } = await readSettings(db);
      return [
        ['shop', { tagline: shop.tagline, hours: contact.hours }],
        ['shipping', shipping],
        ['look', look],
        ...(await listAddOns(db)).map(({ id, name, price, description }): [string, unknown] => [
          id,
          { name, price, description },
        ]),
      ];
    }
  }
}

export const shopTextSchema = z
  .object({
    place: z.string(),
    original: z.string(),
    text: z.string().describe("The seller's translation, or empty"),
    shown: z.string().describe('What shoppers read'),
    earlier: z.string().describe('Her translation of what stood here before it was changed'),
  })
  .meta({ id: 'ShopText' });

/** The seller's texts of one kind, each once. Call it in the language that they are wanted in. */
export async function listShopTexts(
  shop: Shop,
  { language, kind, q }: { language: string; kind: z.output<typeof textKindSchema>; q: string },
): Promise<z.output<typeof shopTextSchema>[]> {
  const saved = await listTranslations(shop.db, language);
  const byOriginal = new Map(saved.map(({ original, text }) => [original, text]));
  const byPlace = new Map(saved.map(({ place, text }) => [place, text]));
  const texts = (await thingsOf(shop, kind))
    .map(([id, thing]) => textsIn(thing, id))
    .filter((own) => own.some(({ original }) => original.toLowerCase().includes(q.toLowerCase())));
  const once = new Map(texts.flat().map((each) => [each.original, each]));
  return Array.from(once.values(), ({ place, original }) => {
    const text = byOriginal.get(original) ?? '';
    return {
      place,
      original,
      text,
      shown: text || usualFor(original),
      earlier: text ? '' : (byPlace.get(place) ?? ''),
    };
  });
}
