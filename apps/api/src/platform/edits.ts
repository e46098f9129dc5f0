import { isDeepStrictEqual } from 'node:util';
import { conflict } from './errors';

export const SEEN =
  'As the editor saw it. Only what differs from this is changed; if someone else has changed that too, the answer is 409 `edit_conflict`';

/** A whole record that an editor sent back, laid over what others have changed since it was `seen`. */
export function mergeEdit<Fields extends object>(
  current: NoInfer<Fields> | undefined,
  sent: Fields,
  seen: NoInfer<Fields> | undefined,
): Fields {
  if (!current || !seen) return sent;
  const merged = { ...sent };
  for (const field of Object.keys(sent) as (keyof Fields)[]) {
    if (isDeepStrictEqual(sent[field], seen[field])) merged[field] = current[field];
    else if (![seen, sent].some((side) => isDeepStrictEqual(side[field], current[field]))) {
      throw conflict(
        'edit_conflict',
        'Someone has changed the same thing since you opened it. Please look at it again.',
      );
    }
  }
  return merged;
}
