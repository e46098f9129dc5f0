import { say, isLanguage, t } from '@pallu/messages';
import {
  CHAT_TOPICS,
  type ChatTopic,
  cleanGstin,
  INVALID_GSTIN,
  isValidGstin,
  MAX_EXTRA_IMAGES,
  MAX_WEIGHT,
  stateOfGstin,
} from '@pallu/rules';
import { z } from 'zod';
import { unique } from '../../../platform/collections';
import {
  daySchema,
  emailSchema,
  gramsSchema,
  linkSchema,
  orBlank,
  phoneSchema,
  requiredText,
  rupeesSchema,
  text,
} from '../../../platform/http';
import { codSettingsSchema, deliverySettingsSchema } from './cod-schemas';
import { stateSchema, zonesSchema } from './zone-schemas';

export const gstinSchema = text(30)
  .overwrite(cleanGstin)
  .refine((gstin) => isValidGstin(gstin) && stateOfGstin(gstin) !== undefined, {
    error: () => say(INVALID_GSTIN),
  });

const upiAddressSchema = text(100).regex(/^[\w.-]{2,}@[a-z][\w.-]+$/i, {
  error: () => t('A UPI address looks like name@bank.'),
});

const centimetres = z.number().min(1).max(200);
const rupeesPerUnit = z.number().min(0.01).max(10_000).nullable();

export const taxModeSchema = z.enum(['none', 'gst', 'flat']);
export type TaxMode = z.output<typeof taxModeSchema>;

/** Paying through the gateway, as settings, requests and stored rows name it; and the gateway, as people do. */
export const ONLINE = 'razorpay';
// eslint-disable-next-line pallu/words -- a brand
export const GATEWAY_NAME = 'Razorpay';

export const paymentMethodSchema = z.enum(['cod', 'upi', ONLINE]);
export type PaymentMethod = z.output<typeof paymentMethodSchema>;

/** Any page of a website stands for its origin. */
const originSchema = text(200)
  .overwrite((link) => URL.parse(link)?.origin ?? link)
  .regex(/^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?$/, {
    error: () => t('Please give a web address that starts with https://.'),
  });

const sections = {
  shop: z.strictObject({
    name: requiredText(80),
    tagline: text(200),
    logo: linkSchema,
    promoVideo: linkSchema,
  }),
  contact: z.strictObject({
    email: orBlank(emailSchema),
    phone: text(30),
    whatsapp: orBlank(phoneSchema),
    address: text(500),
    hours: text(200),
  }),
  legal: z.strictObject({
    name: text(200),
    address: text(500),
    state: orBlank(stateSchema),
    gstin: orBlank(gstinSchema),
    iec: orBlank(
      text(10)
        .toUpperCase()
        .regex(/^[A-Z\d]{10}$/, {
          error: () => t('An Importer Exporter Code has 10 letters and digits.'),
        }),
    ),
    lut: text(40).describe("The letter of undertaking's reference. Without one, exports bear IGST"),
    lutUntil: daySchema
      .or(z.literal(''))
      .describe('Its last day; empty if it is not to be checked'),
    grievanceOfficer: text(200),
    grievanceDesignation: text(200),
    grievanceEmail: orBlank(emailSchema),
    grievancePhone: text(30),
    auditedOn: daySchema
      .or(z.literal(''))
      .describe('When the seller last checked the shop for dark patterns'),
    joinedHelpline: z.boolean().describe('Whether she has joined the National Consumer Helpline'),
  }),
  languages: z
    .array(z.string().refine(isLanguage, { error: () => t('The shop has no such language.') }))
    .min(1)
    .max(20)
    .overwrite(unique)
    .describe('Those that shoppers are offered, such as `ta`. The first is the default'),
  social: z.strictObject({
    instagram: linkSchema,
    facebook: linkSchema,
    youtube: linkSchema,
    pinterest: linkSchema,
  }),
  shipping: z.strictObject({
    fee: rupeesSchema,
    freeAbove: rupeesSchema
      .nullable()
      .describe('Goods worth more than this, after discounts, ship free'),
    zones: zonesSchema,
    collectAt: text(300).describe('Where and when an order can be collected; empty if it cannot'),
    deliveryNote: text(200).describe('One line beside the buy button'),
    returnsNote: text(200).describe('One line beside the buy button'),
  }),
  parcels: z.strictObject({
    weight: gramsSchema.describe('Grams, for a product whose category has no weight either'),
    packaging: z.number().int().min(0).max(MAX_WEIGHT).describe('Grams added to each parcel'),
    length: centimetres,
    breadth: centimetres,
    height: centimetres,
    courierRule: z.enum(['recommended', 'cheapest', 'fastest']),
    pickupLocation: text(36).describe(
      "A pickup address's nickname in Shiprocket; empty for the primary one",
    ),
    insureAbove: rupeesSchema
      .nullable()
      .describe('A booked parcel whose goods are worth more is insured. Null for never'),
    cashDays: z
      .number()
      .int()
      .min(1)
      .max(90)
      .describe("A courier's cash is overdue this long after delivery"),
  }),
  returns: z.strictObject({
    windowDays: z
      .number()
      .int()
      .min(0)
      .max(365)
      .describe("For how many days after delivery an order's page takes a request; 0 for never"),
    cutCloth: z.boolean().describe('Whether cloth cut by the metre can be returned'),
    stitched: z.boolean().describe('Whether a piece stitched to measurements can be returned'),
  }),
  tax: z.strictObject({
    mode: taxModeSchema.describe('`gst` is included in prices; `flat` is added on top'),
    flatPercent: z.number().min(0).max(100).multipleOf(0.01),
    igstInExportValue: z
      .boolean()
      .describe("Whether the GSTR-1 files count IGST that the seller paid in an export's value"),
  }),
  payments: z.strictObject({
    cod: z.boolean(),
    codFee: rupeesSchema,
    codLimit: rupeesSchema.nullable().describe('The largest total that may be paid on delivery'),
    upi: z.boolean(),
    upiAddress: orBlank(upiAddressSchema),
    upiHoldHours: z
      .number()
      .int()
      .min(1)
      .max(72)
      .describe('How long an unpaid UPI order keeps its pieces'),
    razorpay: z.boolean().describe('Counts only when the server has Razorpay keys'),
  }),
  checkout: z.strictObject({
    needsEmail: z.boolean().describe('Whether an order on the site must give one'),
    needsLastName: z.boolean().describe('Only the storefront asks: the API takes any name'),
  }),
  cod: codSettingsSchema,
  delivery: deliverySettingsSchema,
  messages: z
    .strictObject({
      dailyCap: z
        .number()
        .int()
        .min(0)
        .max(100_000)
        .describe('Automatic WhatsApp messages a day. As many sign-in codes may go besides'),
      offerRate: rupeesSchema.describe(
        'What WhatsApp charges for one offer. Only estimates use it',
      ),
      wording: z
        .record(z.string().max(60), text(1000))
        .describe(
          "The seller's own words for a message, by language and event, as `ta:order-confirmed`",
        ),
      ...(Object.fromEntries(CHAT_TOPICS.map((topic) => [topic, z.boolean()])) as Record<
        ChatTopic,
        z.ZodBoolean
      >),
    })
    .describe('Which kinds of WhatsApp message are sent, or queued for a tap'),
  catalog: z.strictObject({ maxExtraImages: z.number().int().min(0).max(MAX_EXTRA_IMAGES) }),
  search: z.strictObject({
    synonyms: z
      .array(z.array(requiredText(60)).min(2).max(30))
      .max(500)
      .describe('Groups of words that mean the same'),
  }),
  storefronts: z.strictObject({
    origins: z
      .array(originSchema)
      .max(10)
      .describe('Other websites whose pages may check out, such as `https://blog.example.com`'),
  }),
  fallbackRates: z
    .strictObject({ USD: rupeesPerUnit, EUR: rupeesPerUnit, GBP: rupeesPerUnit })
    .describe('Rupees to one unit of each currency, used until a rate has been fetched'),
};

