import { UNITS } from '@pallu/rules';
import { z } from 'zod';
import { timeSchema } from '../../../platform/http';
import { measurementsSchema } from '../../catalogue/add-ons';
import { shownAddressSchema } from '../../site/places';
import { paymentMethodSchema } from '../../site/settings';
import {
  AWAITED,
  CHANNELS,
  ORDER_STATUSES,
  PAYMENT_STATUSES,
  REQUEST_KINDS,
  REQUEST_STATUSES,
  PARCEL_STATUSES,
  SITUATIONS,
} from '../states';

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

const waysToPayShape = {
  payNowSaving: z.number().describe('What paying beforehand takes off'),
  codAdvance: z.number().describe('What cash on delivery needs paid first'),
  codRefusal: z.string().nullable().describe('Why this total or PIN code has no cash on delivery'),
};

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
    offers: z
      .array(
        z.object({
          name: z.string(),
          saving: z.number().describe('Its part of `discount`'),
          more: z.number().describe('Above 0, it takes this many more pieces to earn'),
          text: z.string(),
        }),
      )
      .optional()
      .describe('The offers by quantity that it has earned, and then the nearest that it has not'),
    paymentMethods: z
      .array(paymentMethodSchema)
      .describe('The ways in which this total can be paid'),
    ...waysToPayShape,
    couponUnchecked: z
      .boolean()
      .optional()
      .describe('The coupon is limited for each buyer, and no buyer was named'),
    delivery: z.object({
      zone: z.string(),
      note: z.string().describe('Where to collect it, or who pays duty'),
      expectedOn: z.string().nullable(),
      freeAbove: z.number().nullable(),
      byQuote: z
        .boolean()
        .describe('`total` has no shipping yet: the order is held until the seller prices it'),
    }),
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
  unsent: z.number().describe('How much has yet to leave, and so can be edited'),
  returnable: z.number().describe('How much is with the shopper, or in a refused parcel'),
  expected: z.number().describe('How much of that an exchange is waiting for'),
});
export type Charge = z.output<typeof chargeSchema>;

const orderLineSchema = chargeSchema
  .extend({
    productId: z.string(),
    variantId: z.string(),
    variantTitle: z.string(),
    sku: z.string().optional().describe('As it stood on the day, if the variant had one'),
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

const attentionSchema = z.enum([
  'address-missing',
  'upi-to-confirm',
  'upi-overdue',
  'cod-to-confirm',
  'shipping-to-quote',
  'refund-due',
  'cod-too-high',
  'cod-to-check',
  'problem',
  'parcel-refused',
  'return-requested',
]);

export const quantitiesSchema = z.array(z.object({ lineId: z.string(), quantity: z.number() }));

const parcelSchema = z
  .object({
    _id: z.string(),
    status: z.enum(PARCEL_STATUSES),
    lines: quantitiesSchema.describe('Add-ons travel with their piece'),
    courier: z.string(),
    trackingNumber: z.string(),
    trackingUrl: z.string().describe("The courier's page for it, or empty"),
    collect: z
      .number()
      .describe('What it collects at the door. Once it has left, that no longer follows the order'),
    dispatchedAt: timeSchema.nullable(),
    deliveredAt: timeSchema.nullable(),
  })
  .meta({ id: 'Shipment' });
export type OrderParcel = z.output<typeof parcelSchema>;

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
    customerId: z.string().nullable().describe('Null while it has neither a phone nor an email'),
    address: shownAddressSchema.nullable(),
    resale: z
      .object({
        sender: z.string().describe('The name that its labels give in place of the shop’s'),
        name: z.string(),
        phone: z.string(),
        collectAmount: z.number().describe('What her buyer has yet to pay at the door'),
        margin: z.number().describe('What she has asked above her price, on what is kept'),
        marginToCome: z.number().describe('What of that no courier has collected'),
      })
      .optional()
      .describe("Only on a reseller's order. The order's own name, phone and email are hers"),
    collect: z.boolean().describe('The shopper fetches it, so it has no address'),
    deliveryNote: z.string().describe('Where to collect it, or who pays duty'),
    gstin: z.string(),
    businessName: z.string(),
    billingAddress: z.string().describe('Empty if it is the delivery address'),
    locale: z.string().describe('The language of its messages'),
    shopperNote: z.string(),
    giftMessage: z.string(),
    products: z.array(orderLineSchema),
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    paymentMethod: z
      .enum([...paymentMethodSchema.options, 'cash', 'credit'])
      .nullable()
      .describe('Null until a held piece’s customer chooses'),
    upiReference: z
      .string()
      .nullable()
      .describe('Of the latest claim, or else the latest UPI payment'),
    awaits: z
      .enum(AWAITED)
      .nullable()
      .describe('What a pending order waits for, besides its payment'),
    paid: z.number().describe('By the shopper: to the seller, or at the door'),
    refunded: z.number(),
    credited: z
      .number()
      .describe('The part of the total that was cancelled, returned or given back'),
    balance: z
      .number()
      .describe('Total, less credited, less paid, plus refunded. Above 0, the shopper owes'),
    amountDue: z.number().describe('What the shopper has yet to pay'),
    refundDue: z.number().describe('What the seller owes back'),
    holdUntil: timeSchema.nullable().describe('When an unpaid order lapses'),
    courier: z.string(),
    trackingNumber: z.string(),
    shipments: z
      .array(parcelSchema)
      .describe('`status`, `courier` and `trackingNumber` follow from these'),
    revision: z.number().describe('Goes up with each change to the goods or the money'),
    mergedInto: z
      .string()
      .optional()
      .describe('The order that it became part of. It is then cancelled and empty'),
    mergedNumbers: z.array(z.number()).optional().describe('Of orders that became part of it'),
    waits: z.boolean().optional().describe("Its parcel is kept for the shopper's next order"),
    attention: z.array(attentionSchema).describe('Why the seller should look at it'),
    courierOwes: z
      .number()
      .optional()
      .describe('For staff: cash from the door that has yet to reach the seller'),
    tags: z
      .array(z.string())
      .optional()
      .describe(
        'For staff who may see customers: its place, such as "5th order", unless it is cancelled or expired; then any warnings, such as "refused before"',
      ),
  })
  .meta({ id: 'Order' });
