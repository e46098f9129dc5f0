import { z } from 'zod';
import {
  emailSchema,
  orBlank,
  queryFlag,
  requiredText,
  rupeesSchema,
  text,
  timeSchema,
} from '../../../platform/http';
import { measurementsSchema } from '../../catalogue/add-ons';
import { pastProfileSchema } from '../../imports/history';
import { shownAddressSchema } from '../../site/places';
import { gstinSchema } from '../../site/settings';

const resellerSchema = z.object({
  name: requiredText(120).describe('The sender on her labels'),
  percentOff: z.number().min(0).max(95).multipleOf(0.01),
});

export const customerSchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    phone: z.string().describe("Ten digits in India, as an order's; empty if the email is the key"),
    email: z.string(),
    orderCount: z.number().describe('Confirmed, and not cancelled. Imported past orders count too'),
    spent: z.number().describe('What those orders come to, less what was refused or given back'),
    credit: z.number().describe('Store credit that she is owed'),
    refusals: z.number().describe('Orders with a parcel that stands as refused'),
    lastOrderAt: timeSchema.nullable(),
    prepaidOnly: z.boolean(),
    blocked: z.boolean(),
    note: z.string(),
    reseller: resellerSchema.nullable(),
    marginDue: z.number().describe('Owed to her as a reseller. Below nought, she owes it back'),
  })
  .meta({ id: 'Customer' });
export type Customer = z.output<typeof customerSchema>;

const consentSchema = z.enum(['granted', 'stopped', 'unasked']);

export const customerDetailSchema = customerSchema
  .extend({
    revision: z.number().describe("Goes up with each of the seller's edits"),
    createdAt: timeSchema,
    gstin: z.string(),
    businessName: z.string(),
    billingAddress: z.string(),
    addresses: z.array(shownAddressSchema).describe('From the orders, the latest first'),
    provenAddress: shownAddressSchema
      .optional()
      .describe(
        "The one to send a new order to. Anyone can type another's phone, so it is from an import, a paid order or one that staff made",
      ),
    measurements: z
      .array(z.object({ name: z.string(), values: measurementsSchema, at: timeSchema }))
      .describe('The latest for each add-on'),
    creditHistory: z
      .array(
        z.object({
          _id: z.string(),
          orderId: z.string().nullable(),
          amount: z.number().describe('Below nought, it lowered her credit'),
          text: z.string(),
          undoable: z.boolean(),
          createdAt: timeSchema,
        }),
      )
      .describe('The latest 100, newest first'),
    consent: z
      .object({ orders: consentSchema, marketing: consentSchema })
      .describe('To automatic WhatsApp messages'),
    imported: pastProfileSchema.nullable().describe('What a file of customers said'),
    merged: z
      .array(customerSchema.pick({ _id: true, name: true, phone: true, email: true }))
      .describe('Records that were merged into this one. Their phones lead here'),
  })
  .meta({ id: 'CustomerDetail' });
export type CustomerDetail = z.output<typeof customerDetailSchema>;

export const customerFilterSchema = z.object({
  q: text(200).optional().describe('A phone in any spelling, or part of a phone, name or email'),
  bought: text(100).optional().describe("A word in a kept piece's name, category or details"),
  quietDays: z.coerce
    .number()
    .int()
    .min(1)
    .max(3650)
    .optional()
    .describe('Has ordered, but not in this many days'),
  credit: queryFlag.optional().describe('Has store credit'),
  refused: queryFlag.optional().describe('Has refused a parcel'),
  restricted: queryFlag.optional().describe('Is prepaid-only or blocked'),
  resellers: queryFlag.optional().describe('Is a reseller'),
  sort: z.enum(['recent', 'spent', 'orders']).optional(),
});
export type CustomerFilter = z.output<typeof customerFilterSchema>;

export const creditChangeSchema = z.object({
  kind: z.enum(['goodwill', 'cash-out']).describe('`cash-out` records that the seller has paid it'),
  amount: rupeesSchema.positive(),
  method: z.enum(['upi', 'cash']).default('upi').describe('How a `cash-out` was paid'),
});
export type CreditChange = z.output<typeof creditChangeSchema>;

export const customerChangesSchema = z
  .object({
    name: text(120),
    email: orBlank(emailSchema),
    note: text(2000),
    gstin: orBlank(gstinSchema),
    businessName: text(200),
    billingAddress: text(500),
    prepaidOnly: z.boolean().describe('Checkout refuses cash on delivery to this phone'),
    blocked: z.boolean().describe('Checkout refuses this phone'),
    reseller: resellerSchema.nullable().describe('Null ends it, and her link. Her orders stay'),
  })
  .partial();
export type CustomerChanges = z.output<typeof customerChangesSchema>;
