import type { Quote, QuoteRequest, User } from '@pallu/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Item, toRequest } from './cart-items';
import { fetchProductsById } from './catalogue';
import { api, isRefusal } from './client';
import { usePendingOrder } from './pending-order';
import { pendingOrder, storedCart, storedCoupon } from './personal';
import { queryClient } from './query-client';
import { storedUser, useSession } from './session';
import { useStored } from './stored';

/** Who is buying, since a coupon may be for each buyer once. */
type Buyer = Pick<QuoteRequest, 'userEmail' | 'userPhone'>;

function buyerOf(user: User | null): Buyer {
  return { userEmail: user?.email, userPhone: user?.phone };
}

function requestFor(items: Item[]): QuoteRequest {
  return { cartItems: items.map(toRequest), pendingOrder: pendingOrder.get()?.token };
}

/** Keeps the code only if it holds for this cart. */
export async function applyCoupon(items: Item[], coupon: string): Promise<void> {
  storedCoupon.set(
    (await api().checkout.quote({ ...requestFor(items), ...buyerOf(storedUser.get()), coupon }))
      .coupon ?? '',
  );
}

/** A coupon that has stopped holding, as when the cart shrinks, must not stop the order. */
async function fetchQuote(
  request: QuoteRequest,
): Promise<{ quote: Quote; couponProblem?: string }> {
  try {
    return { quote: await api().checkout.quote(request) };
  } catch (error) {
    if (!isRefusal(error) || error.code !== 'invalid_coupon') throw error;
    return {
      quote: await api().checkout.quote({ ...request, coupon: undefined }),
      couponProblem: error.message,
    };
  }
}

export interface Pricing {
  quote?: Quote;
  couponProblem?: string;
  /** The quote is for the cart as it was a moment ago. */
  busy: boolean;
  error: Error | null;
  retry: () => void;
}

/** The server's price for the cart. The browser never adds up what is to be charged. */
export function usePricing(
  items: Item[],
  terms: Pick<QuoteRequest, 'address' | 'collect' | 'gstin' | 'paymentMethod'> = {},
  buyer?: Buyer,
): Pricing {
  const coupon = useStored(storedCoupon) || undefined;
  const account = buyerOf(useSession().user);
  const held = useStored(pendingOrder)?.token;
  const { isFetchedAfterMount: checked } = usePendingOrder();
  const request = {
    ...requestFor(items),
    ...terms,
    ...(coupon && (buyer ?? account)),
    coupon,
    pendingOrder: held,
  };
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['quote', request],
    // The unpaid order may have been paid meanwhile, which would take its lines out of the cart.
    enabled: !held || checked,
    queryFn: () => fetchQuote(request),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return { ...(error ? {} : data), busy: isPlaceholderData, error, retry: () => void refetch() };
}

export function refreshQuote(): void {
  void queryClient.invalidateQueries({ queryKey: ['quote'] });
}

/** What a refused quote says is wrong with this line, if anything: how much of it is left. */
export function leftOf(item: Item, error: Error | null): number | undefined {
  if (!isRefusal(error)) return undefined;
  const {
    productId,
    variantId = item.variantId,
    addOnId,
    lines = [],
  } = error.detail as {
    productId?: string;
    variantId?: string;
    addOnId?: string;
    lines?: { variantId: string; available: number }[];
  };
  if (productId === item.id && variantId === item.variantId && !addOnId) return 0;
  return lines.find((line) => line.variantId === item.variantId)?.available;
}

/** The add-on of this line that a refused quote says is no longer offered. */
export function withdrawnFrom(item: Item, error: Error | null): Item['addOns'][number] | undefined {
  const { productId, addOnId } = isRefusal(error) ? error.detail : {};
  return productId === item.id ? item.addOns.find(({ id }) => id === addOnId) : undefined;
}

async function refreshItems(ids: string[]): Promise<null> {
  const withAddOns = ids.filter((id) =>
    storedCart.get().some((item) => item.id === id && item.addOns.length > 0),
  );
  const products = await fetchProductsById(ids);
  const offered = await Promise.all(
    products
      .filter(({ _id }) => withAddOns.includes(_id))
      .map(({ _id }) => api().products.addOns(_id)),
  );
  const addOnPrices = new Map(offered.flat().map(({ _id, price }) => [_id, price]));
  const refreshed = storedCart.get().map((item) => {
    const product = products.find(({ _id }) => _id === item.id);
    const variant = product?.variants.find(({ _id }) => _id === item.variantId);
    if (!product || !variant) return item;
    const { name, image, minLength, lengthStep } = product;
    return {
      ...item,
      name,
      image,
      minLength,
      lengthStep,
      price: variant.price,
      stock: variant.stock,
      addOns: item.addOns.map((addOn) => ({
        ...addOn,
        price: addOnPrices.get(addOn.id) ?? addOn.price,
      })),
    };
  });
  if (refreshed.length > 0) storedCart.set(refreshed);
  return null;
}

/** A guest's cart may be weeks old, so its prices and stock are brought up to date. */
export function useFreshItems(items: Item[]): void {
  const ids = [...new Set(items.map(({ id }) => id))];
  useQuery({
    queryKey: ['products', 'in-cart', ids],
    queryFn: () => refreshItems(ids),
    staleTime: 0,
  });
}
