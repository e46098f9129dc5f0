import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  buy,
  card,
  demoAsset,
  download,
  expectToast,
  field,
  fillIn,
  reveal,
  unfold,
} from './steps';

const photo = (view) => demoAsset(`products/wine-paisley-crape-kurta-${view}.webp`);

test.use({ ownShop: { data: 'empty' } });

test(
  'a product is added with pictures and sizes, then copied as cloth by the metre',
  { tag: '@main' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    await page.goto('/admin');
    await expect(page).toHaveURL('/admin/add');

    await test.step('an empty form says what it lacks', async () => {
      await button(page, 'Add Product').click();
      for (const message of [
        'Please upload an image',
        'Please select a category',
        'Please enter a product description',
        'Please fill in the price field.',
        'Please fill in the stock field.',
      ]) {
        await expect(page.getByText(message)).toBeVisible();
      }
      await expect(field(page, 'Product Name')).toBeFocused();
      await expectSoundPage(page);
    });

    await test.step('leaving asks first', async () => {
      await fillIn(page, { 'Product Name': 'Wine Kurta', Description: 'Soft crape.' });
      await page
        .getByRole('navigation', { name: 'Product Management' })
        .getByText('Manage Products')
        .click();
      await answer(page, 'Keep editing');
      await expect(field(page, 'Product Name')).toHaveValue('Wine Kurta');
    });

    await test.step('pictures are limited, removed and put in order', async () => {
      await field(page, 'Main Product Image').setInputFiles({
        name: 'notes.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from('notes'),
      });
      await expectToast(page, 'notes.txt cannot be used here');
      const [picker] = await Promise.all([
        page.waitForEvent('filechooser'),
        field(page, 'Main Product Image').press('Enter'),
      ]);
      await picker.setFiles(photo('border'));
      await field(page, 'Extra Images (Max 3)').setInputFiles([
        photo('drape'),
        photo('pallu'),
        demoAsset('categories/silk.webp'),
        demoAsset('categories/kota.webp'),
      ]);
      await expectToast(page, 'at most 3 extra images, so 1 of these were not added');
      await button(page, 'Remove extra image 3').click();
      await expect(page.getByAltText('The main picture')).toBeVisible();
    });
    const [border, drape, pallu] = await card(page, 'Pictures')
      .locator('img')
      .evaluateAll((images) => images.map(({ src }) => src));
    await button(page, 'Make extra image 1 the main image').click();

    await field(page, 'Category').selectOption({ label: 'New Arrivals' });
    await expect(field(page, 'Category')).toHaveValue('new-arrivals');
    await field(page, 'Category').selectOption('Crape');
    await field(page, 'Price (₹)').fill('₹2,400');
    await button(page, 'Add sizes or other options').click();
    await fillIn(page.getByRole('group', { name: 'Option 1' }), { Size: 'S', Stock: '2' });
    await unfold(page.getByRole('group', { name: 'Option 2' }), 'Cost, discount and codes');
    await unfold(page, 'Fabric details', 'Colours', 'Tax');
    await fillIn(page.getByRole('group', { name: 'Option 2' }), {
      Size: 'L',
      Stock: '3',
      'Price (₹)': '2700',
      'Before discount': '3200',
    });
    await fillIn(page, { Care: 'Hand wash', 'HSN code': '6211' });
    await field(page, 'Tax class').selectOption('Garments');
    await page.getByLabel('Mark as Featured Product').check();
    await button(page, 'Purple').click();
    await expectSoundPage(page);
    allowConsoleError(/ERR_FAILED/);
    // The shop takes it, but its answer is lost.
    await page.route('**/api/products', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Add Product').click();
    await expectToast(page, 'Something went wrong. Please try again.');
    await page.unrouteAll();
    await button(page, 'Add Product').click();

    await expect(page).toHaveURL('/admin/manage?page=1');
    await expectToast(page, 'Product added');
    expect((await owner.products.list()).total).toBe(1);
    expect(await owner.products.get('wine-kurta')).toMatchObject({
      category: 'Crape',
      image: drape,
      extraImages: [border, pallu],
      featured: true,
      optionName: 'Size',
      variants: [
        { title: 'S', price: 2400, stock: 2 },
        { title: 'L', price: 2700, listPrice: 3200, stock: 3 },
      ],
      colours: ['purple'],
      details: { care: 'Hand wash' },
      taxClass: 'garment',
      hsn: '6211',
    });

    await test.step('a copy keeps the pictures and asks for its own stock', async () => {
      await button(page, 'Edit Wine Kurta').click();
      await page.getByRole('link', { name: 'Duplicate' }).click();
      await expect(field(page, 'Product Name')).toHaveValue('Wine Kurta (copy)');
      await button(page, 'Remove Option 2').click();
      await page.getByRole('main').getByRole('link', { name: 'Add Product' }).click();
      await answer(page, 'Keep editing');
      await field(page, 'Size').fill('');
      await expect(field(page, 'Stock')).toHaveValue('');
      await button(page, 'By the metre').click();
      await fillIn(page, {
        'Product Name': 'Wine Crape',
        'Price (₹) a metre': '349',
        'Stock (m)': '12.5',
        'Length step (m)': '0.25',
      });
      await button(page, 'Add Product').click();
      await expect(page.getByRole('row', { name: 'Wine Crape' })).toContainText('12.5 m in stock');
      expect(await owner.products.get('wine-crape')).toMatchObject({
        image: drape,
        unit: 'metre',
        price: 349,
        minLength: 1,
        lengthStep: 0.25,
      });
    });
  },
);

test(
  'a form left open cannot put a sold piece back on sale',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop, allowConsoleError }) => {
    allowConsoleError(/409|ERR_FAILED/);
    const { _id } = await owner.products.create({
      name: 'Red Ikkat',
      category: 'Silk',
      description: 'Handwoven.',
      price: 900,
      stock: 2,
    });
    const openForm = async () => {
      await page.getByRole('link', { name: /Red Ik/ }).click();
      await expect(field(page, 'Stock')).toBeVisible();
    };
    await page.goto('/admin/manage');

    await openForm();
    await buy(shop, [{ id: _id, quantity: 1 }]);
    await field(page, 'Product Name').fill('Red Ikat');
    // Only the save: the order makes the page fetch the product again too.
    await page.route('**/api/products/*', (route) =>
      route.request().method() === 'PUT' ? route.abort() : route.fallback(),
    );
    await button(page, 'Update Product').click();
    await expectToast(page, '❌ Something went wrong while updating');
    await page.unroute('**/api/products/*');
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await button(page, 'Update Product').click();
    await expectToast(page, '✅ Product updated successfully!');
    expect(await owner.products.get(_id)).toMatchObject({ name: 'Red Ikat', stock: 1 });

    await openForm();
    await expect(field(page, 'Stock')).toHaveValue('1');
    await unfold(page, 'Fabric details');
    // Typed first, since an untouched form may still start again from the server's answer.
    await fillIn(page, { Stock: '5', Origin: 'Pochampally' });
    await buy(shop, [{ id: _id, quantity: 1 }]);
    await button(page, 'Update Product').click();
    await expect(page.getByRole('dialog')).toContainText(
      /opened it\s*1\s*Theirs, saved now\s*0\s*Mine\s*5/,
    );
    await expectSoundPage(page);
    await answer(page, 'Keep theirs');
    await expectToast(page, '✅ Product updated successfully!');
    expect(await owner.products.get(_id)).toMatchObject({
      stock: 0,
      details: { origin: 'Pochampally' },
    });

    await openForm();
    await expect(field(page, 'Stock')).toHaveValue('0');
    await field(page, 'Stock').fill('5');
    await owner.products.update(_id, { stock: 1 });
    await button(page, 'Update Product').click();
    await answer(page, 'Keep mine');
    await expect(page.getByRole('row', { name: 'Red Ikat' })).toContainText('5 left');

    await openForm();
    await expect(card(page, 'Stock history').getByRole('listitem')).toHaveText([
      /\+4$/,
      /\+1$/,
      /^Ordered.*−1$/,
      /^Ordered.*−1$/,
      /\+2$/,
    ]);
    await expectSoundPage(page);
  },
);

