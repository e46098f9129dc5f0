import { z } from 'zod';
import { timeSchema } from '../../../platform/http';
import { paymentMethodSchema } from '../../site/settings';
import { AMENDMENT_STATUSES, LABEL_FAULTS, PARCEL_STEPS, REFUND_PURPOSES, RISKS } from '../states';
import { quantitiesSchema, canSchema, orderDetailSchema } from './answers';

const staffStepSchema = z.enum([
  'confirm-cod',
  'quote-shipping',
  'record-payment',
  'reject-payment',
  'pack',
  'dispatch',
  'deliver',
  'refuse',
  'return',
  'refund',
  'change-address',
  'cancel',
]);
export type StaffStep = z.output<typeof staffStepSchema>;

export const staffOrderSchema = orderDetailSchema
  .extend({
    steps: z.array(staffStepSchema).describe('What staff can do next'),
    can: canSchema.extend({
      edit: z.boolean(),
      exchange: z.boolean(),
      extendHold: z.boolean(),
      reissue: z.boolean(),
    }),
    hasOtherUnsent: z
      .boolean()
      .optional()
      .describe('Neither it nor another order of its customer has left, so they might be merged'),
    shippingBill: z
      .object({ portCode: z.string(), number: z.string(), date: z.string() })
      .nullable()
      .describe("An export's, once it is known"),
    courierOwes: z.number().describe('Cash from the door that has yet to reach the seller'),
    restOnDelivery: z
      .boolean()
      .describe('Whether its parcels collect what is owed. Otherwise they wait until it is paid'),
    codRefusal: z
      .string()
      .nullable()
      .describe("While something is owed: the shop's rule against cash on delivery for it, if any"),
    receivable: z.number().describe('The most that can be recorded as received'),
    expected: z.number().describe('What the shopper claims or was asked to send'),
    risk: z.enum(RISKS).nullable().describe('Why its shopper was asked to confirm it'),
    refundable: z.number().describe('The most that can be refunded'),
    refundableOnline: z
      .number()
      .describe('How much of that the gateway can send. The seller sends the rest'),
    readyToPack: quantitiesSchema,
    parcels: z
      .array(
        z.object({
          shipmentId: z.string().nullable().describe('Null for whatever is not yet packed'),
          lines: quantitiesSchema,
          slip: z.string().describe('What its label says about money'),
          collect: z.number(),
          label: z
            .object({ collect: z.number(), outdated: z.enum(LABEL_FAULTS).nullable() })
            .nullable()
            .describe('The last that was printed or booked, and what has changed since'),
          collected: z.number().describe('What was paid at the door'),
          courierOwes: z.number(),
          writtenOff: z.number(),
          unsure: z.boolean().describe('An earlier release lost sight of what it collects'),
          steps: z.array(z.enum(PARCEL_STEPS)),
        }),
      )
      .describe('Each shipment, and then the rest'),
    amendments: z.array(
      z
        .object({
          _id: z.string(),
          kind: z.enum(['edit', 'exchange']),
          status: z.enum(AMENDMENT_STATUSES),
          summary: z.string(),
          difference: z.number().describe('By how much the balance rose'),
          withdrawable: z.boolean(),
          createdAt: timeSchema,
        })
        .meta({ id: 'Amendment' }),
    ),
    payments: z.array(
      z.object({
        _id: z.string(),
        method: z.enum([...paymentMethodSchema.options, 'cash', 'credit']),
        reference: z.string().nullable(),
        screenshotId: z.string().optional(),
        amount: z.number(),
        charged: z.number().describe("Differs after a gateway's offer or fee"),
        removable: z.boolean().describe('Whether it can be removed as recorded in error'),
        createdAt: timeSchema,
      }),
    ),
    credit: z.number().optional().describe("Its customer's store credit, while something is due"),
    refundableToCredit: z
      .number()
      .optional()
      .describe('The part of `refundable` that store credit paid'),
    notReceived: z
      .array(z.object({ screenshotId: z.string(), amount: z.number() }))
      .optional()
      .describe('The screenshots of claims that were rejected, and of payments that were removed'),
    problem: z.string().describe('Something to look into by hand, or empty'),
    shopperUrl: z.string(),
    whatsappUrl: z
      .string()
      .describe('Opens a chat with a message that fits the order as it stands'),
    history: z.array(
      z.object({
        kind: z
          .string()
          .describe('A delivery state, `payment-` and a payment state, or such as `note`'),
        note: z.string(),
        by: z.string().nullable(),
        at: timeSchema,
      }),
    ),
    refunds: z.array(
      z.object({
        _id: z.string(),
        amount: z.number(),
        status: z.enum(['pending', 'processed', 'failed']),
        purpose: z.enum(REFUND_PURPOSES).nullable(),
        toCredit: z.boolean().optional(),
        createdAt: timeSchema,
      }),
    ),
  })
  .meta({ id: 'StaffOrder' });
export type StaffOrder = z.output<typeof staffOrderSchema>;

export const orderSummarySchema = z
  .object({
    orders: z.number().describe('Confirmed, and neither cancelled nor refused unpaid'),
    revenue: z.number().describe('Price times quantity over those orders'),
    discounts: z.number(),
    refunds: z.number().describe('Of cancelled orders too'),
    returns: z.number().describe('What was charged for goods that came back'),
    tax: z.number(),
    codOwed: z.number().describe('What shoppers and couriers have yet to pay'),
  })
  .meta({ id: 'OrderSummary' });
export type OrderSummary = z.output<typeof orderSummarySchema>;
