import { say, t } from '@pallu/messages';
import { ZodError } from 'zod';
import type { Finding } from '../../../modules/site/host';
import { wordsOf } from '../../../platform/errors';

export function finding(
  name: string,
  state: Finding['state'],
  detail: string,
  advice = '',
): Finding {
  return { name, state, detail, advice };
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
function reasonOf(error: unknown): string {
  if (error instanceof ZodError || error instanceof SyntaxError)
    return t('Its answer was not what this service sends.');
  const cause = error instanceof TypeError ? error.cause : undefined;
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : undefined;
  return code
    ? t('It could not be reached ({code}).', { code })
    : say(wordsOf(error)).slice(0, 300);
}

/** What a call learnt: in words alone if all is well. */
export type Learnt = string | Omit<Finding, 'name'>;

/** `call` gives what it learnt, or throws. */
export function tryOut(
  name: string,
  adviceFor: (error: unknown) => string,
  call: () => Promise<Learnt>,
): Promise<Finding> {
  return call().then(
    (learnt) => (typeof learnt === 'string' ? finding(name, 'ok', learnt) : { name, ...learnt }),
    (error: unknown) => finding(name, 'failed', reasonOf(error), adviceFor(error)),
  );
}
