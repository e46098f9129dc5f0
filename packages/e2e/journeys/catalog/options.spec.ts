import { expect, expectSoundPage, test } from '../../harness';
import { button, expectToast, field } from '../admin/steps';

test('the size "S / M" in two colours has two pickers, and a renamed colour keeps its picture', async ({
  adminPage,
  page,
  owner,
}) => {
  const image = 'https://pictures.test/red.jpg';
  const { _id, slug } = await owner.products.create({
    name: 'Free Size Kaftan',
    category: 'Cotton',
    price: 900,
    stock: 2,
    optionPictures: [{ value: 'Red', image }],
  });
  await adminPage.goto(`/admin/edit/${_id}`);
  await button(adminPage, 'Sizes and colours together').click();
  await field(adminPage, 'Choices of option 1').fill('S / M, L');
  await field(adminPage, 'Choices of option 2').fill('Red, Blue');
  await button(adminPage, 'Make the rows').click();
  await expect(adminPage.getByRole('dialog')).toBeHidden();
  for (const name of ['Option 1', 'Option 3'])
    await field(adminPage.getByRole('group', { name }), 'Colour').fill('Wine');
  await expectSoundPage(adminPage);
  await button(adminPage, 'Update Product').click();
  await expectToast(adminPage, '✅ Product updated successfully!');

  expect((await owner.products.get(slug)).optionPictures).toEqual([{ value: 'Wine', image }]);
  await page.goto(`/product/${slug}`);
  for (const name of ['S / M', 'Wine'])
    await expect(page.getByRole('radio', { name, exact: true })).toBeAttached();
});
