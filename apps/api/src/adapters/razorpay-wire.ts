import { z } from 'zod';
import type { GatewayEvent, GatewayLink, GatewayRefund } from '../modules/payments';

/** The note that a link hands on to its payments. */
export const LINK_NOTE = 'pallu_link';

const idSchema = z.string().regex(/^[\w-]{1,64}$/);

export const newLinkSchema = z
  .object({ id: idSchema, short_url: z.url({ protocol: /^https?$/ }) })
  .transform(({ id, short_url }) => ({ id, url: short_url }));

export const linkSchema = z
  .object({
    id: idSchema,
    status: z.string(),
    amount: z.int().optional(),
    currency: z.string().default('INR'),
    payments: z
      .array(z.object({ payment_id: idSchema, amount: z.int(), status: z.string() }))
      .nullish(),
  })
  // Read as unpaid, such a link would let its pieces go.
  .refine(
    ({ status, payments }) => status !== 'paid' || Boolean(payments?.length),
    'The link is paid, but its payment is not listed yet',
  )
  .transform(({ id, status, amount, currency, payments }): GatewayLink => ({
    id,
    amount,
    currency,
    paid: status === 'paid',
    payable: status === 'created',
    payments: (payments ?? [])
      .filter((payment) => payment.status === 'captured')
      .map((payment) => ({ id: payment.payment_id, amount: payment.amount, currency })),
  }));

export const linkListSchema = z.object({
  payment_links: z.array(z.object({ id: idSchema, reference_id: z.string().nullish() })),
});

export const refundStateSchema = z.object({
  id: idSchema,
  status: z.enum(['pending', 'processed', 'failed']),
});

const refundSchema = refundStateSchema
  .extend({
    payment_id: idSchema,
    amount: z.int().positive(),
    receipt: z.string().nullish(),
  })
  .transform(({ payment_id, receipt, ...refund }): GatewayRefund => ({
    ...refund,
    paymentId: payment_id,
    reference: receipt ?? undefined,
  }));

export const refundListSchema = z.object({ items: z.array(refundSchema) });

export const errorSchema = z.object({ error: z.object({ description: z.string() }) });

function entity<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodObject<{ entity: Schema }>> {
  return z.object({ entity: schema }).optional();
}

const eventSchema = z.object({
  event: z.string(),
  payload: z.object({
    payment_link: entity(
      z.object({ reference_id: z.string().nullish(), currency: z.string().optional() }),
    ),
    payment: entity(
      z.object({
        id: idSchema,
        amount: z.int(),
        currency: z.string().optional(),
        fee: z.int().min(0).optional().catch(undefined),
        // Empty notes come as null or as a list.
        notes: z
          .object({ [LINK_NOTE]: z.string() })
          .optional()
          .catch(undefined),
      }),
    ),
    refund: entity(refundSchema),
  }),
});

/** Whatever else happens in the seller's account is of no concern, and is no error. */
export function toEvent(body: unknown): GatewayEvent {
  const { event = '', payload } = eventSchema.safeParse(body).data ?? {};
  if (event.startsWith('refund.') && payload?.refund)
    return { kind: 'refund', refund: payload.refund.entity };

  const link = payload?.payment_link?.entity;
  const payment = payload?.payment?.entity;
  const linkReference = link?.reference_id ?? payment?.notes?.[LINK_NOTE];
  if (!['payment_link.paid', 'payment.captured'].includes(event) || !payment || !linkReference)
    return { kind: 'other' };
  const currency =
    [payment.currency, link?.currency].find((code) => code && code !== 'INR') ?? 'INR';
  return {
    kind: 'payment',
    linkReference,
    payment: { id: payment.id, amount: payment.amount, currency, fee: payment.fee },
  };
}
