import { HOUR, MINUTE } from '@pallu/rules';
import type { Logger } from 'pino';
import { holdsNoPersonalData, type Database } from '../../../platform/db';
import { messageOf } from '../../../platform/errors';

export const FOREIGN_CURRENCIES = ['USD', 'EUR', 'GBP'] as const;
type ForeignCurrency = (typeof FOREIGN_CURRENCIES)[number];

interface Rate {
  currency: ForeignCurrency;
  /** How much of the currency one rupee buys. */
  rate: number;
}

export type RateSource = () => Promise<Rate[]>;

declare module '../../../platform/db/tables' {
  interface Tables {
    exchangeRates: { currency: ForeignCurrency; rate: string; fetchedAt: number };
  }
}
holdsNoPersonalData('exchangeRates');

const FRESH_FOR = 12 * HOUR;
const RETRY_AFTER = MINUTE;

/** Rates for display only: every charge is in rupees. */
export class ExchangeRates {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #source: RateSource;
  #lastFetch = { at: -Infinity, done: Promise.resolve() };

  constructor(db: Database, log: Logger, source: RateSource) {
    this.#db = db;
    this.#log = log;
    this.#source = source;
  }

  /** Throws unless the source answers now. */
  async check(): Promise<void> {
    await this.#source();
  }

  /** Fetches again after twelve hours. While the source fails, older rates stand. */
  async current(): Promise<Rate[]> {
    const now = this.#db.clock.now();
    let rows = await this.#db.selectFrom('exchangeRates').selectAll().execute();
    if (rows.length === 0 || rows.some(({ fetchedAt }) => now - fetchedAt >= FRESH_FOR)) {
      if (now - this.#lastFetch.at >= RETRY_AFTER)
        this.#lastFetch = { at: now, done: this.#fetch() };
      await this.#lastFetch.done;
      rows = await this.#db.selectFrom('exchangeRates').selectAll().execute();
    }
    return rows.map(({ currency, rate }) => ({ currency, rate: Number(rate) }));
  }

  async #fetch(): Promise<void> {
    try {
      const rates = await this.#source();
      await this.#db.transact(async (tx) => {
        for (const { currency, rate } of rates) {
          const fields = { rate: String(rate), fetchedAt: tx.now };
          await tx
            .insertInto('exchangeRates')
            .values({ currency, ...fields })
            .onConflict((row) => row.column('currency').doUpdateSet(fields))
            .execute();
        }
      });
    } catch (error) {
      this.#log.warn({ reason: messageOf(error) }, 'Could not fetch exchange rates');
    }
  }
}
