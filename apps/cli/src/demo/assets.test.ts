import { VIEWS } from '@pallu/demo-art/look';
import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { DEMO_ASSETS } from '../paths';
import {
  bannerPicture,
  categoryPicture,
  productPicture,
  PROMO_VIDEO,
  secondColourPicture,
  UPI_SCREENSHOT,
} from './assets';
import { BANNERS } from './banners';
import { CATALOGUE } from './catalogue';

it('has every file that the demo needs and no other, in under 8 MB', () => {
  const needed = [
    PROMO_VIDEO,
    UPI_SCREENSHOT,
    ...BANNERS.flatMap(({ slot }) => [bannerPicture(slot, 'wide'), bannerPicture(slot, 'tall')]),
    ...Object.keys(CATALOGUE).map(categoryPicture),
    ...Object.values(CATALOGUE)
      .flat()
      .flatMap(({ name, alsoIn }) => [
        ...VIEWS.map((view) => productPicture(name, view)),
        ...(alsoIn ? [secondColourPicture(name)] : []),
      ]),
  ];
  const files = readdirSync(DEMO_ASSETS, { recursive: true }).filter((path) => path.includes('.'));
  expect(files.map((path) => path.replaceAll(sep, '/')).sort()).toEqual(needed.sort());
  expect(
    files.reduce((bytes, path) => bytes + statSync(join(DEMO_ASSETS, path)).size, 0),
  ).toBeLessThan(8 * 1024 * 1024);
});
