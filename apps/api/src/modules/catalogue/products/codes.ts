import { nextNumber, selectAmong, type Reader, type Tx } from '../../../platform/db';

const FIRST_NUMBER = 1000;

/** Short enough to quote in a chat. */
export const CODE_PATTERN = /^[A-Z0-9][A-Z0-9-]{0,19}$/;

export async function takenCodes(db: Reader, codes: string[]): Promise<Set<string>> {
  const rows = await selectAmong(codes, (batch) =>
    db.selectFrom('products').select('code').where('code', 'in', batch),
  );
  return new Set(rows.map(({ code }) => code));
}

/** A code for each new product: the one it asks for if that is free, else the next of P1001, P1002… */
export async function freeCodes(tx: Tx, wanted: (string | undefined)[]): Promise<string[]> {
  await tx.lock('codes');
  const given = await takenCodes(
    tx,
    wanted.filter((code) => code !== undefined),
  );
  const granted = wanted.map((code) => {
    if (!code || given.has(code)) return undefined;
    given.add(code);
    return code;
  });

  const needed = granted.filter((code) => !code).length;
  const fresh: string[] = [];
  // Imported codes may lie ahead of the counter, which then has to pass over them.
  for (let spare = 0; fresh.length < needed; spare = spare * 2 + 1) {
    const count = needed - fresh.length + Math.min(spare, 500);
    const last = FIRST_NUMBER + (await nextNumber(tx, 'product-code', count));
    const candidates = Array.from({ length: count }, (_, index) => `P${last - count + 1 + index}`);
    const taken = await takenCodes(tx, candidates);
    fresh.push(...candidates.filter((code) => !taken.has(code) && !given.has(code)));
  }
  return granted.map((code) => code ?? fresh.shift() ?? '');
}
