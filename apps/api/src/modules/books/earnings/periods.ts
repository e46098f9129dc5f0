import { msg } from '@pallu/messages';
import { addDays, DAY, startOfDay } from '@pallu/rules';
import { invalid } from '../../../platform/errors';
import type { Period } from './schemas';

const MAX_DAYS = 366;

export function daysIn({ from, to }: Period): number {
  return (startOfDay(to) - startOfDay(from)) / DAY + 1;
}

export function requirePeriod(period: Period): void {
  if (daysIn(period) < 1 || daysIn(period) > MAX_DAYS)
    throw invalid('to', msg('Please choose from 1 to {maxDays} days.', { maxDays: MAX_DAYS }));
}

/** A month, or its first days, is set beside the same of the month before. Any other period is set beside as many days. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;
  const eve = addDays(from, -1);
  if (from !== `${to.slice(0, 8)}01`) return { from: addDays(from, -daysIn(period)), to: eve };
  const sameDay = eve.slice(0, 8) + to.slice(8);
  const isWhole = addDays(to, 1).endsWith('-01');
  return { from: `${eve.slice(0, 8)}01`, to: isWhole || sameDay > eve ? eve : sameDay };
}
