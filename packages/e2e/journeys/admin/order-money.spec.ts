import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import {
  ADDRESS,
  answer,
  button,
  buy,
  card,
  download,
  expectOrderState,
  field,
  fillIn,
  takeStep,
  unfold,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

const UPI = { upi: true, upiAddress: 'test@example' };

async function piece(owner, name, price) {
  const { _id: id } = await owner.products.create({ name, price, stock: 5, category: 'Silk' });
  return { id, quantity: 1 };
}

const open = (admin, { _id }) => admin.goto(`/admin/orders/${_id}`);
const openAsShopper = (page, { token }) => page.goto(`/order-confirmation?token=${token}`);
const rowOf = (admin, text) =>
  admin.getByRole('main').getByRole('listitem').filter({ hasText: text });

async function deliver(owner, { _id }, trackingNumber) {
  await owner.orders.step(_id, { step: 'dispatch', courier: 'Delhivery', trackingNumber });
  await owner.orders.step(_id, { step: 'deliver' });
}

async function print(admin) {
  await download(admin, button(admin, 'A4 paper'));
  await expect(admin.getByRole('dialog')).toBeHidden();
}

test('a return before the courier pays is refunded, and the courier still pays', async ({
  adminPage: admin,
  page,
  owner,
  shop,
}) => {
  const saree = await piece(owner, 'Red Silk', 2450);
  const [order, other] = [await buy(shop, [saree]), await buy(shop, [saree])];
  await deliver(owner, order, '14112345000001');
  await deliver(owner, other, '14112345000002');
  await admin.goto('/admin/orders');
  await expect(admin.getByRole('row', { name: `#${order.number}` })).toContainText(
    'DeliveredPaidCOD pending',
  );
  await expectSoundPage(admin);

  await open(admin, order);
  await takeStep(admin, 'Take a return');
  await expect(admin.getByRole('checkbox', { name: /at the door/ })).not.toBeChecked();
  await expectSoundPage(admin);
  await answer(admin, 'Take it back');
  await expect(admin.getByText('You owe the customer ₹2,450.')).toBeVisible();
  await takeStep(admin, 'Refund');
  await expect(admin.getByText('A refund first pays the ₹2,450 that you owe.')).toBeVisible();
  await answer(admin, 'Given in cash');
  await expectSoundPage(admin);
  await answer(admin, 'Record ₹2,450');
  await expectOrderState(admin, 'Returned', 'Refunded', 'COD pending');
  await expect(card(admin, 'Payment')).toContainText(/Customer paid₹2,450.*₹2,450 COD pending/);
  await card(admin, 'Payment').scrollIntoViewIfNeeded();
  await expectSoundPage(admin);

  await admin.goto('/admin/today?queue=cash');
  await admin.getByRole('link', { name: 'COD report' }).click();
  await admin.locator('input[type=file]').setInputFiles({
    name: 'report.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Waybill,COD Amount\n14112345000001,2450\n14112345000002,2500'),
  });
  await expect(card(admin, 'Paid in full')).toContainText(`#${order.number}`);
  await expect(card(admin, 'Customer paid extra')).toContainText('₹50.00 more than was owed');
  await expectSoundPage(admin);
  await button(admin, 'Record ₹4,950').click();
  await expect(admin.getByText('Recorded ₹4,950.')).toBeVisible();
  await open(admin, order);
  await expectOrderState(admin, 'Returned', 'Refunded');
  await open(admin, other);
  await expect(admin.getByText('You owe the customer ₹50.')).toBeVisible();
  await openAsShopper(page, order);
  await expect(page.getByText(/₹2,450.00 paid on delivery\s+₹2,450.00 refunded/)).toBeVisible();
});

