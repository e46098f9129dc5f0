import { t } from '@pallu/messages';
import {
  internationalPhone,
  isAbroad,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  ROLES,
} from '@pallu/rules';
import { z } from 'zod';
import { emailSchema, requiredText } from '../../../platform/http';
import {
  addressShape,
  checkAddress,
  personNameSchema,
  readPhone,
  shownAddressSchema,
} from '../../site/places';

export const passwordSchema = z.string().min(1).max(MAX_PASSWORD_LENGTH);
export const newPasswordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, {
    error: () =>
      t('A password needs at least {minPasswordLength} characters.', {
        minPasswordLength: MIN_PASSWORD_LENGTH,
      }),
  })
  .max(MAX_PASSWORD_LENGTH);

export const registrationSchema = z.object({
  name: personNameSchema,
  email: emailSchema,
  password: newPasswordSchema,
});
export type Registration = z.output<typeof registrationSchema>;

export const userSchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    email: z
      .string()
      .describe(
        'Empty for an account that was made by a code on WhatsApp, or by a helper with her phone',
      ),
    emailVerified: z.boolean(),
    phone: z.string(),
    phoneVerified: z.boolean(),
    avatar: z.string(),
    role: z.enum(ROLES),
    locale: z.string().describe('The language of her back office, such as `hi`'),
    passkeyNeeded: z
      .enum(['use', 'add'])
      .optional()
      .describe(
        'From `login` and `getSession`: the role does not count for this sign-in until she uses her passkey, or adds one',
      ),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof userSchema>;

export const userReplySchema = z.object({ user: userSchema });

export const newAddressSchema = z
  .object({
    ...addressShape,
    name: personNameSchema,
    phone: requiredText(30),
    isDefault: z.boolean().optional(),
  })
  .superRefine((address, context) => {
    checkAddress(address, context);
    const phone = readPhone(address.phone, address, 'phone', context);
    // With its code, or an Indian number would be read as the other country's when it is sent back.
    address.phone = isAbroad(address) ? internationalPhone(phone) : phone;
  })
  .meta({ id: 'NewAddress' });

export type NewAddress = z.output<typeof newAddressSchema>;

export const savedAddressSchema = shownAddressSchema
  .extend({
    _id: z.string(),
    line2: z.string(),
    name: z.string(),
    phone: z.string(),
    isDefault: z.boolean(),
  })
  .meta({ id: 'SavedAddress' });

export type SavedAddress = z.output<typeof savedAddressSchema>;
