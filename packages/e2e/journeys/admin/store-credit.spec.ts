import { expect, expectSoundPage, test } from '../../harness';
import { addToCart, BUYER } from '../storefront/shopper';
import { answer, button, buy, card, field, fillIn, takeStep, unfold } from './steps';

test(
  'a return is kept as store credit, and spent in Sell and at checkout',
  { tag: '@phone' },
  async ({ adminPage: office, page, owner, shop }) => {
    const add = (name: string, price: number) =>
      owner.products.create({ name, category: 'Silk', price, stock: 3 });
    const [saree, stole] = [await add('Credit Ikat', 2000), await add('Credit Stole', 500)];
    const phone = '9000033333';
    const { _id, customerId } = await buy(shop, [{ id: saree._id, quantity: 1 }], {
      userPhone: phone,
    });
    await owner.orders.recordPayment(_id, { method: 'cash' });
    const { products } = await owner.orders.step(_id, { step: 'deliver' });
    const lines = [{ lineId: products[0].lineId, quantity: 1, restock: true }];
    await owner.orders.returnLines(_id, { lines });

    await office.goto(`/admin/orders/${_id}`);
    await takeStep(office, 'Refund');
    await office.getByLabel('Keep as store credit').check();
    await expectSoundPage(office);
    await answer(office, 'Keep ₹2,000');
    await expect(card(office, 'Payment')).toContainText('₹2,000 kept as store credit');

    await office.goto(`/admin/sell/${stole._id}`);
    await office.getByText('Paid in cash').click();
    await fillIn(office, { Phone: phone });
    await office.getByLabel('Use her store credit of ₹2,000').check();
    await expect(office.getByText('It pays for the whole order.')).toBeVisible();
    await expectSoundPage(office);
    await button(office, /^Record the sale/).click();
    await expect(card(office, 'Payment')).toContainText('₹500 · Store credit');

    await office.goto('/admin/money');
    await card(office, 'Store credit').getByRole('link').click();
    await office.getByRole('dialog').locator(`a[href$="${customerId}"]`).click();
    await expect(card(office, 'Store credit')).toContainText('You owe her₹1,500');
    await button(office, 'Her link to spend it').click();
    const link = await field(office, 'Her link to spend it').inputValue();
    await unfold(card(office, 'Store credit'), 'History');
    await expectSoundPage(office);

    await page.goto(link);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('₹1,500.00');
    await addToCart(page, saree);
    await page.goto('/checkout');
    await expect(page.getByLabel('Use ₹1,500.00 of store credit')).toBeChecked();
    await fillIn(page, { ...BUYER, Phone: phone });
    await expect(field(page, 'State')).toHaveValue('Karnataka');
    await page.getByLabel('Cash on delivery').check();
    await expectSoundPage(page);
    await button(page, 'Place Order').click();
    await expect(page.getByText('₹1,500.00 by store credit')).toBeVisible();
    await expectSoundPage(page);
    expect((await owner.customers.get(customerId)).credit).toBe(0);
  },
);
