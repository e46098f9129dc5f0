import type { Quote, QuoteRequest, User } from '@pallu/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Item, toRequest } from './cart-items';
import { fetchProductsById, STOCK_WATCH } from './catalogue';
import { api, isRefusal } from './client';
import { usePendingOrder } from './pending-order';
import { pendingOrder, rememberedBuyer, storedCart, storedCoupon } from './personal';
import { storedUser, useSession } from './session';
import { useStored } from './stored';

/** Who is buying, since a coupon may be for each buyer once. */
type Buyer = Pick<QuoteRequest, 'userEmail' | 'userPhone'>;

function buyerOf(user: User | null): Buyer {
  const { email, phone } = user ?? rememberedBuyer.get() ?? {};
  return { userEmail: email, userPhone: phone };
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
    enabled: items.length > 0 && (!held || checked),
    queryFn: () => fetchQuote(request),
    placeholderData: keepPreviousData,
    staleTime: 0,
    // What another shopper has booked may come back.
    refetchInterval: ({ state }) => isRefusal(state.error) && STOCK_WATCH,
  });
  return { ...(error ? {} : data), busy: isPlaceholderData, error, retry: () => void refetch() };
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

async function refreshItems(ids: string[]): Promise<string[]> {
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
  return products
    .flatMap(({ variants }) => variants)
    .flatMap(({ _id, held }) => (held > 0 ? _id : []));
}

/** A guest's cart may be weeks old, so its prices and stock are brought up to date. Gives the variants that unpaid orders hold. */
export function useFreshItems(items: Item[], isShort: boolean): string[] {
  const ids = [...new Set(items.map(({ id }) => id))];
  const { data = [] } = useQuery({
    queryKey: ['products', 'in-cart', ids, isShort],
    queryFn: () => refreshItems(ids),
    staleTime: 0,
    refetchInterval: isShort && STOCK_WATCH,
  });
  return data;
}
