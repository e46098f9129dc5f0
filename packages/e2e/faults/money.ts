import { addDays, dayOf, toPaise } from '@pallu/rules';
import { expect } from 'vitest';
import { all } from './orders';
import type { BuiltShop } from './shop';

function paiseOf<Item>(items: Item[], rupeesOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + toPaise(rupeesOf(item)), 0);
}

/** The ledger sums to nought, and the Money screen says what the orders do. Nothing may be changing. */
export async function expectSoundMoney({ owner, doctor }: BuiltShop): Promise<void> {
  expect(await doctor()).toMatch(/^ok +Ledger: It sums to nought/m);

  const orders = await all((paging) => owner.orders.list(paging));
  const today = dayOf(Date.now());
  // A restarted shop's clock may have been set forward.
  const money = await owner.money.report({ from: addDays(today, -1), to: addDays(today, 30) });
  expect({
    withCouriers: toPaise(money.withCouriers.amount),
    owed: paiseOf([money.toRefund, money.afterReturn], ({ amount }) => amount),
    received: toPaise(money.total.received),
    refunded: 0 - toPaise(money.total.refunds),
  }).toEqual({
    withCouriers: paiseOf(orders, ({ courierOwes }) => courierOwes),
    owed: paiseOf(orders, ({ refundDue }) => refundDue),
    received: paiseOf(orders, ({ paid, courierOwes }) => paid - courierOwes),
    refunded: paiseOf(orders, ({ refunded }) => refunded),
  });
  expect(money.total.received).toBeGreaterThan(0);
}
