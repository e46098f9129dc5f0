import { toPaise } from '@pallu/rules';
import { expect } from 'vitest';
import { updateDayTotals, type Period } from '../modules/books/earnings';
import { sum } from '../platform/collections';
import { insertAll, type Database } from '../platform/db';
import { ok, type Answer } from './caller';
import type { TestShop } from './shop';

type Body = Answer['body'];

const PAGE = 50;

/** A report comes from stored totals and its lists from the orders themselves, so a stale figure fails here. */
export async function expectReportToAddUp(shop: TestShop, period: Period): Promise<Body> {
  const get = (path: string, query: object) =>
    ok(shop.owner.get(`/api/${path}?${new URLSearchParams({ ...period, ...query })}`));
  const report = await get('earnings', {});
  const groups = Object.entries<Body[]>(report.by).flatMap(([by, all]) =>
    all.map(({ key, now }) => [{ by, key }, now]),
  );
  for (const [group, figures] of [[{}, report.now], ...groups]) {
    // Most of a group's figures are nothing, and asking for each would take long.
    const shown = Object.entries<number>(figures).filter(
      ([figure, value]) => !group.by || value !== 0 || figure === 'left',
    );
    for (const [figure, value] of shown) {
      let listed = figure === 'left' && !group.by ? 0 - toPaise(report.goodwill?.now ?? 0) : 0;
      for (let page = 1, isFull = true; isFull; page++) {
        const parts: Body[] = await get('earnings/orders', { ...group, figure, page, limit: PAGE });
        listed += sum(parts, (part) => toPaise(part.value));
        isFull = parts.length === PAGE;
      }
      expect(listed, JSON.stringify({ ...group, figure })).toBe(toPaise(value));
    }
  }
  return report;
}

/** The totals that change when these orders' days are added up afresh. There should be none. */
export async function staleTotals(db: Database, orderIds: string[]): Promise<string[]> {
  async function read(): Promise<string[]> {
    await updateDayTotals(db);
    const rows = await db.selectFrom('dayTotals').selectAll().execute();
    return rows.map((row) => JSON.stringify(row));
  }
  const kept = await read();
  const marks = orderIds.map((subjectId) => ({ subjectId, at: null }));
  await db.transact((tx) => insertAll(tx, 'changeMarks', marks));
  const fresh = await read();
  return [...kept, ...fresh].filter((row) => !kept.includes(row) || !fresh.includes(row));
}
