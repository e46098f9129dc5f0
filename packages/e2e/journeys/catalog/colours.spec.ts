import { readFile } from 'node:fs/promises';
import { expect, test } from '../../harness';
import { button, demoAsset, expectToast, unfold } from '../admin/steps';
import { link, newProduct, unique, withFilters } from '../storefront/shopper';

test(
  'a saree is found by the colour in its photo, and by the seller’s correction',
  { tag: '@phone' },
  async ({ page, adminPage, owner, isMobile }) => {
    const photo = new Blob([
      await readFile(demoAsset('products/crimson-patola-silk-saree-drape.webp')),
    ]);
    const { secure_url: image } = await owner.uploads.picture(photo);
    const { _id, name } = await newProduct(owner, {
      name: `Wedding Silk ${unique()}`,
      description: 'Handwoven',
      image,
    });

    await page.goto('/search?q=red+silk');
    await expect(link(page, name)).toBeVisible();

    await adminPage.goto(`/admin/edit/${_id}`);
    await unfold(adminPage, 'Colours');
    await expect(button(adminPage, 'Red')).toHaveAttribute('aria-pressed', 'true');
    await button(adminPage, 'Red').click();
    await button(adminPage, 'Maroon').click();
    await button(adminPage, 'Update Product').click();
    await expectToast(adminPage, 'Product updated successfully');

    await page.goto('/fabrics/handlooms');
    await withFilters(page, isMobile, (filters) => button(filters, 'Maroon').click());
    await expect(page).toHaveURL(/colour=maroon/);
    await expect(link(page, name)).toBeVisible();
    await page.goto('/search?q=red+silk');
    await expect(link(page, 'Crimson Patola Silk Saree')).toBeVisible();
    await expect(link(page, name)).toBeHidden();
    await owner.products.delete(_id);
  },
);
