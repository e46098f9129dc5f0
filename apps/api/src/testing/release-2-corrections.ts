import { expect } from 'vitest';
import type { Answer } from './caller';

type Body = Answer['body'];

function inAnyOrder(items: Body[]): Body {
  const all = expect.arrayContaining(items.map((item) => expect.objectContaining(item)));
  return expect.toSatisfy((now: Body[]) => now.length === items.length && all.asymmetricMatch(now));
}

/** A recorded answer of release 2, with what was wrong in it put right. Nothing else may differ. */
export function corrected(path: string, body: Body): Body {
  // Products without an HSN code come in whichever order the database finds them.
  if (path.endsWith('/missing-hsn')) return inAnyOrder(body);
  if (path.endsWith('/review')) return { ...body, problems: inAnyOrder(body.problems) };
  return body;
}
