import { expect, test } from '../../harness';

test.use({ ownShop: { data: 'empty' } });

test(
  "the server's refusals stand beside their fields, under the labels on the screen",
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/400.*\/api\//);
    async function expectRefusal(label, typed, action, message) {
      const field = page.getByLabel(label, { exact: true });
      const before = await field.inputValue();
      await field.fill(typed);
      await page.getByRole('button', { name: action }).click();
      await expect(field).toHaveAccessibleDescription(message);
      await expect(field).toBeFocused();
      await field.fill(before);
    }

    await page.goto('/admin/coupons');
    await page.getByRole('button', { name: 'New coupon' }).first().click();
    await page.getByLabel('Code').fill('TEN');
    await page.getByLabel('Discount').fill('10');
    await expectRefusal(
      'Total uses',
      '1.5',
      'Save coupon',
      'The total uses field must be a whole number.',
    );

    const cloth = {
      name: 'Ikat',
      category: 'Silk',
      price: 400,
      stock: 20,
      unit: 'metre',
      description: 'Soft',
    };
    const { _id } = await owner.products.create(cloth);
    const { order } = await owner.checkout.placeOrder({
      cartItems: [{ id: _id, quantity: 2 }],
      userName: 'Test Buyer',
      userEmail: 'buyer@example.com',
      userPhone: '9876543210',
      address: { line1: '1 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
      paymentMethod: 'cod',
    });
    page.on('dialog', (leaving) => leaving.accept());
    await page.goto(`/admin/edit/${_id}`);
    await expectRefusal(
      'Length step (m)',
      '0',
      'Update Product',
      'The length step field needs at least 0.01.',
    );
    await expectRefusal(
      'Price (₹) a metre',
      '99999999999',
      'Update Product',
      /^The price a metre field takes at most/,
    );

    await page.goto(`/admin/orders/${order._id}`);
    await page
      .getByRole('button', { name: /address/i })
      .first()
      .click();
    await expectRefusal('Address', '', 'Save address', 'Please fill in the address field.');
  },
);
