import type {
  CourierCharge,
  Earnings,
  EarningsSelection,
  IdleProduct,
  LotCost,
  OrderBehindFigure,
  Page,
} from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export type Period = Pick<EarningsSelection, 'from' | 'to'>;

interface Paging {
  page: number;
  limit: number;
}

export function earningsQuery(period: Period): UseQueryOptions<Earnings> {
  return {
    queryKey: ['orders', 'earnings', period],
    queryFn: () => api.earnings.report(period),
    staleTime: 0,
  };
}

export function ordersBehindQuery(
  query: EarningsSelection & Paging,
): UseQueryOptions<Page<OrderBehindFigure>> {
  return {
    queryKey: ['orders', 'behind', query],
    queryFn: () => api.earnings.orders(query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  };
}

/** Gives how many lines changed. */
export async function recostSales(
  selection: Omit<EarningsSelection, 'figure'>,
  replace: boolean,
): Promise<number> {
  return (await writing(api.earnings.recost({ ...selection, replace }), 'orders')).changed;
}

/** Gives how many parcels took it. */
export async function chargeParcels(
  selection: Omit<EarningsSelection, 'figure'>,
  charge: number,
): Promise<number> {
  return (await writing(api.earnings.chargeParcels({ ...selection, charge }), 'orders')).changed;
}

export function courierChargesQuery(id: string): UseQueryOptions<CourierCharge[]> {
  return {
    queryKey: ['orders', 'courier-charges', id],
    queryFn: () => api.earnings.courierCharges(id),
  };
}

export function saveCourierCharge(
  id: string,
  seen: CourierCharge,
  charge: number | null,
): Promise<CourierCharge[]> {
  return writing(
    editing((keep) => api.earnings.setCourierCharge(id, seen.shipmentId, { charge, seen, keep })),
    'orders',
  );
}

export const stockAgesQuery = queryOptions({
  queryKey: ['products', 'ages'],
  queryFn: () => api.earnings.stockAges(),
});

export function idleProductsQuery(
  query: Paging & { fromDays: number; toDays?: number },
): UseQueryOptions<Page<IdleProduct>> {
  return {
    queryKey: ['products', 'idle', query],
    queryFn: () => api.earnings.idleProducts(query),
    placeholderData: keepPreviousData,
  };
}

export function lotCostQuery(id: string): UseQueryOptions<LotCost> {
  return { queryKey: ['products', 'lot-cost', id], queryFn: () => api.earnings.lotCost(id) };
}

export function saveLotCost(id: string, cost: number | null, seen: LotCost): Promise<LotCost> {
  return writing(
    editing((keep) => api.earnings.setLotCost(id, { cost, seen, keep })),
    'products',
  );
}
