import { msg } from '@pallu/messages';
import type { Permission } from '@pallu/rules';
import { z } from 'zod';
import { ShopError } from '../../../platform/errors';
import { orderSchema, quantitiesSchema } from '../schemas/answers';
import type { OrderFilter } from '../schemas/requests';
import { staffOrderSchema } from '../schemas/staff-answers';
import type { OrderStatus } from '../states';

/** A packer sees these orders alone: all of them would be the takings, and the customer list. */
export const PACKERS_STATUSES: OrderStatus[] = ['processing', 'packed', 'in-transit'];

const PACKERS_STEPS = ['stitch', 'unstitch', 'pack', 'track', 'dispatch'];

export function permissionFor(step: string): Permission {
  return PACKERS_STEPS.includes(step) ? 'pack' : 'orders';
}

export function requirePackersOrder({ status }: { status: OrderStatus }): void {
  if (!PACKERS_STATUSES.includes(status))
    throw new ShopError(
      403,
      'forbidden',
      msg('A packer sees only the orders that are being sent.'),
    );
}

/** A list that is narrowed by something hidden would give it away. */
export function packersFilter({ q, from, to, status, ...others }: OrderFilter): OrderFilter {
  const [hidden] = Object.entries<unknown>(others).find(([, value]) => value !== undefined) ?? [];
  if (hidden)
    throw new ShopError(
      403,
      'forbidden',
      msg('A packer cannot list orders by {hidden}.', { hidden }),
    );
  return { q, from, to, status, among: PACKERS_STATUSES };
}

const { products, shipments, resale } = orderSchema.shape;
const ownSteps = z
  .array(z.string())
  .transform((steps) => steps.filter((step) => PACKERS_STEPS.includes(step)));

/** What is on the label and the pick list. */
export const packersOrderSchema = orderSchema
  .pick({
    _id: true,
    number: true,
    createdAt: true,
    status: true,
    revision: true,
    name: true,
    phone: true,
    address: true,
    collect: true,
    shopperNote: true,
    giftMessage: true,
    courier: true,
    trackingNumber: true,
  })
  .extend({
    resale: resale.unwrap().pick({ sender: true, name: true, phone: true }).optional(),
    products: z.array(
      products.element
        .pick({
          lineId: true,
          name: true,
          variantTitle: true,
          sku: true,
          code: true,
          image: true,
          unit: true,
          quantity: true,
        })
        .extend({
          addOns: z.array(
            products.element.shape.addOns.element.pick({
              name: true,
              quantity: true,
              measurements: true,
            }),
          ),
        }),
    ),
    shipments: z.array(
      shipments.element.pick({
        _id: true,
        status: true,
        lines: true,
        courier: true,
        trackingNumber: true,
      }),
    ),
  });

export const packersStaffOrderSchema = packersOrderSchema.extend({
  steps: ownSteps,
  readyToPack: quantitiesSchema,
  parcels: z.array(
    staffOrderSchema.shape.parcels.element
      .pick({ shipmentId: true, lines: true, slip: true })
      .extend({ steps: ownSteps }),
  ),
});
