import { MAX_CART_LINES, MAX_RETURN_PHOTOS } from '@pallu/rules';
import { z } from 'zod';
import {
  daySchema,
  emailSchema,
  idSchema,
  orBlank,
  queryFlag,
  requiredText,
  rupeesSchema,
  text,
  tokenSchema,
} from '../../platform/http';
import { cartItemSchema } from '../checkout/cart';
import { addressSchema, personNameSchema } from '../people/accounts';
import { destinationSchema, readPhone, type Destination } from '../site/places';
import { gstinSchema, paymentMethodSchema } from '../site/settings';
import { cameFromSchema } from './came-from';
import {
  CHANNELS,
  ORDER_STATUSES,
  PARCEL_STEPS,
  PAYMENT_STATUSES,
  REFUND_PURPOSES,
  REQUEST_KINDS,
  type OrderStatus,
} from './states';

export const tokenParams = z.object({ token: tokenSchema });

export const expectedTotalSchema = z
  .number()
  .min(0)
  .optional()
  .describe('The total that was shown. If the real one differs, the answer is 409 `total_changed`');

export const upiReferenceSchema = text(40)
  .overwrite((typed) => typed.replace(/\s/g, '').toUpperCase())
  .regex(/^[A-Z\d]{10,35}$/, 'Please enter the UPI reference number. It usually has 12 digits.');

const cartItems = z.array(cartItemSchema).max(MAX_CART_LINES);
const filledCart = cartItems.min(1, 'Your cart is empty');

const business = {
  gstin: orBlank(gstinSchema)
    .optional()
    .describe("The buyer's. Its state is then the place of supply"),
  businessName: text(200).optional(),
  billingAddress: text(500).optional().describe("The business's, if the parcel goes elsewhere"),
};

const collectSchema = z
  .boolean()
  .optional()
  .describe('In place of an address: the shopper fetches it');

/** What decides shipping and tax. */
const destination = {
  address: destinationSchema.optional(),
  collect: collectSchema,
  gstin: business.gstin,
};

/** The phone can be read only once the address's country is known. */
function readsPhone<Field extends string>(
  field: Field,
): (
  request: { address?: Destination } & Partial<Record<Field, string>>,
  context: z.RefinementCtx,
) => void {
  return (request, context) => {
    const typed = request[field];
    if (typed)
      Object.assign(request, { [field]: readPhone(typed, request.address, field, context) });
  };
}

export const quoteRequestSchema = z
  .object({
    cartItems,
    ...destination,
    coupon: text(40).optional(),
    userEmail: text(254)
      .toLowerCase()
      .optional()
      .describe('With `userPhone`, lets a coupon be checked against earlier orders'),
    userPhone: text(30).optional(),
    pendingOrder: text(128)
      .optional()
      .describe(
        'The token of an unpaid order of the caller: what it holds counts as free, and a new order replaces it',
      ),
    paymentMethod: paymentMethodSchema
      .optional()
      .describe('`cod` may add a fee, and the others a discount'),
  })
  .meta({ id: 'QuoteRequest' });
export type QuoteRequest = z.output<typeof quoteRequestSchema>;

const wishes = {
  shopperNote: text(500).optional().describe('For the seller. It prints on the packing slip'),
  giftMessage: text(300).optional().describe('For whoever opens the parcel'),
};

// An idempotency key remembers a request with its fields in this order, which is release 1's.
const orderFields = quoteRequestSchema.omit({ userEmail: true, userPhone: true }).extend({
  cartItems: filledCart,
  userName: personNameSchema,
  userEmail: emailSchema,
  userPhone: requiredText(30).describe(
    "Without a country code, it is read as a number of the address's country",
  ),
  ...business,
  whatsappUpdates: z
    .boolean()
    .optional()
    .describe('The shopper agrees to messages about orders on WhatsApp'),
  ...wishes,
  address: addressSchema
    .optional()
    .describe('Needed for `cod`; otherwise the order page asks for it'),
  paymentMethod: paymentMethodSchema,
  cameFrom: cameFromSchema.optional(),
  expectedTotal: expectedTotalSchema,
});

