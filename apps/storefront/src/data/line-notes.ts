import { type DisplayCurrency, formatMoney, formatQuantity, type Unit } from '@pallu/rules';

interface Line {
  variantTitle: string;
  unit: Unit;
  price: number;
  quantity: number;
  addOns: { name: string; price: number; measurements: Record<string, string> }[];
}

/** What stands under a line's name, the same in the cart, at checkout and on the order. */
export function notesOf(
  { variantTitle, unit, price, quantity, addOns }: Line,
  currency?: DisplayCurrency,
): string[] {
  const extras = addOns.map((addOn) => {
    const measured = Object.entries(addOn.measurements).map(
      ([label, value]) => `${label}: ${value}`,
    );
    return [`+ ${addOn.name}, ${formatMoney(addOn.price, currency)}`, measured.join(', ')];
  });
  const isJustOne = unit === 'piece' && quantity === 1 && addOns.length === 0;
  return [
    variantTitle,
    isJustOne ? '' : `${formatQuantity(quantity, unit)} × ${formatMoney(price, currency)}`,
    ...extras.flat(),
  ];
}
