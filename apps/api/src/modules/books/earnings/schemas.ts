import { z } from 'zod';
import { daySchema, text, timeSchema } from '../../../platform/http';

const rupees = (what: string): z.ZodNumber => z.number().describe(`Rupees: ${what}`);
const count = (what: string): z.ZodNumber => z.number().describe(what);

/** What can be added up. */
export const amountsSchema = z.object({
  sales: rupees('what was invoiced, with shipping and tax'),
  returns: rupees('what was credited: returns, refusals, cancellations and refunds'),
  tax: rupees('within the sales, less that within the returns'),
  cost: rupees('of the goods whose cost is known, less what went back on the shelf'),
  courier: rupees(
    'of the parcels and returns that were booked here, and what the seller typed for others',
  ),
  gateway: rupees('the fees that the gateway has told of'),
});

export const countsSchema = z.object({
  missingCosts: count('Sales and returns of goods with no cost'),
  missingCourier: count('Parcels that left with no charge on record'),
  missingGateway: count('Online payments with no fee on record'),
  orders: count('Orders that were confirmed, and not cancelled since'),
  awaiting: count('Those of them that have no invoice yet, and so are not in `sales`'),
  customers: count('The buyers of those orders'),
  repeatCustomers: count('Those of them who had ordered before'),
  parcels: count('Parcels that were dispatched'),
  refused: count('Those of them that were refused'),
});

export type Tally = z.output<typeof amountsSchema> & z.output<typeof countsSchema>;

export const figuresSchema = z
  .object({
    ...amountsSchema.shape,
    ...countsSchema.shape,
    netSales: rupees('sales less returns'),
    left: rupees('net sales less tax, cost and charges. While costs are missing it is too high'),
  })
  .meta({ id: 'EarningsFigures' });
export type Figures = z.output<typeof figuresSchema>;

export const groupingSchema = z.enum([
  'product',
  'category',
  'lot',
  'channel',
  'source',
  'state',
  'courier',
]);
export type Grouping = z.output<typeof groupingSchema>;

export const periodSchema = z.object({
  from: daySchema.describe('A day in India'),
  to: daySchema.describe('A day in India, included'),
});
export type Period = z.output<typeof periodSchema>;

const comparedSchema = z.object({ now: figuresSchema, before: figuresSchema });

const groupSchema = comparedSchema
  .extend({ key: z.string(), name: z.string() })
  .meta({ id: 'EarningsGroup' });

const groups = z.array(groupSchema);

export const earningsSchema = comparedSchema
  .extend({
    goodwill: z
      .object({ now: z.number(), before: z.number() })
      .optional()
      .describe(
        "Rupees of store credit given for nothing, if any. It is off the whole's `left`, and no order's or group's",
      ),
    previous: z
      .object({ from: z.string(), to: z.string() })
      .describe('The period of `before`: the same days of the month before, or as many days'),
    days: z
      .array(z.object({ day: z.string(), now: z.number(), before: z.number() }))
      .describe('Net sales'),
    by: z
      .object(
        Object.fromEntries(groupingSchema.options.map((by) => [by, groups])) as Record<
          Grouping,
          typeof groups
        >,
      )
      .describe('The 50 largest of each'),
  })
  .meta({ id: 'Earnings' });
export type Earnings = z.output<typeof earningsSchema>;

/** A period, and perhaps one group in it. */
export const selectionSchema = periodSchema.extend({
  by: groupingSchema.optional(),
  key: text(200).default('').describe("With `by`: the group's key"),
});
export type Selection = z.output<typeof selectionSchema>;

export const contributionSchema = z
  .object({
    _id: z.string(),
    number: z.number(),
    name: z.string(),
    createdAt: timeSchema,
    value: z.number().describe('Its part of the figure'),
  })
  .meta({ id: 'OrderBehindFigure' });
export type Contribution = z.output<typeof contributionSchema>;

export const courierChargeSchema = z
  .object({
    shipmentId: z.string(),
    courier: z.string(),
    charge: z.number().nullable().describe('Rupees; null if it is not known'),
  })
  .meta({ id: 'CourierCharge' });
export type CourierCharge = z.output<typeof courierChargeSchema>;

const worthSchema = z.object({
  value: rupees('at the selling price'),
  cost: rupees('of the goods whose cost is known'),
  missingCosts: count('Variants with no cost'),
});

export const stockAgesSchema = z
  .object({
    bands: z.array(
      worthSchema.extend({
        fromDays: z.number(),
        toDays: z.number().nullable().describe('Not included'),
        products: z.number(),
      }),
    ),
    unsold: z
      .array(z.string())
      .describe('The live products that are idle for 90 days or more: the 2,000 oldest'),
  })
  .meta({ id: 'StockAges' });
export type StockAges = z.output<typeof stockAgesSchema>;

export const idleProductSchema = worthSchema
  .extend({ _id: z.string(), name: z.string(), image: z.string(), days: z.number() })
  .meta({ id: 'IdleProduct' });
export type IdleProduct = z.output<typeof idleProductSchema>;
