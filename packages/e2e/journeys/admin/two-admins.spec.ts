import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, expectToast, field, fillIn, unfold } from './steps';

test(
  'two admins edit one product, and neither loses anything',
  { tag: '@phone' },
  async ({ adminPage: mine, owner, allowConsoleError }) => {
    allowConsoleError(/409/);
    const { _id } = await owner.products.create({
      name: 'Shared Kurta',
      category: 'Cotton',
      price: 900,
      optionName: 'Size',
      variants: ['S', 'M', 'L'].map((title) => ({ title, stock: 2 })),
    });
    const theirs = await mine.context().newPage();
    for (const page of [theirs, mine]) {
      await page.goto('/admin/manage');
      await page.getByRole('link', { name: /Shared Kurta/ }).click();
      await unfold(page, 'Fabric details');
    }
    const option = (page, number) => page.getByRole('group', { name: `Option ${number}` });

    await fillIn(theirs, { Fabric: 'Mul cotton', Description: 'Soft and light.' });
    for (const number of [3, 2]) await button(theirs, `Remove Option ${number}`).click();
    await button(theirs, 'Update Product').click();
    await expectToast(theirs, '✅ Product updated successfully!');

    await fillIn(mine, { Care: 'Hand wash', Description: 'Block printed in Bagru.' });
    await option(mine, 2).getByLabel('Price (₹)').fill('950');
    await button(mine, 'Update Product').click();
    const sheet = mine.getByRole('dialog');
    await expect(sheet).toContainText(/Description.*Soft and light\..*Block printed in Bagru\./);
    await expectSoundPage(mine);

    await mine.keyboard.press('Escape');
    await expect(mine.getByRole('alert')).toContainText('Your changes are not saved yet.');
    await expect(field(mine, 'Care')).toHaveValue('Hand wash');

    await button(mine, 'Update Product').click();
    await button(mine, 'Keep theirs').click();
    await expect(sheet).toContainText(/Removed.*950/);
    await expectSoundPage(mine);
    await answer(mine, 'Keep mine');
    await expectToast(mine, '✅ Product updated successfully!');
    expect(await owner.products.get(_id)).toMatchObject({
      description: 'Soft and light.',
      details: { fabric: 'Mul cotton', care: 'Hand wash' },
      variants: [
        { title: 'S', price: 900 },
        { title: 'M', price: 950, stock: 2 },
      ],
    });
  },
);
