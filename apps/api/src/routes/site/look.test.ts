import { paperAccentOf, THEMES } from '@pallu/rules';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { BUYER, orderActions } from '../../testing/orders';

const shop = useShop();
const draft = () => ok(shop.owner.get('/api/look/draft'));
const shown = () => ok(shop.guest.get('/api/look'));
const publish = async () => ok(shop.owner.post('/api/look/publish', await draft()));
const LOGO = '/media/0123456789abcdef0123-40x60-aa0000.webp';

async function tryChange(changes) {
  const { look } = await draft();
  return shop.owner.put('/api/look/draft', { look: { ...look, ...changes } });
}

test('a draft is unseen until it is published, and an earlier look can be brought back', async () => {
  const first = await shown();
  const { sections } = (await draft()).look;
  const page = {
    slug: 'care',
    title: 'Care',
    blocks: [{ type: 'picture', text: '', url: shop.config.apiUrl + LOGO }],
  };
  await ok(
    tryChange({
      theme: 'gulal',
      logo: shop.config.apiUrl + LOGO,
      pages: [page],
      sections: sections.map((each) => ({ ...each, hidden: each.type !== 'featured' })),
    }),
  );
  expect(await shown()).toEqual(first);
  expect((await shop.guest.get('/api/look/pages/care')).status).toBe(404);

  await publish();
  expect(await shown()).toMatchObject({
    styles: { '--pallu-accent': THEMES.gulal.colours.accent },
    sections: [{ type: 'featured' }],
    pages: [{ slug: 'care', title: 'Care' }, { slug: '_privacy' }],
  });
  expect(await ok(shop.guest.get('/api/look/pages/care'))).toEqual(page);
  expect((await ok(shop.guest.get('/api/shop'))).logo).toBe(shop.config.apiUrl + LOGO);
  // By path, so that backups find the pictures and a new URL does not lose them.
  expect((await shop.db.selectFrom('looks').selectAll().execute())[0].record).not.toContain('http');

  const history = await ok(shop.owner.get('/api/look/history'));
  await ok(tryChange(history.at(-1).look));
  await publish();
  expect(await shown()).toEqual(first);
});

test('a draft leaves alone a logo that was changed in the settings meanwhile', async () => {
  await ok(tryChange({ accent: '#ffff00' }));
  await ok(shop.owner.patch('/api/settings', { shop: { logo: 'https://example.com/new.png' } }));
  await publish();
  expect((await ok(shop.guest.get('/api/shop'))).logo).toBe('https://example.com/new.png');
});

test('two editors cannot undo each other, and a repeated call is harmless', async () => {
  const { version, look } = await draft();
  const save = (theme) =>
    shop.owner.put('/api/look/draft', { look: { ...look, theme }, seen: { look } });
  const answers = await Promise.all([save('khadi'), save('midnight')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const won = answers.find(({ status }) => status === 200).body;
  expect(await ok(save(won.look.theme))).toEqual(won);
  for (const step of ['publish', 'discard'])
    expect((await shop.owner.post(`/api/look/${step}`, { version })).body.code).toBe(
      'look_changed',
    );

  const discard = () => ok(shop.owner.post('/api/look/discard', won));
  expect([await discard(), await discard()]).toMatchObject([
    { look, unpublished: false },
    { look },
  ]);
  const saved = await ok(tryChange({ theme: 'khadi' }));
  const before = (await ok(shop.owner.get('/api/look/history'))).length;
  await Promise.all([1, 2].map(() => ok(shop.owner.post('/api/look/publish', saved))));
  expect(await ok(shop.owner.get('/api/look/history'))).toHaveLength(before + 1);
});

test.each([
  { accent: 'red;}' },
  { menu: [{ label: 'Go', link: 'javascript:alert(1)', inHeader: false }] },
  {
    pages: [
      { slug: 'a', title: 'A', blocks: [{ type: 'button', text: 'Go', url: '//elsewhere' }] },
    ],
  },
  { pages: [1, 2].map(() => ({ slug: 'a', title: 'A', blocks: [] })) },
  {
    sizeCharts: [
      {
        categoryIds: [],
        note: '',
        inInches: false,
        rows: [
          ['Size', 'Bust'],
          ['S', '1', '2'],
        ],
      },
    ],
  },
])('refuses %j', async (changes) => {
  expect((await tryChange(changes)).status).toBe(400);
});

test('mail and invoices carry the logo, and the colour in a shade that reads on white', async () => {
  const picture = await sharp({
    create: { width: 90, height: 30, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  const { secure_url: logo } = await ok(shop.owner.upload('/api/uploads', 'logo.png', picture));
  await ok(tryChange({ theme: 'midnight', accent: '#00ffcc', logo }));
  await publish();
  const { place, steps, mailAbout } = orderActions(shop);
  const order = await steps(await place([await shop.addProduct()]), 'pack');

  const [{ html }] = await mailAbout(order, BUYER.userEmail);
  expect(html).toContain(`background:${paperAccentOf('midnight', '#00ffcc')}`);
  const shownLogo = await shop.guest.get(/<img src="(.*?)"/.exec(html)[1]);
  expect(shownLogo.headers.get('content-type')).toBe('image/jpeg');
  const [{ _id }] = order.documents;
  const { bytes } = await shop.guest.get(`/api/orders/by-token/${order.token}/documents/${_id}`);
  expect(bytes.includes(shownLogo.bytes)).toBe(true);
});