test('cash at the door is lowered, paid short and written off, and none is asked of the shopper', async ({
  adminPage: admin,
  page,
  owner,
  shop,
}) => {
  const order = await buy(shop, [
    await piece(owner, 'Red Silk', 3000),
    await piece(owner, 'Blue Silk', 1000),
  ]);
  await owner.orders.step(order._id, { step: 'dispatch', courier: 'Delhivery' });
  await owner.orders.amend(order._id, { discount: 400 });
  await open(admin, order);
  await expect(
    admin.getByText('The courier will collect ₹4,000, but the customer now owes only ₹3,600.'),
  ).toBeVisible();
  await expectSoundPage(admin);
  await button(admin, 'Change the COD of the parcel').click();
  await field(admin, 'The courier will collect').fill('3,600');
  await expectSoundPage(admin);
  await answer(admin, 'Save amount');
  await expectOrderState(admin, 'In transit', 'COD owed');

  await takeStep(admin, 'Mark delivered');
  await answer(admin, 'Yes, delivered');
  await takeStep(admin, 'Take a return');
  await admin.getByRole('checkbox', { name: 'Blue Silk' }).check();
  await admin.getByRole('checkbox', { name: /at the door/ }).check();
  await answer(admin, 'Take it back');
  await expect(card(admin, 'Payment')).toContainText('₹2,700 COD pending');
  await takeStep(admin, 'Record payment');
  await field(admin, 'Amount').fill('2650');
  await expect(admin.getByText('₹50 will stay as COD pending.')).toBeVisible();
  await expectSoundPage(admin);
  await answer(admin, 'Yes, I have it');
  await expect(card(admin, 'Payment')).toContainText('₹50 COD pending');
  await openAsShopper(page, order);
  await expect(page.getByText('₹2,700.00 paid on delivery')).toBeVisible();
  await expect(button(page, /Pay/)).toHaveCount(0);

  await button(admin, 'Change the cash of the parcel').click();
  await expectSoundPage(admin);
  await answer(admin, 'Write off ₹50');
  await expectOrderState(admin, 'Delivered', 'Paid');
  await button(admin, 'Change the cash of the parcel').click();
  await answer(admin, 'Undo the write-off');
  await expectOrderState(admin, 'Delivered', 'Paid', 'COD pending');
  await button(admin, 'Remove payment of ₹2,650').click();
  await answer(admin, 'Remove payment');
  await expect(card(admin, 'Payment')).toContainText('₹2,700 COD pending');
});

test('a split order that is paid partly online collects only the first label', async ({
  adminPage: admin,
  page,
  owner,
  shop,
}) => {
  const order = await buy(shop, [
    await piece(owner, 'Red Silk', 2850),
    await piece(owner, 'Blue Silk', 1450),
  ]);
  await open(admin, order);
  await button(admin, 'Send part now').click();
  await admin.getByRole('checkbox', { name: 'Red Silk' }).check();
  await answer(admin, 'Pack these');
  await button(admin, 'Update parcel 1').click();
  await answer(admin, 'Print its label and bill');
  await print(admin);
  expect((await owner.orders.get(order._id)).parcels).toMatchObject([
    { label: { collect: 2850 } },
    { label: null },
  ]);
  await button(admin, 'Update parcel 1').click();
  await answer(admin, 'Dispatch');
  await fillIn(admin, { Courier: 'Delhivery', 'Tracking number': '14112345000001' });
  await answer(admin, 'Dispatch');
  await takeStep(admin, 'Record payment');
  await expect(admin.getByRole('radio', { name: 'A payment from the customer' })).toBeChecked();
  await expect(field(admin, 'Amount')).toHaveValue('1450');
  await expectSoundPage(admin);
  await answer(admin, 'Go back');

  await openAsShopper(page, order);
  await button(page, 'Pay Now Instead').click();
  await button(page, 'Pay ₹1,450.00 Online').click();
  await button(page, 'Pay successfully').click();
  await expect(page.getByText('Please keep ₹2,850.00 ready to pay on delivery.')).toBeVisible();
  await expect(button(page, /^Pay /)).toHaveCount(0);
  await expect(card(admin, 'Parcels')).toContainText(
    /Red Silk.*collect ₹2,850.00.*Blue Silk.*Paid. Collect nothing/,
  );
  await expectSoundPage(admin);

  await button(admin, 'Print what is still to pack').click();
  await print(admin);
  await takeStep(admin, 'Dispatch');
  await answer(admin, 'Dispatch');
  await expectOrderState(admin, 'In transit', 'COD owed');
  expect((await owner.orders.get(order._id)).shipments).toMatchObject([
    { collect: 2850 },
    { collect: 0 },
  ]);
});

