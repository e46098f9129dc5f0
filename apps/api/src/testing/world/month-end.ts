import { toPaise } from '@pallu/rules';
import { expect } from 'vitest';
import { ok, type Answer } from '../caller';
import { expectStockToEqualItsLedger, netOf, orderActions } from '../orders';
import type { TestShop } from '../shop';

type Row = Answer['body'];

const ITEMISED = { b2b: 'Invoice', cdnr: 'Note', exp: 'Invoice', b2cl: 'Invoice', cdnur: 'Note' };

function add(rows: Row[], ...columns: string[]): number {
  return rows
    .flatMap((row) => columns.map((column) => toPaise(row[column])))
    .reduce((all, each) => all + each, 0);
}

/**
 * Each document is itemised in one table, at its own value, or else is among those that B2CS adds up
 * to. The HSN tables and GSTR-3B then equal them all.
 */
async function expectGstFilesToEqual(
  file: (name: string) => Promise<Row[]>,
  documents: Row[],
  register: Row[],
) {
  const rowsOf = (numbers: string[]) => register.filter((row) => numbers.includes(row.Number));
  const itemised: Record<string, string[]> = {};
  for (const [table, kind] of Object.entries(ITEMISED)) {
    const rows = await file(table);
    itemised[table] = [...new Set(rows.map((row) => row[`${kind} Number`]))];
    for (const number of itemised[table]) {
      const own = rows.filter((row) => row[`${kind} Number`] === number);
      const document = documents.find((each) => each.number === number);
      expect(document.kind).toBe(kind === 'Note' ? 'credit-note' : 'invoice');
      expect(new Set(own.map((row) => row[`${kind} Value`]))).toEqual(new Set([document.total]));
      expect(add(own, 'Taxable Value')).toBe(Math.abs(add(rowsOf([number]), 'Taxable Value')));
    }
  }
  const listed = Object.values(itemised).flat();
  expect(new Set(listed).size).toBe(listed.length);

  const rest = register.filter((row) => !listed.includes(row.Number));
  const b2cs = await file('b2cs');
  expect(rest.filter((row) => row.GSTIN ?? row['Place Of Supply'].startsWith('96'))).toEqual([]);
  for (const { Rate, 'Place Of Supply': place } of [...rest, ...b2cs]) {
    const isAlike = (row: Row) => row.Rate === Rate && row['Place Of Supply'] === place;
    expect(add(b2cs.filter(isAlike), 'Taxable Value')).toBe(
      add(rest.filter(isAlike), 'Taxable Value'),
    );
  }

  const isToBusiness = ({ number }: Row) => [...itemised.b2b, ...itemised.cdnr].includes(number);
  const [toBusinesses, toOthers] = [await file('hsn-b2b'), await file('hsn')];
  expect(add(toBusinesses, 'Total Value')).toBe(netOf(documents.filter(isToBusiness)));
  expect(add(toOthers, 'Total Value')).toBe(netOf(documents.filter((each) => !isToBusiness(each))));

  const summary = (await file('gstr3b')).filter((row) => String(row.Table).startsWith('3.1'));
  const hsn = [...toBusinesses, ...toOthers];
  const figures = [
    add(register, 'Taxable Value'),
    add(register, 'IGST', 'IGST Paid On Export'),
    add(register, 'CGST'),
  ];
  expect(
    ['Taxable Value', 'Integrated Tax', 'Central Tax'].map((name) => add(summary, name)),
  ).toEqual(figures);
  expect(
    ['Taxable Value', 'Integrated Tax Amount', 'Central Tax Amount'].map((name) => add(hsn, name)),
  ).toEqual(figures);
  expect(add(await file('documents'), 'Total Number')).toBe(documents.length * 100);
}

/** The rows of one of the month-end files, for both months in which the stories take place. */
export async function monthFile(shop: TestShop, name: string): Promise<Row[]> {
  const { csv } = orderActions(shop);
  const months = ['2026-11', '2026-12'].map((month) => csv(`/api/reports/${month}/${name}`));
  return (await Promise.all(months)).flat();
}

/** After any number of stories: stock equals its ledger, and every report equals the documents. */
export async function expectBooksToAgree(shop: TestShop): Promise<void> {
  await expectStockToEqualItsLedger(shop.db);
  const orders = await ok(shop.owner.get('/api/orders'));
  const documents = (await Promise.all(orders.map(orderActions(shop).reread))).flatMap(
    (order) => order.documents,
  );
  const net = netOf(documents);
  const register = await monthFile(shop, 'register');
  expect(add(register, 'Total')).toBe(net);

  const hasGst = (number: string) => /^(INV|EXP|CRN)/.test(number);
  const withGst = register.filter((row) => hasGst(row.Number));
  expect(add(withGst, 'Taxable Value', 'CGST', 'SGST/UTGST', 'IGST')).toBe(add(withGst, 'Total'));
  await expectGstFilesToEqual(
    (name) => monthFile(shop, name),
    documents.filter(({ number }) => hasGst(number)),
    withGst,
  );

  const { now, by } = await ok(shop.owner.get('/api/earnings?from=2026-11-01&to=2026-12-31'));
  expect([now.netSales, now.netSales - now.tax].map(toPaise)).toEqual([
    net,
    add(register, 'Taxable Value'),
  ]);
  expect(
    add(
      by.category.map((group: Row) => group.now),
      'netSales',
    ),
  ).toBe(net);

  for (const series of ['INV', 'EXP', 'CRN', 'RCT', 'RFD']) {
    const numbers = documents
      .filter(({ number }) => number.startsWith(series))
      .map(({ number }) => Number(number.slice(-6)))
      .sort((left, right) => left - right);
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  }
}
