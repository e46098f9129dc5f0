import { feedPicture, toPaise, toRupees, UNITS } from '@pallu/rules';
import { z } from 'zod';
import type { Product } from '../../catalogue/products';
import { promotionPrice } from '../../catalogue/promotions';

export const resellerPieceSchema = z
  .object({
    _id: z.string(),
    code: z.string(),
    name: z.string(),
    image: z.string(),
    photos: z.array(z.string()).describe('To download: a JPEG, if the shop hosts the picture'),
    unit: z.enum(UNITS),
    minLength: z.number().optional(),
    lengthStep: z.number().optional(),
    variants: z
      .array(z.object({ _id: z.string(), title: z.string(), price: z.number(), stock: z.number() }))
      .describe('Those in stock, at her price'),
  })
  .meta({ id: 'ResellerPiece' });

function downloadOf(picture: string): string {
  const jpeg = feedPicture(picture);
  return jpeg.endsWith('.feed.jpg') ? `${jpeg}?download=true` : jpeg;
}

/** Without its retail price, or the description and links that could name the shop. */
export function presentPiece(
  { _id, code, name, image, extraImages, unit, minLength, lengthStep, variants }: Product,
  discount: number,
): z.output<typeof resellerPieceSchema> {
  return {
    ...{ _id, code, name, image, unit, minLength, lengthStep },
    photos: [image, ...extraImages].filter(Boolean).map(downloadOf),
    variants: variants
      .filter(({ stock }) => stock > 0)
      .map(({ _id, title, price, stock }) => ({
        ...{ _id, title, stock },
        price: toRupees(promotionPrice(toPaise(price), discount)),
      })),
  };
}
