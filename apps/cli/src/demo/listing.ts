import { DYES, type Look } from '@pallu/demo-art/look';
import type { NewProduct } from '@pallu/sdk/admin';
import type { Kind, Piece } from './catalogue/piece';

const MEASURES: Record<Kind, { length?: string; width?: string; blousePiece?: string }> = {
  saree: {
    length: '5.5 metres',
    width: '46 inches',
    blousePiece: 'Included, 0.8 metres, unstitched',
  },
  dupatta: { length: '2.4 metres', width: '36 inches' },
  kurta: { length: '44 inches' },
  yardage: { width: '44 inches' },
};

const GRAMS_BY_SIZE: Record<string, number> = { XS: 260, S: 280, M: 300, L: 330, XL: 360 };

function isSilk({ fabric }: Piece): boolean {
  return /silk|^pure/i.test(fabric) && !/cotton and silk|silk and cotton/i.test(fabric);
}

function isCotton({ fabric }: Piece): boolean {
  return /cotton|muslin/i.test(fabric);
}

function hsnOf(piece: Piece): string {
  if (piece.kind === 'kurta') return '6211';
  if (piece.kind === 'dupatta') return '6214';
  if (isSilk(piece)) return '5007';
  return isCotton(piece) ? '5208' : '5407';
}

function careOf(piece: Piece): string {
  return /silk|pure|zari|muslin/i.test(piece.fabric)
    ? 'Dry clean only. Store folded in cotton, away from light.'
    : 'Hand wash separately in cold water. Dry in the shade.';
}

function tagsOf({ name, fabric, price }: Piece): string[] {
  const tags = {
    bridal: /kanjivaram|bridal/i.test(name),
    festive: /zari|banarasi|patola/i.test(`${name} ${fabric}`),
    everyday: price < 4000,
  };
  return Object.entries(tags).flatMap(([tag, holds]) => (holds ? tag : []));
}

export function colourOf({ dyes: [body] }: Pick<Look, 'dyes'>): string {
  return DYES[body][1];
}

function offerOf(piece: Piece): Partial<NewProduct> {
  const { price, listPrice = null, stock, look, alsoIn } = piece;
  if (typeof stock === 'number') return { price, listPrice, stock };
  const variantsOf = (
    sizes: Record<string, number>,
    suffix = '',
  ): NonNullable<NewProduct['variants']> =>
    Object.entries(sizes).map(([size, left]) => ({
      title: size + suffix,
      price,
      listPrice,
      stock: left,
      weight: GRAMS_BY_SIZE[size],
    }));
  if (!alsoIn) return { optionName: 'Size', variants: variantsOf(stock) };
  return {
    optionName: 'Size / Colour',
    variants: [{ ...look, stock }, alsoIn].flatMap((each) =>
      variantsOf(each.stock, ` / ${colourOf(each)}`),
    ),
  };
}

/** A catalogue entry as the API takes it, but for its pictures. */
export function toListing(piece: Piece, category: string): NewProduct {
  const { name, kind = 'saree', fabric, origin, price, look } = piece;
  const [body, border] = look.dyes;
  const shown = kind === 'yardage' ? [body] : [body, border];
  return {
    name,
    category,
    collections: piece.collections ?? [],
    description: `${piece.description}\n\nThis is a demo product, and its pictures are computer-drawn.`,
    featured: piece.featured ?? false,
    colours: [...new Set(shown.map((dye) => DYES[dye][1]))],
    tags: tagsOf(piece),
    details: { fabric, origin, care: careOf(piece), ...MEASURES[kind] },
    taxClass: kind === 'kurta' || kind === 'dupatta' ? 'garment' : 'fabric',
    hsn: hsnOf(piece),
    cost: Math.round((price * (50 + (name.length % 15))) / 100),
    ...(kind === 'yardage' && { unit: 'metre', minLength: 1, lengthStep: 0.5 }),
    ...offerOf(piece),
  };
}
