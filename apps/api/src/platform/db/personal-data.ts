import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import { compareText, unique } from '../collections';
import type { Reader, Tx } from './database';
import { selectAmong } from './queries';
import type { Tables } from './tables';

/** The ways in which a row can name someone. A phone is listed in each form that is stored. */
export type Person = Partial<
  Record<
    'customerIds' | 'userIds' | 'orderIds' | 'pastOrderIds' | 'phones' | 'emails' | 'names',
    string[]
  >
> & {
  /** By table: the ids of rows that are known to be hers. */
  rows?: Record<string, string[]>;
};
type Handle = Exclude<keyof Person, 'rows'>;
type Mentions = (text: string) => boolean;
type Eraser<Value> = (old: Value, mentions: Mentions) => Value;

/** How a table holds personal data. Without `erase`, each of a person's rows is deleted whole. */
interface Holding<Table extends keyof Tables, Row = Tables[Table]> {
  /** Columns that equal one of her handles. */
  by?: { [Column in keyof Row]?: Handle[] };
  /** Text that has one of them somewhere. Every row that passes `only` is read. */
  mentionedIn?: { [Column in keyof Row]?: Handle[] };
  only?: (eb: ExpressionBuilder<Tables, Table>) => Expression<SqlBool>;
  /** The row stays, with these in place of her details. */
  erase?: {
    [Column in keyof Row]?: Row[Column] | Eraser<Row[Column]>;
  };
  /** Beside `erase`: the text columns that say nothing of her. Ids need no listing. */
  plain?: (keyof Row)[];
  /** What her data file leaves out, as a secret, or as not hers alone. */
  withheld?: (keyof Row)[] | 'all';
  /** A JSON list of pictures, which are erased with her. */
  pictures?: keyof Row;
}

type Row = Record<string, unknown>;
type AnyHolding = Holding<keyof Tables, Row> & { table: keyof Tables };

const holdings: AnyHolding[] = [];
const impersonal = new Set<string>([
  'migrations',
  'counters',
  'changes',
  'feedEvents',
  'socketIoAttachments',
]);

/** Called beside a table's type. Erasing, a person's data file and a restore follow it. */
export function holdsPersonalData<Table extends keyof Tables>(
  table: Table,
  holding: Holding<Table>,
): void {
  holdings.push({ ...holding, table } as AnyHolding);
}

export function holdsNoPersonalData(...tables: (keyof Tables)[]): void {
  for (const table of tables) impersonal.add(table);
}

/** Whether a text column has been said to be personal or not. */
export function isDeclared(table: string, column: string): boolean {
  const covers = ({ erase, plain = [] }: AnyHolding): boolean =>
    !erase || column in erase || plain.includes(column) || /^id$|Id$/.test(column);
  return impersonal.has(table) || holdings.some((each) => each.table === table && covers(each));
}

function valuesOf(person: Person, handles: Handle[] = []): string[] {
  return unique(handles.flatMap((handle) => person[handle] ?? []).filter(Boolean));
}

/** As a whole word, in any case. A phone may have spaces or dashes in it, and a prefix before it. */
function mentionsOf(values: string[]): Mentions {
  const patterns = values.map((value) =>
    /^\+?\d+$/.test(value)
      ? value.replace('+', '').split('').join('[ -]?')
      : `(?<![\\p{L}\\d._])${value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}`,
  );
  const pattern = new RegExp(`(${patterns.join('|')})(?![\\p{L}\\d])`, 'iu');
  // In JSON, the "n" of a line break would seem to be part of the next word.
  return (text) => values.length > 0 && pattern.test(text.replaceAll('\\n', '\n'));
}

function untyped(db: Reader): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>;
}

async function rowsOf(db: Reader, person: Person, holding: AnyHolding): Promise<Row[]> {
  const { table, by = {}, mentionedIn = {}, only } = holding;
  const all = untyped(db)
    .selectFrom(table as string)
    .selectAll()
    .$if(only !== undefined, (query) => query.where(only as () => Expression<SqlBool>));
  const found = [
    await selectAmong(person.rows?.[table] ?? [], (own) => all.where('id', 'in', own)),
  ];
  for (const [column, handles] of Object.entries(by))
    found.push(await selectAmong(valuesOf(person, handles), (own) => all.where(column, 'in', own)));
  for (const [column, handles] of Object.entries(mentionedIn)) {
    const values = valuesOf(person, handles);
    const mentions = mentionsOf(values);
    if (values.length > 0)
      found.push((await all.execute()).filter((row) => mentions(String(row[column]))));
  }
  return unique(found.flat().map((row) => JSON.stringify(row)))
    .sort()
    .map((row) => JSON.parse(row) as Row);
}

/** By table: her rows, or of a row that is not hers alone, what erasing would take from it. */
export async function readPersonalData(db: Reader, person: Person): Promise<Record<string, Row[]>> {
  const data: Record<string, Row[]> = {};
  for (const holding of holdings.toSorted((left, right) => compareText(left.table, right.table))) {
    const { table, erase, withheld = [] } = holding;
    if (withheld === 'all') continue;
    const isHers = ([column]: [string, unknown]): boolean =>
      !withheld.includes(column) && (!erase || column in erase || /^(id|orderId)$/.test(column));
    for (const row of await rowsOf(db, person, holding))
      (data[table] ??= []).push(Object.fromEntries(Object.entries(row).filter(isHers)));
  }
  return data;
}

export interface Erased {
  /** For the caller to remove. */
  pictures: string[];
  rows: { table: string; id: string }[];
}

export async function erasePersonalData(tx: Tx, person: Person): Promise<Erased> {
  const mentions = mentionsOf(valuesOf(person, ['phones', 'emails']));
  const [pictures, rows]: [Erased['pictures'], Erased['rows']] = [[], []];
  for (const holding of holdings) {
    const { table, erase } = holding;
    for (const row of await rowsOf(tx, person, holding)) {
      if (holding.pictures)
        pictures.push(...(JSON.parse(String(row[holding.pictures])) as string[]));
      if (typeof row.id === 'string') rows.push({ table, id: row.id });
      const key = 'id' in row ? { id: row.id } : row;
      const erased = Object.entries(erase ?? {}).map(([column, value]): [string, unknown] => [
        column,
        typeof value === 'function' ? (value as Eraser<unknown>)(row[column], mentions) : value,
      ]);
      if (erased.length > 0)
        await untyped(tx)
          .updateTable(table as string)
          .set(Object.fromEntries(erased))
          .where((eb) => eb.and(key))
          .execute();
      if (!erase)
        await untyped(tx)
          .deleteFrom(table as string)
          .where((eb) => eb.and(key))
          .execute();
    }
  }
  return { pictures, rows };
}
