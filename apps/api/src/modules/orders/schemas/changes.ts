import { say, t } from '@pallu/messages';
import { MAX_RETURN_PHOTOS, NOTHING_TO_SEND_BACK } from '@pallu/rules';
import { z } from 'zod';
import {
  daySchema,
  emailSchema,
  idSchema,
  orBlank,
  requiredText,
  rupeesSchema,
  text,
} from '../../../platform/http';
import { addressSchema, personNameSchema } from '../../site/places';
import { PARCEL_STEPS, REFUND_PURPOSES, REQUEST_KINDS } from '../states';
import {
  expectedTotalSchema,
  upiReferenceSchema,
  cartItems,
  business,
  collectAmountSchema,
  collectSchema,
  readsPhone,
  holdSchema,
  restOnDeliverySchema,
} from './requests';

const recipientFields = z.object({
  address: addressSchema,
  name: personNameSchema.optional(),
  phone: requiredText(30).optional(),
  email: orBlank(emailSchema).optional(),
});
export const recipientSchema = recipientFields.superRefine(readsPhone('phone'));

export type Addressee = z.output<typeof recipientSchema>;

const MAX_LINES = 1100;

const trackingSchema = z.object({
  courier: text(100).optional(),
  trackingNumber: text(100).optional(),
  shipmentId: idSchema.optional().describe('Needed only to choose among several parcels'),
});

const shippingBillSchema = z.object({
  portCode: text(6)
    .toUpperCase()
    .regex(/^[A-Z\d]*$/, { error: () => t('A port code has up to 6 letters and digits.') }),
  number: text(20).regex(/^\d{3,7}$/, {
    error: () => t('The GST tool takes a number of 3 to 7 digits.'),
  }),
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
    restOnDelivery: restOnDeliverySchema,
    collectAmount: collectAmountSchema,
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

export const oldLabelSchema = z
  .boolean()
  .optional()
  .describe('Dispatches it with an outdated label. It then collects what that label says');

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
  oldLabel: oldLabelSchema,
});
export type StepRequest = z.output<typeof stepRequestSchema>;

const returnedLinesSchema = z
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

export const screenshotIdSchema = idSchema
  .optional()
  .describe(
    "Names a claim by its screenshot. If it has no reference, `reference` may give the bank's",
  );

export const paymentRequestSchema = z.object({
  method: z
    .enum(['upi', 'cash', 'cod', 'credit'])
    .describe("`credit` is the customer's store credit"),
  reference: upiReferenceSchema.optional(),
  screenshotId: screenshotIdSchema,
  amount: rupeesSchema
    .positive()
    .optional()
    .describe(
      'Unless given: a claim or an awaited advance, or else all that is due. Less confirms an unpaid order',
    ),
  revision: revisionSchema,
  shipmentId: idSchema.optional().describe("The money is this parcel's cash from the door"),
  restOnDelivery: restOnDeliverySchema,
});
export type PaymentRequest = z.output<typeof paymentRequestSchema>;

export const refundRequestSchema = z
  .object({
    amount: rupeesSchema
      .positive()
      .describe('It first pays what is owed. The rest lowers the price, with a credit note'),
    reason: text(500).optional(),
    toCredit: z
      .boolean()
      .optional()
      .describe(
        'Keeps it all as store credit. Otherwise money goes back first, and then any credit that paid',
      ),
    phone: requiredText(30)
      .optional()
      .describe('With `toCredit`, for an order that has no customer: whose it is'),
    byHand: z.boolean().optional().describe('The seller has sent it, although it was paid online'),
    purpose: z
      .enum(REFUND_PURPOSES)
      .optional()
      .describe(
        'Of the part that is not owed. Goods that come back later are set against it, unless it is `shipping` or `goodwill`',
      ),
    lineIds: z.array(idSchema).max(MAX_LINES).optional().describe('With `lines`: which ones'),
    revision: revisionSchema,
    method: z
      .enum(['upi', 'cash'])
      .optional()
      .describe('How the seller sent her part. Unless given, cash if all was paid in cash'),
  })
  .superRefine(readsPhone('phone'));
export type RefundRequest = z.output<typeof refundRequestSchema>;

export const takeBackSchema = z.object({
  lines: returnedLinesSchema.min(1),
  atDoor: z
    .boolean()
    .optional()
    .describe('They were handed back at the door unpaid, so the courier owes that much less'),
  shipmentId: idSchema
    .optional()
    .describe(
      'With `atDoor`: which parcel, if several hold the piece. Otherwise the last to be delivered',
    ),
  revision: revisionSchema,
});
export type TakeBack = z.output<typeof takeBackSchema>;

export const claimSchema = z.object({
  reference: upiReferenceSchema,
  amount: rupeesSchema.positive().optional().describe('Unless given, what the page asks for'),
  replaces: upiReferenceSchema
    .optional()
    .describe('The reference or `screenshotId` of an earlier claim that was wrong'),
});
export type Claim = z.output<typeof claimSchema>;

export const parcelCashSchema = z.object({
  amount: rupeesSchema
    .optional()
    .describe('What the courier has agreed to collect or, once it is delivered, did collect'),
  writeOff: z
    .boolean()
    .optional()
    .describe('Stops expecting what the courier still owes. False expects it again'),
  revision: revisionSchema,
});
export type ParcelCash = z.output<typeof parcelCashSchema>;

export const returnAskSchema = z.object({
  kind: z.enum(REQUEST_KINDS),
  lines: z
    .array(lineQuantitySchema)
    .min(1, { error: () => say(NOTHING_TO_SEND_BACK) })
    .max(MAX_LINES),
  reason: requiredText(1000).describe('For an exchange, also what is wanted instead'),
  photos: z
    .array(text(300))
    .max(MAX_RETURN_PHOTOS)
    .optional()
    .describe("As the order's photo upload gave them"),
});
export type ReturnAsk = z.output<typeof returnAskSchema>;
