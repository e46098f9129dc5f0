import { z } from 'zod';

const amount = z.int().min(100, 'amount should be minimum 1.00 for INR');

const notes = z
  .record(z.string(), z.union([z.string().max(255), z.number()]))
  .refine((pairs) => Object.keys(pairs).length <= 15, 'at most 15 pairs are allowed');

const contact = z
  .string()
  .regex(/^\+?\d{8,15}$/, 'the length must be between 8 and 15')
  .refine((digits) => !/(\d)\1{9}$/.test(digits), 'recurring digits in contact are disallowed');

export const linkInput = z
  .strictObject({
    amount,
    currency: z.literal('INR').default('INR'),
    accept_partial: z.literal(false, 'the sandbox takes no partial payments').default(false),
    upi_link: z.literal(false, 'UPI payment links are not supported in test mode').optional(),
    reference_id: z.string().max(40).default(''),
    expire_by: z.int().optional(),
    description: z.string().max(2048).default(''),
    notes: notes.optional(),
    customer: z.strictObject({ name: z.string(), email: z.email(), contact }).partial().default({}),
    notify: z.strictObject({ sms: z.boolean(), email: z.boolean() }).partial().optional(),
    reminder_enable: z.boolean().optional(),
    callback_url: z.url({ protocol: /^https?$/ }).optional(),
    callback_method: z.literal('get').optional(),
  })
  .refine((link) => !link.callback_url || link.callback_method, {
    path: ['callback_method'],
    error: 'must be get when callback_url is sent',
  });

export const linkFilter = z.object({ reference_id: z.string(), payment_id: z.string() }).partial();

export const refundInput = z.strictObject({
  amount: amount.optional(),
  speed: z.enum(['normal', 'optimum']).default('normal'),
  receipt: z.string().max(40).optional(),
  notes: notes.optional(),
});

export const refundHeaders = z.object({
  'x-refund-idempotency': z
    .string()
    .regex(/^[\w-]{10,}$/, 'must be at least 10 letters, digits, hyphens or underscores')
    .optional(),
});
