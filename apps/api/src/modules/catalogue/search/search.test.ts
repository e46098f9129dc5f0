import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';

const REAL_FILES = process.env.REAL_FILES_DIR;

const namesFound = async (shop, query) =>
  (await ok(shop.guest.get(`/api/products/search?q=${encodeURIComponent(query)}`))).map(
    ({ name }) => name,
  );

describe('in a small shop', () => {
  const shop = useShop();
  const [KANJI, PATTU, TUSSAR, BLOCK, BLACK, CHANDERI, HINDI] = [
    'Kanjivaram Silk Saree',
    'Red Pattu Sari',
    'Tussar Dupatta',
    'Block Print Saree',
    'Black Crepe Saree',
    'Chanderi Saree',
    'बनारसी साड़ी',
  ];

  beforeAll(async () => {
    for (const name of [KANJI, PATTU, TUSSAR, BLOCK, BLACK, CHANDERI, HINDI]) {
      await shop.addProduct({
        name,
        category: 'Handlooms',
        description: 'Drapes like georgette',
        colours: name === KANJI ? ['red'] : [],
      });
    }
    await shop.addProduct({ name: 'Tussar Draft', status: 'draft' });
  });

  test.each([
    ['kanjeevaram', [KANJI]],
    ['kanchipuram sadi', [KANJI]],
    ['kanj', [KANJI]],
    ['kanjivarma', [KANJI]],
    ['tusser', [TUSSAR]],
    ['crape', [BLACK]],
    ['chandheri', [CHANDERI]],
    ['chandri', [CHANDERI]],
    ['black', [BLACK]],
    ['silk', [KANJI, PATTU]],
    ['pattu', [PATTU, KANJI]],
    ['red silk', [KANJI, PATTU]],
    ['साड़ी', [HINDI]],
    ['tussar saree', []],
    ['georgette', []],
    ['   ', []],
    ['%_ .* "', []],
  ])('"%s" finds %j', async (query, names) => {
    expect(await namesFound(shop, query)).toEqual(names);
  });

  test("the seller's synonyms and edits hold at once", async () => {
    await ok(
      shop.owner.patch('/api/settings', { search: { synonyms: [['wild silk', 'tussar']] } }),
    );
    expect(await namesFound(shop, 'wild silk')).toEqual([TUSSAR]);
    const [{ _id }] = await ok(shop.guest.get('/api/products/search?q=tussar'));
    await ok(shop.owner.put(`/api/products/${_id}`, { name: 'Muga Dupatta' }));
    expect([await namesFound(shop, 'tussar'), await namesFound(shop, 'muga')]).toEqual([
      [],
      ['Muga Dupatta'],
    ]);
  });
});

describe.skipIf(!REAL_FILES)("on real sellers' titles", () => {
  const shop = useShop();
  let titles;

  beforeAll(async () => {
    const column = (file, name) =>
      Papa.parse(readFileSync(join(REAL_FILES, 'listings', file), 'utf8'), {
        header: true,
        skipEmptyLines: true,
      }).data.map((row) => row[name]);
    const all = [
      ...column('stylepari-1000.csv', 'desc'),
      ...column('amazon-sarees.csv', 'Product Name'),
    ];
    const sheet = Papa.unparse(
      all.map((name) => ({ name: name.slice(0, 255), price: 100, category: 'Handlooms' })),
    );
    await ok(shop.owner.upload('/api/products/import', 'titles.csv', sheet));
    titles = (await ok(shop.guest.get('/api/products'))).map(({ name }) => name);
    expect(titles).toHaveLength(1315);
  });

  const KANJIVARAM = /kan(j|ch)i([vw]ar|puram|\b)/i;

  test.each([
    ['kanjeevaram', KANJIVARAM],
    ['benarasi', /banaras/i],
    ['tusser', /tussar/i],
    ['crape', /crepe/i],
    ['ikkat', /(?<![a-z])ikk?at/i],
    ['jari', /(?<![a-z])[jz]ari/i],
    ['bandhni', /bandh(ani|ej)/i],
    ['organja', /org[ae]n[jz]a/i],
    // These are on no list.
    ['kanjeewarum', KANJIVARAM],
    ['banarsi', /banaras/i],
    ['tusar', /tussar/i],
    ['ikhat', /(?<![a-z])ikk?at/i],
    ['bandini', /bandh(ani|ej)/i],
    ['georget', /georgette/i],
    ['shiffon', /chiffon/i],
    ['jorjet', /georgette/i],
  ])(
    '%s has only right titles in its first ten, and finds 95%% of them',
    async (query, spelling) => {
      const found = await namesFound(shop, query);
      const right = (names) => names.filter((name) => spelling.test(name));
      expect(right(found.slice(0, 10))).toEqual(found.slice(0, 10));
      expect(right(found).length / right(titles).length).toBeGreaterThanOrEqual(0.95);
      expect(found.length).toBeLessThan(right(titles).length * 1.25);
    },
  );
});
