import { t } from '@pallu/messages';
import { z } from 'zod';
import { idSchema, text, timeSchema } from '../../../platform/http';
import { BROADCAST_CHANNELS, SUBJECT_KINDS } from './tables';

const subjectSchema = z.object({ kind: z.enum(SUBJECT_KINDS), id: idSchema });
export type Subject = z.output<typeof subjectSchema>;

const channelSchema = z
  .enum(BROADCAST_CHANNELS)
  .describe('`list` sends nothing: the seller gets the people and the message');

export const broadcastPlanSchema = z.object({
  subject: subjectSchema,
  channel: channelSchema,
  group: z
    .object({
      q: text(200).optional().describe('As in the list of customers'),
      bought: text(100).optional(),
      quietDays: z.number().int().min(1).max(3650).optional(),
      top: z.number().int().min(1).max(100_000).optional().describe('Those who have spent most'),
    })
    .optional()
    .describe('Without one, every customer, and whoever has agreed without buying'),
  notes: z
    .record(z.string().max(10), text(300))
    .optional()
    .describe("The seller's own line, by language. The shop's first stands in for the others"),
  sendAt: z.iso
    .datetime({ offset: true, error: () => t('Please choose a day and a time.') })
    .optional()
    .describe('Now, unless given. A `list` ignores it'),
});
export type BroadcastPlan = z.output<typeof broadcastPlanSchema>;

export const newBroadcastSchema = broadcastPlanSchema.extend({
  atMost: z.number().int().min(0).optional().describe('It is refused if it would reach more'),
});
export type NewBroadcast = z.output<typeof newBroadcastSchema>;

export const broadcastChoicesSchema = z
  .object({
    subjects: z.array(subjectSchema.extend({ name: z.string() })),
    channels: z.array(channelSchema).describe('Those that the shop can use now'),
    languages: z.array(z.string()),
  })
  .meta({ id: 'BroadcastChoices' });
export type BroadcastChoices = z.output<typeof broadcastChoicesSchema>;

const contactSchema = z.object({ name: z.string(), phone: z.string() });
const versionSchema = z.object({ language: z.string(), text: z.string(), count: z.number() });

export const broadcastPreviewSchema = z
  .object({
    inGroup: z.number(),
    count: z.number().describe('How many would get it'),
    alreadyTold: z.number().describe('Left out, since another broadcast tells them the same'),
    cost: z.number().describe('An estimate, from `messages.offerRate`'),
    perDay: z.number().nullable().describe('The most that may be sent of it in a day'),
    versions: z.array(versionSchema).describe('The message in each language that is needed'),
    customers: z
      .array(
        contactSchema.extend({
          _id: z.string(),
          offers: z.enum(['granted', 'stopped', 'unasked']),
        }),
      )
      .describe("For `whatsapp`: the group's first 20 with a phone, and whether each has agreed"),
  })
  .meta({ id: 'BroadcastPreview' });
export type BroadcastPreview = z.output<typeof broadcastPreviewSchema>;

export const broadcastListSchema = z
  .array(
    versionSchema.extend({
      people: z.array(contactSchema).describe('The first 256. The export has them all'),
    }),
  )
  .meta({ id: 'BroadcastList' });
export type BroadcastList = z.output<typeof broadcastListSchema>;

export const broadcastSchema = z
  .object({
    _id: z.string(),
    subject: subjectSchema,
    name: z.string(),
    channel: channelSchema,
    status: z.enum(['scheduled', 'sending', 'finished', 'stopped', 'listed']),
    sendAt: timeSchema,
    campaign: z.string().describe("Its link's `utm_campaign`"),
    count: z.number(),
    sent: z.number(),
    waiting: z.number(),
    unsent: z.array(z.object({ reason: z.string(), count: z.number() })),
    cost: z.number().describe('An estimate, for those that were sent or still wait'),
    orders: z.number().describe('Confirmed and not cancelled, from shoppers who followed its link'),
    sales: z.number().describe('What those come to, less what was refused or given back'),
  })
  .meta({ id: 'Broadcast' });
export type Broadcast = z.output<typeof broadcastSchema>;
