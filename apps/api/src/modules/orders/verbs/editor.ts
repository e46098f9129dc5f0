import { newId } from '../../../platform/ids';
import type { OrderDraft } from '../tables';

/** The working copy of an order, which only its verbs are handed. */
export interface Editor {
  order: OrderDraft;
  now: number;
  actorId: string | null;
  /** Runs `work`, and then works out whatever follows from it. */
  edit<Result>(work: (order: OrderDraft) => Result): Result;
}

export function newPart({ order, now }: Editor): {
  id: string;
  orderId: string;
  createdAt: number;
} {
  return { id: newId(), orderId: order.id, createdAt: now };
}
