import { msg, type Phrase, say } from '@pallu/messages';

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
const MONTHS = [
  msg('Jan'),
  msg('Feb'),
  msg('Mar'),
  msg('Apr'),
  msg('May'),
  msg('Jun'),
  msg('Jul'),
  msg('Aug'),
  msg('Sept'),
  msg('Oct'),
  msg('Nov'),
  msg('Dec'),
];

function inIndia(time: number | string): Date {
  return new Date(new Date(time).getTime() + OFFSET);
}

/** "25 Dec 2026" */
export function datePhrase(time: number | string): Phrase {
  const date = inIndia(time);
  const [day, year] = [date.getUTCDate(), date.getUTCFullYear()];
  return msg('{day} {month} {year}', { day, month: MONTHS[date.getUTCMonth()] ?? '', year });
}

/** "25 Dec 2026, 9:30 am" */
export function dateTimePhrase(time: number | string): Phrase {
  const date = inIndia(time);
  const hours = date.getUTCHours();
  const clock = `${hours % 12 || 12}:${String(date.getUTCMinutes()).padStart(2, '0')}`;
  return hours < 12
    ? msg('{date}, {clock} am', { date: datePhrase(time), clock })
    : msg('{date}, {clock} pm', { date: datePhrase(time), clock });
}

export function formatDate(time: number | string): string {
  return say(datePhrase(time));
}

export function formatDateTime(time: number | string): string {
  return say(dateTimePhrase(time));
}
