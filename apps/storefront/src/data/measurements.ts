import { useQuery } from '@tanstack/react-query';
import { api } from './client';
import { storedMeasurements } from './personal';
import { MINE, useSession } from './session';
import { useStored } from './stored';

const ORDERS_TO_LOOK_AT = 20;

async function fetchOrdered(): Promise<Record<string, string>> {
  const { items } = await api().orders.mine({ limit: ORDERS_TO_LOOK_AT });
  const newestFirst = items.flatMap(({ products }) => products).flatMap(({ addOns }) => addOns);
  return Object.fromEntries(
    newestFirst.reverse().flatMap(({ measurements }) => Object.entries(measurements)),
  );
}

/** What the shopper last gave, by label: on this device, or else in the account's orders. */
export function useKnownMeasurements(needed: boolean): Record<string, string> {
  const { user } = useSession();
  const { data: ordered } = useQuery({
    queryKey: [MINE, user?._id, 'measurements'],
    queryFn: fetchOrdered,
    enabled: needed && user !== null,
  });
  return { ...ordered, ...useStored(storedMeasurements) };
}
