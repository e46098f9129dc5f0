import { DAY, dayOf, startOfDay } from '@pallu/rules';

/** In India, as YYYY-MM-DD, wherever the seller happens to be. */
export function today(): string {
  return dayOf(Date.now());
}

export function addDays(day: string, count: number): string {
  return dayOf(startOfDay(day) + count * DAY);
}
