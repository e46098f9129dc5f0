import type { Body, Reply } from '../contract';
import type { Counter, CounterDay, StaffOrder, Stall } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import { Resource } from '../transport';

/** Selling face to face. */
export class CounterSales extends Resource {
  /** Where UPI payments go, and the stalls that are open. */
  get(options?: CallOptions): Promise<Counter> {
    return this.http.json('get', '/api/counter', { ...options });
  }

  /** Books the pieces while the customer pays. Cancel the order if she does not. */
  begin(body: Body<'beginCounterSale'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/counter/sales', { ...keyed(options), body });
  }

  /** Records its cash and UPI, and hands it over. */
  pay(id: string, body: Body<'payAtCounter'>, options?: KeyedOptions): Promise<StaffOrder> {
    return this.http.json('post', '/api/counter/sales/{id}/pay', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** The cash and UPI of a day in India. */
  day(day: string, options?: CallOptions): Promise<CounterDay> {
    return this.http.json('get', '/api/counter/days/{day}', { ...options, path: { day } });
  }

  /** Records what was counted, in place of any earlier count of that day. */
  closeDay(day: string, body: Body<'closeCounterDay'>, options?: CallOptions): Promise<CounterDay> {
    return this.http.json('post', '/api/counter/days/{day}/close', {
      ...options,
      path: { day },
      body,
      repeatable: true,
    });
  }
}

/** Pieces that one phone sells with no signal. */
export class Stalls extends Resource {
  /** Takes them off sale. */
  open(body: Body<'openStall'>, options?: KeyedOptions): Promise<Stall> {
    return this.http.json('post', '/api/stalls', { ...keyed(options), body });
  }

  get(id: string, options?: CallOptions): Promise<Stall> {
    return this.http.json('get', '/api/stalls/{id}', { ...options, path: { id } });
  }

  /** Give each sale its `idempotencyKey` when it is made, and keep the two together. */
  recordSale(
    id: string,
    body: Body<'recordStallSale'>,
    options?: KeyedOptions,
  ): Promise<StaffOrder> {
    return this.http.json('post', '/api/stalls/{id}/sales', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Puts the rest back on sale. */
  close(id: string, options?: CallOptions): Promise<Stall> {
    return this.http.json('post', '/api/stalls/{id}/close', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }
}

/** Price tags, and what scanning them is for. */
export class Tags extends Resource {
  /** As a PDF. */
  print(body: Body<'printTags'>, options?: CallOptions): Promise<File> {
    return this.http.file('post', '/api/tags', { ...options, body, repeatable: true });
  }

  /** The variants that a tag, code, SKU or barcode names. */
  read(scan: string, options?: CallOptions): Promise<Reply<'readTag'>> {
    return this.http.json('get', '/api/tags', { ...options, query: { scan } });
  }

  /** Compares a count of the shelf with the stock, and changes only what is `agreed`. */
  countStock(body: Body<'countStock'>, options?: CallOptions): Promise<Reply<'countStock'>> {
    return this.http.json('post', '/api/stock-counts', { ...options, body, repeatable: true });
  }
}
