import { fingerprintOf, isRecord, isSameValue, type EditConflict } from '@pallu/rules';

type Fields = Record<string, unknown>;
export type Dispute = Omit<EditConflict, 'id'>;

export interface Merging {
  /** Gives the value that stands. */
  settle: (dispute: Dispute) => unknown;
  /** Fields that are taken from one side or the other, besides `INDIVISIBLE`. */
  whole: unknown[];
}

/** Half of one and half of another would be neither. */
const INDIVISIBLE: unknown[] = [
  'address',
  'shippingBill',
  'optionNames',
  'options',
  'photos',
  'rows',
];

/** Two who each take a piece off the same figure reach the same one, and it is one too many. */
const COUNTS: unknown[] = ['stock'];

/** A figure and what it is measured in. Where the two sides' measures differ, both come from one side. */
const MEASURED = [['value', 'kind']] as const;

/** The entries of these lists merge field by field. Those of any other are known by their values. */
const IDENTITIES: Record<string, ((entry: Fields) => unknown) | undefined> = {
  variants: ({ _id }) => _id,
  optionPictures: ({ value }) => value,
  pieces: ({ photos }) => (Array.isArray(photos) ? (photos[0] as unknown) : undefined),
  sections: ({ id, type }) => [id, type],
  pages: ({ slug }) => slug,
  zones: ({ name }) => name,
  rates: ({ taxClass, validFrom }) => [taxClass, validFrom],
};

/** An entry with a new name is still an old one that has gone, if it has the same of these. */
const NAMED_FOR: Record<string, string[] | undefined> = {
  zones: ['countries', 'states', 'pincodes'],
};

function pick(record: unknown, names: readonly string[]): Fields {
  return Object.fromEntries(names.map((name) => [name, isRecord(record) ? record[name] : null]));
}

/** Without an identity, an entry that took another's place counts as that one, rewritten. */
function keyed(
  list: unknown[],
  field: string,
  before = new Map<string, unknown>(),
): Map<string, unknown> {
  const identify = IDENTITIES[field];
  const times = new Map<string, number>();
  const keys = list.map((entry) => {
    const print = fingerprintOf((isRecord(entry) ? identify?.(entry) : undefined) ?? entry);
    times.set(print, (times.get(print) ?? 0) + 1);
    return `${times.get(print)} ${print}`;
  });
  const [now, base, traits] = [new Set(keys), [...before.keys()], NAMED_FOR[field]];
  // eslint-disable-next-line pallu/words -- a field's name
  const canRewrite = !identify && !field.endsWith('Ids') && list.length === base.length;
  function formerOf(index: number): string | undefined {
    if (!traits) return canRewrite ? base[index] : undefined;
    const own = pick(list[index], traits);
    return base.find((key) => !now.has(key) && isSameValue(pick(before.get(key), traits), own));
  }
  return new Map(
    keys.map((key, index) => {
      const former = before.has(key) ? undefined : formerOf(index);
      if (!former || now.has(former)) return [key, list[index]];
      now.add(former);
      return [former, list[index]];
    }),
  );
}

/** In the order of `lead`, with each key that only `other` has after the one that it followed there. */
function interleave(lead: string[], other: string[]): string[] {
  const runs = new Map(['', ...lead].map((key): [string, string[]] => [key, key ? [key] : []]));
  let anchor = '';
  for (const key of other) {
    if (runs.has(key)) anchor = key;
    else runs.get(anchor)?.push(key);
  }
  return [...runs.values()].flat();
}

/** Whether `other` agrees on every field that `entry` names. */
function agrees(entry: unknown, other: unknown): boolean {
  if (!isRecord(entry) || !isRecord(other)) return isSameValue(entry, other);
  return Object.entries(entry).every(
    ([name, value]) => value === undefined || isSameValue(value, other[name]),
  );
}

function nameOf(entry: unknown): string | undefined {
  const { title, options, name, label, value } = isRecord(entry) ? entry : {};
  const names = [title, Array.isArray(options) && options.join(', '), name, label, value];
  return names.find((each) => typeof each === 'string');
}

