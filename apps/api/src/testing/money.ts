import { toPaise, toRupees } from '@pallu/rules';
import { expect } from 'vitest';
import { ok, type Answer } from './caller';
import type { TestShop } from './shop';

type Body = Answer['body'];

/** Opens every figure of the Money screen, and adds up its list. Gives the figures. */
export async function expectMoneyToEqualItsLists({ owner }: Pick<TestShop, 'owner'>) {
  async function expectSum(path: string, query: Record<string, string>, amount: number) {
    const url = `/api/money/${path}?${new URLSearchParams(query)}&limit=100`;
    const rows: Body[] = [];
    for (let page = 1; rows.length === (page - 1) * 100; page++)
      rows.push(...(await ok(owner.get(`${url}&page=${page}`))));
    expect(toRupees(rows.reduce((all, row) => all + toPaise(row.amount), 0)), url).toBe(amount);
    return rows;
  }

  const money = await ok(owner.get('/api/money'));
  for (const list of [
    'withCouriers',
    'withCustomers',
    'toRefund',
    'afterReturn',
    'refunding',
    'toCheck',
  ])
    expect(await expectSum('pending', { list }, money[list].amount)).toHaveLength(
      money[list].count,
    );
  for (const { key: courier, amount, overdue } of money.couriers) {
    await expectSum('pending', { list: 'withCouriers', courier }, amount);
    await expectSum('pending', { list: 'withCouriers', courier, overdue: 'true' }, overdue);
  }
  for (const { day, ...flow } of [money.total, ...money.days])
    for (const [figure, amount] of Object.entries<number>(flow))
      await expectSum('movements', { figure, ...(day && { from: day, to: day }) }, amount);
  return money;
}
