import { expect, expectSoundPage, test } from '../../harness';
import { photoRoll } from '../catalog/photo-roll';
import { answer, button, card, field, openFromMenu } from './steps';

test.use({ ownShop: { data: 'empty' } });

const NAMES =
  `Asha Bina Charu Devi Esha Falguni Gita Hema Indu Jaya Kavya Lata Meena Nila Oviya Padma
  @radha.silks`.split(/\s+/);
const priceOf = (number) => 1000 + number * 50;
const tile = (page, number) => page.getByRole('button', { name: `No. ${number}, ` });

test(
  'a live of 40 pieces, 25 bookings and 17 buyers goes from photos to bills in 100 taps',
  { tag: '@phone' },
  async ({ adminPage: admin, owner }) => {
    let taps = 0;
    const shared = [];
    await admin.exposeFunction('tapped', () => taps++);
    await admin.exposeFunction('shared', (text) => shared.push(text));
    await admin.addInitScript(`addEventListener('pointerdown', () => tapped(), true);
      navigator.share = ({ text }) => shared(text);`);

    await admin.goto('/admin/today');
    await openFromMenu(admin, 'Stock');
    await button(admin, 'New lot').click();
    const [picker] = await Promise.all([
      admin.waitForEvent('filechooser'),
      field(admin, 'Photos of the pieces').locator('..').click(),
    ]);
    await picker.setFiles(await photoRoll(Array(40).fill(1)));
    await admin.getByRole('combobox', { name: 'Category' }).selectOption('Silk');
    taps += 4; // Two in each of the phone's own pickers.
    await field(admin, 'Price of piece 1').click();
    for (let number = 1; number <= 40; number++) {
      await admin.keyboard.insertText(String(priceOf(number)));
      await admin.keyboard.press('Enter');
    }
    await expect(admin.getByText('Uploaded: 40 of 40')).toBeVisible({ timeout: 90_000 });
    await button(admin, 'Publish').click();
    await answer(admin, 'Go live');

    const sheet = admin.getByRole('dialog');
    const owed = {};
    for (let turn = 0; turn < 25; turn++) {
      const [number, name] = [turn + 1, NAMES[turn % NAMES.length]];
      await tile(admin, number).click();
      if (turn < NAMES.length) {
        await field(sheet, 'Buyer').click();
        await admin.keyboard.insertText(name);
        await button(sheet, `New buyer: ${name}`).click();
      } else await button(sheet, name).click();
      await expect(sheet).toBeHidden();
      owed[name] = (owed[name] ?? 0) + priceOf(number);
    }
    await expectSoundPage(admin);

    await button(admin, 'End live').click();
    await answer(admin, 'End live');
    for (const [sent, name] of NAMES.entries())
      await button(admin, `Send to ${name} (${NAMES.length - sent} left)`).click();
    await expect(admin.getByText('Bill sent')).toHaveCount(NAMES.length);
    console.log(`Taps besides the prices and names: ${taps}`);
    expect(taps).toBeGreaterThan(50);
    expect(taps).toBeLessThanOrEqual(100);
    await expectSoundPage(admin);

    const orders = (await owner.orders.list()).items;
    expect(Object.fromEntries(orders.map(({ name, subtotal }) => [name, subtotal]))).toEqual(owed);
    for (const [index, name] of NAMES.entries()) {
      const { token, total } = orders.find((order) => order.name === name);
      expect(shared[index]).toContain(`Total: ₹${total.toLocaleString('en-IN')}`);
      expect(shared[index]).toContain(token);
    }
    expect((await owner.products.list({ inStock: true })).total).toBe(15);
  },
);

test('a shopper books on the page, queues, and pays, while the desk sees it all', async ({
  adminPage: admin,
  page,
  owner,
  shop,
}) => {
  await owner.settings.update({ payments: { upi: true, upiAddress: 'shop@examplebank' } });
  const productIds = [];
  for (const [index, { buffer }] of (await photoRoll([1, 1, 1, 1])).entries()) {
    const { secure_url: image } = await owner.uploads.picture(new Blob([buffer]));
    const sizes = index === 3 && {
      optionName: 'Size',
      variants: ['S', 'M'].map((title, at) => ({ title, price: 900, stock: 2 - at })),
    };
    const piece = {
      name: `Piece ${index + 1}`,
      category: 'Silk',
      image,
      ...(sizes || { price: 2000, stock: 1 }),
    };
    productIds.push((await owner.products.create(piece))._id);
  }
  const { _id, slug } = await owner.lives.start({ productIds, title: 'Friday live' });
  await admin.goto(`${shop.adminUrl}/admin/lives/${_id}`);
  await page.goto(`/live/${slug}`);
  const onShow = card(page, 'On show');
  const piece = (number) => page.getByRole('article', { name: `No. ${number}` }).last();

  await button(onShow, 'Book no. 1').click();
  await field(page, 'Name').fill('Test Shopper');
  await field(page, 'WhatsApp number').fill('9876543210');
  await expectSoundPage(page);
  await answer(page, 'Book for ₹2,000.00');
  await expect(onShow).toContainText('Booked for you');
  await expect(tile(admin, 1).locator('../..')).toContainText('Test Shopper');

  await button(admin, 'Show no. 2').click();
  await tile(admin, 2).click();
  await field(admin, 'Buyer').fill('Wrong Tap');
  await expectSoundPage(admin);
  await admin.keyboard.press('Enter');
  await button(onShow, 'Booked. Be next').click();
  await expect(onShow).toContainText('Number 1 in the queue');
  await expectSoundPage(page);
  await button(admin, 'Undo').click();
  await expect(card(page, 'Your bill')).toContainText('no. 1, 2');

  await button(piece(1), 'Cancel').click();
  await answer(page, 'Give it up');
  const { orderId } = await owner.lives.claim(_id, { number: 3, buyer: { name: 'Asha' } });
  await button(piece(3), 'Booked. Be next').click();
  await expect(piece(3)).toContainText('Number 1 in the queue');
  await owner.orders.recordPayment(orderId, { method: 'cash' });
  await expect(piece(3)).toContainText('Sold');
  await button(piece(4), 'Book no. 4').click();
  await page.getByRole('dialog').getByText('M', { exact: true }).click();
  await answer(page, 'Book for ₹900.00');
  await page.getByRole('link', { name: 'Pay ₹2,900.00' }).click();
  await expect(card(page, 'Order Summary')).toContainText('Piece 4');

  await tile(admin, 4).click();
  await button(admin, 'S').click();
  await field(admin, 'Quantity').fill('2');
  await button(admin, /^M\b.*Booked/).click();
  await button(admin.getByRole('group', { name: 'In this live' }), 'Asha').click();
  await expect(admin.getByText('Asha is number 1 in the queue for no. 4')).toBeVisible();
  await button(admin, 'Bills, ₹4,900').click();
  await expect(admin.getByText('No. 2, 4')).toBeVisible();
});
