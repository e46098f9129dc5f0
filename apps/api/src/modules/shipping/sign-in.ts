import { holdsNoPersonalData, type Database, type Reader, type Tx } from '../../platform/db';

declare module '../../platform/db/tables' {
  interface Tables {
    refusedSignIns: { service: 'courier'; refusedAt: number };
  }
}
holdsNoPersonalData('refusedSignIns');

/** Repeated wrong passwords lock the account, so after one nothing signs in until the seller says so. */
export interface SignInGuard {
  wasRefused(): Promise<boolean>;
  refuse(): Promise<void>;
}

export async function wasSignInRefused(db: Reader): Promise<boolean> {
  return (await db.selectFrom('refusedSignIns').select('service').execute()).length > 0;
}

export async function allowSignIn(tx: Tx): Promise<void> {
  await tx.deleteFrom('refusedSignIns').execute();
}

/** `onRefused` runs once for each refusal, in the transaction that records it. */
export function signInGuard(db: Database, onRefused: (tx: Tx) => Promise<void>): SignInGuard {
  return {
    wasRefused: () => wasSignInRefused(db),
    refuse: () =>
      db.transact(async (tx) => {
        const added = await tx
          .insertInto('refusedSignIns')
          .values({ service: 'courier', refusedAt: tx.now })
          .onConflict((row) => row.doNothing())
          .returning('service')
          .execute();
        if (added.length > 0) await onRefused(tx);
      }),
  };
}
