import { DAY, dayOf, formatDate } from '@pallu/rules';
import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, buy, demoAsset, field } from './steps';

test.use({ ownShop: { data: 'empty' } });

test('a screenshot and a reference are confirmed from the bank statement @phone', async ({
  adminPage: admin,
  page,
  owner,
  shop,
}) => {
  await owner.settings.update({ payments: { upi: true, upiAddress: 'test@example' } });
  const { _id: id } = await owner.products.create({
    name: 'Red Silk',
    price: 2450,
    stock: 5,
    category: 'Silk',
  });
  const place = (userName) => buy(shop, [{ id, quantity: 1 }], { paymentMethod: 'upi', userName });
  const [shown, typed] = [await place('Asha'), await place('Meena')];
  await createClient(shop).orders.giveUpiReference(typed.token, '612345670001');

  await page.goto(`/order-confirmation?token=${shown.token}`);
  await button(page, 'I Have Paid').click();
  await expect(page.getByText('or attach a screenshot.')).toBeVisible();
  await field(page, 'Or attach a screenshot of the payment').setInputFiles(
    demoAsset('upi-screenshot.webp'),
  );
  await expectSoundPage(page);
  await button(page, 'I Have Paid').click();
  await expect(page.getByText('Screenshot sent')).toBeInViewport();

  const screenshot = button(admin, 'Screenshot for ₹2,450');
  await admin.goto(`/admin/orders/${shown._id}`);
  await expect(screenshot.locator('img')).toBeVisible();
  await expectSoundPage(admin);

  await buy(shop, [{ id, quantity: 1 }]);
  await admin.goto('/admin/today?queue=payments');
  const queue = (name) => admin.getByLabel('Queues').getByText(name).first();
  async function glanceAway() {
    await queue(/To pack/).click();
    await expect(field(admin, 'Bank statement')).toHaveCount(0);
    await queue(/Payments/).click();
  }
  const rows = ['612345670001', '612345670002'].map(
    (reference) => `${dayOf(Date.now())},UPI/${reference}/Saree,,2450`,
  );
  const upload = (...lines) =>
    field(admin, 'Bank statement').setInputFiles({
      name: 'statement.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['Date,Narration,Debit,Credit', ...lines].join('\n')),
    });
  const tickOf = (name) => admin.getByRole('checkbox', { name });
  await upload(...rows);
  await expect(tickOf('Meena')).toBeChecked();
  await glanceAway();
  await expect(tickOf('Meena')).not.toBeChecked();
  await tickOf('Meena').check();
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await admin.route('**/api/payments/statement', (route) => held.then(() => route.continue()));
  await upload(...rows, `${dayOf(Date.now())},UPI/REV/612345670001,2450,`);
  await expect(button(admin, 'Confirm 1 payment')).toBeDisabled();
  letThrough();
  await expect(admin.getByText('money going out')).toBeVisible();
  await expect(tickOf('Meena')).not.toBeChecked();
  await glanceAway();
  await upload(...rows.map((row) => row.replace(dayOf(Date.now()), dayOf(Date.now() - DAY))));
  await expect(admin.getByText(/^No payment was ticked/)).toContainText(
    formatDate(Date.now() - DAY),
  );
  await expect(tickOf('Meena')).not.toBeChecked();
  await admin.reload();
  await upload(...rows);
  await expect(tickOf('Meena')).toBeChecked();
  await expect(tickOf('Asha')).not.toBeChecked();
  await expectSoundPage(admin);

  await screenshot.click();
  await expect(admin.getByRole('img', { name: 'Screenshot' })).toBeVisible();
  await expectSoundPage(admin);
  await button(admin, '612345670002').click();
  await expect(tickOf('Asha')).toBeChecked();
  await upload(...rows, `${dayOf(Date.now())},UPI/REV/612345670002,2450,`);
  await expect(tickOf('Asha')).not.toBeChecked();
  await admin.reload();
  await upload(...rows);
  await expect(admin.getByText('it may be from someone else')).toBeVisible();
  await screenshot.click();
  await button(admin, '612345670002').click();
  await button(admin, 'Confirm 2 payments').click();
  await answer(admin, 'Yes, confirm');
  await expect(admin.getByText('2 payments confirmed')).toBeVisible();

  await admin.goto(`/admin/orders/${shown._id}`);
  await expect(screenshot).toHaveText('Screenshot');
  await expectSoundPage(admin);
  expect(await owner.orders.get(shown._id)).toMatchObject({
    paid: 2450,
    upiReference: '612345670002',
  });
});