export const orderRequestSchema = orderFields
  .superRefine(readsPhone('userPhone'))
  .meta({ id: 'OrderRequest' });

export const paymentLinkRequestSchema = orderFields
  .omit({ paymentMethod: true })
  .extend({
    totalAmount: z
      .unknown()
      .optional()
      .describe('Accepted and never charged: the server prices the cart'),
  })
  .superRefine(readsPhone('userPhone'));
export type OrderRequest = z.output<typeof orderRequestSchema>;

const holdSchema = z.iso.datetime({ offset: true });

const chatTerms = z.object({
  cartItems: filledCart,
  discount: rupeesSchema.optional().describe('What was agreed off the goods'),
  shipping: rupeesSchema.optional().describe("In place of the shop's own rule"),
  finalPrice: rupeesSchema
    .optional()
    .describe('In place of `discount`: what the whole order is to come to'),
  handedOver: z.boolean().optional().describe('The shopper has taken it: nothing is shipped'),
  paidBy: z
    .enum(['upi', 'cash', 'cod'])
    .optional()
    .describe('In place of `holdUntil`: it is paid already, or with `cod` will be on delivery'),
});

export const chatQuoteSchema = chatTerms.extend(destination);

export type ChatQuote = z.output<typeof chatQuoteSchema>;

export const chatOrderSchema = chatTerms
  .omit({ paidBy: true })
  .extend({
    userName: text(120).optional(),
    userEmail: orBlank(emailSchema).optional(),
    userPhone: orBlank(text(30)).optional(),
    ...business,
    collect: collectSchema,
    ...wishes,
    address: addressSchema.optional(),
    holdUntil: holdSchema.optional().describe('Holds the pieces until then, to be paid by link'),
    paidBy: chatTerms.shape.paidBy,
    reference: upiReferenceSchema.optional(),
    expectedTotal: expectedTotalSchema,
  })
  .superRefine(readsPhone('userPhone'))
  .meta({ id: 'ChatSale' });
export type ChatOrder = z.output<typeof chatOrderSchema>;

const recipientFields = z.object({
  address: addressSchema,
  name: personNameSchema.optional(),
  phone: requiredText(30).optional(),
  email: orBlank(emailSchema).optional(),
});
export const recipientSchema = recipientFields.superRefine(readsPhone('phone'));

export type Recipient = z.output<typeof recipientSchema>;

const MAX_LINES = 1100;

const trackingSchema = z.object({
  courier: text(100).optional(),
  trackingNumber: text(100).optional(),
  shipmentId: idSchema.optional().describe('Needed only to choose among several parcels'),
});

const shippingBillSchema = z.object({
  portCode: text(6)
    .toUpperCase()
    .regex(/^[A-Z\d]*$/, 'A port code has up to 6 letters and digits.'),
  number: text(20).regex(/^\d{3,7}$/, 'The GST tool takes a number of 3 to 7 digits.'),
  date: daySchema,
});

export const correctionSchema = recipientFields
  .partial()
  .extend({
    ...business,
    collect: collectSchema,
    shipping: rupeesSchema
      .optional()
      .describe("In place of the zone's own price, or as the quote that the order awaits"),
    shippingBill: shippingBillSchema.nullable().optional().describe("An export's"),
    expectedTotal: expectedTotalSchema,
    ...trackingSchema.shape,
    holdUntil: holdSchema.optional().describe('Lengthens the hold of an unpaid order'),
  })
  .superRefine(readsPhone('phone'));
export type Correction = z.output<typeof correctionSchema>;

const lineQuantitySchema = z.object({
  lineId: idSchema,
  quantity: z.number().positive().max(10_000).describe('Pieces, or metres'),
});

export const revisionSchema = z
  .number()
  .int()
  .optional()
  .describe(
    'The revision that was shown. If the order has changed since, the answer is 409 `order_changed`',
  );

