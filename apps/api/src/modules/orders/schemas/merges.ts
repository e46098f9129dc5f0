import { t } from '@pallu/messages';
import { z } from 'zod';
import { idSchema, rupeesSchema } from '../../../platform/http';
import { MAX_MERGED } from '../store/merges';
import { revisionSchema } from './changes';
import { expectedTotalSchema, filledCart, holdSchema } from './requests';

const wholeOrder = {
  shipping: rupeesSchema.optional().describe("The whole order's, in place of the shop's own rule"),
  expectedTotal: expectedTotalSchema,
};

export const mergeRequestSchema = z.object({
  orderIds: z
    .array(idSchema)
    .min(1, { error: () => t('Please select at least one order.') })
    .max(MAX_MERGED)
    .describe('The orders that become part of this one'),
  ...wholeOrder,
  revision: revisionSchema,
});
export type MergeRequest = z.output<typeof mergeRequestSchema>;

export const joinRequestSchema = z.object({
  cartItems: filledCart,
  discount: rupeesSchema.optional().describe('What was agreed off these pieces'),
  holdUntil: holdSchema.optional().describe('An unpaid order is then held at least this long'),
  ...wholeOrder,
});
export type JoinRequest = z.output<typeof joinRequestSchema>;
