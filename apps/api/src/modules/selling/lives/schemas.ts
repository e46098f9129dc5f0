import { t } from '@pallu/messages';
import { MAX_LOT_PHOTOS } from '@pallu/rules';
import { z } from 'zod';
import { anyPhoneSchema, idSchema, orBlank, text, timeSchema } from '../../../platform/http';
import { shopperMessageSchema } from '../../messages';
import { cameFromSchema } from '../../orders';
import { personNameSchema } from '../../site/places';
import { CLAIM_STATUSES } from './tables';

const numberSchema = z.int().min(1).max(MAX_LOT_PHOTOS);

export const newLiveSchema = z.object({
  productIds: z
    .array(idSchema)
    .max(MAX_LOT_PHOTOS)
    .default([])
    .describe(
      "Numbered in this order, unless all are of one lot: then they keep the lot's numbers",
    ),
  lotId: idSchema.optional().describe('In place of `productIds`. The lot opens when the live ends'),
  title: text(120).optional(),
});
export type NewLive = z.output<typeof newLiveSchema>;

export const liveChangesSchema = z.object({
  showing: numberSchema.optional().describe('The number of the piece on show'),
  holdHours: z.int().min(1).max(168).optional().describe('How long new bookings wait to be paid'),
});

const wanted = z.object({
  number: numberSchema,
  variantId: idSchema.optional().describe('Needed when the piece has several variants'),
  quantity: z
    .number()
    .positive()
    .max(10_000)
    .optional()
    .describe('One piece or the shortest cut, unless given'),
});
export type WantedPiece = z.output<typeof wanted>;

export const claimRequestSchema = wanted
  .extend({
    buyer: z
      .object({ name: personNameSchema, phone: orBlank(anyPhoneSchema).optional() })
      .optional()
      .describe('The same phone, or without one the same name, is the same buyer'),
    buyerId: idSchema.optional().describe("In place of `buyer`: an earlier claim's"),
  })
  .refine(({ buyer, buyerId }) => (buyer === undefined) !== (buyerId === undefined), {
    path: ['buyer'],
    error: () => t('Please choose the buyer.'),
  });
export type ClaimRequest = z.output<typeof claimRequestSchema>;

export const visitorKeySchema = z
  .string()
  .min(22)
  .max(128)
  .describe('A random secret that her device makes and keeps');

export const visitorClaimSchema = wanted.extend({
  buyer: z.object({ name: personNameSchema, phone: anyPhoneSchema }),
  cameFrom: cameFromSchema.optional(),
});
export type VisitorClaim = z.output<typeof visitorClaimSchema>;

const pieceStockSchema = z.object({
  number: z.number(),
  price: z.number(),
  variants: z
    .array(
      z.object({
        _id: z.string(),
        title: z.string(),
        price: z.number(),
        stock: z.number(),
        state: z.enum(['free', 'booked', 'sold']).describe('`booked` may still come free'),
        queue: z.number().describe('How many wait for it'),
      }),
    )
    .describe('None once the piece is withdrawn'),
});
export type PieceStock = z.output<typeof pieceStockSchema>;

const pieceSchema = z
  .object({
    ...pieceStockSchema.shape,
    productId: z.string(),
    slug: z.string(),
    name: z.string(),
    image: z.string(),
    unit: z.enum(['piece', 'metre']),
    minLength: z.number().optional(),
    lengthStep: z.number().optional(),
    optionName: z.string(),
  })
  .meta({ id: 'LivePiece' });

export const livePageSchema = z
  .object({
    slug: z.string(),
    title: z.string(),
    showing: z.number(),
    ended: z.boolean(),
    holdHours: z.number(),
    pieces: z.array(pieceSchema),
  })
  .meta({ id: 'LivePage' });
export type LivePage = z.output<typeof livePageSchema>;

const ownClaimSchema = z.object({
  _id: z.string(),
  number: z.number(),
  variantId: z.string(),
  quantity: z.number(),
  status: z.enum(CLAIM_STATUSES),
  place: z.number().nullable().describe('In the queue, from 1'),
});

export const liveClaimSchema = z
  .object({
    ...ownClaimSchema.shape,
    orderId: z.string().nullable(),
    buyerId: z.string(),
    buyer: z.object({ name: z.string(), phone: z.string() }),
    byPage: z.boolean().describe("She came by the shoppers' page, so nobody has checked her phone"),
    createdAt: timeSchema,
  })
  .meta({ id: 'LiveClaim' });
export type ShownClaim = z.output<typeof liveClaimSchema>;

export const visitSchema = z
  .object({
    claims: z.array(ownClaimSchema.extend({ mayCancel: z.boolean() })),
    bills: z.array(
      z.object({
        token: z.string().describe("Opens the order's page"),
        number: z.number(),
        total: z.number(),
        payNow: z.number(),
        holdUntil: timeSchema.nullable(),
      }),
    ),
  })
  .meta({ id: 'LiveVisit' });
export type Visit = z.output<typeof visitSchema>;

export const liveSummarySchema = z
  .object({
    _id: z.string(),
    slug: z.string(),
    title: z.string(),
    url: z.string().describe("The shoppers' page"),
    image: z.string(),
    ended: z.boolean(),
    booked: z.number().describe('What its standing bookings come to, with their shipping'),
    paid: z.number(),
    createdAt: timeSchema,
  })
  .meta({ id: 'LiveSummary' });
export type LiveSummary = z.output<typeof liveSummarySchema>;

const billSchema = z
  .object({
    orderId: z.string(),
    number: z.number(),
    name: z.string(),
    phone: z.string(),
    pieces: z.array(z.number()),
    amount: z.number().describe("For this live's pieces"),
    due: z.number().describe('On the whole order'),
    state: z.enum(['unpaid', 'claimed', 'cod', 'paid']),
    message: shopperMessageSchema.nullable().describe('The last chat message that told her of it'),
  })
  .meta({ id: 'LiveBill' });
export type Bill = z.output<typeof billSchema>;

export const liveSchema = z
  .object({
    ...liveSummarySchema.shape,
    ...livePageSchema.shape,
    claims: z.array(liveClaimSchema).describe('Those that stand, oldest first'),
    bills: z.array(billSchema),
  })
  .meta({ id: 'Live' });
export type Live = z.output<typeof liveSchema>;
