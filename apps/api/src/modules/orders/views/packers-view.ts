import type { Permission } from '@pallu/rules';
import { ShopError } from '../../../platform/errors';
import type { Order } from '../schemas/answers';
import type { StaffOrder } from '../schemas/staff-answers';
import type { OrderStatus } from '../states';

/** A packer sees these orders alone: all of them would be the takings, and the customer list. */
export const PACKERS_STATUSES: OrderStatus[] = ['processing', 'packed', 'in-transit'];

const PACKERS_STEPS = ['stitch', 'unstitch', 'pack', 'track', 'dispatch'];

export function permissionFor(step: string): Permission {
  return PACKERS_STEPS.includes(step) ? 'pack' : 'orders';
}

export function requirePackersOrder({ status }: { status: OrderStatus }): void {
  if (!PACKERS_STATUSES.includes(status))
    throw new ShopError(403, 'forbidden', 'A packer sees only the orders that are being sent.');
}

/** Without the token, which would let its holder cancel the order, or anything of the customer beyond the label. */
export function orderForPacker<Shown extends Order>(order: Shown): Shown {
  return { ...order, token: '', email: '', customerId: null, upiReference: null };
}

export function staffOrderForPacker(order: StaffOrder): StaffOrder {
  const canDo = (step: string): boolean => PACKERS_STEPS.includes(step);
  const nothing = Object.fromEntries(Object.keys(order.can).map((name) => [name, false]));
  return {
    ...orderForPacker(order),
    can: nothing as StaffOrder['can'],
    steps: order.steps.filter(canDo),
    parcels: order.parcels.map((parcel) => ({ ...parcel, steps: parcel.steps.filter(canDo) })),
    shopperUrl: '',
    whatsappUrl: '',
    problem: '',
    risk: null,
    codRefusal: null,
    claims: [],
    payments: [],
    refunds: [],
    history: [],
  };
}
