import { UNITS } from '@pallu/rules';
import { z } from 'zod';
import { timeSchema } from '../../platform/http';
import { measurementsSchema } from '../catalogue/add-ons';
import { addressSchema } from '../people/accounts';
import { paymentMethodSchema } from '../site/settings';
import { ORDER_STATUSES } from './delivery-transitions';
import { PAYMENT_STATUSES } from './payment-transitions';
import { CHANNELS } from './tables';

const totalsSchema = z.object({
  subtotal: z.number(),
  discount: z.number(),
  shipping: z.number(),
  codFee: z.number(),
  tax: z.number(),
  taxIncluded: z.boolean().describe('Whether `tax` is inside the prices, or added on top'),
  total: z.number(),
  coupon: z.string().nullable(),
});

export const quoteSchema = totalsSchema
  .extend({
    lines: z
      .array(
        z.object({
          price: z.number(),
          amount: z.number().describe('With its add-ons, before any discount'),
        }),
      )
      .describe('In the order of `cartItems`'),
    paymentMethods: z
      .array(paymentMethodSchema)
      .describe('The ways in which this total can be paid'),
  })
  .meta({ id: 'Quote' });
export type Quote = z.output<typeof quoteSchema>;

const chargeSchema = z.object({
  lineId: z.string(),
  name: z.string(),
  price: z.number(),
  quantity: z.number(),
  amount: z.number().describe('Price times quantity'),
  returned: z.number(),
});
export type Charge = z.output<typeof chargeSchema>;

const orderLineSchema = chargeSchema
  .extend({
    productId: z.string(),
    variantId: z.string(),
    variantTitle: z.string(),
    slug: z.string(),
    code: z.string(),
    image: z.string(),
    unit: z.enum(UNITS),
    addOns: z.array(
      chargeSchema.extend({
        id: z.string(),
        measurements: measurementsSchema,
        extraDays: z.number(),
      }),
    ),
  })
  .meta({ id: 'OrderLine' });
export type OrderLine = z.output<typeof orderLineSchema>;

const attentionSchema = z.enum(['address-missing', 'upi-to-confirm', 'refund-due', 'problem']);

export const orderSchema = totalsSchema
  .extend({
    _id: z.string(),
    number: z.number(),
    token: z.string().describe('Whoever has it can see the order, pay for it and cancel it'),
    createdAt: timeSchema,
    channel: z.enum(CHANNELS),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    address: addressSchema.nullable(),
    products: z.array(orderLineSchema),
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    paymentMethod: z
      .enum([...paymentMethodSchema.options, 'cash'])
      .nullable()
      .describe('Null until a held piece’s customer chooses'),
    upiReference: z.string().nullable(),
    paid: z.number(),
    refunded: z.number(),
    amountDue: z.number().describe('What has yet to reach the seller'),
    refundDue: z.number().describe('What the seller owes back'),
    holdUntil: timeSchema.nullable().describe('When an unpaid order lapses'),
    courier: z.string(),
    trackingNumber: z.string(),
    attention: z.array(attentionSchema).describe('Why the seller should look at it'),
  })
  .meta({ id: 'Order' });
export type Order = z.output<typeof orderSchema>;

export const paymentLinkSchema = z
  .object({ id: z.string(), short_url: z.string() })
  .meta({ id: 'PaymentLink' });

export const orderDetailSchema = orderSchema
  .extend({
    can: z.object({
      pay: z.boolean(),
      giveUpiReference: z.boolean(),
      setAddress: z.boolean(),
      cancel: z.boolean(),
    }),
    paymentMethods: z
      .array(paymentMethodSchema)
      .describe('While it can be paid: the ways to do so'),
    upi: z
      .object({
        address: z.string(),
        payee: z.string(),
        link: z.string(),
        qr: z.string().describe('An SVG, as a data address'),
      })
      .nullable()
      .describe('Where to send a direct UPI payment, while one is awaited'),
    timeline: z.array(z.object({ status: z.enum(ORDER_STATUSES), at: timeSchema })),
    documents: z.array(
      z.object({
        _id: z.string(),
        kind: z.enum(['invoice', 'receipt', 'credit-note']),
        number: z.string(),
        total: z.number(),
        issuedAt: timeSchema,
      }),
    ),
    reviewable: z.array(z.string()).describe('Ids of its products that she can still review'),
  })
  .meta({ id: 'OrderDetail' });
export type OrderDetail = z.output<typeof orderDetailSchema>;

export const checkoutReplySchema = z
  .object({ order: orderDetailSchema, paymentLink: paymentLinkSchema.optional() })
  .meta({ id: 'CheckoutReply' });
export type CheckoutReply = z.output<typeof checkoutReplySchema>;

const staffStepSchema = z.enum([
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
        createdAt: timeSchema,
      }),
    ),
    refundsOnline: z
      .boolean()
      .describe('True if the gateway sends a refund; otherwise the seller sends it herself'),
  })
  .meta({ id: 'StaffOrder' });
export type StaffOrder = z.output<typeof staffOrderSchema>;

export const orderSummarySchema = z
  .object({
    orders: z.number().describe('Confirmed, and neither cancelled nor refused unpaid'),
    revenue: z.number().describe('Price times quantity over those orders'),
    discounts: z.number(),
    refunds: z.number(),
    tax: z.number(),
    codOwed: z.number().describe('Cash on delivery that has not been collected'),
  })
  .meta({ id: 'OrderSummary' });
export type OrderSummary = z.output<typeof orderSummarySchema>;
