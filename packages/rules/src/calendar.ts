// The shop's days, months and financial years are India's, wherever server or viewer may be.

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

export function addDays(day: string, count: number): string {
  return dayOf(startOfDay(day) + count * DAY);
}

// By hand, since Intl's wording differs between the server and the browser that takes its page over.
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec'.split(' ');

function inIndia(time: number | string): Date {
  return new Date(new Date(time).getTime() + OFFSET);
}

/** "25 Dec 2026" */
export function formatDate(time: number | string): string {
  const date = inIndia(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()] ?? ''} ${date.getUTCFullYear()}`;
}

/** "25 Dec 2026, 9:30 am" */
export function formatDateTime(time: number | string): string {
  const date = inIndia(time);
  const hours = date.getUTCHours();
  const minutes = String(date.getUTCMinutes()).padStart(2, '0');
  return `${formatDate(time)}, ${hours % 12 || 12}:${minutes} ${hours < 12 ? 'am' : 'pm'}`;
}
