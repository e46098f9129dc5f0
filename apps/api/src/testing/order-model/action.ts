import { toPaise } from '@pallu/rules';
import type { Answer } from '../caller';
import type { TestShop } from '../shop';
import type { OrderModel } from './model';

export const COD_FEE = 35;

/** The real side: a shop, the story's products, and the order as it was last read. */
export interface Real {
  shop: TestShop;
  goods: { id: string; price: number; each: number }[];
  order: Answer['body'];
  /** In the order of the model's lines, removed ones too. */
  lineIds: string[];
  linkId?: string;
}

/** A call that is tried whether or not the model allows it, and must be refused exactly when it does not. */
export interface Attempt {
  allowed: boolean;
  /** Gives nothing if it is no call to the shop. */
  perform(): Promise<Answer | undefined>;
  /** Brings the model up to date, after it was allowed. */
  apply(answer: Answer['body']): void;
}

export interface Action {
  kind: string;
  /** Nothing, if there is no parcel, payment or exchange to try it on. */
  plan(model: OrderModel, real: Real): Attempt | undefined;
  toString(): string;
}

export function action(kind: string, details: unknown, plan: Action['plan']): Action {
  return { kind, plan, toString: () => `${kind} ${JSON.stringify(details)}` };
}

export const asStaff = ({ shop, order }: Real, path: string, body?: object) =>
  shop.owner.post(`/api/orders/${order._id}/${path}`, body);

export const asShopper = ({ shop, order }: Real, path: string, body?: object) =>
  shop.guest.post(`/api/orders/by-token/${order.token}/${path}`, body);

export function netOf(documents: { kind: string; total: number }[]): number {
  return documents.reduce(
    (net, { kind, total }) => net + toPaise(kind === 'credit-note' ? -total : total),
    0,
  );
}
