import type { Body, Live, LiveClaim, LiveSummary, Page, Query } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, showing } from './client';

// Under `orders`, since any change to an order may change a claim or a bill.

/** For a phone whose socket has given up. */
const EVERY = 10_000;

export function livesQuery(query: Query<'listLives'>): UseQueryOptions<Page<LiveSummary>> {
  return {
    queryKey: ['orders', 'lives', query],
    queryFn: () => api.lives.list(query),
    placeholderData: keepPreviousData,
  };
}

export function liveQuery(id: string): UseQueryOptions<Live> {
  return {
    queryKey: ['orders', 'live', id],
    queryFn: () => api.lives.get(id),
    refetchInterval: EVERY,
  };
}

function changing(write: Promise<Live>, ...subjects: string[]): Promise<Live> {
  const show = (live: Live): unknown =>
    queryClient.setQueryData(liveQuery(live._id).queryKey, live);
  return showing(write, show, ...subjects);
}

export function goLive(pieces: Body<'goLive'>, idempotencyKey: string): Promise<Live> {
  return changing(api.lives.start(pieces, { idempotencyKey }), 'lots');
}

export function updateLive(id: string, changes: Body<'updateLive'>): Promise<Live> {
  return changing(api.lives.update(id, changes));
}

export function endLive(id: string): Promise<Live> {
  return changing(api.lives.end(id), 'lots', 'products');
}

/** The claim shows at once, and what follows from it when the desk has been fetched again. */
function claiming(id: string, write: Promise<LiveClaim>): Promise<LiveClaim> {
  function show(claim: LiveClaim): void {
    queryClient.setQueryData<Live>(liveQuery(id).queryKey, (live) => {
      const others = live?.claims.filter(({ _id }) => _id !== claim._id) ?? [];
      return (
        live && { ...live, claims: claim.status === 'cancelled' ? others : [...others, claim] }
      );
    });
  }
  return showing(write, show, 'orders');
}

/** Asking twice gives the same claim, so a lost answer needs no key of the form's. */
export function claimPiece(id: string, request: Body<'claimPiece'>): Promise<LiveClaim> {
  return claiming(id, api.lives.claim(id, request));
}

export function cancelClaim(id: string, claimId: string): Promise<LiveClaim> {
  return claiming(id, api.lives.cancelClaim(id, claimId));
}
