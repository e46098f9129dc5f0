const DAY = 86_400_000;

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === 'string' ? value : new Blob([value]));
  return form;
}

async function addLot({ ok, owner, photo }, title, dyes) {
  const lot = await ok(owner.post('/api/lots'));
  for (const dye of dyes)
    await ok(owner.put(`/api/lots/${lot._id}/photos/${dye}`, formOf({ file: await photo(dye) })));
  const pieces = dyes.map((key) => ({ price: 1500, name: '', photos: [{ key, takenAt: 0 }] }));
  const sheet = { ...lot.sheet, title, category: 'Silk', hsn: '5007', pieces };
  await ok(owner.put(`/api/lots/${lot._id}`, sheet));
  return `/api/lots/${lot._id}/publish`;
}

/** Every kind of product, lots in each state, offers and the shop window. All of it is invented. */
export async function stockCatalogue(shop) {
  const { ok, owner, photo, clock } = shop;
  const upload = async (dye) =>
    (await ok(owner.upload('/api/uploads', 'photo.jpg', await photo(dye)))).secure_url;
  const add = (name, fields) =>
    ok(owner.post('/api/products', { name, category: 'Silk', price: 2450, stock: 1, ...fields }));

  await ok(
    owner.patch('/api/settings', {
      shop: { name: 'Test Weaves' },
      contact: { email: 'seller@example.com' },
      shipping: { freeAbove: 5000 },
      payments: { upi: true, upiAddress: 'test-shop@examplebank', codFee: 35 },
      pages: { about: 'A shop that exists only in tests.' },
    }),
  );
  await ok(owner.post('/api/categories', { name: 'Dupattas', image: await upload('gold') }));

  const saree = await add('கமலா Silk Saree', {
    stock: 60,
    hsn: '5007',
    image: await upload('crimson'),
    extraImages: [await upload('navy')],
    collections: ['new-arrivals'],
    featured: true,
  });
  const kurta = await add('Cotton Kurta', {
    category: 'Cotton',
    taxClass: 'garment',
    hsn: '6211',
    optionName: 'Size / Colour',
    price: undefined,
    stock: undefined,
    variants: [
      { title: 'M / Red', price: 1490, stock: 20, sku: 'KU-M' },
      { title: 'L / Red', price: 2999, stock: 20, sku: 'KU-L' },
    ],
  });
  const cloth = await add('Ikat by the Metre', { unit: 'metre', price: 349.33, stock: 80.5 });
  const oneOff = await add('One-off Patola', { price: 18_500, listPrice: 21_000, hsn: '5007' });
  const uncounted = await add('Kota Dupatta', { category: 'Kota', price: 850, stock: null });
  await add('Unfinished Draft', { status: 'draft' });
  await ok(owner.delete(`/api/products/${(await add('Withdrawn Saree'))._id}`));
  await ok(owner.put(`/api/products/${(await add('Former Name'))._id}`, { slug: 'present-name' }));
  await shop.postWithKey('owner', '/api/products', {
    name: 'Listed Once',
    category: 'Silk',
    price: 900,
    stock: 1,
  });
  await ok(
    owner.upload(
      '/api/products/import',
      'products.csv',
      'name,category,price,stock,sku\nImported Tussar,Tusser,3200,2,TU-1\n',
    ),
  );

  const stitching = await ok(
    owner.post('/api/add-ons', {
      name: 'Blouse stitching',
      price: 850,
      extraDays: 5,
      taxClass: 'garment',
      hsn: '6211',
      measurements: ['Bust'],
      productIds: [saree._id],
    }),
  );

  await ok(owner.post(await addLot(shop, 'Open Lot', ['red', 'green']), {}));
  const opensAt = new Date(clock.now() + 10 * DAY).toISOString();
  await ok(owner.post(await addLot(shop, 'Coming Lot', ['blue']), { at: opensAt }));
  await addLot(shop, 'Draft Lot', ['orange']);

  await ok(owner.post('/api/coupons', { code: 'SOME', kind: 'percent', value: 13 }));
  await ok(
    owner.post('/api/coupons', { code: 'ONCE', kind: 'amount', value: 200, maxUsesPerCustomer: 1 }),
  );
  await ok(
    owner.post('/api/sales', {
      name: 'Kota month',
      percent: 15,
      startsOn: '2026-11-02',
      endsOn: '2026-11-30',
      productIds: [uncounted._id],
    }),
  );
  await ok(owner.post('/api/announcements', { messages: ['Test data'], isActive: true }));
  const banner = { carouselId: 'carousel1', heading: 'Test banner', image: await photo('teal') };
  await ok(owner.post('/api/upload-carousel', formOf(banner)));
  return { saree, kurta, cloth, oneOff, uncounted, stitching };
}
