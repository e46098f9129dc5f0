export const ORDER_STATUSES = [
  'pending',
  'processing',
  'packed',
  'in-transit',
  'delivered',
  'cancelled',
  'expired',
  'refused',
  'returned',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export type Actor = 'shop' | 'staff' | 'shopper';

interface Transition {
  to: OrderStatus;
  /** The states from which each kind of actor may take it. */
  from: Partial<Record<Actor, OrderStatus[]>>;
}

const TRANSITIONS = {
  confirm: { to: 'processing', from: { shop: ['pending', 'expired'] } },
  expire: { to: 'expired', from: { shop: ['pending'] } },
  pack: { to: 'packed', from: { staff: ['processing'] } },
  dispatch: { to: 'in-transit', from: { staff: ['processing', 'packed'] } },
  // Straight from processing too, for a piece that is handed over in person.
  deliver: { to: 'delivered', from: { staff: ['processing', 'packed', 'in-transit'] } },
  refuse: { to: 'refused', from: { staff: ['in-transit'] } },
  return: { to: 'returned', from: { staff: ['delivered', 'refused'] } },
  cancel: {
    to: 'cancelled',
    from: {
      shop: ['pending'],
      shopper: ['pending', 'processing'],
      staff: ['pending', 'processing', 'packed'],
    },
  },
} satisfies Record<string, Transition>;

export type Step = keyof typeof TRANSITIONS;

export function allowedSteps(status: OrderStatus, actor: Actor): Step[] {
  return Object.entries<Transition>(TRANSITIONS)
    .filter(([, { from }]) => from[actor]?.includes(status))
    .map(([step]) => step as Step);
}

export function statusAfter(step: Step): OrderStatus {
  return TRANSITIONS[step].to;
}

/** The order came to nothing: the shopper never had the goods. */
export function fellThrough(order: { status: OrderStatus; deliveredAt: number | null }): boolean {
  return (
    ['cancelled', 'expired', 'refused', 'returned'].includes(order.status) &&
    order.deliveredAt === null
  );
}
