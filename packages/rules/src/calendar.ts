/** The shop's days, months and financial years are India's, wherever server or viewer may be. */
export const TIME_ZONE = 'Asia/Kolkata';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// India keeps one offset all year.
const OFFSET = 5.5 * HOUR;

/** The day in India at this instant, as YYYY-MM-DD. */
export function dayOf(time: number): string {
  return new Date(time + OFFSET).toISOString().slice(0, 10);
}

/** The instant at which a YYYY-MM-DD day begins in India. */
export function startOfDay(day: string): number {
  return Date.parse(`${day}T00:00:00Z`) - OFFSET;
}

/** "25 Dec 2026" */
export function formatDate(time: number | string): string {
  return new Date(time).toLocaleDateString('en-IN', { timeZone: TIME_ZONE, dateStyle: 'medium' });
}

/** "25 Dec 2026, 9:30 am" */
export function formatDateTime(time: number | string): string {
  return new Date(time).toLocaleString('en-IN', {
    timeZone: TIME_ZONE,
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
