import { DAY, dayOf } from '@pallu/rules';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, fillIn } from './steps';

test(
  'the cart says how near she is to an offer by quantity, and then gives it',
  { tag: '@phone' },
  async ({ adminPage, page, owner }) => {
    const name = 'Mangalagiri Set Saree';
    const { slug } = await owner.products.create({
      name,
      category: 'Handlooms',
      price: 1200,
      stock: 3,
    });
    await adminPage.goto('/admin/sales');
    await button(adminPage, 'New offer').click();
    await button(adminPage, 'Any 3 for one price').click();
    await fillIn(adminPage, {
      'Number of pieces': '2',
      Name: 'Pongal',
      'Price for all of them': '1,999',
      'Last day': dayOf(Date.now() + 2 * DAY),
    });
    await adminPage.getByRole('searchbox').fill(name);
    await button(adminPage, `Add ${name}`).click();
    await expectSoundPage(adminPage);
    await answer(adminPage, 'Save offer');
    await expect(adminPage.getByText('Any 2 for ₹1,999')).toBeVisible();

    await page.goto(`/product/${slug}`);
    await expect(page.getByText('Any 2 for ₹1,999')).toBeVisible();
    await page.getByRole('button', { name: 'Add to Cart' }).first().click();
    await expect(page.getByText(/added to cart/i)).toBeVisible();
    await page.goto('/cart');
    const summary = page.getByRole('region', { name: 'Order Summary' });
    await expect(summary).toContainText('Pongal: add 1 more to get any 2 for ₹1,999.');
    await expectSoundPage(page);
    await page.getByRole('button', { name: /^Increase/ }).click();
    await expect(summary).toContainText('Pongal: ₹401 off.');
    await expect(summary).toContainText('Total₹1,999.00');
  },
);