test('an old label stops its parcel until it is printed again, or the seller sends it so', async ({
  adminPage: admin,
  page: packer,
  owner,
  shop,
}) => {
  const saree = await piece(owner, 'Red Silk', 3100);
  const orders = [await buy(shop, [saree]), await buy(shop, [saree]), await buy(shop, [saree])];
  const [reprinted, fromToday, fromOrder] = orders;
  const ids = orders.map(({ _id }) => _id);
  await owner.today.papers({ ids });
  await owner.today.steps({ step: 'pack', ids });
  for (const id of ids) await owner.orders.amend(id, { discount: 500 });
  const unpaid = await buy(shop, [saree]);
  await owner.orders.update(unpaid._id, { restOnDelivery: false });

  await packer.goto((await owner.team.invite({ name: 'Helper', role: 'packer' })).url);
  await fillIn(packer, { 'Phone or email': 'helper@example.com', Password: 'a long password' });
  await button(packer, 'Join').click();
  await expect(card(packer, 'To pack')).toContainText('Not paid in full. Do not send');
  await expect(field(packer, 'Select all')).toBeDisabled();
  await button(packer, '3 To hand over').click();
  const row = rowOf(packer, `#${reprinted.number}`);
  await expect(row).toContainText('Old label. The amount to collect changed');
  await expect(button(packer, 'Send with the old label')).toHaveCount(0);
  async function dispatch() {
    await row.getByRole('checkbox').check();
    await button(packer, 'Dispatch').click();
    await answer(packer, 'Dispatch 1 parcel');
  }
  await dispatch();
  await expect(packer.getByRole('dialog')).toContainText('Print the label again');
  await answer(packer, 'Got it');
  await button(row, 'Print again').click();
  await print(packer);
  await expect(row).not.toContainText('Old label');
  await dispatch();
  await expect(row).toBeHidden();

  await admin.goto('/admin/today?queue=toHandOver');
  const oldLabel = button(rowOf(admin, `#${fromToday.number}`), 'Send with the old label');
  await expect(oldLabel).toBeVisible();
  await expectSoundPage(admin);
  await oldLabel.click();
  await expect(admin.getByRole('dialog')).toContainText('The courier will collect ₹3,100');
  await expectSoundPage(admin);
  await answer(admin, 'Dispatch 1 parcel');
  await expect(oldLabel).toBeHidden();

  await open(admin, fromOrder);
  await expect(admin.getByText('Do not send the parcel with its old label.')).toBeVisible();
  await expectSoundPage(admin);
  await button(admin, 'Send with the old label').click();
  await expect(admin.getByRole('dialog')).toContainText('The courier will collect ₹3,100');
  await answer(admin, 'Dispatch');
  await expectOrderState(admin, 'In transit', 'COD owed', 'COD amount too high');
  const sent = await Promise.all(ids.map((id) => owner.orders.get(id)));
  expect(sent.map(({ shipments }) => shipments[0].collect)).toEqual([2600, 3100, 3100]);
});

