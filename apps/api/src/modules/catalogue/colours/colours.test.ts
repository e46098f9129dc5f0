import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';

const shop = useShop();

/** Uploads cloth with a border, hanging before a wall that takes most of the frame. */
async function photo(body, border = body, wall = '#efe6da') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300"><rect width="200" height="300" fill="${wall}"/>
    <path d="M90 30h20l45 170H45z" fill="${body}"/><path d="M45 200h110l10 45H35z" fill="${border}"/></svg>`;
  return ok(
    shop.owner.upload('/api/uploads', 'cloth.jpg', await sharp(Buffer.from(svg)).jpeg().toBuffer()),
  );
}

const edit = ({ _id }, changes) => ok(shop.owner.put(`/api/products/${_id}`, changes));

test('the body’s colour comes first, then the border’s, and never the wall’s', async () => {
  expect((await photo('#b0121f', '#12603a')).colours).toEqual(['red', 'green']);
  expect((await photo('#f5f4f2', '#f5f4f2', '#3d5a78')).colours).toEqual(['white']);
});

test('colours follow the main photo until the seller corrects them', async () => {
  const [red, blue] = [await photo('#b0121f'), await photo('#1f3f9a')];
  const product = await shop.addProduct({ image: red.secure_url });
  expect(product.colours).toEqual(['red']);
  expect((await edit(product, { image: blue.secure_url, colours: ['red'] })).colours).toEqual([
    'blue',
  ]);
  expect((await edit(product, { colours: ['Peacock'] })).colours).toEqual(['peacock']);
  expect((await edit(product, { image: red.secure_url })).colours).toEqual(['peacock']);
});

test('swatches list the colours on sale, and "red silk" finds one whose title does not say red', async () => {
  const image = (await photo('#b0121f', '#12603a')).secure_url;
  const silk = await shop.addProduct({ name: 'Bridal Kanjivaram', image });
  await shop.addProduct({ name: 'Dabu Saree', category: 'Cotton', image });
  await shop.addProduct({ colours: ['black'], status: 'draft' });

  expect(await ok(shop.guest.get('/api/products?colour=green&category=silk'))).toEqual([silk]);
  expect(await ok(shop.guest.get('/api/products/search?q=red+silk'))).toEqual([silk]);
});
