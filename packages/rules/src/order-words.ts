import { msg } from '@pallu/messages';
import { formatQuantity, type Unit } from './quantity';

export const DOCUMENT_NAMES = {
  invoice: msg('Invoice'),
  receipt: msg('Receipt'),
  'credit-note': msg('Credit note'),
};

interface Line {
  name: string;
  variantTitle: string | null;
  unit: Unit;
  quantity: number;
}

/** "Red Ikat (M)" */
export function nameOfLine({ name, variantTitle }: Pick<Line, 'name' | 'variantTitle'>): string {
  return variantTitle ? `${name} (${variantTitle})` : name;
}

/** "Red Ikat (M), Mul Cotton × 2.5 m" */
export function describeLines({ products }: { products: readonly Line[] }): string {
  return products
    .map((line) =>
      line.quantity === 1 && line.unit === 'piece'
        ? nameOfLine(line)
        : `${nameOfLine(line)} × ${formatQuantity(line.quantity, line.unit)}`,
    )
    .join(', ');
}

/** The same for some of an order's lines. */
export function describeSome(
  order: { products: readonly (Line & { lineId: string })[] },
  lines: readonly { lineId: string; quantity: number }[],
): string {
  const products = lines.flatMap(({ lineId, quantity }) =>
    order.products.filter((line) => line.lineId === lineId).map((line) => ({ ...line, quantity })),
  );
  return describeLines({ products });
}
