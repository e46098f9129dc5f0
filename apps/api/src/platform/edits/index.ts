import { createHash } from 'node:crypto';
import { msg } from '@pallu/messages';
import { fingerprintOf, type EditChoices, type EditConflict } from '@pallu/rules';
import { z } from 'zod';
import { conflict } from '../errors';
import { merge, type Dispute } from './merge';

/** Fields to save, with what their editor started from. */
export type Edit<Fields> = Fields & { seen?: object; keep?: EditChoices };

// What is stored may be older than today's rules, and must not stop its own correction.
const anyRecord = z.record(z.string(), z.unknown());

const keepSchema = z
  .record(z.string(), z.enum(['mine', 'theirs']))
  .optional()
  .describe('By the `id` of each of the `conflicts` that were answered, whose value stands');

type EditSchema<Fields extends z.ZodObject> = z.ZodObject<
  Fields['shape'] & {
    seen: z.ZodOptional<z.ZodUnion<[Fields, typeof anyRecord]>>;
    keep: typeof keepSchema;
  }
>;

/** The body of a route that saves a form. Its handler calls `mergeEdit`. */
export function editOf<Fields extends z.ZodObject>(fields: Fields): EditSchema<Fields> {
  const seen = fields
    .or(anyRecord)
    .optional()
    .describe(
      'The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict`',
    );
  return fields.safeExtend({ seen, keep: keepSchema });
}

/**
 * What to write, given the record as it is now: locked, and as the API shows it. It throws the
 * conflicts that `keep` does not answer.
 */
export function mergeEdit<Fields extends z.ZodObject>(
  fields: Fields,
  { seen, keep = {}, ...sent }: Edit<z.output<NoInfer<Fields>>>,
  current: object,
): z.output<Fields> {
  function attempt(whole: unknown[]): { merged: unknown; conflicts: EditConflict[] } {
    const conflicts: EditConflict[] = [];
    function settle(dispute: Dispute): unknown {
      const { path, was = null, mine = null, theirs = null } = dispute;
      const id = createHash('sha256')
        .update(fingerprintOf([path, theirs]))
        .digest('base64url');
      if (!keep[id]) conflicts.push({ ...dispute, id, was, mine, theirs });
      return dispute[keep[id] ?? 'mine'];
    }
    const sides = { was: seen, mine: sent, theirs: current };
    return { merged: merge({ path: [], ...sides }, { settle, whole }), conflicts };
  }

  const first = attempt([]);
  // Two sound lists can add up to one that is too long, or has something twice.
  const issues = (seen && fields.safeParse(first.merged).error?.issues) ?? [];
  const unsound = issues.flatMap(({ path }) => path.slice(-1));
  const { merged, conflicts } = unsound.length > 0 ? attempt(unsound) : first;
  if (conflicts.length > 0)
    throw conflict(
      'edit_conflict',
      msg('The same thing was changed while you were editing. Your changes are not saved yet.'),
      { conflicts },
    );
  return merged as z.output<Fields>;
}
