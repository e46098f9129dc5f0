import { msg, type Phrase, say, t } from '@pallu/messages';
import {
  EMAIL_PATTERN,
  INVALID_EMAIL,
  INVALID_PHONE,
  MAX_PAGE_SIZE,
  MAX_PRICE,
  MAX_URL_LENGTH,
  MAX_WEIGHT,
  PHONE_PATTERN,
  toPaise,
  toRupees,
} from '@pallu/rules';
import { z } from 'zod';
import { nationalDigits, phoneToKeep } from '../phones';
import { storeWords } from '../stored-words';

/** A schema's own message, which `parseInput` throws as a phrase, so that it can be stored too. */
export function refusal(phrase: Phrase): { error: () => string } {
  return { error: () => storeWords(phrase) };
}

/** Text that may be empty. */
export function text(max: number): z.ZodString {
  return z.string().trim().max(max);
}

export function requiredText(max: number): z.ZodString {
  return text(max).min(1);
}

export const idSchema = z.string().min(1).max(64);
export const idParams = z.object({ id: idSchema });
export const tokenSchema = z.string().min(1).max(128);
export const timeSchema = z.string().meta({ format: 'date-time' });
export const daySchema = z.iso.date({ error: () => t('Please give the date as YYYY-MM-DD.') });

export const emailSchema = text(254)
  .toLowerCase()
  .min(1, { abort: true })
  // These would let one email turn into several in a mail header.
  .refine((email) => EMAIL_PATTERN.test(email) && !/[,;:<>()"\\]/.test(email), {
    error: () => say(INVALID_EMAIL),
  });

export const phoneSchema = text(30)
  .overwrite(nationalDigits)
  .min(1, { abort: true })
  .refine((phone) => PHONE_PATTERN.test(phone), { error: () => say(INVALID_PHONE) });

/** An Indian mobile, or another country's number with its code. */
export const anyPhoneSchema = text(30)
  .overwrite((typed) => phoneToKeep(typed) ?? typed)
  .min(1, { abort: true })
  .refine((phone) => phoneToKeep(phone) !== undefined, {
    error: () => t('Please enter a 10-digit mobile number, or another with its country code.'),
  });

/** Lets a field be cleared with an empty string, and keeps the schema's own messages. */
export function orBlank(schema: z.ZodString): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .transform((value, context) => {
      if (value === '') return value;
      // An issue with no message of its own is left for `parseInput` to word.
      const result = schema.safeParse(value, { error: () => '' });
      for (const issue of result.error?.issues ?? [])
        context.addIssue({ ...issue, input: value } as z.core.$ZodSuperRefineIssue);
      return result.data ?? z.NEVER;
    })
    .pipe(z.string());
}

export const rupeesSchema = z
  .number()
  .min(0)
  .max(MAX_PRICE)
  .refine(
    (rupees) => Math.abs(toRupees(toPaise(rupees)) - rupees) < 1e-7,
    refusal(msg('An amount can have at most two decimal places.')),
  );

export const gramsSchema = z
  .number()
  .int(refusal(msg('Please give the weight in whole grams.')))
  .min(1)
  .max(MAX_WEIGHT);

/** An http(s) URL, a path on this shop, or nothing. Never a script's URL. */
export const linkSchema = text(MAX_URL_LENGTH).refine(
  (link) =>
    link === '' ||
    /^\/(?![/\\])\S*$/.test(link) ||
    (/^https?:\/\//i.test(link) && URL.canParse(link)),
  refusal(msg('Please give a web address that starts with https://.')),
);

export const queryFlag = z.stringbool({
  error: () => t('A switch in the address must be true or false.'),
});

export const dryRunQuery = z.object({
  dryRun: queryFlag.optional().describe('Shows the result, and saves nothing'),
});

export const pagingQuery = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).optional(),
});

export const messageSchema = z.object({ message: z.string() }).meta({ id: 'Message' });
