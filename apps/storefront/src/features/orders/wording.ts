import { formatQuantity } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import type { Tone } from '@pallu/ui';

export const STATUSES: Record<Order['status'], { label: string; tone: Tone }> = {
  pending: { label: 'Awaiting payment', tone: 'warning' },
  processing: { label: 'Processing', tone: 'info' },
  packed: { label: 'Packed', tone: 'info' },
  'in-transit': { label: 'In transit', tone: 'info' },
  delivered: { label: 'Delivered', tone: 'good' },
  cancelled: { label: 'Cancelled', tone: 'bad' },
  expired: { label: 'Lapsed', tone: 'neutral' },
  refused: { label: 'Not accepted', tone: 'bad' },
  returned: { label: 'Returned', tone: 'neutral' },
};

export const JOURNEY: Order['status'][] = ['processing', 'packed', 'in-transit', 'delivered'];

/** "Red Ikat (M), Mul Cotton × 2.5 m" */
export function describeSome(
  { products }: Order,
  lines: { lineId: string; quantity: number }[],
): string {
  const words = lines.flatMap(({ lineId, quantity }) => {
    const line = products.find((each) => each.lineId === lineId);
    if (!line) return [];
    const name = line.variantTitle ? `${line.name} (${line.variantTitle})` : line.name;
    return quantity === 1 && line.unit === 'piece'
      ? name
      : `${name} × ${formatQuantity(quantity, line.unit)}`;
  });
  return words.join(', ');
}
