import type { OwnPage } from '@pallu/sdk/admin';
import type { Seeding } from './seeding';
import { PAGE_TEXTS } from './settings';

const FESTIVE = {
  title: 'Festive Edit',
  description: 'A demo collection that fills itself with the pieces tagged festive.',
  rule: { tags: ['festive'] },
};

const FILMED = 'Jamun Paisley Silk Saree with Rani Border';

const CARE: OwnPage = {
  slug: 'saree-care',
  title: 'Saree Care',
  blocks: [
    {
      type: 'text',
      text: 'This is a demo page, written under Look of the shop in the back office.',
      url: '',
    },
    { type: 'heading', text: 'Keeping silk', url: '' },
    {
      type: 'list',
      text: 'Fold it in cotton, away from light\nChange the folds twice a year\nKeep perfume off the zari',
      url: '',
    },
    { type: 'button', text: 'See the silks', url: '/fabrics/silk' },
  ],
};

/** A collection, the pages and a piece's video. The theme and the home page stay a new shop's. */
export async function seedLook({ admin }: Seeding): Promise<void> {
  if (!(await admin.collections.list()).some(({ title }) => title === FESTIVE.title))
    await admin.collections.create(FESTIVE);
  const { promoVideo: video } = await admin.shop.get();
  for (const piece of (await admin.products.search({ q: FILMED })).items)
    if (piece.name === FILMED && !piece.video) await admin.products.update(piece._id, { video });
  const { look } = await admin.look.draft();
  if (!look.pages.some(({ slug }) => slug === CARE.slug)) {
    const standard = look.pages.map((page): OwnPage => {
      const text = PAGE_TEXTS[page.slug];
      return text ? { ...page, blocks: [{ type: 'text', text, url: '' }] } : page;
    });
    await admin.look.save({
      look: { ...look, benefitsConfirmed: true, pages: [CARE, ...standard] },
    });
  }
  await admin.look.publish((await admin.look.draft()).version);
}
