import { say } from '@pallu/messages';
import { addDays, DAY, startOfDay, toRupees } from '@pallu/rules';
import { fromJson, selectAmong, type Reader } from '../../../platform/db';
import { entriesOf } from './entries';
import { addTo, emptyTally, entryOf, presentFigures } from './figures';
import { daysIn, periodBefore, requirePeriod } from './periods';
import { groupingSchema, type Earnings, type Grouping, type Period, type Tally } from './schemas';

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

async function nameLots(db: Reader, groups: Map<string, Group>): Promise<void> {
  const lots = await selectAmong(groups.keys(), (ids) =>
    db.selectFrom('lots').select(['id', 'sheet']).where('id', 'in', ids),
  );
  for (const { id, sheet } of lots) entryOf(groups, id, newGroup).name = fromJson(sheet).title;
}

export async function reportEarnings(db: Reader, period: Period): Promise<Earnings> {
  requirePeriod(period);
  const periods = { now: period, before: periodBefore(period) };
  const whole = newGroup();
  const days = Array.from({ length: daysIn(period) }, () => ({ now: 0, before: 0 }));
  const groups = new Map<Grouping, Map<string, Group>>();
  const groupsBy = (by: Grouping): Map<string, Group> =>
    entryOf(groups, by, () => new Map<string, Group>());

  for (const when of ['now', 'before'] as const) {
    const start = startOfDay(periods[when].from);
    for await (const entries of entriesOf(db, periods[when])) {
      for (const { at, adds, groups: memberships } of entries) {
        addTo(whole[when], adds);
        const day = days[Math.floor((at - start) / DAY)];
        if (day) day[when] += (adds.sales ?? 0) - (adds.returns ?? 0);
        for (const [by, [key, name]] of Object.entries(memberships))
          addTo(entryOf(groupsBy(by as Grouping), key, () => newGroup(key, say(name)))[when], adds);
      }
    }
  }
  await nameLots(db, groupsBy('lot'));

  const largest = (by: Grouping): Earnings['by'][Grouping] =>
    [...groupsBy(by).values()]
      .filter(({ now }) => Object.values(now).some(Boolean))
      .sort(byWeight)
      .slice(0, MAX_GROUPS)
      .map((group) => ({ ...group, ...present(group) }));
  return {
    ...present(whole),
    previous: periods.before,
    days: days.map(({ now, before }, index) => ({
      day: addDays(period.from, index),
      now: toRupees(now),
      before: toRupees(before),
    })),
    by: Object.fromEntries(groupingSchema.options.map((by) => [by, largest(by)])) as Earnings['by'],
  };
}
