import { z } from 'zod';
import { daySchema, pagingQuery, queryFlag, text } from '../../../platform/http';

export const daysSchema = z.object({
  from: daySchema.optional().describe('A day in India. Unless given, the period has 30 days'),
  to: daySchema.optional().describe('A day in India, included. Unless given, today'),
});
export type Days = z.output<typeof daysSchema>;

export const WAYS = ['online', 'upi', 'cash', 'courier', 'refunds', 'margins'] as const;
export type Way = (typeof WAYS)[number];

const flowSchema = z
  .object({
    online: z.number().describe("Before the gateway's fees"),
    upi: z.number(),
    cash: z.number(),
    courier: z.number().describe('What couriers paid over'),
    received: z.number().describe('Those four together'),
    refunds: z.number().describe('Below nought when money went out'),
    margins: z.number().describe('Paid to resellers, and so below nought'),
    net: z.number().describe('`received`, `refunds` and `margins` together'),
  })
  .meta({ id: 'MoneyFlow' });
export type Flow = z.output<typeof flowSchema>;

const tallySchema = z
  .object({ amount: z.number(), count: z.number().describe('Rows in the list behind it') })
  .meta({ id: 'MoneyTally' });
export type Tally = z.output<typeof tallySchema>;

const courierDebtSchema = tallySchema
  .extend({
    key: z.string().describe('Names it in `GET /api/money/pending`'),
    name: z.string(),
    overdue: z.number().describe('The part of `amount` that is later than the settings allow'),
    since: z.string().describe('When its oldest unpaid parcel was delivered'),
  })
  .meta({ id: 'CourierDebt' });
export type CourierDebt = z.output<typeof courierDebtSchema>;

const pendingTalliesSchema = z.object({
  withCouriers: tallySchema.describe('Paid at the door, and not yet to the seller'),
  withCustomers: tallySchema.describe(
    'Still to be paid on confirmed orders, at the door or before',
  ),
  toRefund: tallySchema.describe('Owed to shoppers now'),
  afterReturn: tallySchema.describe('Owed to shoppers whose return has yet to arrive'),
  refunding: tallySchema.describe('Refunds that the gateway has yet to confirm'),
  toCheck: tallySchema.describe('Parcels from an earlier release whose COD amount is not certain'),
});
export type PendingList = keyof z.output<typeof pendingTalliesSchema>;

export const moneySchema = pendingTalliesSchema
  .extend({
    couriers: z.array(courierDebtSchema).describe('`withCouriers` by courier, the oldest first'),
    resellers: z
      .array(z.object({ customerId: z.string(), name: z.string(), amount: z.number() }))
      .describe('Each margin that is due. Below nought, she owes it back'),
    credit: tallySchema.describe('Store credit owed. `GET /api/customers?credit=true` lists it'),
    from: z.string(),
    to: z.string(),
    total: flowSchema.describe('Of those days. The figures above are of this moment'),
    days: z
      .array(flowSchema.extend({ day: z.string() }).meta({ id: 'MoneyDay' }))
      .describe('Those on which money moved, the latest first'),
  })
  .meta({ id: 'Money' });
export type Money = z.output<typeof moneySchema>;

export const movementQuerySchema = daysSchema.extend({
  figure: flowSchema.keyof().default('net').describe('Only those that add up to this'),
  ...pagingQuery.shape,
});
export type MovementQuery = z.output<typeof movementQuerySchema>;

const ofOrder = { orderId: z.string(), number: z.number(), name: z.string() };

export const movementSchema = z
  .object({
    _id: z.string(),
    orderId: z.string().nullable().describe('Null where store credit was paid out'),
    number: z.number().nullable(),
    customerId: z.string().nullable().describe('To whom that was'),
    name: z.string(),
    way: z.enum(WAYS),
    amount: z.number().describe('Below nought when it leaves the seller'),
    state: z
      .enum(['made', 'removed', 'undoing'])
      .describe(
        'A payment that was `removed` stays on its day. An `undoing` takes it off on the day of its removal, or brings back a refund that failed',
      ),
    courier: z.string(),
    reference: z.string(),
    createdAt: z.string(),
  })
  .meta({ id: 'MoneyMovement' });
export type ListedMovement = z.output<typeof movementSchema>;

export const pendingQuerySchema = z.object({
  list: pendingTalliesSchema.keyof(),
  courier: text(300).optional().describe("With `withCouriers`: one courier's `key`"),
  overdue: queryFlag.optional().describe('With `withCouriers`: only what is overdue'),
  ...pagingQuery.shape,
});
export type PendingQuery = z.output<typeof pendingQuerySchema>;

export const pendingSchema = z
  .object({
    _id: z.string().describe("The parcel's, the refund's or the order's"),
    ...ofOrder,
    amount: z.number(),
    since: z.string().describe('When it was delivered, refunded or ordered'),
    parcel: z
      .object({
        courier: z.string(),
        trackingNumber: z.string(),
        remitted: z.number().describe('What has already come for it'),
        overdue: z.boolean(),
      })
      .optional()
      .describe('In `withCouriers`'),
  })
  .meta({ id: 'PendingMoney' });
export type Pending = z.output<typeof pendingSchema>;
