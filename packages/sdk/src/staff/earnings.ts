import type { Body, Query, Reply } from '../contract';
import type {
  CourierCharge,
  Earnings as Report,
  IdleProduct,
  LotCost,
  OrderBehindFigure,
  StockAges,
} from '../generated/models';
import { keyed, type KeyedOptions, type CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

export type EarningsSelection = Omit<Query<'listOrdersBehind'>, 'page' | 'limit'>;

/** What the shop earns, and what its goods cost. */
export class EarningsReports extends Resource {
  /** A period of up to 366 days, beside the one before it. */
  report(query: Query<'getEarnings'>, options?: CallOptions): Promise<Report> {
    return this.http.json('get', '/api/earnings', { ...options, query });
  }

  /** The orders that add up to one figure of that report. */
  orders(
    query: Query<'listOrdersBehind'>,
    options?: CallOptions,
  ): Promise<Page<OrderBehindFigure>> {
    return this.http.page('/api/earnings/orders', { ...options, query });
  }

  /** Gives past sales that have no cost, or with `replace` all of them, what their goods cost now. */
  recost(body: Body<'recostSales'>, options?: CallOptions): Promise<Reply<'recostSales'>> {
    return this.http.json('post', '/api/earnings/costs', { ...options, body, repeatable: true });
  }

  /** Gives one charge to each of a period's parcels that has none on record. */
  chargeParcels(
    body: Body<'chargeParcels'>,
    options?: CallOptions,
  ): Promise<Reply<'chargeParcels'>> {
    return this.http.json('post', '/api/earnings/courier-charges', {
      ...options,
      body,
      repeatable: true,
    });
  }

  /** What an order's parcels cost to send. Those that were booked from the shop are left out. */
  courierCharges(id: string, options?: CallOptions): Promise<CourierCharge[]> {
    return this.http.json('get', '/api/orders/{id}/courier-charges', { ...options, path: { id } });
  }

  /** Notes what one of those parcels cost to send; null makes it unknown again. */
  setCourierCharge(
    id: string,
    shipmentId: string,
    body: Body<'setCourierCharge'>,
    options?: KeyedOptions,
  ): Promise<CourierCharge[]> {
    return this.http.json('put', '/api/orders/{id}/courier-charges/{shipmentId}', {
      ...keyed(options),
      path: { id, shipmentId },
      body,
    });
  }

  /** What the stock is worth, by how long it has not moved. */
  stockAges(options?: CallOptions): Promise<StockAges> {
    return this.http.json('get', '/api/stock-ages', { ...options });
  }

  /** The products of one age, the oldest first. */
  idleProducts(
    query: Query<'listIdleProducts'>,
    options?: CallOptions,
  ): Promise<Page<IdleProduct>> {
    return this.http.page('/api/stock-ages/products', { ...options, query });
  }

  /** What a lot's pieces cost together; null if one has no cost. */
  lotCost(id: string, options?: CallOptions): Promise<LotCost> {
    return this.http.json('get', '/api/lots/{id}/cost', { ...options, path: { id } });
  }

  /** Shares what a published lot cost among its pieces, by their prices. */
  setLotCost(id: string, body: Body<'setLotCost'>, options?: CallOptions): Promise<LotCost> {
    return this.http.json('put', '/api/lots/{id}/cost', {
      ...options,
      path: { id },
      body,
    });
  }
}
