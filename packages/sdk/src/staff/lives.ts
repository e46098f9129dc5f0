import type { Body, Query } from '../contract';
import type { Live, LiveClaim, LiveSummary } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import type { Page } from '../pages';
import { Lives } from '../shopper/lives';

/** The live desk. */
export class StaffLives extends Lives {
  /** Newest first, each with what it booked and was paid. */
  list(query: Query<'listLives'> = {}, options?: CallOptions): Promise<Page<LiveSummary>> {
    return this.http.page('/api/lives', { ...options, query });
  }

  /** From a lot, or from any products. */
  start(body: Body<'goLive'>, options?: KeyedOptions): Promise<Live> {
    return this.http.json('post', '/api/lives', { ...keyed(options), body });
  }

  get(id: string, options?: CallOptions): Promise<Live> {
    return this.http.json('get', '/api/lives/{id}', { ...options, path: { id } });
  }

  /** Puts a piece on show, or changes how long bookings last. */
  update(id: string, body: Body<'updateLive'>, options?: CallOptions): Promise<Live> {
    return this.http.json('patch', '/api/lives/{id}', {
      ...options,
      path: { id },
      body,
      repeatable: true,
    });
  }

  /** Sends the bills, and puts the rest on ordinary sale. */
  end(id: string, options?: CallOptions): Promise<Live> {
    return this.http.json('post', '/api/lives/{id}/end', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** All that were ever made, oldest first. */
  claims(id: string, options?: CallOptions): Promise<LiveClaim[]> {
    return this.http.json('get', '/api/lives/{id}/claims', { ...options, path: { id } });
  }

  /** Books a piece onto the buyer's open order, or queues her for it. */
  claim(id: string, body: Body<'claimPiece'>, options?: KeyedOptions): Promise<LiveClaim> {
    return this.http.json('post', '/api/lives/{id}/claims', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Its piece passes to the next in the queue. */
  cancelClaim(id: string, claimId: string, options?: CallOptions): Promise<LiveClaim> {
    return this.http.json('delete', '/api/lives/{id}/claims/{claimId}', {
      ...options,
      path: { id, claimId },
      repeatable: true,
    });
  }
}
