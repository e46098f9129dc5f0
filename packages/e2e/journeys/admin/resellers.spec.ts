import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, buy, card, field, fillIn, takeStep, unfold } from './steps';

test.use({ ownShop: { data: 'empty' } });

test(
  'a reseller’s parcel is sent in her name, and her margin is paid',
  { tag: '@phone' },
  async ({ adminPage: office, page, owner, shop }) => {
    await owner.settings.update({ shop: { name: 'Kaveri Weaves' } });
    const saree = { name: 'Red Ikat', category: 'Silk', price: 2000, stock: 4 };
    const { _id: id } = await owner.products.create(saree);
    const { customerId } = await buy(shop, [{ id, quantity: 1 }]);

    await office.goto(`/admin/customers/${customerId}`);
    await button(office, 'Make her a reseller').click();
    await fillIn(office, { 'Name on her parcels': 'Meena Silks', 'Percent off': '10' });
    await answer(office, 'Save');
    await button(office, 'Make her private link').click();
    const link = await field(office, 'Her private link').inputValue();

    await test.step('she orders from her link', async () => {
      expect(await (await page.goto(link))?.text()).not.toMatch(/Kaveri|webmanifest/);
      await expect(page.getByRole('article')).toContainText('₹1,800.00');
      await expect(page).toHaveTitle('Meena Silks');
      await expect(page.locator('body')).not.toContainText(/Kaveri|2,000/);
      await expectSoundPage(page);
      await button(page, 'Order this').click();
      await fillIn(page, {
        Name: 'Uma Devi',
        Phone: '9000022222',
        Address: '2 Temple Street',
        'PIN code': '570001',
        'Amount to collect': '2,100',
      });
      await expect(field(page, 'State')).toHaveValue('Karnataka');
      await expect(page.getByText('Your margin is ₹300.00.')).toBeVisible();
      await expectSoundPage(page);
      await button(page, 'Place Order').click();
      await expect(page.getByText('Your buyer pays ₹2,100.00 on delivery.')).toBeVisible();
      await expect(button(page, 'Copy this page’s link')).toBeHidden();
    });

    await office.goto(`/admin/sell/${id}`);
    await button(office, 'Meena Silks').click();
    await fillIn(office, {
      'Amount to collect': '2500',
      'Paste from the chat': 'Lakshmi Rao\n12 Lake Road, Mysuru, Karnataka 570001\n9000011111',
    });
    await expect(field(office, 'Name')).toHaveValue('Lakshmi Rao');
    await expect(office.getByText('Her margin is ₹700.')).toBeVisible();
    await expectSoundPage(office);
    await button(office, 'Record the sale · ₹1,800').click();
    await expect(card(office, 'Reseller')).toContainText('Amount to collect₹2,500');
    await expectSoundPage(office);
    await takeStep(office, 'Dispatch');
    await fillIn(office, { 'Tracking number': 'D12345678' });
    await answer(office, 'Dispatch');
    await expect(office.getByRole('dialog')).toBeHidden();
    await button(office, 'Change the cash of the parcel').click();
    await expect(office.getByRole('dialog')).toContainText('Ask the courier first.');
    await expect(office.getByRole('dialog')).not.toContainText('owes only');

    const [{ _id }] = (await owner.orders.list({ q: 'Lakshmi' })).items;
    await owner.orders.recordPayment(_id, { method: 'cod' });
    await office.goto('/admin/money');
    await card(office, 'Resellers’ margins').getByRole('link').click();
    await expect(card(office, 'Reseller')).toContainText('Margin due₹700');
    await button(office, 'Record payment').click();
    await answer(office, 'Save');
    await expect(card(office, 'Reseller')).toContainText('Margin due₹0');
    await unfold(office, 'Statement');
    await expect(card(office, 'Reseller')).toContainText('Margin that you paid her');
    await expectSoundPage(office);

    await test.step('what she has left to pay is not put on her buyer’s label', async () => {
      const { _id: booked } = await owner.orders.sellInChat({
        resellerId: customerId,
        cartItems: [{ id, quantity: 1 }],
        userName: 'Uma Devi',
        userPhone: '9000022222',
        address: {
          line1: '2 Temple Street',
          city: 'Mysuru',
          state: 'Karnataka',
          pincode: '570001',
        },
      });
      await office.goto(`/admin/orders/${booked}`);
      await takeStep(office, 'Record payment');
      await office
        .getByRole('dialog')
        .getByLabel(/^Amount/)
        .fill('500');
      await answer(office, 'Yes, I have it');
      await expect(card(office, 'Reseller')).toContainText('Amount to collect₹0');
      await expect(office.getByText(/until the customer pays ₹1,300/)).toBeVisible();
    });
  },
);

test(
  'a tick for one customer’s store credit does not spend a reseller’s',
  { tag: '@phone' },
  async ({ adminPage: office, owner, shop }) => {
    const { _id: id } = await owner.products.create({
      name: 'Blue Ikat',
      category: 'Silk',
      price: 2000,
      stock: 3,
    });
    async function give(userPhone: string, amount: number) {
      const { customerId } = await buy(shop, [{ id, quantity: 1 }], { userPhone });
      await owner.customers.adjustCredit(customerId, { kind: 'goodwill', amount });
      return customerId;
    }
    await give('9000033333', 300);
    await owner.customers.update(await give('9000055555', 500), {
      reseller: { name: 'Uma Silks', percentOff: 10 },
    });

    await office.goto(`/admin/sell/${id}`);
    await fillIn(office, { Phone: '9000033333' });
    await office.getByLabel('Use her store credit of ₹300').check();
    await button(office, 'Uma Silks').click();
    const hers = office.getByLabel('Use her store credit of ₹500');
    await button(office, 'Booking').click();
    await expect(hers).not.toBeChecked();
    await hers.check();
    await button(office, 'Cash on delivery').click();
    await fillIn(office, { 'Amount to collect': '2500' });
    await expect(office.getByText('Her margin is ₹700.')).toBeVisible();
    await expect(hers).toBeHidden();
  },
);
