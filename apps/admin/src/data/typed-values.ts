import { say, t, type Words } from '@pallu/messages';
import { askFor } from '@pallu/rules';

const PLAIN = /^(\d+\.?\d*|\.\d+)$/;
// Commas count only as Indian or Western grouping: "2,5" may mean two and a half, and is refused.
const GROUPED = /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?$/;

// The point is beside the comma on a phone's keypad, and "12.500" must not become ₹12.50.
const DOUBTFUL = /(?<![\d,])[1-9]\d{0,2}\.\d{3}(?!\d)/;

/** A figure as a person types or pastes it, such as "₹1,25,000" or "Rs. 499/-". NaN if it is none. */
export function parseNumber(typed: string): number {
  if (DOUBTFUL.test(typed)) return NaN;
  const bare = typed.replace(/^\s*(₹|rs\.?|inr)|\/-\s*$/gi, '').trim();
  return PLAIN.test(bare) || GROUPED.test(bare) ? Number(bare.replaceAll(',', '')) : NaN;
}

export function parseOptionalNumber(typed: string): number | null {
  return typed.trim() === '' ? null : parseNumber(typed);
}

export function toTyped(value: number | null | undefined): string {
  return value?.toString() ?? '';
}

export function checkOptionalNumber(typed: string): string | undefined {
  if (DOUBTFUL.test(typed))
    return t('Please leave out the point, or put at most two digits after it.');
  return Number.isNaN(parseOptionalNumber(typed))
    ? t('Please type a number, 0 or more.')
    : undefined;
}

export function checkNumber(typed: string, name: Words): string | undefined {
  return typed.trim() ? checkOptionalNumber(typed) : say(askFor(name));
}

export function splitList(typed: string, separator: RegExp): string[] {
  return typed
    .split(separator)
    .map((entry) => entry.trim())
    .filter(Boolean);
}
