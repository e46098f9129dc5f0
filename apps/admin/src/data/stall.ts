import { t } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import { type Body, type Counter, newIdempotencyKey, type Stall } from '@pallu/sdk/admin';
import { useEffect } from 'react';
import { api, writing } from './client';
import type { Item } from './counter';
import { hasCode, isRefusal, messageOf } from './errors';
import { onDevice } from './on-device';

const TRY_EVERY = 20_000;

export interface StallSale {
  key: string;
  sale: Body<'recordStallSale'>;
  /** `tried` may have reached the shop, so it can no longer be taken back here. */
  state: 'new' | 'tried' | 'arrived';
  refusal?: string;
}

/** The stall that this phone took, and every sale that it has made there. */
export interface OwnStall extends Stall {
  upi: Counter['upi'];
  sales: StallSale[];
  /** The shop was restored to before it was opened, and has none of its sales. */
  lost?: boolean;
}

export const ownStall = onDevice<OwnStall>('stall');

function edit(change: (stall: OwnStall) => Partial<OwnStall>): void {
  const stall = ownStall.get();
  if (stall) ownStall.set({ ...stall, ...change(stall) });
}

function mark(key: string, changes: Partial<StallSale>): void {
  edit(({ sales }) => ({
    sales: sales.map((each) => (each.key === key ? { ...each, ...changes } : each)),
  }));
}

export function unsentOf({ sales }: OwnStall): StallSale[] {
  return sales.filter(({ state }) => state !== 'arrived');
}

export function itemsAt({ pieces, sales }: OwnStall): (Item & Stall['pieces'][number])[] {
  const sold = sales.flatMap(({ sale }) => sale.items);
  return pieces.map((piece) => {
    const own = sold.filter(({ variantId }) => variantId === piece.variantId);
    const left = own.reduce(
      (rest, { quantity }) => rest - toHundredths(quantity),
      toHundredths(piece.taken),
    );
    return { ...piece, left: left / 100 };
  });
}

export async function openStall(
  pieces: Body<'openStall'>,
  upi: Counter['upi'],
  idempotencyKey: string,
): Promise<void> {
  if (ownStall.get()) throw new Error(t('This phone already has a stall.'));
  const stall = await writing(api.stalls.open(pieces, { idempotencyKey }), 'orders', 'products');
  ownStall.set({ ...stall, upi, sales: [] });
  // So that the browser does not clear it when space runs short.
  if ('storage' in navigator) void navigator.storage.persist();
}

async function sendAll(): Promise<void> {
  const stall = ownStall.get();
  if (!stall) return;
  // First, so that with no signal the sales stay untried.
  const { closed, pieces } = await api.stalls.get(stall._id).catch((error: unknown) => {
    if (hasCode(error, 'not_found')) edit(({ _id }) => ({ lost: _id === stall._id }));
    throw error;
  });
  edit(() => ({ closed: closed || (ownStall.get()?.closed ?? false), lost: false }));
  // A restored shop holds pieces whose sales had arrived. Those that it still has are not recorded twice.
  const arrived = stall.sales.filter(({ state }) => state === 'arrived');
  const items = itemsAt({ ...stall, pieces, sales: arrived });
  // Once it is closed it holds nothing, so there is no telling.
  if (closed ? !stall.closed : items.some(({ held, left }) => held > left))
    for (const { key } of arrived) mark(key, { state: 'tried' });
  for (const { key, sale } of unsentOf(ownStall.get() ?? stall)) {
    if (!ownStall.get()?.sales.some((each) => each.key === key)) continue;
    mark(key, { state: 'tried' });
    await api.stalls.recordSale(stall._id, sale, { idempotencyKey: key }).then(
      () => mark(key, { state: 'arrived', refusal: undefined }),
      (error: unknown) => {
        if (!isRefusal(error)) throw error;
        mark(key, { refusal: messageOf(error) });
      },
    );
  }
}

let sending: Promise<void> | undefined;

function sendStallSales(): Promise<void> {
  return (sending ??= sendAll().finally(() => (sending = undefined)));
}

function sendIfAble(): void {
  if (navigator.onLine && ownStall.get()) sendStallSales().catch(() => undefined);
}

/** On every page, since the signal may come back long after she has left the counter. */
export function useStallSending(): void {
  useEffect(() => {
    sendIfAble();
    const timer = setInterval(sendIfAble, TRY_EVERY);
    addEventListener('online', sendIfAble);
    return () => {
      clearInterval(timer);
      removeEventListener('online', sendIfAble);
    };
  }, []);
}

/** It is on the phone before this returns, even if the stall was closed while the customer paid. Gives its key. */
export function sellAtStall(sale: Omit<StallSale['sale'], 'soldAt'>): string {
  const stall = ownStall.get();
  if (!stall) throw new Error(t('This stall has been closed.'));
  const items = itemsAt(stall);
  if (
    sale.items.some(
      ({ variantId, quantity }) =>
        quantity > (items.find((each) => each.variantId === variantId)?.left ?? 0),
    )
  )
    throw new Error(t('Out of Stock!'));
  const key = newIdempotencyKey();
  edit(({ sales }) => ({
    sales: [...sales, { key, state: 'new', sale: { ...sale, soldAt: new Date().toISOString() } }],
  }));
  return key;
}

export function takeBackStallSale(key: string): void {
  if (ownStall.get()?.sales.find((each) => each.key === key)?.state !== 'new')
    throw new Error(t('This sale has been sent to the shop. Open its order to take it back.'));
  edit(({ sales }) => ({ sales: sales.filter((each) => each.key !== key) }));
}

/** A piece with no stock count is never held, so nothing shows that a restore has lost its sale. */
function doubtUncounted(): void {
  const { pieces = [], sales = [] } = ownStall.get() ?? {};
  const uncounted = pieces.filter(({ held }) => held === 0).map(({ variantId }) => variantId);
  for (const { key, sale } of sales)
    if (sale.items.some(({ variantId }) => uncounted.includes(variantId)))
      mark(key, { state: 'tried' });
}

/** This phone's own stall first sends its sales, and is forgotten only once all have arrived. */
export async function closeStall(id: string): Promise<void> {
  const isOwn = (): boolean => ownStall.get()?._id === id;
  const requireAllSent = (): void => {
    const stall = ownStall.get();
    if (stall && isOwn() && unsentOf(stall).length > 0)
      throw new Error(t('Some sales have not reached the shop yet.'));
  };
  if (isOwn()) {
    await sendStallSales();
    doubtUncounted();
    await sendStallSales();
  }
  requireAllSent();
  await writing(api.stalls.close(id), 'orders', 'products');
  requireAllSent();
  if (isOwn()) ownStall.set(undefined);
}