export const stepRequestSchema = trackingSchema.extend({
  step: z.enum([...PARCEL_STEPS, 'cancel']).describe('`undo` takes a parcel one step back'),
  lines: z
    .array(lineQuantitySchema)
    .min(1)
    .max(MAX_LINES)
    .optional()
    .describe('Makes a parcel of only these'),
  note: text(1000).optional(),
  revision: revisionSchema,
});
export type StepRequest = z.output<typeof stepRequestSchema>;

export const returnedLinesSchema = z
  .array(
    lineQuantitySchema.extend({ restock: z.boolean().describe('False if it came back damaged') }),
  )
  .max(MAX_LINES);
export type ReturnedLine = z.output<typeof returnedLinesSchema>[number];

export const amendmentRequestSchema = z
  .object({
    add: cartItems,
    remove: z.array(lineQuantitySchema).max(MAX_LINES).describe('Only what has not left'),
    returns: returnedLinesSchema.describe('What has come back; with `add`, this is an exchange'),
    awaitReturn: z
      .boolean()
      .describe('The returns are only promised. Record them as a return when they arrive'),
    shipFirst: z
      .boolean()
      .describe('With `awaitReturn`: what is added may leave before they arrive'),
    discount: rupeesSchema.describe(
      "The whole order's, from now on. Left out, each line keeps its share",
    ),
    shipping: rupeesSchema.describe("The whole order's, from now on"),
    requestId: idSchema.describe("The shopper's request that this accepts"),
    revision: revisionSchema,
    expectedTotal: expectedTotalSchema,
  })
  .partial()
  .meta({ id: 'AmendmentRequest' });
export type AmendmentRequest = z.output<typeof amendmentRequestSchema>;

export const paymentRequestSchema = z.object({
  method: z.enum(['upi', 'cash', 'cod']),
  reference: upiReferenceSchema.optional(),
  amount: rupeesSchema
    .positive()
    .optional()
    .describe(
      'All that is due, or an awaited advance, unless given. Less confirms an unpaid order, with the rest on delivery',
    ),
  revision: revisionSchema,
});
export type PaymentRequest = z.output<typeof paymentRequestSchema>;

export const refundRequestSchema = z.object({
  amount: rupeesSchema
    .positive()
    .describe('Whatever is beyond `refundDue` lowers the price, with a credit note'),
  reason: text(500).optional(),
  byHand: z.boolean().optional().describe('The seller has sent it, although it was paid online'),
  purpose: z
    .enum(REFUND_PURPOSES)
    .optional()
    .describe(
      '`shipping` and `goodwill` come on top of what is owed. Otherwise goods that come back later are set against it',
    ),
  lineIds: z.array(idSchema).max(MAX_LINES).optional().describe('With `lines`: which ones'),
  revision: revisionSchema,
});
export type RefundRequest = z.output<typeof refundRequestSchema>;

export const returnAskSchema = z.object({
  kind: z.enum(REQUEST_KINDS),
  lines: z.array(lineQuantitySchema).min(1, 'Please choose what to send back.').max(MAX_LINES),
  reason: requiredText(1000).describe('For an exchange, also what is wanted instead'),
  photos: z
    .array(text(300))
    .max(MAX_RETURN_PHOTOS)
    .optional()
    .describe("As the order's photo upload gave them"),
});
export type ReturnAsk = z.output<typeof returnAskSchema>;

export const orderFilterSchema = z.object({
  q: text(200)
    .optional()
    .describe(
      "An order's number, a UPI reference, an invoice's number, a piece's code, or part of an id, email, name, phone or tracking number",
    ),
  from: daySchema.optional().describe('A day in India'),
  to: daySchema.optional().describe('A day in India, included'),
  status: z.enum(ORDER_STATUSES).optional(),
  paymentStatus: z.enum(PAYMENT_STATUSES).optional(),
  channel: z.enum(CHANNELS).optional(),
  customerId: idSchema.optional(),
  attention: queryFlag.optional().describe('Only orders that wait for the seller to look'),
});
export type OrderFilter = z.output<typeof orderFilterSchema> & {
  /** The only states that the caller may see. */
  among?: OrderStatus[];
};
