import { t } from '@pallu/messages';
import { MAX_BULK_ORDERS } from '@pallu/rules';
import { z } from 'zod';
import { idSchema, queryFlag, rupeesSchema, text, timeSchema } from '../../platform/http';
import { LABEL_FAULTS, orderSchema } from '../orders';
import { settingsSchema } from '../site/settings';

export const parcelKeySchema = z.object({
  id: idSchema.describe("The order's"),
  shipmentId: idSchema.optional().describe('Needed only to choose among several parcels'),
});
export type ParcelKey = z.output<typeof parcelKeySchema>;

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z
    .array(item)
    .min(1, { error: () => t('Please select at least one order.') })
    .max(MAX_BULK_ORDERS, {
      error: () =>
        t('Please select at most {maxBulkOrders} orders at a time.', {
          maxBulkOrders: MAX_BULK_ORDERS,
        }),
    });
}

export const bulkResultSchema = z
  .object({
    done: z.array(z.string()).describe('Ids of orders, also those that had been done before'),
    failed: z.array(
      z.object({
        id: z.string(),
        shipmentId: z.string().optional(),
        reference: z.string().optional().describe("A claim's"),
        screenshotId: z.string().optional().describe("A claim's"),
        message: z.string(),
      }),
    ),
  })
  .meta({ id: 'BulkResult' });
export type BulkResult = z.output<typeof bulkResultSchema>;

export const bookingRequestSchema = z
  .object({
    parcels: listOf(
      parcelKeySchema.extend({
        courierId: text(40).optional().describe('In place of the best by the rule'),
        cost: rupeesSchema.optional().describe('The cost that was shown. A higher one is refused'),
      }),
    ),
    rule: settingsSchema.shape.parcels.shape.courierRule
      .optional()
      .describe("In place of the shop's"),
    isReturn: z.boolean().optional().describe('Collects from the shopper'),
  })
  .meta({ id: 'BookingRequest' });
export type BookingRequest = z.output<typeof bookingRequestSchema>;

export const bookingQuoteSchema = z
  .object({
    parcels: z.array(
      z.object({
        id: z.string(),
        shipmentId: z.string().optional(),
        grams: z.number(),
        collect: z.number(),
        insured: z.boolean().describe('If so, each cost includes the cover'),
        declared: z.number().describe('The most that a claim for the parcel pays'),
        worth: z.number().describe('What its goods were sold for'),
        offers: z
          .array(
            z.object({
              courierId: z.string(),
              courier: z.string(),
              cost: z.number(),
              days: z.number().nullable(),
            }),
          )
          .describe('The best by the rule first'),
      }),
    ),
    failed: bulkResultSchema.shape.failed,
    rule: settingsSchema.shape.parcels.shape.courierRule,
    wallet: z.number().describe("What is in the seller's account at the service"),
  })
  .meta({ id: 'BookingQuote' });
export type BookingQuote = z.output<typeof bookingQuoteSchema>;

export const bookingSchema = z
  .object({
    _id: z.string(),
    shipmentId: z.string().nullable().describe('Null for a return'),
    status: z.enum([
      'starting',
      'stopped',
      'booked',
      'moving',
      'undelivered',
      'delivered',
      'returning',
      'returned',
      'lost',
      'cancelling',
      'cancelled',
    ]),
    standing: z.string().describe('The status, in words'),
    courier: z.string(),
    trackingNumber: z.string(),
    trackingUrl: z.string(),
    cost: z.number().optional().describe('A packer is not shown it'),
    collect: z.number(),
    pickupAsked: z.boolean(),
    news: z.string().describe("The latest scan, in the courier's words"),
    problem: z.string(),
    createdAt: timeSchema,
  })
  .meta({ id: 'Booking' });
export type ShownBooking = z.output<typeof bookingSchema>;

const queueRowSchema = z
  .object({
    id: z.string().describe("The order's"),
    shipmentId: z.string().optional(),
    labelCode: z.string().describe("The order's number, and after a dash that of a later parcel"),
    name: z.string(),
    city: z.string(),
    picture: z.string(),
    contents: z.string(),
    codes: z.array(z.string()).describe('Of its products, as on their tags'),
    note: z.string().describe('What matters about it in this queue'),
    amount: z.number().optional().describe('The UPI payment or the cash that is awaited'),
    reference: z.string().optional(),
    screenshotId: z.string().optional(),
    courier: z.string().optional(),
    trackingNumber: z.string().optional(),
    labelOutdated: z
      .enum(LABEL_FAULTS)
      .optional()
      .describe('What has changed since its label was printed'),
    labelCollect: z.number().optional().describe('What an outdated label says to collect'),
    unpaid: z
      .boolean()
      .optional()
      .describe('It is not on COD, and cannot leave until it is paid in full'),
    waits: orderSchema.shape.waits,
    orderStatus: orderSchema.shape.status.optional().describe("Of a claim's order"),
    stitched: z.boolean().optional(),
    overdue: z.boolean().optional(),
    attention: orderSchema.shape.attention.optional(),
    booking: bookingSchema.optional(),
  })
  .meta({ id: 'QueueRow' });
