import { VIEWS } from '@pallu/demo-art/look';
import { productPicture } from './assets';
import { CATALOGUE } from './catalogue';
import { toListing } from './listing';
import type { Seeding } from './seeding';

const TITLE = 'Demo lot of single pieces';

const PIECES = Object.entries(CATALOGUE)
  .flatMap(([category, pieces]) => pieces.map((piece, rank) => ({ piece, category, rank })))
  .filter(({ piece, rank }) => rank > 0 && piece.stock === 1 && !piece.featured && !piece.kind)
  .slice(0, 4);

/** Lists a few one-off sarees as the seller would, from their photos, and then fills in their words. */
export async function seedLot({ admin, asset, onProgress }: Seeding): Promise<void> {
  onProgress('Listing a lot from its photos');
  const [begun] = (await admin.lots.list()).items;
  let lot = await (begun ? admin.lots.open(begun._id) : admin.lots.create());

  if (lot.status === 'draft') {
    const pieces = PIECES.map(({ piece: { name, price } }, index) => ({
      name,
      price,
      photos: VIEWS.map((view) => ({ key: `${index}-${view}`, takenAt: Date.now() })),
    }));
    await admin.lots.save(lot._id, {
      ...lot.sheet,
      title: TITLE,
      note: 'One of each. Quote the code if you write to us.',
      category: 'Silk',
      pieces,
    });
    for (const [index, { name }] of pieces.entries()) {
      for (const view of VIEWS)
        await admin.lots.uploadPhoto(
          lot._id,
          `${index}-${view}`,
          await asset(productPicture(name, view)),
        );
    }
    lot = await admin.lots.publish(lot._id);
  }

  for (const { piece, category } of PIECES) {
    const product = lot.products.find(({ name }) => name === piece.name);
    if (product)
      await admin.products.update(product._id, { ...toListing(piece, category), stock: undefined });
  }
}
