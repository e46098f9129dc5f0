import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import {
  isAt,
  isLive,
  MOVES,
  offersFor,
  PICKUP,
  RECOMMENDED_COURIER,
  type Account,
  type Parcel,
} from './account';

export interface Habits {
  unservedPins: Set<string>;
  /** The documentation types amounts as integers, and does not say what becomes of paise. */
  dropsPaise: boolean;
}

const given = z.string().min(1);
const side = z.number().gt(0.5);

function party(prefix: string): Record<string, z.ZodString> {
  const names = ['customer_name', 'address', 'pincode', 'state', 'country', 'email', 'phone'];
  return {
    ...Object.fromEntries(names.map((name) => [`${prefix}_${name}`, given])),
    [`${prefix}_city`]: given.max(30),
    [`${prefix}_last_name`]: z.string(),
  };
}

const orderSchema = z.looseObject({
  order_id: given.max(50),
  order_date: given,
  payment_method: z.enum(['COD', 'Prepaid']),
  sub_total: z.number(),
  shipping_charges: z.number().default(0),
  total_discount: z.number().default(0),
  is_insurance_opt: z.boolean().default(false),
  order_items: z
    .array(z.object({ name: given, sku: given, units: z.int().min(1), selling_price: z.number() }))
    .min(1)
    .refine(
      (items) => new Set(items.map(({ sku }) => sku)).size === items.length,
      'SKU cannot be repeated',
    ),
  length: side,
  breadth: side,
  height: side,
  weight: z.number().positive(),
});

const PARTIES = {
  adhoc: z.object({
    ...party('billing'),
    pickup_location: given,
    shipping_is_billing: z.boolean(),
  }),
  return: z.object({ ...party('pickup'), ...party('shipping') }),
};

function invalid(reply: FastifyReply, { issues }: z.ZodError): FastifyReply {
  const errors = Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), [message]]));
  return reply.code(422).send({ message: 'Oops! Invalid Data.', status_code: 422, errors });
}

export function refuse(reply: FastifyReply, message: string, status = 400): FastifyReply {
  return reply.code(status).send({ message, status_code: status });
}

function presentOrder({ orderId, shipmentId, isCancelled, isReturn }: Parcel): object {
  const [status, code] = isCancelled
    ? ['CANCELED', 5]
    : isReturn
      ? ['RETURN PENDING', 21]
      : ['NEW', 1];
  return { order_id: orderId, shipment_id: shipmentId, status, status_code: code };
}

function hasLeft(parcel: Parcel): boolean {
  const atSeller = isAt(parcel, 'pickup-error', 'pickup-exception', 'pickup-rescheduled');
  return isLive(parcel) && parcel.scans.length > 0 && !atSeller;
}