export type QueueRow = z.output<typeof queueRowSchema>;

const queueSchema = z.object({
  rows: z.array(queueRowSchema).describe('Oldest first'),
  more: z.boolean().describe('Whether others wait behind these'),
});
export type Queue = z.output<typeof queueSchema>;

export const todaySchema = z
  .object({
    queues: z
      .object({
        payments: queueSchema,
        toStitch: queueSchema,
        toPack: queueSchema,
        toHandOver: queueSchema,
        toCollect: queueSchema,
        onTheWay: queueSchema,
        cash: queueSchema,
        problems: queueSchema,
        booked: queueSchema,
      })
      .describe("Those that the caller's role may not see are empty"),
    money: z
      .object({
        sold: z.number().describe('Orders confirmed today, less what has come back of them'),
        toReceive: z.number().describe('What shoppers and couriers owe on confirmed orders'),
        booked: z.number().describe('What the `booked` queue has yet to pay'),
      })
      .optional()
      .describe('For a role that may see money'),
    toUndo: z
      .array(queueRowSchema.extend({ revision: z.number().describe("The order's") }))
      .describe("A packer's own steps of the last day, latest first. Empty for other roles"),
    lastCourier: z.string().describe('Of the latest parcel that was sent without a booking'),
    troubles: z
      .array(z.string())
      .optional()
      .describe('What is wrong with the server, in words, while anything is'),
    strayPayments: z
      .array(z.object({ id: z.string(), amount: z.number() }))
      .optional()
      .describe('Paid online for orders that the shop does not have, as after a restore'),
    courierService: z.object({ name: z.string(), signInRefused: z.boolean() }).nullable(),
  })
  .meta({ id: 'Today' });
export type Today = z.output<typeof todaySchema>;

export const packersBookingSchema = bookingSchema.pick({
  _id: true,
  shipmentId: true,
  status: true,
  standing: true,
  courier: true,
  trackingNumber: true,
  trackingUrl: true,
  collect: true,
  pickupAsked: true,
  problem: true,
});

const packersRowSchema = queueRowSchema
  .pick({
    id: true,
    shipmentId: true,
    labelCode: true,
    name: true,
    city: true,
    picture: true,
    contents: true,
    codes: true,
    note: true,
    courier: true,
    trackingNumber: true,
    labelOutdated: true,
    unpaid: true,
    waits: true,
    stitched: true,
    attention: true,
  })
  .extend({ booking: packersBookingSchema.optional() });

/** The queues that are not a packer's are never read for one. */
export const packersTodaySchema = todaySchema
  .pick({ lastCourier: true, courierService: true })
  .extend({
    queues: z.record(z.string(), queueSchema.extend({ rows: z.array(packersRowSchema) })),
    toUndo: z.array(packersRowSchema.extend({ revision: z.number() })),
  });

export const todayQuerySchema = z.object({
  today: queryFlag.optional().describe("Adds the day's work as it then stands, to spare a call"),
});
export const bulkWithTodaySchema = bulkResultSchema.extend({ today: todaySchema.optional() });
export const packersBulkSchema = bulkResultSchema.extend({ today: packersTodaySchema.optional() });

export const remittanceReportSchema = z
  .object({
    amountColumn: z.string().describe('The heading under which the amounts were read'),
    total: z.number().describe('What is recorded now, or would be'),
    rows: z.array(
      z.object({
        row: z.number(),
        trackingNumber: z.string(),
        amount: z.number(),
        order: z.object({ _id: z.string(), number: z.number() }).nullable(),
        outcome: z
          .enum(['paid', 'short', 'over', 'recorded-before', 'pending', 'unknown', 'refused'])
          .describe('The first three are recorded'),
        recorded: z.number(),
        message: z.string(),
      }),
    ),
  })
  .meta({ id: 'RemittanceReport' });
export type RemittanceReport = z.output<typeof remittanceReportSchema>;
