import { msg, say, together } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { parcelsNumbered, type OrderChange, type OrderRecord } from '../../modules/orders';
import {
  judgeRemittance,
  nothingRecorded,
  readRemittanceSheet,
  type RemittanceReport,
  type RemittanceRow,
  type Verdict,
} from '../../modules/shipping';
import { groupBy, sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import type { Sender } from '../../platform/http';
import { changeOrderOnce, previewChange } from '../orders/change-order';
import { moveParcels } from '../orders/fulfil-order';
import { receiveDoorCash } from '../payments/door-cash';

interface Match {
  row: RemittanceRow;
  verdict: Verdict;
  parcel?: { id: string; orderId: string };
  order?: OrderRecord;
}

async function match(db: Reader, row: RemittanceRow): Promise<Match> {
  if (row.fault) return { row, verdict: nothingRecorded('refused', row.fault) };
  const [parcel, another] = await parcelsNumbered(db, row.trackingNumber);
  if (!parcel)
    return { row, verdict: nothingRecorded('unknown', msg('No parcel has this tracking number.')) };
  if (another) {
    const message = msg('Two parcels have this tracking number. Correct one of them.');
    return { row, verdict: nothingRecorded('refused', message) };
  }
  return { row, parcel, verdict: nothingRecorded('recorded-before', msg('Recorded before.')) };
}

async function settle(shop: Shop, change: OrderChange, { row, parcel }: Match): Promise<Verdict> {
  const shipmentId = parcel?.id ?? '';
  const verdict = judgeRemittance(change.order, shipmentId, row);
  const amount = verdict.recorded;
  if (amount === 0) return verdict;
  // It travelled, though nobody marked it so.
  if (change.order.parcels.some(({ id, status }) => id === shipmentId && status === 'packed'))
    await moveParcels(shop, change, 'dispatch', { shipmentId, hasGone: true, isOldNews: true });
  const receipt = { provider: 'cod', reference: null, amount } as const;
  await receiveDoorCash(shop, change, receipt, { amount, shipmentId, payout: row.reference });
  if (row.reference || verdict.outcome !== 'paid')
    change.note(
      'courier',
      together([
        row.reference
          ? msg('The courier paid, with reference {reference}.', { reference: row.reference })
          : msg('The courier paid.'),
        verdict.message,
      ]),
    );
  return verdict;
}

/** An order's rows are taken together, so that a preview can run them as they would run, and roll them back. */
export async function importRemittances(
  shop: Shop,
  sender: Sender,
  content: Buffer,
  dryRun: boolean,
): Promise<RemittanceReport> {
  const { rows, amountColumn } = await readRemittanceSheet(content);
  const matches: Match[] = [];
  for (const row of rows) matches.push(await match(shop.db, row));

  for (const [id, own] of groupBy(matches, ({ parcel }) => parcel?.orderId)) {
    if (id === undefined) continue;
    const work = async (change: OrderChange): Promise<void> => {
      for (const each of own) each.verdict = await settle(shop, change, each);
    };
    const once = { kind: 'sheet', request: own.map(({ row }) => row) };
    const order = await (dryRun
      ? previewChange(shop, { ...sender, id }, work)
      : changeOrderOnce(shop, { ...sender, id }, once, work));
    for (const each of own) each.order = order;
    // SQLite answers without ever yielding.
    await new Promise(setImmediate);
  }

  return {
    amountColumn,
    total: toRupees(sum(matches, ({ verdict }) => verdict.recorded)),
    rows: matches.map(({ row, order, verdict }) => ({
      row: row.row,
      trackingNumber: row.trackingNumber,
      amount: toRupees(row.amount),
      order: order ? { _id: order.id, number: order.number } : null,
      ...verdict,
      message: say(verdict.message),
      recorded: toRupees(verdict.recorded),
    })),
  };
}