export type Order = z.output<typeof orderSchema>;

export const paymentLinkSchema = z
  .object({ id: z.string(), short_url: z.string() })
  .meta({ id: 'PaymentLink' });

export const canSchema = z.object({
  pay: z.boolean(),
  payBalance: z
    .boolean()
    .describe('It is confirmed or awaits an advance, and `payNow` can be paid'),
  giveUpiReference: z.boolean(),
  confirm: z.boolean(),
  setAddress: z.boolean(),
  cancel: z.boolean(),
});

export const orderDetailSchema = orderSchema
  .extend({
    can: canSchema,
    mayWait: z.boolean().optional().describe('Its parcel can be kept for her next order'),
    situation: z.enum(SITUATIONS).describe('Its status, or something more exact'),
    claims: z
      .array(
        z.object({
          reference: z.string().describe('Empty if she gave only a screenshot'),
          screenshotId: z.string().optional(),
          amount: z.number(),
          createdAt: timeSchema,
        }),
      )
      .describe('UPI payments that the shopper says she has made, until the seller answers each'),
    standing: z
      .object({ heading: z.string(), text: z.string(), payment: z.string() })
      .describe('How it stands, in the words that its mail and messages use'),
    lapsedCredit: z
      .number()
      .optional()
      .describe('Store credit that went back when it expired. A late payment is for the rest'),
    payable: z.number().describe('The amount due, less what a courier is to collect'),
    payNow: z
      .number()
      .describe(
        'What paying now asks for: an awaited advance, or `payable` less any discount and claims',
      ),
    returnWindow: z
      .object({
        lastDay: z.string(),
        lines: quantitiesSchema.describe('What can be asked to be returned or exchanged'),
        excepted: z.array(z.string()).describe('Lines that the shop does not take back'),
      })
      .nullable(),
    returnRequests: z.array(
      z
        .object({
          _id: z.string(),
          kind: z.enum(REQUEST_KINDS),
          status: z.enum(REQUEST_STATUSES),
          lines: quantitiesSchema,
          reason: z.string(),
          photos: z.array(z.string()),
          reply: z.string(),
          createdAt: timeSchema,
        })
        .meta({ id: 'ReturnRequest' }),
    ),
    paymentMethods: z
      .array(paymentMethodSchema)
      .describe('While it can be paid: the ways to do so'),
    terms: z
      .object({ codTotal: z.number(), prepaidTotal: z.number(), ...waysToPayShape })
      .nullable()
      .describe('While it can be paid: what each way comes to'),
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
    reviewable: z.array(z.string()).describe('Ids of its products that can still be reviewed'),
  })
  .meta({ id: 'OrderDetail' });
export type OrderDetail = z.output<typeof orderDetailSchema>;

export const checkoutReplySchema = z
  .object({ order: orderDetailSchema, paymentLink: paymentLinkSchema.optional() })
  .meta({ id: 'CheckoutReply' });
export type CheckoutReply = z.output<typeof checkoutReplySchema>;
