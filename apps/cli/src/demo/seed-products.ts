import { VIEWS } from '@pallu/demo-art/look';
import type { NewProduct } from '@pallu/sdk/admin';
import { productPicture, secondColourPicture } from './assets';
import { CATALOGUE } from './catalogue';
import type { Piece } from './catalogue/piece';
import { colourOf, toListing } from './listing';
import { type Seeding, uploadPicture } from './seeding';

/** Days ago. */
export const FIRST_LISTED = 200;

/** The newest are listed first, so the categories take turns and each one's best comes last. */
function inListingOrder(): { piece: Piece; category: string }[] {
  const ranked = Object.entries(CATALOGUE).flatMap(([category, pieces]) =>
    pieces.map((piece, rank) => ({ piece, category, rank })),
  );
  return ranked.sort((left, right) => left.rank - right.rank).reverse();
}

async function uploadPictures(
  seeding: Seeding,
  { name, look, alsoIn }: Piece,
): Promise<Partial<NewProduct>> {
  const [image = '', ...extraImages] = await Promise.all(
    VIEWS.map((view) => uploadPicture(seeding, productPicture(name, view))),
  );
  if (!alsoIn) return { image, extraImages };
  const second = await uploadPicture(seeding, secondColourPicture(name));
  return {
    image,
    extraImages: [...extraImages, second],
    optionPictures: [
      { value: colourOf(look), image },
      { value: colourOf(alsoIn), image: second },
    ],
  };
}

export async function seedProducts(seeding: Seeding): Promise<void> {
  const { admin, goBack, onProgress } = seeding;
  const listed = new Set(
    (await admin.products.list({ status: 'all' })).items.map(({ name }) => name),
  );
  const all = inListingOrder();
  for (const [index, { piece, category }] of all.entries()) {
    if (listed.has(piece.name)) continue;
    onProgress(`Adding product ${index + 1} of ${all.length}`);
    goBack(FIRST_LISTED * (1 - (index + 1) / all.length) ** 0.7);
    await admin.products.create({
      ...toListing(piece, category),
      ...(await uploadPictures(seeding, piece)),
    });
  }
}
