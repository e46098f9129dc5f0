import type {
  Money,
  MoneyMovement,
  MovementQuery,
  Page,
  PendingMoney,
  PendingQuery,
} from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api } from './client';
import type { Period } from './earnings';

export function moneyQuery(period: Period): UseQueryOptions<Money> {
  return {
    queryKey: ['orders', 'money', period],
    queryFn: () => api.money.report(period),
    staleTime: 0,
  };
}

export function movementsQuery(query: MovementQuery): UseQueryOptions<Page<MoneyMovement>> {
  return {
    queryKey: ['orders', 'movements', query],
    queryFn: () => api.money.movements(query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  };
}

export function pendingQuery(query: PendingQuery): UseQueryOptions<Page<PendingMoney>> {
  return {
    queryKey: ['orders', 'pending-money', query],
    queryFn: () => api.money.pending(query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  };
}
