import { type Body, type LivePage, type LiveVisit, newIdempotencyKey } from '@pallu/sdk';
import type { ServerEvents } from '@pallu/sdk/realtime';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { cameFrom } from './came-from';
import { api } from './client';
import { usePublic } from './on-server';
import { liveVisitor } from './personal';
import { queryClient } from './query-client';
import { useStored } from './stored';

const WITHOUT_SOCKET = 4000;
/** The seller may book for her, and a payment may arrive. */
const OWN_BILL = 20_000;

type Part = Parameters<ServerEvents['liveChanged']>[1][number];
export type Buyer = Body<'claimInLive'>['buyer'];
export type Wanted = Omit<Body<'claimInLive'>, 'buyer'>;

function visitKey(slug: string, key: string | undefined): unknown[] {
  return ['orders', 'live', slug, key];
}

/** By a piece's number, or 0 for the live itself. Nothing while there is no socket. */
function usePushedParts(slug: string): Record<number, Part> | undefined {
  const [pushed, setPushed] = useState<Record<number, Part>>();
  useEffect(() => {
    const forget = (): void => setPushed(undefined);
    const hear: ServerEvents['liveChanged'] = (heard, parts) => {
      if (heard !== slug) return;
      const news = Object.fromEntries(
        parts.map((part) => ['number' in part ? part.number : 0, part]),
      );
      setPushed((known) => ({ ...known, ...news }));
      const queryKey = visitKey(slug, liveVisitor.get()?.key);
      if (
        queryClient.getQueryData<LiveVisit>(queryKey)?.claims.some(({ number }) => number in news)
      )
        void queryClient.invalidateQueries({ queryKey });
    };
    const stopping = import('./live-updates').then(({ listenForUpdates }) => {
      const socket = listenForUpdates();
      const watch = (): unknown => socket.emit('watchLive', slug);
      socket.on('connect', watch).on('disconnect', forget).on('liveChanged', hear);
      if (socket.connected) watch();
      return () =>
        socket
          .off('connect', watch)
          .off('disconnect', forget)
          .off('liveChanged', hear)
          .emit('watchLive', null);
    });
    stopping.catch(console.warn);
    return () => {
      forget();
      stopping.then((stop) => stop(), console.warn);
    };
  }, [slug]);
  return pushed;
}

/** What is pushed lies over what was fetched, so an answer that comes late cannot undo it. */
export function useLive(
  slug: string,
): Pick<UseQueryResult<LivePage>, 'data' | 'error' | 'refetch'> {
  const pushed = usePushedParts(slug);
  const { data, error, refetch } = usePublic(
    {
      key: ['products', 'live', slug],
      load: (client, signal) => client.lives.page(slug, { signal }),
    },
    { refetchInterval: !pushed && WITHOUT_SOCKET },
  );
  const pieces = data?.pieces.map((piece) => ({ ...piece, ...pushed?.[piece.number] })) ?? [];
  const offered = pieces.filter(({ name, variants }) => name && variants.length > 0);
  return { data: data && { ...data, ...pushed?.[0], pieces: offered }, error, refetch };
}

export function useVisit(slug: string): LiveVisit | undefined {
  const { key } = useStored(liveVisitor) ?? {};
  return useQuery({
    queryKey: visitKey(slug, key),
    queryFn: ({ signal }) => api().lives.visit(slug, key ?? '', { signal }),
    enabled: key !== undefined,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.claims.length !== 0 && OWN_BILL,
  }).data;
}

async function change(slug: string, key: string, call: Promise<LiveVisit>): Promise<void> {
  const queryKey = visitKey(slug, key);
  try {
    const visit = await call;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, visit);
  } catch (error) {
    void queryClient.invalidateQueries({ queryKey });
    throw error;
  }
}

export function bookInLive(slug: string, wanted: Wanted, buyer: Buyer): Promise<void> {
  // Kept first, so that she can find a booking whose answer was lost.
  const { key = newIdempotencyKey() } = liveVisitor.get() ?? {};
  liveVisitor.set({ key, buyer });
  return change(
    slug,
    key,
    api().lives.book(slug, key, { ...wanted, buyer, cameFrom: cameFrom.get() }),
  );
}

export function giveUpClaim(slug: string, claimId: string): Promise<void> {
  const { key = '' } = liveVisitor.get() ?? {};
  return change(slug, key, api().lives.giveUp(slug, key, claimId));
}
