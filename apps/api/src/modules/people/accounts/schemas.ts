import {
  cleanPincode,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  PINCODE_PATTERN,
  ROLES,
} from '@pallu/rules';
import { z } from 'zod';
import { emailSchema, phoneSchema, requiredText, text } from '../../../platform/http';
import { stateSchema } from '../../site/settings';

export const personNameSchema = requiredText(120);
export const passwordSchema = z.string().min(1).max(MAX_PASSWORD_LENGTH);
export const newPasswordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`)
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
    email: z.string().describe('Empty for an account that was made by a code on WhatsApp'),
    emailVerified: z.boolean(),
    phone: z.string(),
    phoneVerified: z.boolean(),
    avatar: z.string(),
    role: z.enum(ROLES),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof userSchema>;

export const userReplySchema = z.object({ user: userSchema });

export const addressSchema = z
  .object({
    line1: requiredText(200),
    line2: text(200).optional(),
    city: requiredText(100),
    state: stateSchema,
    pincode: requiredText(12)
      .overwrite(cleanPincode)
      .regex(PINCODE_PATTERN, 'Please enter a valid 6-digit PIN code.'),
  })
  .meta({ id: 'Address' });
export type Address = z.output<typeof addressSchema>;

export const newAddressSchema = addressSchema
  .extend({ name: personNameSchema, phone: phoneSchema, isDefault: z.boolean().optional() })
  .meta({ id: 'NewAddress' });
export type NewAddress = z.output<typeof newAddressSchema>;

export const savedAddressSchema = newAddressSchema
  .required()
  .extend({ _id: z.string() })
  .meta({ id: 'SavedAddress' });
export type SavedAddress = z.output<typeof savedAddressSchema>;
