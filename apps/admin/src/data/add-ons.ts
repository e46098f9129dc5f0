import type { AddOn, NewAddOn } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const addOnsQuery = queryOptions({
  queryKey: ['add-ons'],
  queryFn: () => api.addOns.list(),
});

export function saveAddOn(addOn: NewAddOn, seen?: AddOn): Promise<AddOn> {
  return writing(
    seen
      ? editing((keep) => api.addOns.update(seen._id, { ...addOn, seen, keep }))
      : api.addOns.create(addOn),
    'add-ons',
  );
}

export async function deleteAddOn(id: string): Promise<void> {
  await writing(api.addOns.delete(id), 'add-ons');
}
