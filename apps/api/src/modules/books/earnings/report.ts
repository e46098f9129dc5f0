import { say } from '@pallu/messages';
import { addDays, DAY, startOfDay, toRupees } from '@pallu/rules';
import type { Database } from '../../../platform/db';
import { updateDayTotals } from './day-totals';
import { addTo, emptyTally, entryOf, figureOf, presentFigures } from './figures';
import { GROUPINGS, namesOf } from './groups';
import { daysIn, periodBefore, requirePeriod } from './periods';
import { groupingSchema, type Earnings, type Grouping, type Period, type Tally } from './schemas';
import type { Named } from './sources';
import { addUpBuyers, addUpGoodwill, addUpProducts, addUpTraits, netSalesByDay } from './sums';

const MAX_GROUPS = 50;

type When = 'now' | 'before';
type Group = Record<When, Tally> & { key: string; name: string };

function newGroup(key = '', name = ''): Group {
  return { key, name, now: emptyTally(), before: emptyTally() };
}

function present({ now, before }: Group): Pick<Earnings, When> {
  return { now: presentFigures(now), before: presentFigures(before) };
}

/** Groups of parcels have no sales, so those with the most refusals come first. */
function byWeight({ now: left }: Group, { now: right }: Group): number {
  return (
    right.sales - right.returns - (left.sales - left.returns) ||
    right.refused - left.refused ||
    right.parcels - left.parcels
  );
}

export async function reportEarnings(db: Database, period: Period): Promise<Earnings> {
  requirePeriod(period);
  const periods = { now: period, before: periodBefore(period) };
  const whole = newGroup();
  const groups = new Map<Grouping, Map<string, Group>>();
  const groupsBy = (by: Grouping): Map<string, Group> =>
    entryOf(groups, by, () => new Map<string, Group>());
  const groupOf = (by: Grouping, [key, name]: Named): Group =>
    entryOf(groupsBy(by), key, () => newGroup(key, say(name)));
  const days = Array.from({ length: daysIn(period) }, () => ({ now: 0, before: 0 }));

  await updateDayTotals(db, { from: periods.before.from, to: period.to });
  for (const when of ['now', 'before'] as const) {
    const wanted = when === 'now' ? MAX_GROUPS : [...groupsBy('product').keys()];
    const [products, traits, buyers, netSales] = await Promise.all([
      addUpProducts(db, periods[when], wanted),
      addUpTraits(db, periods[when]),
      addUpBuyers(db, periods[when]),
      netSalesByDay(db, periods[when]),
    ]);
    for (const sum of [...products, ...traits, ...buyers]) {
      // Every entry has either an origin or a place.
      if (sum.trait === 'origin' || sum.trait === 'place') addTo(whole[when], sum);
      for (const [by, [trait, nameOf]] of Object.entries(GROUPINGS))
        if (trait === sum.trait) addTo(groupOf(by as Grouping, nameOf(sum.value))[when], sum);
    }
    const start = startOfDay(periods[when].from);
    for (const [index, day] of days.entries()) day[when] = netSales.get(start + index * DAY) ?? 0;
  }

  async function largest(by: Grouping): Promise<[Grouping, Earnings['by'][Grouping]]> {
    const shown = [...groupsBy(by).values()]
      .filter(({ now }) => Object.values(now).some(Boolean))
      .sort(byWeight)
      .slice(0, MAX_GROUPS);
    const names = await namesOf(
      db,
      by,
      shown.map(({ key }) => key),
    );
    return [
      by,
      shown.map((group) => ({
        key: group.key,
        name: names.get(group.key) ?? group.name,
        ...present(group),
      })),
    ];
  }
  const goodwill = {
    now: await addUpGoodwill(db, period),
    before: await addUpGoodwill(db, periods.before),
  };
  const inAll = (when: When): Earnings[When] => ({
    ...presentFigures(whole[when]),
    left: toRupees(figureOf(whole[when], 'left') - goodwill[when]),
  });
  return {
    now: inAll('now'),
    before: inAll('before'),
    ...((goodwill.now !== 0 || goodwill.before !== 0) && {
      goodwill: { now: toRupees(goodwill.now), before: toRupees(goodwill.before) },
    }),
    previous: periods.before,
    days: days.map(({ now, before }, index) => ({
      day: addDays(period.from, index),
      now: toRupees(now),
      before: toRupees(before),
    })),
    by: Object.fromEntries(
      await Promise.all(groupingSchema.options.map(largest)),
    ) as Earnings['by'],
  };
}
