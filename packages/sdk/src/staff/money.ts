import type { Query } from '../contract';
import type { Money, MoneyMovement, PendingMoney } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

export type MovementQuery = Query<'listMoneyMovements'>;
export type PendingQuery = Query<'listPendingMoney'>;

/** Where the shop's money is. */
export class MoneyReports extends Resource {
  /** Who owes what now, and what came in during a period: the last 30 days, unless one is given. */
  report(query: Query<'getMoney'> = {}, options?: CallOptions): Promise<Money> {
    return this.http.json('get', '/api/money', { ...options, query });
  }

  /** The payments and refunds that add up to one figure of a period, the latest first. */
  movements(query: MovementQuery = {}, options?: CallOptions): Promise<Page<MoneyMovement>> {
    return this.http.page('/api/money/movements', { ...options, query });
  }

  /** The parcels, orders or refunds that add up to an amount owed, the oldest first. */
  pending(query: PendingQuery, options?: CallOptions): Promise<Page<PendingMoney>> {
    return this.http.page('/api/money/pending', { ...options, query });
  }
}
