import { expect, test } from '../../harness';

test(
  'the API reference shows a call, with nothing from another host',
  { tag: '@desktop' },
  async ({ page, shop }) => {
    await page.goto(`${shop.apiUrl}/api/docs`);
    await expect(page.getByText('Lives and counter')).toBeVisible();
    await page.getByPlaceholder('Filter').fill('/checkout/orders');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Adds a product', { exact: true })).toBeHidden();
    await page.getByText('Places an order and takes its stock').click();
    await expect(page.getByText('idempotency-key').first()).toBeVisible();
    await expect(page.getByText('userPhone').filter({ visible: true }).first()).toBeVisible();
    await page.getByRole('button', { name: 'EXAMPLE' }).first().click();
    await expect(page.getByRole('textbox').filter({ visible: true }).last()).toHaveValue(
      /Demo Shopper/,
    );
  },
);
