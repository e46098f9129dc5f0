import { msg } from '@pallu/messages';
import { STATES } from './states';
import { cleanText } from './text';

const GSTIN_PATTERN = /^\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z][A-Z][0-9A-Z]$/;

/** Checks the shape of a GSTIN and its last character, which is a base-36 Luhn digit. */
export function isValidGstin(gstin: string): boolean {
  if (!GSTIN_PATTERN.test(gstin)) return false;
  let sum = 0;
  for (let index = 0; index < gstin.length; index++) {
    const product = parseInt(gstin.charAt(index), 36) * (index % 2 === 0 ? 1 : 2);
    sum += Math.floor(product / 36) + (product % 36);
  }
  return sum % 36 === 0;
}

export function cleanGstin(typed: string): string {
  return cleanText(typed).replace(/[\s-]/g, '').toUpperCase();
}

/** The name of the state in which a GSTIN is registered. */
export function stateOfGstin(gstin: string): string | undefined {
  return STATES.find(({ code }) => gstin.startsWith(code))?.name;
}

/** What to tell whoever typed a GSTIN that is not one. */
export const INVALID_GSTIN = msg(
  'This GSTIN is not valid. Please check each of its 15 characters.',
);
