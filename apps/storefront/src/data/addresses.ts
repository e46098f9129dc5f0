import type { NewAddress, SavedAddress } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client';
import { checkoutDraft } from './personal';
import { queryClient } from './query-client';
import { MINE, storedUser, useSession } from './session';

function keyFor(userId: string | undefined): unknown[] {
  return [MINE, userId, 'addresses'];
}

/** The shopper's address book, the default first. A guest has none. */
export function useAddresses(): UseQueryResult<SavedAddress[]> {
  const { user } = useSession();
  return useQuery({
    queryKey: keyFor(user?._id),
    queryFn: ({ signal }) => api().addresses.list({ signal }),
    enabled: user !== null,
  });
}

function keep(book: SavedAddress[]): void {
  queryClient.setQueryData(keyFor(storedUser.get()?._id), book);
}

/** Checkout starts again from the address book, which is now the later word. */
function forgetDraftedAddress(): void {
  const { email, shopperNote, giftMessage } = checkoutDraft.get();
  const kept = Object.entries({ email, shopperNote, giftMessage }).filter(([, value]) => value);
  checkoutDraft.set(Object.fromEntries(kept) as Record<string, string>);
}

export async function saveAddress({
  _id,
  ...address
}: NewAddress & { _id?: string }): Promise<void> {
  keep(await (_id ? api().addresses.update(_id, address) : api().addresses.add(address)));
  if (_id ?? address.isDefault) forgetDraftedAddress();
}

export async function deleteAddress(id: string): Promise<void> {
  keep(await api().addresses.delete(id));
  forgetDraftedAddress();
}
