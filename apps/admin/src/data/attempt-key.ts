import { newIdempotencyKey } from '@pallu/sdk/admin';
import { useState } from 'react';

export { newIdempotencyKey };

/** One key for as long as a form is open, so that trying again after a lost answer cannot act twice. */
export function useAttemptKey(): string {
  return useState(newIdempotencyKey)[0];
}