test('the list pages, searches, edits in bulk, deletes and restores', async ({
  adminPage: page,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await page.route('**/api/products?*', (route) => route.abort());
  await page.goto('/admin?page=1');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('No products yet')).toBeVisible();

  for (let number = 1; number <= 12; number++) {
    await owner.products.create({
      name: `${number <= 2 ? 'Jamdani' : 'Saree'} ${number}`,
      category: 'Cotton',
      price: 1000,
      stock: number === 2 ? 0 : 1,
    });
  }
  await page.reload();
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(10);
  await expectSoundPage(page);

  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/page=2/);
  await expect(rows).toHaveCount(2);
  const search = page.getByPlaceholder('Search for a product...');
  await search.press('ArrowLeft');
  await expect(page).toHaveURL(/page=2/);
  await search.fill('saree');
  await expect(page).toHaveURL(/q=saree&page=1/);
  await expect(page.getByText('10 products', { exact: true })).toBeVisible();

  await test.step('a row ticked while a search is on its way does not stay selected unseen', async () => {
    const held = new Promise((resolve) => void page.route('**/search?*q=jamdani*', resolve));
    await search.fill('jamdani');
    const request = await held;
    await rows.first().getByRole('checkbox').check();
    await request.continue();
    await expect(rows).toHaveText([/Jamdani/, /Jamdani/]);
    await page.unrouteAll();
  });

  await page.getByLabel('Select all on this page').check();
  await button(page, 'Edit Selected').click();
  await expect(field(page, 'Stock of each')).toBeHidden();
  for (const subject of ['Price', 'Category', 'Stock', 'Status']) await answer(page, subject);
  // What is put away again is not changed.
  await field(page, 'Status').selectOption('Draft');
  await answer(page, 'Status');
  await field(page.getByRole('dialog'), 'Price').selectOption('Lower by');
  await field(page, 'Percent').fill('10');
  await expect(page.getByText('Jamdani 2: ₹1,000 → ₹900')).toBeInViewport();
  await field(page, 'Move to category').selectOption('Handlooms');
  await field(page, 'Stock of each').fill('1');
  await expect(page.getByText('This restocks what is sold out: Jamdani 2.')).toBeInViewport();
  await expectSoundPage(page);
  await answer(page, 'Apply');
  await expectToast(page, '2 products updated');
  await expect(rows).toHaveText([/Handlooms₹900/, /Handlooms₹900/]);
  await expect(rows.filter({ hasText: 'Draft' })).toHaveCount(0);

  await search.fill('');
  await expect(rows).toHaveCount(10);
  await button(page, 'Page 2').click();
  await expect(rows).toHaveCount(2);
  await page.getByLabel('Select all on this page').check();
  await page.route(/\/api\/products\/(?!search)/, (route) => route.abort());
  await button(page, 'Delete Selected (2)').click();
  await answer(page, 'Delete');
  await expectToast(page, 'Bulk delete failed: The shop could not be reached');
  await page.unrouteAll();
  await button(page, 'Delete Selected (2)').click();
  await answer(page, 'Delete');
  await expectToast(page, 'Selected products deleted');
  await expect(page).toHaveURL(/page=1/);
  await expect(
    page.getByRole('button', { name: 'Delete Selected (0)', includeHidden: true }),
  ).toBeDisabled();

  await button(page, 'Delete Saree 12').click();
  await answer(page, 'Delete');
  await expectToast(page, 'Product deleted');
  await reveal(page, 'Filters');
  await field(page, 'Show').selectOption('Archived');
  await expect(rows).toHaveCount(3);
  await button(page, 'Restore Saree 12').click();
  await expectToast(page, 'Restored as a draft');
  await field(page, 'Show').selectOption('Drafts');
  await expect(rows).toHaveText([/Saree 12/]);

  await reveal(page, 'More actions');
  const { name, content } = await download(page, button(page, 'Export CSV'));
  expect(name).toBe('products.csv');
  expect(content.toString()).toContain('Saree 12,Cotton,1000');
  await page.getByRole('link', { name: 'Upload CSV' }).click();
  await expect(page).toHaveURL('/admin/import');
});

