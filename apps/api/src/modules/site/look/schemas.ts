import { t } from '@pallu/messages';
import { STANDARD_PAGES, THEME_NAMES } from '@pallu/rules';
import { z } from 'zod';
import { idSchema, linkSchema, requiredText, text, timeSchema } from '../../../platform/http';

function noneTwice<Key extends string>(key: Key): (items: Record<Key, string>[]) => boolean {
  return (items) => new Set(items.map((item) => item[key])).size === items.length;
}

const title = text(80);

function section<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ id: z.ZodString; hidden: z.ZodBoolean; type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ id: idSchema, hidden: z.boolean(), type: z.literal(type), ...shape });
}

const sectionSchema = z
  .discriminatedUnion('type', [
    section('banners', {}),
    section('categories', { title }),
    section('lot', {}),
    section('video', {}),
    section('featured', { title }),
    section('benefits', {}),
    section('collection', { collectionId: idSchema }),
    section('colours', { title }),
    section('prices', {
      title,
      limits: z
        .array(z.number().int().min(1).max(10_000_000))
        .min(1)
        .max(6)
        .describe('Each is a link to the pieces at up to so many rupees'),
    }),
    section('story', {
      title,
      text: text(1000),
      image: linkSchema,
      link: linkSchema,
      linkLabel: text(40),
    }),
    section('reviews', { title }),
  ])
  .meta({ id: 'HomeSection' });

const menuItemSchema = z
  .object({
    label: requiredText(40),
    link: linkSchema.min(1),
    inHeader: z.boolean().describe("Also in a desktop's header"),
  })
  .meta({ id: 'MenuItem' });

const benefitSchema = z
  .object({
    icon: z.enum(['delivery', 'lock', 'gift', 'support', 'returns', 'heart', 'package', 'shop']),
    title: text(40).describe('If empty, the shipping settings word it'),
    detail: text(80),
  })
  .meta({ id: 'Benefit' });

const sizeChartSchema = z
  .object({
    categoryIds: z
      .array(idSchema)
      .max(200)
      .describe('If empty, it serves the categories that have no chart'),
    note: text(300),
    inInches: z.boolean().describe('Whether centimetres are shown below each figure'),
    rows: z
      .array(z.array(text(30)).min(2).max(6))
      .min(2)
      .max(20)
      .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), {
        error: () => t('Every row needs a cell for each heading.'),
      })
      .describe('The headings first'),
  })
  .meta({ id: 'SizeChart' });

const blockSchema = z
  .object({
    type: z.enum(['heading', 'text', 'list', 'picture', 'button']),
    text: text(50_000).describe(
      "Plain text, but for links as `[words](url)`. A list has an item on each line; a picture's describes it",
    ),
    url: linkSchema.describe("A picture's file, or where a button leads"),
  })
  .meta({ id: 'PageBlock' });

const pageName = z.object({
  slug: requiredText(80)
    .regex(/^_?[\p{L}\p{M}\p{N}-]+$/u, {
      error: () => t('A link can have only letters, digits and hyphens.'),
    })
    .toLowerCase()
    .describe('Every shop has `_about`, `_shipping`, `_returns`, `_terms` and `_privacy`'),
  title: requiredText(80),
});

export const ownPageSchema = pageName
  .extend({ blocks: z.array(blockSchema).max(60) })
  .meta({ id: 'OwnPage' });

export const lookSchema = z
  .object({
    theme: z.enum(THEME_NAMES),
    accent: text(7)
      .regex(/^(#[0-9a-f]{6})?$/i, { error: () => t('Please give the colour as #rrggbb.') })
      .describe("Empty for the theme's. It is darkened or lightened until it can be read"),
    logo: linkSchema.nullable().describe('Publishing puts it in the settings; null leaves theirs'),
    logoPatch: z.boolean().describe('Whether a dark theme sets the logo on a light patch'),
    wholeRupees: z.boolean().describe('Whether a price with no paise is shown without .00'),
    sections: z
      .array(sectionSchema)
      .max(30)
      .refine(noneTwice('id'), { error: () => t('Each section needs an id of its own.') }),
    menu: z.array(menuItemSchema).max(20),
    benefits: z.array(benefitSchema).max(6),
    benefitsConfirmed: z.boolean().describe('Whether the seller has said that they are true'),
    sizeCharts: z.array(sizeChartSchema).max(20),
    pages: z
      .array(ownPageSchema)
      .max(30 + STANDARD_PAGES.length)
      .refine(noneTwice('slug'), { error: () => t('Two pages have the same link.') }),
  })
  .meta({ id: 'Look' });
export type Look = z.output<typeof lookSchema>;

export const shownLookSchema = lookSchema
  .pick({
    wholeRupees: true,
    sections: true,
    menu: true,
    benefits: true,
    benefitsConfirmed: true,
    sizeCharts: true,
  })
  .extend({
    styles: z
      .record(z.string(), z.string())
      .describe("The theme, as CSS properties for the page's root"),
    pages: z.array(pageName),
  })
  .meta({ id: 'ShownLook' });
export type ShownLook = z.output<typeof shownLookSchema>;

export const versionSchema = z
  .number()
  .int()
  .min(0)
  .describe('The version that the editor saw. If it has changed since, the answer is 409');

export const lookDraftSchema = z
  .object({
    version: z.number(),
    look: lookSchema.describe('The draft, or else what is published'),
    unpublished: z.boolean(),
  })
  .meta({ id: 'LookDraft' });
export type LookDraft = z.output<typeof lookDraftSchema>;

export const pastLookSchema = z
  .object({
    publishedAt: timeSchema.nullable().describe("Null for a new shop's"),
    look: lookSchema,
  })
  .meta({ id: 'PastLook' });
export type PastLook = z.output<typeof pastLookSchema>;
