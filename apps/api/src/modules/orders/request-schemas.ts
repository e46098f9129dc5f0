import { MAX_CART_LINES } from '@pallu/rules';
import { z } from 'zod';
import {
  daySchema,
  emailSchema,
  idSchema,
  orBlank,
  phoneSchema,
  queryFlag,
  rupeesSchema,
  text,
  tokenSchema,
} from '../../platform/http';
import { cartItemSchema } from '../checkout/cart';
import { addressSchema, personNameSchema } from '../people/accounts';
import { paymentMethodSchema } from '../site/settings';
import { ORDER_STATUSES } from './delivery-transitions';
import { PAYMENT_STATUSES } from './payment-transitions';
import { CHANNELS } from './tables';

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

export const quoteRequestSchema = z
  .object({
    cartItems,
    address: addressSchema.partial().optional().describe('Only the state matters here'),
    coupon: text(40).optional(),
    pendingOrder: text(128)
      .optional()
      .describe(
        'The token of her own unpaid order: its hold counts as hers, and a new order replaces it',
      ),
    paymentMethod: paymentMethodSchema.optional().describe('`cod` may add a fee'),
  })
  .meta({ id: 'QuoteRequest' });
export type QuoteRequest = z.output<typeof quoteRequestSchema>;

export const orderRequestSchema = quoteRequestSchema
  .extend({
    cartItems: filledCart,
    userName: personNameSchema,
    userEmail: emailSchema,
    userPhone: phoneSchema,
    address: addressSchema
      .optional()
      .describe('Needed for `cod`; otherwise the order page asks for it'),
    paymentMethod: paymentMethodSchema,
    expectedTotal: expectedTotalSchema,
  })
  .meta({ id: 'OrderRequest' });
export type OrderRequest = z.output<typeof orderRequestSchema>;

export const chatQuoteSchema = z.object({
  cartItems: filledCart,
  discount: rupeesSchema.optional().describe('What was agreed off the goods'),
  shipping: rupeesSchema.optional().describe("In place of the shop's own rule"),
  handedOver: z.boolean().optional().describe('She has taken it with her: nothing is shipped'),
});

export const chatOrderSchema = chatQuoteSchema
  .extend({
    userName: text(120).optional(),
    userEmail: orBlank(emailSchema).optional(),
    userPhone: orBlank(phoneSchema).optional(),
    address: addressSchema.optional(),
    holdUntil: z.iso
      .datetime({ offset: true })
      .optional()
      .describe('Holds the pieces until then, for her to pay by link'),
    paidBy: z
      .enum(['upi', 'cash'])
      .optional()
      .describe('In place of `holdUntil`: it is paid already'),
    reference: upiReferenceSchema.optional(),
    expectedTotal: expectedTotalSchema,
  })
  .meta({ id: 'ChatSale' });
export type ChatOrder = z.output<typeof chatOrderSchema>;

export const recipientSchema = z.object({
  address: addressSchema,
  name: personNameSchema.optional(),
  phone: phoneSchema.optional(),
  email: orBlank(emailSchema).optional(),
});
export type Recipient = z.output<typeof recipientSchema>;

export const trackingSchema = z.object({
  courier: text(100).optional(),
  trackingNumber: text(100).optional(),
});

export const stepRequestSchema = trackingSchema.extend({
  step: z.enum(['pack', 'dispatch', 'deliver', 'refuse', 'cancel']),
  note: text(1000).optional(),
});
export type StepRequest = z.output<typeof stepRequestSchema>;

export const returnedLineSchema = z.object({
  lineId: idSchema,
  quantity: z.number().positive().max(10_000).describe('Pieces, or metres'),
  restock: z.boolean().describe('False if it came back damaged'),
});
export type ReturnedLine = z.output<typeof returnedLineSchema>;

export const orderFilterSchema = z.object({
  q: text(200)
    .optional()
    .describe('Part of an id, email, name or phone number, or an order number'),
  from: daySchema.optional().describe('A day in India'),
  to: daySchema.optional().describe('A day in India, included'),
  status: z.enum(ORDER_STATUSES).optional(),
  paymentStatus: z.enum(PAYMENT_STATUSES).optional(),
  channel: z.enum(CHANNELS).optional(),
  attention: queryFlag.optional().describe('Only orders that wait for the seller to look'),
});
export type OrderFilter = z.output<typeof orderFilterSchema>;
