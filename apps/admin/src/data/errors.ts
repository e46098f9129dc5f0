import { say } from '@pallu/messages';
import { UNEXPLAINED } from '@pallu/rules';
import { PalluError } from '@pallu/sdk/admin';

/** A failure in words that are fit to show. */
export function messageOf(error: unknown, fallback = say(UNEXPLAINED)): string {
  return (error instanceof Error && error.message) || fallback;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof PalluError && codes.some((code) => code === error.code);
}

/** The server understood and said no, so trying again unchanged will not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof PalluError && error.status >= 400 && error.status < 500;
}
