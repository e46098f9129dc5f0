import { t } from '@pallu/messages';
import { z } from 'zod';
import { rupeesSchema, text } from '../../../platform/http';

export const codSettingsSchema = z.strictObject({
  advance: rupeesSchema.describe('Paid online or by UPI before the order is confirmed; 0 for none'),
  payNowPercent: z
    .number()
    .min(0)
    .max(50)
    .multipleOf(0.01)
    .describe('Off the goods, for paying beforehand'),
  excludedPincodes: z
    .array(
      text(6).regex(/^[1-9]\d{0,5}$/, {
        error: () => t('Please give PIN codes, or their first digits.'),
      }),
    )
    .max(20_000)
    .describe('PIN codes, or their first digits, without cash on delivery'),
  confirmAfterRefusal: z.boolean().describe('Whether a customer who refused a parcel must confirm'),
  confirmFirstAbove: rupeesSchema.nullable().describe('A first order above this must be confirmed'),
  unpaidOneOffs: z
    .number()
    .int()
    .min(1)
    .max(100_000)
    .describe('How many one-off pieces one unproven buyer may hold unpaid'),
  unpaidPieces: z
    .number()
    .int()
    .min(1)
    .max(100_000)
    .describe('How many unpaid pieces unproven buyers on one network may hold'),
});

const daysSchema = z.number().int().min(0).max(90).nullable();

export const deliverySettingsSchema = z
  .strictObject({ daysInState: daysSchema, daysElsewhere: daysSchema })
  .describe('From the order to the door. Without them, no date is shown');
