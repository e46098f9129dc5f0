/** A field that two people have changed differently. A removed value is null. */
export interface EditConflict {
  /** Answers it, for as long as `theirs` stays the same. */
  id: string;
  path: (string | number)[];
  /** The name of the list's entry that it is in, such as a variant's title. */
  entry?: string;
  was: unknown;
  mine: unknown;
  theirs: unknown;
}

/** By the id of each conflict, whose value stands. */
export type EditChoices = Record<string, 'mine' | 'theirs'>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The same for values that differ only in spaces at their ends, empty fields or the order of fields. */
export function fingerprintOf(value: unknown): string {
  return JSON.stringify(value ?? null, (_name, each: unknown) => {
    if (typeof each === 'string') return each.trim() || null;
    if (!isRecord(each)) return each;
    const filled = Object.entries(each).filter(([, inner]) => (inner ?? '') !== '');
    return Object.fromEntries(filled.sort(([left], [right]) => (left < right ? -1 : 1)));
  });
}

export function isSameValue(left: unknown, right: unknown): boolean {
  return fingerprintOf(left) === fingerprintOf(right);
}
