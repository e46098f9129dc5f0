import { currentLanguage } from '@pallu/messages';
import { addDays } from '@pallu/rules';
import { today } from '../../../data/days';

// Six financial years and the one under way, for as long as the books must be kept.
const MONTHS_OFFERED = 84;
const FILING_DAYS = 20;

function shift(month: string, by: number): Date {
  const date = new Date(`${month}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + by);
  return date;
}

/** As YYYY-MM. Early in a month, the one being closed is the last. */
export function usualMonth(): string {
  return addDays(today(), -FILING_DAYS).slice(0, 7);
}

export function recentMonths(): { value: string; label: string }[] {
  return Array.from({ length: MONTHS_OFFERED }, (_, back) => {
    const date = shift(today().slice(0, 7), -back);
    return {
      value: date.toISOString().slice(0, 7),
      label: date.toLocaleDateString(`${currentLanguage()}-IN`, {
        month: 'long',
        year: 'numeric',
        timeZone: 'UTC',
      }),
    };
  });
}

export function daysOf(month: string): { from: string; to: string } {
  return { from: `${month}-01`, to: addDays(shift(month, 1).toISOString().slice(0, 10), -1) };
}