test('each size can have its own weight, which stays folded until it is needed', async ({
  adminPage: page,
  owner,
}) => {
  const { _id, name } = await owner.products.create({
    name: `Kantha Quilt ${Date.now()}`,
    category: 'Cotton',
    price: 900,
    weight: 1000,
    optionName: 'Size',
    variants: ['Cot', 'Single', 'King'].map((title) => ({ title, stock: 1 })),
  });
  const weights = async () => (await owner.products.get(_id)).variants.map(({ weight }) => weight);
  await page.goto('/admin/manage');
  await button(page, `Edit ${name}`).click();
  await expect(field(page, 'Weight (grams)')).toHaveValue('1000');
  await expect(field(page, 'Cot (grams)')).toBeHidden();
  await page.getByText('A weight for each option').click();
  await fillIn(page, { 'Cot (grams)': '400', 'King (grams)': 'heavy' });
  await button(page, 'Update Product').click();
  await expect(field(page, 'King (grams)')).toBeFocused();
  await field(page, 'King (grams)').fill('2400');
  await expectSoundPage(page);
  await button(page, 'Update Product').click();
  await expect.poll(weights).toEqual([400, null, 2400]);

  await button(page, `Edit ${name}`).click();
  await expect(field(page, 'King (grams)')).toHaveValue('2400');
  await field(page, 'Cot (grams)').fill('');
  await button(page, 'Update Product').click();
  await expect.poll(weights).toEqual([null, null, 2400]);
});
