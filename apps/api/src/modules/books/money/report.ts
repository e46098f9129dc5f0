import { toRupees } from '@pallu/rules';
import type { Reader } from '../../../platform/db';
import { marginsDue } from '../../orders';
import { addUpCouriers } from './couriers';
import { addUpFlows, periodOf } from './flows';
import { addUpCredit, addUpPending } from './pending';
import type { Days, Money } from './schemas';

/** Who owes what now, and what moved on those days. */
export async function reportMoney(db: Reader, days: Days, now: number): Promise<Money> {
  const period = periodOf(days, now);
  return {
    ...(await addUpCouriers(db, now)),
    withCustomers: await addUpPending(db, 'withCustomers'),
    credit: await addUpCredit(db),
    toRefund: await addUpPending(db, 'toRefund'),
    afterReturn: await addUpPending(db, 'afterReturn'),
    refunding: await addUpPending(db, 'refunding'),
    toCheck: await addUpPending(db, 'toCheck'),
    resellers: (await marginsDue(db)).map((each) => ({ ...each, amount: toRupees(each.amount) })),
    ...period,
    ...(await addUpFlows(db, period)),
  };
}
