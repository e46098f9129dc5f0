import { msg } from '@pallu/messages';
import { dayOf, toPaise, toRupees } from '@pallu/rules';
import type { Reader, Tx } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { takingsOn } from '../../books/money';
import type { Closing, CounterDay } from './schemas';

const LISTED = 31;

export async function showDay(db: Reader, day: string): Promise<CounterDay> {
  const { cash, upi } = await takingsOn(db, day);
  const closings = await db
    .selectFrom('dayClosings')
    .selectAll()
    .orderBy('day', 'desc')
    .limit(LISTED)
    .execute();
  return {
    day,
    cash: toRupees(cash),
    upi: toRupees(upi),
    openingCash: toRupees(closings.find((each) => each.day <= day)?.openingCash ?? 0),
    closings: closings.map((each) => ({
      day: each.day,
      cashDifference: toRupees(each.cashCounted - each.openingCash - each.cash),
      upiDifference: toRupees(each.upiCounted - each.upi),
      isOutdated: each.day === day && (each.cash !== cash || each.upi !== upi),
      note: each.note,
    })),
  };
}

/** Closing a day again replaces its count. No order's money changes. */
export async function closeDay(
  tx: Tx,
  day: string,
  closing: Closing,
  closedBy: string,
): Promise<void> {
  if (day > dayOf(tx.now)) throw invalid('day', msg('That day has not come yet.'));
  const figures = {
    ...(await takingsOn(tx, day)),
    openingCash: toPaise(closing.openingCash),
    cashCounted: toPaise(closing.cashCounted),
    upiCounted: toPaise(closing.upiCounted),
    note: closing.note,
    closedBy,
    createdAt: tx.now,
  };
  await tx
    .insertInto('dayClosings')
    .values({ day, ...figures })
    .onConflict((row) => row.column('day').doUpdateSet(figures))
    .execute();
}
