import { prorate, scale } from '../checkout/pricing';
import type { OrderLineRow, OrderRecord } from './tables';

function credit(order: OrderRecord, line: OrderLineRow, amount: number): void {
  line.credited += amount;
  order.credited += amount;
}

export function creditAll(order: OrderRecord): void {
  for (const line of order.lines) credit(order, line, line.total - line.credited);
}

/** For a lapsed order that is paid after all. */
export function withdrawCredits(order: OrderRecord): void {
  for (const line of order.lines) credit(order, line, -line.credited);
}

/** Money given back without a return lowers the price of every line alike. */
export function creditInProportion(order: OrderRecord, amount: number): void {
  const shares = prorate(
    amount,
    order.lines.map((line) => line.total - line.credited),
  );
  for (const [index, line] of order.lines.entries()) credit(order, line, shares[index] ?? 0);
}

/** Goods come back at what was paid for them, after discounts. Delivery was done, and stays charged. */
export function creditReturn(order: OrderRecord, line: OrderLineRow, quantity: number): void {
  const goods = Math.max(0, line.total - line.charges - line.credited);
  credit(order, line, scale(goods, quantity, line.quantity - line.returned));
  line.returned += quantity;
}
