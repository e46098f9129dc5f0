import { msg } from '@pallu/messages';
import { nameOfLine } from '@pallu/rules';
import type { Unit } from '@pallu/rules';
import type { Order, OrderLine } from '@pallu/sdk';
import { checkNumber, parseNumber } from '../../../../data/typed-values';

/** One of an order's lines, offered to be sent or taken back. */
export interface Pickable {
  lineId: string;
  name: string;
  /** Set for an add-on: the product that it is for. */
  parent?: string;
  unit: Unit;
  left: number;
  chosen: boolean;
  quantity: string;
  restock: boolean;
}

type Charge = Omit<OrderLine['addOns'][number], 'id' | 'measurements' | 'extraDays'>;

/** `suggested` starts chosen. Without any, so does a line that is alone. */
export function pickablesOf(
  { products }: Order,
  leftOf: (line: Charge) => number,
  suggested: { lineId: string; quantity: number }[] = [],
): Pickable[] {
  const offered = products
    .flatMap((line) => [
      { ...line, name: nameOfLine(line), parent: undefined },
      ...line.addOns.map((addOn) => ({ ...addOn, unit: 'piece' as const, parent: line.name })),
    ])
    .filter((line) => leftOf(line) > 0);
  return offered.map((line) => {
    const { lineId, name, parent, unit } = line;
    const suggestion = suggested.find((each) => each.lineId === lineId);
    const left = leftOf(line);
    return {
      lineId,
      name,
      parent,
      unit,
      left,
      chosen: suggestion !== undefined || offered.length === 1,
      quantity: String(Math.min(left, suggestion?.quantity ?? left)),
      restock: true,
    };
  });
}

export function checkPicks(items: Pickable[], ifNone: string): string | undefined {
  const chosen = items.filter((item) => item.chosen);
  return chosen.length === 0
    ? ifNone
    : chosen.map(({ quantity }) => checkNumber(quantity, msg('quantity'))).find(Boolean);
}

export function toPicked(
  items: Pickable[],
): { lineId: string; quantity: number; restock: boolean }[] {
  return items.flatMap(({ chosen, lineId, quantity, restock }) =>
    chosen ? { lineId, quantity: parseNumber(quantity), restock } : [],
  );
}
