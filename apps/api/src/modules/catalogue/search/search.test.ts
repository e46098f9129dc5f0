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
    ['बनारसी', [HINDI]],
    ['banarasi', [HINDI]],
    ['காஞ்சிபுரம் பட்டுப்புடவைகள்', [KANJI]],
    ['పట్టు చీరలు', [KANJI, PATTU]],
    ['karuppu pudavai venum', [BLACK]],
    ['काले रंग की साड़ियां', [BLACK]],
    ['black colour saree', [BLACK]],
    ['tussar saree', []],
    ['georgette', []],
    ['   ', []],
    ['%_ .* "', []],
  ])('"%s" finds %j', async (query, names) => {
    expect(await namesFound(shop, query)).toEqual(names);
  });

  test('a budget filters, and what was understood can be taken back', async () => {
    const prices = [900, 2500, 6000];
    for (const price of prices)
      await shop.addProduct({ name: `Uppada ${price / 100}`, price, colours: ['teal'] });
    for (const [budget, wanted] of [
      ['under 2,500', [900, 2500]],
      ['2k se kam', [900]],
      ['do hazar tak', [900]],
      ['వెయ్యి రూపాయల లోపు', [900]],
      ['2 to 3k', [2500]],
      ['3000க்குள்', [900, 2500]],
      ['₹1000 పైన', [2500, 6000]],
      ['above 1000 below ५०००', [2500]],
    ]) {
      const found = await ok(
        shop.guest.get(
          `/api/products/search?sort=price-asc&q=${encodeURIComponent(`uppada ${budget}`)}`,
        ),
      );
      expect(
        found.map(({ price }) => price),
        budget,
      ).toEqual(wanted);
    }
    expect(
      (await ok(shop.guest.get('/api/products/facets?q=lal saree under 5000'))).understood,
    ).toEqual([
      { maxPrice: 5000, without: 'lal saree' },
      { word: 'red', without: 'saree under 5000' },
    ]);
  });

  test('a barcode finds its piece', async () => {
    await shop.addProduct({
      name: 'Tagged Stole',
      variants: [{ title: 'One', price: 100, stock: 1, barcode: '8901234567890' }],
    });
    expect(await namesFound(shop, '8901234567890')).toEqual(['Tagged Stole']);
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
