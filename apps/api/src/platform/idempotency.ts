import { type Words } from '@pallu/messages';
import { z } from 'zod';
import { compareText } from './collections';
import { compiledOnce, holdsPersonalData, type Reader, type Tables, type Tx } from './db';
import { conflict } from './errors';
import { sha256 } from './ids';
import { readWords, storeWords } from './stored-words';

/** What a request did: the id of what it made or changed, and a few words for a person. */
interface Outcome {
  subjectId: string;
  summary: string;
}

declare module './db/tables' {
  interface Tables {
    requestKeys: {
      scope: string;
      keyHash: string;
      requestHash: string;
      createdAt: number;
    } & Outcome;
  }
}
holdsPersonalData('requestKeys', {
  by: { subjectId: ['orderIds'] },
  erase: { summary: '' },
  plain: ['scope', 'keyHash', 'requestHash'],
  withheld: 'all',
});

export const keyHeader = z.looseObject({
  'idempotency-key': z.string().min(1).max(255).optional().describe('Calls with one key act once'),
});

interface KeyedRequest {
  /** Where a key counts, such as `order`. It is stored, so it never changes. */
  scope: string;
  key: string | undefined;
  /** What is asked for. The order of its fields does not matter. */
  request: object;
  /** Words the refusal of a key that was used for something else. */
  reused: (summary: Words) => Words;
}

const insertUnlessUsed = compiledOnce((db, key: Tables['requestKeys']) =>
  db
    .insertInto('requestKeys')
    .values(key)
    .onConflict((row) => row.doNothing())
    .returning('scope'),
);

/** A request's idempotency key. Without one, nothing is looked for and nothing kept. */
export class RequestKey {
  readonly #keyed: KeyedRequest;
  readonly #id: { scope: string; keyHash: string } | undefined;

  constructor(keyed: KeyedRequest) {
    const { scope, key } = keyed;
    this.#keyed = keyed;
    this.#id = key === undefined ? undefined : { scope, keyHash: sha256(key) };
  }

  /** The id of what an earlier try made or changed, if one did. */
  async find(db: Reader): Promise<string | undefined> {
    const id = this.#id;
    const earlier =
      id &&
      (await db
        .selectFrom('requestKeys')
        .selectAll()
        .where((eb) => eb.and(id))
        .executeTakeFirst());
    // A key that an earlier release stored has no hash to compare.
    if (earlier?.requestHash && earlier.requestHash !== this.#requestHash())
      throw conflict('key_reused', this.#keyed.reused(readWords(earlier.summary)));
    return earlier?.subjectId;
  }

  /**
   * As `find`, but waits for a try that is under way, and holds later ones until this one ends.
   * A `subjectId` that is known already needs no `record`.
   */
  async claim(tx: Tx, subjectId = ''): Promise<string | undefined> {
    if (!this.#id) return undefined;
    const [claimed] = await insertUnlessUsed(tx, {
      ...this.#id,
      requestHash: this.#requestHash(),
      subjectId,
      summary: '',
      createdAt: tx.now,
    });
    return claimed ? undefined : this.find(tx);
  }

  /** Call it in the transaction that claimed the key. */
  async record(tx: Tx, subjectId: string, summary: Words): Promise<void> {
    const id = this.#id;
    if (id)
      await tx
        .updateTable('requestKeys')
        .set({ subjectId, summary: storeWords(summary) })
        .where((eb) => eb.and(id))
        .execute();
  }

  /** For a request that was undone, so that its next try acts. */
  async release(tx: Tx): Promise<void> {
    const id = this.#id;
    if (id)
      await tx
        .deleteFrom('requestKeys')
        .where((eb) => eb.and(id))
        .execute();
  }

  #requestHash(): string {
    const sorted = (_key: string, value: unknown): unknown =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(
            Object.entries(value).sort(([left], [right]) => compareText(left, right)),
          )
        : value;
    return sha256(JSON.stringify(this.#keyed.request, sorted));
  }
}
