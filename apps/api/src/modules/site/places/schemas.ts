import { z } from 'zod';
import { requiredText } from '../../../platform/http';
import { addressShape, checkAddress } from './addresses';

export const personNameSchema = requiredText(120);

export const addressSchema = z
  .object(addressShape)
  .superRefine(checkAddress)
  .meta({ id: 'AddressInput' });

/** As an answer has it. */
export const shownAddressSchema = z
  .object({
    line1: z.string(),
    line2: z.string().optional(),
    city: z.string(),
    state: z.string(),
    pincode: z.string(),
    country: z.string().optional().describe('An ISO code; absent in India'),
  })
  .meta({ id: 'Address' });

export type Address = z.output<typeof shownAddressSchema>;
