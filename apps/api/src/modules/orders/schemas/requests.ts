import { t } from '@pallu/messages';
import { isMeasurement, MAX_CART_LINES } from '@pallu/rules';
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
} from '../../../platform/http';
import { cartItemSchema } from '../../checkout/cart';
import {
  addressSchema,
  destinationSchema,
  personNameSchema,
  readPhone,
  type Destination,
} from '../../site/places';
import { gstinSchema, paymentMethodSchema } from '../../site/settings';
import { CHANNELS, ORDER_STATUSES, PAYMENT_STATUSES, type OrderStatus } from '../states';
import { cameFromSchema } from './came-from';

export const tokenParams = z.object({ token: tokenSchema });

export const expectedTotalSchema = z
  .number()
  .min(0)
  .optional()
  .describe('The total that was shown. If the real one differs, the answer is 409 `total_changed`');

export const upiReferenceSchema = text(40)
  .overwrite((typed) => typed.replace(/\s/g, '').toUpperCase())
  .regex(/^[A-Z\d]{10,35}$/, {
    error: () => t('Please enter the UPI reference number. It usually has 12 digits.'),
  });

export const cartItems = z.array(cartItemSchema).max(MAX_CART_LINES);
export const filledCart = cartItems.min(1, { error: () => t('Your cart is empty') });

export const business = {
  gstin: orBlank(gstinSchema)
    .optional()
    .describe("The buyer's. Its state is then the place of supply"),
  businessName: text(200).optional(),
  billingAddress: text(500).optional().describe("The business's, if the parcel goes elsewhere"),
};

export const collectSchema = z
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
export function readsPhone<Field extends string>(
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
  locale: text(10)
    .optional()
    .describe(
      "The language of her messages, if the shop offers it. At checkout it is `Accept-Language` by default, and in a chat sale the customer's",
    ),
  shopperNote: text(500).optional().describe('For the seller. It prints on the pick list'),
  giftMessage: text(300).optional().describe('For whoever opens the parcel'),
};

export const creditUseSchema = z
  .object({
    amount: rupeesSchema
      .positive()
      .describe('At most this. If she has less, the answer is 409 `credit_changed`'),
    token: tokenSchema
      .optional()
      .describe(
        'Of her private link. Without it, she must be signed in with a proven phone or email',
      ),
  })
  .meta({ id: 'CreditUse' });

const orderFields = quoteRequestSchema.omit({ userEmail: true, userPhone: true }).extend({
  cartItems: filledCart.superRefine((items, context) => {
    const given = items
      .flatMap(({ addOns = [] }) => addOns)
      .flatMap(({ measurements = {} }) => Object.entries(measurements));
    for (const [label, value] of given)
      if (value && !isMeasurement(label, value))
        context.addIssue({
          code: 'custom',
          message: t('{label} must be a number, such as 36 or 14.5.', { label }),
        });
  }),
  userName: personNameSchema,
  userEmail: orBlank(emailSchema)
    .optional()
    .describe('Needed unless the shop has made it optional'),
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
  credit: creditUseSchema.optional(),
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

export const holdSchema = z.iso.datetime({ offset: true });

export const restOnDeliverySchema = z
  .boolean()
  .optional()
  .describe(
    "Whether parcels collect what is still owed. Unless given, the shop's rules for COD decide",
  );

export const collectAmountSchema = rupeesSchema
  .optional()
  .describe(
    "What a reseller's buyer pays at the door. What is above the reseller's price is her margin",
  );

const chatTerms = z.object({
  cartItems: filledCart,
  resellerId: idSchema
    .optional()
    .describe(
      "A customer's. The order is hers, at her prices, and `userName`, `userPhone` and `address` are her buyer's",
    ),
  collectAmount: collectAmountSchema,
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

export const chatQuoteSchema = chatTerms.extend({
  ...destination,
  userPhone: text(30)
    .optional()
    .describe('Only to find a customer who must pay first, or has store credit'),
  userEmail: text(254).optional().describe('The same, for one who has no phone'),
});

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
    credit: rupeesSchema
      .positive()
      .optional()
      .describe('Her store credit pays up to this much, and the other terms are for the rest'),
    expectedTotal: expectedTotalSchema,
    advance: rupeesSchema
      .positive()
      .optional()
      .describe('With `holdUntil`: paying this much confirms the order'),
    restOnDelivery: restOnDeliverySchema,
  })
  .superRefine(readsPhone('userPhone'))
  .meta({ id: 'ChatSale' });
export type ChatOrder = z.output<typeof chatOrderSchema>;

export const resaleQuoteSchema = chatQuoteSchema.pick({
  cartItems: true,
  address: true,
  collectAmount: true,
});

/** From a reseller's own link. */
export const resaleRequestSchema = resaleQuoteSchema
  .extend({
    userName: personNameSchema,
    userPhone: requiredText(30),
    address: addressSchema,
    expectedTotal: expectedTotalSchema,
  })
  .superRefine(readsPhone('userPhone'));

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
  productId: idSchema.optional().describe('Orders that have this product'),
  attention: queryFlag.optional().describe('Only orders that wait for the seller to look'),
});
export type OrderFilter = z.output<typeof orderFilterSchema> & {
  /** For a packer: the only states that may be seen. Only what is on a label is then searched. */
  among?: OrderStatus[];
};
