import { toHundredths } from './money';

export const UNITS = ['piece', 'metre'] as const;
export type Unit = (typeof UNITS)[number];

/** Pieces or metres, as the whole number that is stored: pieces or centimetres. */
export function toStoredQuantity(quantity: number, unit: Unit): number {
  return unit === 'metre' ? toHundredths(quantity) : quantity;
}

export function fromStoredQuantity(stored: number, unit: Unit): number {
  return unit === 'metre' ? stored / 100 : stored;
}

/** "3" for pieces, "2.5 m" for cloth. */
export function formatQuantity(quantity: number, unit: Unit): string {
  return unit === 'metre' ? `${toHundredths(quantity) / 100} m` : String(quantity);
}
