import { msg, t } from '@pallu/messages';
import { addDays, formatDate } from '@pallu/rules';
import { today } from './days';
import type { Period } from './earnings';

export const PERIODS = {
  '30-days': msg('30 days'),
  '7-days': msg('7 days'),
  month: msg('This month'),
  'last-month': msg('Last month'),
  '90-days': msg('90 days'),
  '365-days': msg('A year'),
  chosen: msg('Other days'),
};

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export function periodOf(name: keyof typeof PERIODS, chosen: Period): Period {
  const to = today();
  if (name === 'chosen') return { from: chosen.from || firstOfMonth(to), to: chosen.to || to };
  if (name === 'month') return { from: firstOfMonth(to), to };
  if (name !== 'last-month') return { from: addDays(to, 1 - parseInt(name)), to };
  const last = addDays(firstOfMonth(to), -1);
  return { from: firstOfMonth(last), to: last };
}

export function wordPeriod({ from, to }: Period): string {
  return from === to
    ? formatDate(from)
    : t('{firstDay} to {lastDay}', { firstDay: formatDate(from), lastDay: formatDate(to) });
}
