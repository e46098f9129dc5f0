import { t } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import { sum } from '../../../platform/collections';
import type { Reader } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import {
  doorCashToCome,
  formatPaise,
  latestResales,
  marginEarnedOf,
  marginKeptOf,
  marginsDue,
  payoutsTo,
  type OrderRecord,
} from '../../orders';

const LATEST = 100;

export const marginStatementSchema = z
  .object({
    marginDue: z.number().describe('What her orders have earned, less what she has been paid'),
    orders: z
      .array(
        z.object({
          _id: z.string(),
          number: z.number(),
          token: z.string(),
          name: z.string().describe("Her buyer's"),
          earned: z.number().describe('What of its margin has reached the seller'),
          text: z.string().describe('How its margin stands'),
          createdAt: timeSchema,
        }),
      )
      .describe('The latest 100'),
    payouts: z
      .array(
        z.object({
          _id: z.string(),
          amount: z.number().describe('Below nought, she paid it back'),
          createdAt: timeSchema,
        }),
      )
      .describe('The latest 100'),
  })
  .meta({ id: 'MarginStatement' });

function wordMargin(order: OrderRecord): string {
  const [asked, earned] = [marginKeptOf(order), marginEarnedOf(order)];
  if (asked > order.margin && doorCashToCome(order) > 0)
    return t('Margin of {amount}, after delivery', { amount: formatPaise(asked) });
  if (order.margin > earned)
    return t('The courier has not paid {amount} of this margin', {
      amount: formatPaise(order.margin - earned),
    });
  if (earned > 0) return t('Margin earned');
  if (asked < sum(order.lines, (line) => line.margin))
    return t('Margin taken back for what was cancelled, refused or returned');
  return t('No margin');
}

export async function readStatement(
  db: Reader,
  customerId: string,
): Promise<z.output<typeof marginStatementSchema>> {
  const [due] = await marginsDue(db, customerId);
  return {
    marginDue: toRupees(due?.amount ?? 0),
    orders: (await latestResales(db, customerId, LATEST)).map((order) => ({
      _id: order.id,
      number: order.number,
      token: order.token,
      name: order.recipientName,
      earned: toRupees(marginEarnedOf(order)),
      text: wordMargin(order),
      createdAt: toIsoTime(order.createdAt),
    })),
    payouts: (await payoutsTo(db, customerId))
      .slice(0, LATEST)
      .map(({ id, amount, createdAt }) => ({
        _id: id,
        amount: toRupees(amount),
        createdAt: toIsoTime(createdAt),
      })),
  };
}