export const settingsSchema = z.strictObject(sections).meta({ id: 'Settings' });
export type Settings = z.output<typeof settingsSchema>;

export const settingsChangesSchema = z
  .strictObject({
    shop: sections.shop.partial(),
    contact: sections.contact.partial(),
    legal: sections.legal.partial(),
    languages: sections.languages,
    social: sections.social.partial(),
    shipping: sections.shipping.partial(),
    parcels: sections.parcels.partial(),
    returns: sections.returns.partial(),
    tax: sections.tax.partial(),
    payments: sections.payments.partial(),
    checkout: sections.checkout.partial(),
    cod: sections.cod.partial(),
    delivery: sections.delivery.partial(),
    messages: sections.messages.partial(),
    catalog: sections.catalog.partial(),
    search: sections.search.partial(),
    storefronts: sections.storefronts.partial(),
    fallbackRates: sections.fallbackRates.partial(),
  })
  .partial()
  .meta({ id: 'SettingsChanges' });
export type SettingsChanges = z.output<typeof settingsChangesSchema>;

export const shopProfileSchema = sections.shop
  .extend({
    contact: sections.contact,
    legal: sections.legal.omit({ iec: true, lut: true, lutUntil: true }),
    languages: sections.languages,
    social: sections.social,
    shipping: sections.shipping.omit({ zones: true }).extend({
      countries: z.array(z.string()).describe('Those abroad that checkout sends to; `*` for any'),
      variesInIndia: z.boolean().describe('Whether `fee` holds for only a part of India'),
    }),
    checkout: sections.checkout,
    tax: sections.tax.omit({ igstInExportValue: true }),
    paymentMethods: z.array(paymentMethodSchema).describe('What checkout offers now'),
    hasGateway: z.boolean().describe('Whether the server has Razorpay keys'),
    codFee: z.number(),
    codLimit: z.number().nullable(),
    sendsMail: z.boolean(),
    sendsWhatsApp: z.boolean().describe('Whether messages go by themselves, to those who agree'),
    sendsCodes: z.boolean().describe('Whether a shopper can sign in by a code on WhatsApp'),
    signInProvider: z.string().nullable().describe('Such as "Google", when one is configured'),
  })
  .meta({ id: 'ShopProfile' });
