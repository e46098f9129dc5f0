import { join } from 'node:path';
import { toPaise } from '@pallu/rules';
import { scratchFolder } from '@pallu/tooling/testing';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations';
import { ledgerFaults } from '../modules/orders';
import { systemClock } from '../platform/clock';
import { appliedMigrations, migrate, openSqlite, type Reader } from '../platform/db';
import { ok, type Answer } from './caller';
import { ON_POSTGRES } from './database';
import { expectReportToAddUp } from './earnings';
import { finishOrder } from './finish-order';
import { omit } from './ledger-corrections';
import { expectStockToEqualItsLedger, netOf, orderActions } from './orders';
import { readable } from './readable';
import { unpackShop, useReleasedShop, type ReleasedShop } from './released-shop';

type Body = Answer['body'];
/** Gives what today's answer should be, from the release's and its list of orders. */
type Correction = (path: string, body: Body, orders: Body[]) => Body;

/** The changelog names these. */
const REMOVED = /^\/api\/(orders\/(work|by-day)|products\/colours|pages\/)/;
const NOVEMBER = { from: '2026-11-01', to: '2026-11-30' };
const REGISTER = '/api/reports/2026-11/register';

/** The seller's pages are all in the look now, and have a test of their own. */
function withoutPages(path: string, body: Body): Body {
  if (!/^\/api\/(shop|settings|look)\b/.test(path)) return body;
  return JSON.parse(JSON.stringify(body), (name, value) => (name === 'pages' ? undefined : value));
}

async function expectSamePages(shop: ReleasedShop): Promise<void> {
  const texts = Object.entries(shop.recorded('/api/settings').pages);
  for (const [name, text] of texts)
    expect((await ok(shop.guest.get(`/api/look/pages/_${name}`))).blocks).toMatchObject([{ text }]);
  const written = texts.filter(([, text]) => text).map(([name]) => `_${name}`);
  expect(written).toContain('_about');
  for (const { pages } of [
    await ok(shop.guest.get('/api/look')),
    (await ok(shop.owner.get('/api/look/draft'))).look,
  ])
    expect(pages.map(({ slug }: Body) => slug)).toEqual(expect.arrayContaining(written));
}

async function expectSameSchema(release: number): Promise<void> {
  const folder = scratchFolder(onTestFinished);
  unpackShop(release, folder);
  const open = (name: string) => openSqlite(join(folder, name), systemClock);
  const [released, fresh] = [open('pallu.sqlite'), open('fresh.sqlite')];
  onTestFinished(async () => void (await Promise.all([released.destroy(), fresh.destroy()])));
  await migrate(fresh, await appliedMigrations(released, migrations));
  const schemaOf = async (db: Reader) =>
    (await sql`select name, sql from sqlite_schema order by name`.execute(db)).rows;
  expect(await schemaOf(fresh)).toEqual(await schemaOf(released));
}

/** Today's answer may have more fields, and must have all of the release's. */
async function expectSameAnswers(shop: ReleasedShop, corrected: Correction, answers: Body[]) {
  expect(answers.length).toBeGreaterThan(20);
  for (const { as, path, body } of answers) {
    const now = await readable(await shop.as(as).get(path));
    // An export now counts ordered pieces that are on the shelf. The products' own answers have the stock.
    const then =
      path === '/api/products/export'
        ? body.map((row: Body) => omit(row, 'stock', 'exportedStock', 'exportedCells'))
        : withoutPages(path, body);
    expect
      .soft({ body: now }, `${path}, as ${as}`)
      .toMatchObject({ body: corrected(path, then, shop.recorded('/api/orders')) });
  }
}

async function expectNoRepeats(shop: ReleasedShop): Promise<void> {
  const state = () =>
    Promise.all(
      ['orders', 'products?status=all'].map((path) => ok(shop.owner.get(`/api/${path}`))),
    );
  const before = await state();
  for (const { as, method = 'POST', path, body, key } of shop.record.keyed)
    await ok(shop.as(as).with({ 'idempotency-key': key }).send(method, path, body));
  expect(await state()).toEqual(before);
}

async function expectOrdersToFinish(shop: ReleasedShop): Promise<void> {
  for (const name of Object.keys(shop.record.orders)) {
    const order = await finishOrder(shop, await shop.named(name)).catch((cause: unknown) => {
      throw new Error(`${name} cannot be finished.`, { cause });
    });
    expect.soft(['delivered', 'returned', 'cancelled', 'expired'], name).toContain(order.status);
    expect.soft([order.amountDue, order.refundDue, order.courierOwes], name).toEqual([0, 0, 0]);
    expect.soft(netOf(order.documents), name).toBe(toPaise(order.paid) - toPaise(order.refunded));
  }
  await expectStockToEqualItsLedger(shop.db);
  expect(await ledgerFaults(shop.db)).toEqual([]);
  await expectReportToAddUp(shop, NOVEMBER);

  const register = await orderActions(shop).csv(REGISTER);
  const invoices = [...new Set(register.map((row) => row.Number))]
    .filter((number) => number.startsWith('INV'))
    .map((number) => Number(number.slice(-6)))
    .sort((left, right) => left - right);
  expect(invoices).toEqual(invoices.map((_, index) => index + 1));
  expect(register.length).toBeGreaterThan(shop.recorded(REGISTER).length);
}

/**
 * What must hold after an upgrade from any release. The tests share one shop: those that
 * `particulars` adds find it as the release left it, and whatever they leave open is then finished.
 */
export function describeUpgrade(
  release: number,
  corrected: Correction,
  particulars: (shop: ReleasedShop) => void,
): void {
  test.runIf(!ON_POSTGRES)(
    `release ${release}'s migrations still make the tables that it made`,
    () => expectSameSchema(release),
  );

  describe(`after the upgrade from release ${release}`, () => {
    const shop = useReleasedShop(release);
    const answers: Body[] = shop.record.answers.filter(({ path }: Body) => !REMOVED.test(path));
    const isPdf = ({ path }: Body) => /\/(documents\/|customs$)/.test(path);
    const long = { timeout: 300_000 };

    test('every answer is the one that the release gave', long, () =>
      expectSameAnswers(
        shop,
        corrected,
        answers.filter((answer) => !isPdf(answer)),
      ),
    );

    // They take a while to draw, and do not depend on the database, so one pass is enough.
    test.runIf(ON_POSTGRES)('every document prints the same words', long, () =>
      expectSameAnswers(shop, corrected, answers.filter(isPdf)),
    );

    test(
      'the ledger agrees with every order, and a change to one moves no money',
      long,
      async () => {
        expect(await ledgerFaults(shop.db)).toEqual([]);
        const figures = [
          'id',
          'credited',
          'paid',
          'refunded',
          'balance',
          'paymentStatus',
          'needsAttention',
        ] as const;
        const read = () => shop.db.selectFrom('orders').select(figures).orderBy('id').execute();
        const before = await read();
        for (const { id } of before)
          await ok(shop.owner.post(`/api/orders/${id}/notes`, { note: 'Seen' }));
        expect(await read()).toEqual(before);
      },
    );

    test('Reports has the orders from before the upgrade', async () => {
      expect((await expectReportToAddUp(shop, NOVEMBER)).now.sales).toBeGreaterThan(0);
    });

    test("the seller's pages have the same words", () => expectSamePages(shop));

    test('a request that the release acted on is not acted on again', () => expectNoRepeats(shop));

    particulars(shop);

    test('every open order can be finished, and the books then agree', long, () =>
      expectOrdersToFinish(shop),
    );
  });
}