function mergeEntry(dispute: Dispute, merging: Merging, byField: boolean): unknown {
  const { was, mine, theirs } = dispute;
  if (mine !== undefined && theirs !== undefined) {
    if (byField) return merge({ ...dispute, was: was ?? null }, merging);
    if (isSameValue(was, theirs) || isSameValue(mine, theirs)) return mine;
    return isSameValue(was, mine) ? theirs : merging.settle(dispute);
  }
  if (was === undefined) return mine ?? theirs;
  const isUntouched =
    mine === undefined ? theirs === undefined || agrees(was, theirs) : agrees(mine, was);
  return isUntouched ? undefined : merging.settle(dispute);
}

function mergeLists(dispute: Dispute, lists: unknown[][], merging: Merging): unknown {
  const field = String(dispute.path.at(-1));
  const was = keyed(lists[0] ?? [], field);
  const mine = keyed(lists[1] ?? [], field, was);
  const theirs = keyed(lists[2] ?? [], field, was);
  const [oldOrder, myOrder, theirOrder] = [was, mine, theirs].map((side) =>
    [...side.keys()].filter((key) => was.has(key) && mine.has(key) && theirs.has(key)).join(),
  );
  if (new Set([oldOrder, myOrder, theirOrder]).size === 3) return merging.settle(dispute);

  const [lead, other] = theirOrder === oldOrder ? [mine, theirs] : [theirs, mine];
  return interleave([...lead.keys()], [...other.keys()])
    .map((key, index) =>
      mergeEntry(
        {
          path: [...dispute.path, index],
          entry: nameOf(was.get(key) ?? mine.get(key)) ?? dispute.entry,
          was: was.get(key),
          mine: mine.get(key),
          theirs: theirs.get(key),
        },
        merging,
        field in IDENTITIES,
      ),
    )
    .filter((entry) => entry !== undefined);
}

function mergeRecords(
  dispute: Dispute,
  { was, mine, theirs }: { was: Fields | null; mine: Fields; theirs: Fields },
  merging: Merging,
): Fields {
  const pair = MEASURED.find(
    (names) =>
      names.every((name) => was?.[name] !== undefined && mine[name] !== undefined) &&
      mine[names[1]] !== theirs[names[1]],
  );
  const fields = Object.entries(mine).flatMap(([name, value]): [string, unknown][] => {
    const field = { ...dispute, path: [...dispute.path, name] };
    if (name === pair?.[1]) return [];
    if (name !== pair?.[0]) {
      const sides = { was: was && was[name], mine: value, theirs: theirs[name] };
      return [[name, merge({ ...field, ...sides }, merging)]];
    }
    const sides = { was: pick(was, pair), mine: pick(mine, pair), theirs: pick(theirs, pair) };
    return Object.entries(merge({ ...field, ...sides }, { ...merging, whole: [name] }) as Fields);
  });
  return Object.fromEntries(fields);
}

/**
 * Lays `mine` over `theirs`, both made from `was`. A record keeps only the fields that `mine` names,
 * and one that `was` lacks is simply written.
 */
export function merge(dispute: Dispute, merging: Merging): unknown {
  const { path, was, mine, theirs } = dispute;
  if (was === undefined || mine === undefined) return mine;
  const field = path.at(-1);
  const divides = !INDIVISIBLE.includes(field) && !merging.whole.includes(field);

  if (divides && isRecord(mine) && isRecord(theirs) && (was === null || isRecord(was)))
    return mergeRecords(dispute, { was, mine, theirs }, merging);
  if (isSameValue(was, mine)) return theirs;
  if (isSameValue(was, theirs)) return mine;
  if (isSameValue(mine, theirs) && (was === null || !COUNTS.includes(field))) return mine;
  const lists = [was ?? [], mine, theirs];
  return divides && lists.every((list) => Array.isArray(list))
    ? mergeLists(dispute, lists, merging)
    : merging.settle(dispute);
}
