import { expect, expectSoundPage, test } from '../../harness';
import { button, buy, card, openFromMenu } from './steps';

test.use({ ownShop: { data: 'empty' } });

test('Money shows who owes what, and each figure leads to its orders', async ({
  adminPage: admin,
  owner,
  shop,
}) => {
  const sheet = admin.getByRole('dialog');
  async function order(price: number, userName: string, courier?: string) {
    const { _id: id } = await owner.products.create({
      name: `Saree at ${price}`,
      category: 'Silk',
      price,
      stock: 1,
    });
    const placed = await buy(shop, [{ id, quantity: 1 }], { userName });
    if (!courier) return placed;
    await owner.orders.step(placed._id, { step: 'dispatch', courier, trackingNumber: `T${price}` });
    return owner.orders.step(placed._id, { step: 'deliver' });
  }

  await admin.goto('/admin/today');
  await openFromMenu(admin, 'Money');
  await expect(card(admin, 'Nothing is pending')).toBeVisible();
  await expect(admin.getByText('No money came in on these days.')).toBeVisible();
  await expectSoundPage(admin);

  const short = await order(2450, 'Short Paid', 'Blue Dart');
  await owner.orders.recordPayment(short._id, { method: 'cod', amount: 2400 });
  await order(3100.5, 'Not Yet Paid', 'bluedart');
  const returned = await order(1800, 'Sent Back', 'DTDC');
  await owner.orders.returnLines(returned._id, {
    lines: returned.products.map(({ lineId }) => ({ lineId, quantity: 1, restock: true })),
  });
  await owner.orders.refund(returned._id, { amount: 300 });
  const booked = await order(7200, 'Gave An Advance');
  await owner.orders.recordPayment(booked._id, { method: 'upi', amount: 2000 });
  const { payments } = await owner.orders.recordPayment(booked._id, {
    method: 'cash',
    amount: 500,
  });
  await owner.orders.removePayment(booked._id, payments.at(-1)?._id ?? '');

  const couriers = card(admin, 'Couriers owe you');
  const moneyIn = card(admin, 'Money in');
  await expect(couriers.getByRole('link')).toHaveText([
    /^₹4,950.50 COD pending on 3 parcels/,
    /^Blue Dart 2 parcels, since .* ₹3,150.50$/,
    /^DTDC 1 parcel, since .* ₹1,800$/,
  ]);
  await expect(card(admin, 'You owe customers')).toContainText('₹1,500 To refund now');
  await expect(moneyIn.getByRole('link')).toHaveText([
    /^₹4,400 Received/,
    /^UPI\s+₹2,000$/,
    /^From couriers\s+₹2,400$/,
    /^Refunds\s+-₹300$/,
    /^After refunds\s+₹4,100$/,
    /₹4,100$/,
  ]);
  await expectSoundPage(admin);

  await couriers.getByRole('link', { name: /^Blue Dart/ }).click();
  await expect(sheet.getByRole('listitem')).toHaveText([/Only ₹2,400 came.₹50$/, /₹3,100.50$/]);
  await expectSoundPage(admin);
  await sheet.getByRole('link', { name: /Short Paid/ }).click();
  await expect(admin.getByRole('heading', { level: 1 })).toContainText(String(short.number));
  await admin.goBack();
  await expect(sheet.getByRole('listitem')).toHaveCount(2);
  await admin.keyboard.press('Escape');

  // A pointer that rests on the new orders' toasts would keep them over the list.
  await admin.mouse.move(0, 0);
  await moneyIn.getByRole('link').last().click();
  await expect(sheet.getByRole('listitem')).toHaveText([
    /Payment removed-₹500$/,
    /Removed later₹500$/,
    /UPI.*₹2,000$/,
    /Refund.*-₹300$/,
    /From Blue Dart.*₹2,400$/,
  ]);
  await expectSoundPage(admin);
  await button(sheet, 'UPI ₹2,000').click();
  await expect(sheet.getByRole('listitem')).toHaveCount(1);
  await admin.keyboard.press('Escape');

  await button(admin, 'Last month').click();
  await expect(admin.getByText('No money came in on these days.')).toBeVisible();
  await admin.getByRole('link', { name: 'Upload COD report' }).click();
  await admin.getByRole('main').getByRole('link', { name: 'Money' }).click();
  await expect(button(admin, 'Last month')).toHaveAttribute('aria-pressed', 'true');
});
