import type { KyselyPlugin, UnknownRow } from 'kysely';

function remembering(convert: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    const converted = known.get(name) ?? convert(name);
    if (!known.has(name)) known.set(name, converted);
    return converted;
  };
}

/** A name as the database spells it, ready to be quoted. The compilers ask as they write each one. */
export const storedName = remembering((name) =>
  name
    .replace(/(?<=[^A-Z])[A-Z]/g, '_$&')
    .toLowerCase()
    .replaceAll('"', '""'),
);

const codeName = remembering((name) =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
);

function renamed(rows: UnknownRow[]): UnknownRow[] {
  const columns = Object.keys(rows[0] ?? {});
  const names = columns.map(codeName);
  if (names.every((name, at) => name === columns[at])) return rows;
  // A wide object that gains its fields one by one becomes a slow hash table.
  const blank: UnknownRow = Object.fromEntries(names.map((name) => [name, null]));
  return rows.map((row) => {
    const copy = { ...blank };
    const values = Object.values(row);
    names.forEach((name, at) => (copy[name] = values[at]));
    return copy;
  });
}

/** Kysely's own plugin copies every query to rename it, and works out each row's names afresh. */
export const camelCaseRows: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) => Promise.resolve({ ...result, rows: renamed(result.rows) }),
};