/** Rates, orders, waybills and cancellations. */
export function orderRoutes(app: FastifyInstance, account: Account, habits: Habits): void {
  const { parcels } = account;
  const byShipment = (id: unknown): Parcel | undefined =>
    parcels.find(({ shipmentId }) => shipmentId === Number(id));

  function cancelWaybill(parcel: Parcel): void {
    if (!isLive(parcel) || hasLeft(parcel)) return;
    account.wallet += parcel.charge;
    // It stays so until the parcel is moved to `cancelled`.
    parcel.scans.push(MOVES.cancelling);
  }

  app.get('/settings/company/pickup', () => ({ data: { shipping_address: [PICKUP] } }));

  app.get('/account/details/wallet-balance', () => ({
    data: { balance_amount: account.wallet.toFixed(2) },
  }));

  app.get<{ Querystring: Record<string, string | undefined> }>(
    '/courier/serviceability/',
    ({ query }, reply) => {
      const { pickup_postcode: from, delivery_postcode: to, weight, cod } = query;
      if (!from || !to || !weight || !cod) return refuse(reply, 'Oops! Invalid Data.', 422);
      if (habits.unservedPins.has(from) || habits.unservedPins.has(to))
        return { status: 404, message: `No courier service available between ${from} and ${to}` };
      return {
        status: 200,
        data: {
          recommended_courier_company_id: RECOMMENDED_COURIER,
          available_courier_companies: offersFor(
            Number(weight),
            cod === '1',
            Number(query.declared_value ?? 0),
          ),
        },
      };
    },
  );

  for (const kind of ['adhoc', 'return'] as const)
    app.post(`/orders/create/${kind}`, ({ body }, reply) => {
      const [{ data: order, error }, parties] = [
        orderSchema.safeParse(body),
        PARTIES[kind].safeParse(body),
      ];
      if (error) return invalid(reply, error);
      if (parties.error) return invalid(reply, parties.error);
      if (kind === 'adhoc' && order.pickup_location !== PICKUP.pickup_location)
        return {
          message: 'Wrong Pickup location entered. Please choose one location from the data given',
        };
      const earlier = parcels.find(({ reference }) => reference === order.order_id);
      if (earlier && kind === 'return')
        return reply
          .code(422)
          .send({ message: { order_id: ['The order id has already been taken.'] } });
      // Otherwise a repeated id gives the old order, even a cancelled one.
      if (earlier) return presentOrder(earlier);
      const total = order.sub_total + order.shipping_charges - order.total_discount;
      const buyer = kind === 'adhoc' ? 'billing' : 'pickup';
      const parcel: Parcel = {
        reference: order.order_id,
        orderId: 500_000 + parcels.length,
        shipmentId: 700_000 + parcels.length,
        isReturn: kind === 'return',
        isCod: order.payment_method === 'COD',
        total: habits.dropsPaise ? Math.floor(total) : total,
        name: String(order[`${buyer}_customer_name`]),
        pincode: String(order[`${buyer}_pincode`]),
        weight: order.weight,
        isCancelled: false,
        isInsured: order.is_insurance_opt,
        awb: '',
        courier: '',
        charge: 0,
        hasPickup: false,
        isManifested: false,
        scans: [],
        answers: [],
      };
      parcels.push(parcel);
      return presentOrder(parcel);
    });

  app.get<{ Params: { id: string } }>('/shipments/:id', ({ params }, reply) => {
    const parcel = byShipment(params.id);
    if (!parcel) return refuse(reply, 'Shipment not found', 404);
    const { total, awb, courier, scans, isCancelled } = parcel;
    const status = isCancelled ? MOVES.cancelled.status : (scans.at(-1)?.status ?? (awb ? 1 : 11));
    return { data: { total: total.toFixed(2), awb: awb || null, courier, status } };
  });

  app.post<{ Body: { shipment_id?: number; courier_id?: number } }>(
    '/courier/assign/awb',
    ({ body }, reply) => {
      const parcel = byShipment(body.shipment_id);
      if (!parcel || parcel.isCancelled) return refuse(reply, 'Invalid shipment id');
      const failure = (message: string): object => ({
        awb_assign_status: 0,
        response: { data: { awb_assign_error: message } },
      });
      if (parcel.awb) return failure(`AWB is already assigned with awb - ${parcel.awb}`);
      const offer = offersFor(parcel.weight, parcel.isCod, parcel.total).find(
        (each) => each.courier_company_id === (body.courier_id ?? RECOMMENDED_COURIER),
      );
      if (!offer || offer.blocked || (parcel.isCod && !offer.cod))
        return failure('Selected courier not available');
      if (account.wallet < 100)
        return {
          status_code: 350,
          message: 'Please recharge your wallet. The minimum required balance is Rs 100',
        };
      const charge = offer.rate + (parcel.isInsured ? offer.coverage_charges : 0);
      if (account.wallet < charge) return failure('Insufficient amount to label this shipment');
      account.wallet -= charge;
      Object.assign(parcel, {
        awb: String(19_000_000_000_000 + parcel.shipmentId),
        courier: offer.courier_name,
        charge,
      });
      const data = {
        awb_code: parcel.awb,
        courier_name: parcel.courier,
        courier_company_id: offer.courier_company_id,
      };
      return { awb_assign_status: 1, response: { data } };
    },
  );

  app.post<{ Body: { awbs: string[] } }>('/orders/cancel/shipment/awbs', ({ body }, reply) => {
    const named = parcels.filter(({ awb }) => body.awbs.includes(awb));
    if (named.some(hasLeft))
      return refuse(reply, 'Shipment cannot be cancelled once it is out for pickup');
    named.forEach(cancelWaybill);
    return reply.code(204).send();
  });

  app.post<{ Body: { ids: number[] } }>('/orders/cancel', ({ body }, reply) => {
    const named = parcels.filter(({ orderId }) => body.ids.includes(orderId));
    if (named.length < body.ids.length) return refuse(reply, 'Server Error', 500);
    if (named.some((parcel) => isAt(parcel, 'cancelling')))
      return refuse(reply, 'Cannot cancel order when shipment status is Cancellation Requested');
    for (const parcel of named) {
      cancelWaybill(parcel);
      parcel.isCancelled = true;
    }
    return reply.code(204).send();
  });
}
