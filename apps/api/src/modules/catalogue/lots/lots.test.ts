import { HOUR } from '@pallu/rules';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { buy } from '../../../testing/imports';

const shop = useShop();
const DYES = { red: '#b0121f', blue: '#1f3f9a', green: '#12603a' };

const piece = (price, ...keys) => ({
  price,
  name: '',
  photos: keys.map((key) => ({ key, takenAt: 0 })),
});
const save = (lot, changes) => shop.owner.put(`/api/lots/${lot._id}`, { ...lot.sheet, ...changes });
const publish = (lot, at) =>
  shop.owner.post(`/api/lots/${lot._id}/publish`, { at: at && new Date(at).toISOString() });
const pageOf = ({ url }) => ok(shop.guest.get(`/api/lot-pages/${url.split('/').at(-1)}`));

async function sendPhoto(lot, key) {
  const form = new FormData();
  form.set(
    'file',
    new Blob([
      await sharp({ create: { width: 40, height: 60, channels: 3, background: DYES[key] } })
        .jpeg()
        .toBuffer(),
    ]),
  );
  return shop.owner.put(`/api/lots/${lot._id}/photos/${key}`, form);
}

async function readyLot() {
  const lot = await ok(shop.owner.post('/api/lots'));
  for (const key of ['red', 'green', 'blue', 'red']) await ok(sendPhoto(lot, key));
  const details = { ...lot.sheet.details, fabric: 'soft silk' };
  await ok(
    save(lot, {
      title: 'Friday <Silks>',
      category: 'Silk',
      hsn: '5007',
      details,
      pieces: [piece(1500, 'red', 'green'), { ...piece(1800, 'blue'), name: 'Her Own Name' }],
    }),
  );
  return ok(shop.owner.get(`/api/lots/${lot._id}`));
}

test('publishing makes each piece once, with a code, a stock of 1 and a name from its colour', async () => {
  const draft = await readyLot();
  expect(draft).toMatchObject({ status: 'draft', url: null, photos: { length: 3 } });
  const [lot, again] = await Promise.all([ok(publish(draft)), ok(publish(draft))]);
  expect(again).toEqual(lot);
  expect(lot).toMatchObject({ status: 'open', url: `${shop.config.shopUrl}/lot/friday-silks` });
  expect(lot.products).toMatchObject([
    {
      name: 'Red Soft Silk Saree',
      code: 'P1001',
      price: 1500,
      stock: 1,
      status: 'live',
      colours: ['red'],
      hsn: '5007',
      image: lot.image,
      extraImages: { length: 1 },
    },
    { name: 'Her Own Name', code: 'P1002', price: 1800, stock: 1 },
  ]);
  expect(await ok(shop.guest.get('/api/products'))).toHaveLength(2);

  await buy(shop, lot.products[0]._id);
  expect((await pageOf(lot)).products).toMatchObject([
    { code: 'P1002' },
    { code: 'P1001', stock: 0 },
  ]);
  const { body } = await shop.guest.get('/share/lot/friday-silks');
  expect(body).toContain('og:title" content="Friday &#60;Silks&#62;"');
  expect(body).toContain(`og:image" content="${lot.image.replace('.webp', '.preview.jpg')}"`);

  const late = [
    await save(lot, {}),
    await sendPhoto(lot, 'red'),
    await shop.owner.delete(`/api/lots/${lot._id}`),
  ];
  expect(late.map(({ body }) => body.code)).toEqual(Array(3).fill('lot_published'));
});

test('a scheduled lot has its link at once, and its pieces only from its time', async () => {
  const start = shop.clock.now();
  const lot = await ok(publish(await readyLot(), start + HOUR));
  await ok(publish(lot, start + 2 * HOUR));
  await ok(shop.owner.delete(`/api/products/${lot.products[1]._id}`));

  await shop.travelTo(start + 2 * HOUR - 1);
  expect(await pageOf(lot)).toMatchObject({
    slug: 'friday-silks-2',
    open: false,
    products: [],
    opensAt: new Date(start + 2 * HOUR).toISOString(),
  });
  expect((await shop.guest.get(`/api/products/${lot.products[0]._id}`)).status).toBe(404);
  const remind = () =>
    shop.guest.post('/api/lot-pages/friday-silks-2/waiters', { email: 'early@example.com' });
  await ok(remind());
  await shop.wait(1);
  expect(await pageOf(lot)).toMatchObject({ open: true, products: [{ _id: lot.products[0]._id }] });
  expect(shop.inbox.messages({ to: 'early@example.com' })).toMatchObject([
    { subject: expect.stringContaining('has opened') },
  ]);
  expect((await remind()).status).toBe(409);
});

test('an unfinished lot says what is missing, and makes nothing', async () => {
  const lot = await readyLot();
  for (const [changes, message] of [
    [{ pieces: [] }, 'Please add some photos first.'],
    [{ category: '' }, 'Please select a category'],
    [{ pieces: [piece(900, 'red'), piece(null, 'blue')] }, 'Piece 2 needs a price.'],
    [
      { pieces: [piece(900, 'red', 'absent')] },
      'Piece 1 has a photo that has not been uploaded yet.',
    ],
  ]) {
    await ok(save(lot, changes));
    expect((await publish(lot)).body.message).toBe(message);
  }
  const tooMany = Array.from({ length: 241 }, (_, index) => piece(1, `photo-${index}`));
  expect((await save(lot, { pieces: tooMany })).body.message).toBe(
    'A lot can have at most 240 photos.',
  );
  expect((await save(lot, { pieces: [piece(1, 'red'), piece(1, 'red')] })).body.message).toContain(
    'one piece only',
  );

  await ok(shop.owner.delete(`/api/lots/${lot._id}`));
  expect((await ok(shop.owner.get('/api/lots'))).map(({ status }) => status)).toEqual([
    'open',
    'open',
  ]);
});