test('a booking asks for an advance, which is claimed in two parts and corrected', async ({
  adminPage: admin,
  page,
  owner,
}) => {
  await owner.settings.update({ payments: { ...UPI, codLimit: 5000 } });
  const { id } = await piece(owner, 'Red Silk', 7200);
  await admin.goto(`/admin/sell/${id}`);
  await button(admin, 'Cash on delivery').click();
  await expect(admin.getByText('Cash on delivery is for orders up to ₹5,000.00.')).toBeVisible();
  await button(admin, 'Booking').click();
  await expect(field(admin, 'Advance')).toBeHidden();
  await unfold(admin, 'Time and advance');
  await field(admin, 'Advance').fill('2000');
  await expect(admin.getByText('Cash on delivery is for orders up to ₹5,000.00.')).toBeVisible();
  await field(admin, 'Before I send it').check();
  await expectSoundPage(admin);
  await button(admin, 'Book · ₹7,200').click();
  await expectOrderState(admin, 'Advance pending');
  const [order] = (await owner.orders.list()).items;
  await owner.orders.update(order._id, {
    name: 'Test Shopper',
    phone: '9876543210',
    address: ADDRESS,
  });

  await test.step('she pays in two parts, and corrects a reference', async () => {
    await openAsShopper(page, order);
    await button(page, 'Pay ₹2,000.00 by UPI').click();
    const amount = field(page, 'Amount you paid (₹)');
    await expect(amount).toHaveValue('2000');
    await field(page, 'UPI reference').fill('400000000001');
    await amount.fill('1,500');
    await button(page, 'I Have Paid').click();
    await expect(amount).toHaveValue('500');
    await field(page, 'UPI reference').fill('400000000009');
    await expectSoundPage(page);
    await button(page, 'I Have Paid').click();
    await button(page, 'Change 400000000009').click();
    await field(page, 'UPI reference').fill('400000000002');
    await button(page, 'Save Changes').click();
    await expect(card(page, 'UPI payments')).toContainText(
      /₹1,500.*400000000001.*₹500.*400000000002/,
    );
    await expectSoundPage(page);
    await expect(button(admin, 'Confirm 400000000002')).toBeVisible();
    await expectSoundPage(admin);
  });

  await test.step('the seller finds less than was claimed, while the shopper is typing', async () => {
    await button(page, 'Add Another UPI Payment').click();
    await field(page, 'UPI reference').fill('4000000');
    await admin.goto('/admin/today');
    await button(rowOf(admin, '400000000001'), 'Change amount').click();
    await field(admin, 'Amount that came').fill('1400');
    await rowOf(admin, '400000000002').getByRole('checkbox').check();
    await expectSoundPage(admin);
    await button(admin, 'Confirm 2 payments').click();
    await expect(admin.getByRole('dialog')).toContainText('Has ₹1,900 reached you?');
    await answer(admin, 'Yes, confirm');
    await expect(page.getByText('Please pay the remaining ₹5,300.00')).toBeVisible({
      timeout: 15_000,
    });
    await expect(field(page, 'UPI reference')).toHaveValue('4000000');
  });

  await test.step('it waits for the rest, until she chooses COD against her rule', async () => {
    await expect(card(admin, 'To pack')).toContainText('Not paid in full. Do not send');
    await expect(field(admin, 'Select all')).toBeDisabled();
    await expectSoundPage(admin);
    await open(admin, order);
    await expect(button(admin, 'Change to COD')).toBeVisible();
    await expectSoundPage(admin);
    await takeStep(admin, 'Record payment');
    await field(admin, 'Amount').fill('300');
    await expect(field(admin, 'Before I send it')).toBeChecked();
    await expectSoundPage(admin);
    await answer(admin, 'Yes, I have it');
    await expect(admin.getByRole('dialog')).toBeHidden();
    await button(admin, 'Change to COD').click();
    await expect(admin.getByRole('dialog')).toContainText('up to ₹5,000.00');
    await field(admin, 'COD, when she gets it').check();
    await answer(admin, 'Save');
    await expectOrderState(admin, 'To pack', 'COD owed');
    expect((await owner.orders.get(order._id)).parcels[0].collect).toBe(5000);
  });
});

test(
  'a claim on a cancelled order is confirmed as money to refund',
  { tag: '@phone' },
  async ({ adminPage: admin, owner, shop }) => {
    await owner.settings.update({ payments: UPI });
    const order = await buy(shop, [await piece(owner, 'Red Silk', 2000)], { paymentMethod: 'upi' });
    await createClient(shop).orders.giveUpiReference(order.token, '400000000001');
    await owner.orders.step(order._id, { step: 'cancel' });
    await admin.goto('/admin/today');
    await field(admin, 'Select all').check();
    await button(admin, 'Confirm 1 payment').click();
    await expect(admin.getByRole('dialog')).toContainText(
      'is cancelled. If the money came, you must refund it.',
    );
    await expectSoundPage(admin);
    await answer(admin, 'Yes, confirm');
    await expect(button(admin, '1 Problems')).toBeVisible();
    expect(await owner.orders.get(order._id)).toMatchObject({
      status: 'cancelled',
      refundDue: 2000,
    });
  },
);

test.describe('with Shiprocket', () => {
  test.use({ ownShop: { data: 'empty', booksCourier: true } });

  test(
    'our label is printed only when it is asked for, or is old',
    { tag: '@phone' },
    async ({ adminPage: admin, owner, shop }) => {
      const order = await buy(shop, [await piece(owner, 'Red Silk', 3100)]);
      const labelNow = async () => (await owner.orders.get(order._id)).parcels[0].label;
      await open(admin, order);
      await button(admin, 'Print').click();
      await print(admin);
      expect(await labelNow()).toBeNull();
      await button(admin, 'Print').click();
      await field(admin, 'Print my own labels too').check();
      await expectSoundPage(admin);
      await print(admin);
      await owner.orders.amend(order._id, { discount: 500 });
      await button(admin, 'Print again').click();
      await print(admin);
      await expect(button(admin, 'Print again')).toBeHidden();
      expect(await labelNow()).toEqual({ collect: 2600, outdated: null });
    },
  );
});
