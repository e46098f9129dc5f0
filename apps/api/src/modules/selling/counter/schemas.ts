import { z } from 'zod';
import { daySchema, idSchema, rupeesSchema, text, timeSchema } from '../../../platform/http';
import { cartItemSchema } from '../../checkout/cart';
import { chatQuoteSchema, expectedTotalSchema } from '../../orders';

const MOST_AT_A_STALL = 500;
const MOST_COUNTED = 5000;

export const counterSaleSchema = z.object({
  cartItems: chatQuoteSchema.shape.cartItems,
  finalPrice: chatQuoteSchema.shape.finalPrice,
  expectedTotal: expectedTotalSchema,
});

export const takingsSchema = z.object({
  cash: rupeesSchema.default(0).describe('Without the change that she gave back'),
  upi: rupeesSchema.default(0),
});
export type Takings = z.output<typeof takingsSchema>;

const portionSchema = z.object({
  variantId: idSchema,
  quantity: z.number().min(0).max(100_000).describe('Pieces, or metres'),
});

export const newStallSchema = z.object({
  cartItems: z
    .array(cartItemSchema.omit({ addOns: true }))
    .min(1)
    .max(MOST_AT_A_STALL),
});

export const stallSaleSchema = takingsSchema.extend({
  items: z.array(portionSchema).min(1).max(MOST_AT_A_STALL),
  soldAt: z.iso.datetime({ offset: true }).describe("By the phone's clock. It is only noted"),
});
export type StallSale = z.output<typeof stallSaleSchema>;

const payeeSchema = z
  .object({ address: z.string(), payee: z.string() })
  .nullable()
  .describe('For the QR code, if the shop has a UPI address');

export const stallSchema = z
  .object({
    _id: z.string(),
    closed: z.boolean(),
    createdAt: timeSchema,
    pieces: z.array(
      z.object({
        productId: z.string(),
        variantId: z.string(),
        name: z.string(),
        image: z.string(),
        unit: z.enum(['piece', 'metre']),
        price: z.number().describe('With any tax that is added on top'),
        taken: z.number(),
        held: z.number().describe('What it still keeps off sale'),
        scans: z.array(z.string()).describe('The codes that name it, in capitals'),
      }),
    ),
  })
  .meta({ id: 'Stall' });
export type Stall = z.output<typeof stallSchema>;

export const counterSchema = z
  .object({
    upi: payeeSchema,
    stalls: z
      .array(z.object({ _id: z.string(), by: z.string(), createdAt: timeSchema }))
      .describe('Those that are open'),
  })
  .meta({ id: 'Counter' });

export const closingSchema = z.object({
  openingCash: rupeesSchema.describe('What was in the drawer before the first sale'),
  cashCounted: rupeesSchema,
  upiCounted: z
    .number()
    .min(-1e8)
    .max(1e8)
    .describe('What her bank app shows for the day, less refunds'),
  note: text(500).default(''),
});
export type Closing = z.output<typeof closingSchema>;

export const counterDaySchema = z
  .object({
    day: daySchema,
    cash: z.number().describe('Received less refunded, on every kind of order'),
    upi: z.number(),
    openingCash: z.number().describe('As she last gave it'),
    closings: z
      .array(
        z.object({
          day: daySchema,
          cashDifference: z.number().describe('Below nought if some was missing'),
          upiDifference: z.number(),
          isOutdated: z.boolean().describe('Only for `day`: money has moved since it was closed'),
          note: z.string(),
        }),
      )
      .describe('The latest first'),
  })
  .meta({ id: 'CounterDay' });
export type CounterDay = z.output<typeof counterDaySchema>;

export const countRequestSchema = z.object({
  startedAt: z.iso.datetime({ offset: true }).optional().describe('As the first answer gave it'),
  category: text(100)
    .optional()
    .describe('Only this is counted. A piece of it that is not listed is missing'),
  items: z.array(portionSchema).max(MOST_COUNTED).default([]),
  agreed: z
    .array(z.object({ variantId: idSchema, change: z.number() }))
    .max(MOST_COUNTED)
    .default([])
    .describe('The differences to put right. Nothing else is changed'),
});
export type CountRequest = z.output<typeof countRequestSchema>;

export const differenceSchema = z
  .object({
    productId: z.string(),
    variantId: z.string(),
    name: z.string(),
    code: z.string(),
    image: z.string(),
    unit: z.enum(['piece', 'metre']),
    counted: z.number(),
    change: z.number().describe('Below nought for what is missing'),
  })
  .meta({ id: 'StockDifference' });
export type Difference = z.output<typeof differenceSchema>;
