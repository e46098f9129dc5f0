import { useQuery } from '@tanstack/react-query';
import { api } from './client';
import { creditToken, pendingOrder } from './personal';
import { MINE, useSession } from './session';
import { useStored } from './stored';

export async function fetchCredit(token?: string, held?: string): Promise<number> {
  return (await api().checkout.credit({ token, pendingOrder: held })).credit;
}

export interface OwnCredit {
  amount: number;
  token?: string;
  /** It is not known yet. */
  busy: boolean;
  refresh: () => void;
}

/** The shop is asked only by one who has something to show. At checkout, an unpaid order's credit counts too. */
export function useCredit({ atCheckout = false } = {}): OwnCredit {
  const { user } = useSession();
  const token = useStored(creditToken) || undefined;
  const pending = useStored(pendingOrder)?.token;
  const held = atCheckout ? pending : undefined;
  const { data, isLoading, refetch } = useQuery({
    queryKey: [MINE, user?._id, 'credit', token, held],
    queryFn: () => fetchCredit(token, held),
    enabled: [token, user?.emailVerified, user?.phoneVerified].some(Boolean),
    staleTime: 0,
    gcTime: 0,
  });
  return { amount: data ?? 0, token, busy: isLoading, refresh: () => void refetch() };
}
