import { msg, type Phrase } from '@pallu/messages';
import { z } from 'zod';
import {
  MessengerFailure,
  SIGN_IN_CODE_MINUTES,
  type ChatContent,
  type FailureKind,
  type Inbound,
  type MessengerNews,
  type Template,
} from '../modules/messages';
import { shorten } from '../platform/text';

const NO_PERMISSION = Array.from({ length: 100 }, (_, index) => 200 + index);

/** By code, never by HTTP status: throttling comes as a 400. */
const FAILURES: [FailureKind, number[], Phrase?][] = [
  ['busy', [2, 4, 80_007, 130_429, 131_000, 131_016, 131_056, 131_057, 133_004]],
  ['unreachable', [131_026, 130_472], msg('This number cannot be reached on WhatsApp.')],
  ['unreachable', [131_021], msg("This is the shop's own number.")],
  ['no-marketing', [131_050], msg('The shopper has stopped offers on WhatsApp.')],
  ['refused', [131_049], msg('WhatsApp is holding back offers to this shopper for now.')],
  [
    'template',
    [132_001, 132_015, 132_016],
    msg('WhatsApp has paused or removed one of your templates.'),
  ],
  ['account', [0, 190], msg("WhatsApp no longer accepts the shop's token. Make a new one.")],
  [
    'account',
    [131_042],
    msg('WhatsApp could not charge you. Check your payment method with Meta.'),
  ],
  ['account', [131_045, 133_010], msg('The shop’s WhatsApp number is not registered with Meta.')],
  ['account', [3, 10, 33, 368, 131_005, 131_031, 131_037, 131_048, ...NO_PERMISSION]],
];

export const errorSchema = z.object({
  code: z.number(),
  message: z.string().optional(),
  title: z.string().optional(),
  error_user_msg: z.string().optional(),
  error_data: z.object({ details: z.string().optional() }).optional(),
});

/** PostgreSQL cannot store a NUL. */
function storable(text: string, longest: number): string {
  return shorten(text.replaceAll('\0', ''), longest);
}

export function toFailure(error: z.output<typeof errorSchema>): MessengerFailure {
  const [kind = 'refused', , words] =
    FAILURES.find(([, codes]) => codes.includes(error.code)) ?? [];
  const said =
    error.error_user_msg ?? error.error_data?.details ?? error.message ?? error.title ?? '';
  return new MessengerFailure(
    kind,
    words ?? msg('WhatsApp says: {said} ({code})', { said: storable(said, 300), code: error.code }),
  );
}

export function toMessage(content: ChatContent): object {
  if (content.kind === 'text') return { type: 'text', text: { body: content.text } };
  const button = (sub_type: string, index: number, parameter: object): object => {
    return { type: 'button', sub_type, index: String(index), parameters: [parameter] };
  };
  const components =
    content.kind === 'code'
      ? [
          { type: 'body', parameters: [{ type: 'text', text: content.code }] },
          button('url', 0, { type: 'text', text: content.code }),
        ]
      : [
          {
            type: 'body',
            parameters: Object.entries(content.values).map(([parameter_name, text]) => {
              return { type: 'text', parameter_name, text };
            }),
          },
          ...content.payloads.map((payload, index) =>
            button('quick_reply', index, { type: 'payload', payload }),
          ),
        ];
  const template = { name: content.template, language: { code: content.language }, components };
  return { type: 'template', template };
}

export function toNewTemplate(template: Template): object {
  const head = {
    name: template.name,
    language: template.language,
    category: template.category.toUpperCase(),
  };
  if (template.category === 'authentication') {
    const components = [
      { type: 'BODY', add_security_recommendation: true },
      { type: 'FOOTER', code_expiration_minutes: SIGN_IN_CODE_MINUTES },
      { type: 'BUTTONS', buttons: [{ type: 'OTP', otp_type: 'COPY_CODE' }] },
    ];
    return { ...head, components };
  }
  const examples = {
    // eslint-disable-next-line pallu/words -- A name
    shop: 'Pallu',
    order: '1042',
    details: template.example,
    link: 'https://shop.example.com/',
  };
  const body_text_named_params = Object.entries(examples)
    .filter(([name]) => template.body.includes(`{{${name}}}`))
    .map(([param_name, example]) => ({ param_name, example }));
  const buttons = template.buttons?.map(({ label }) => ({ type: 'QUICK_REPLY', text: label }));
  const components = [
    { type: 'BODY', text: template.body, example: { body_text_named_params } },
    ...(buttons ? [{ type: 'BUTTONS', buttons }] : []),
  ];
  const message_send_ttl_seconds = template.staleAfter && template.staleAfter / 1000;
  return { ...head, parameter_format: 'named', message_send_ttl_seconds, components };
}

/** Keeps the entries that are understood, so that one of a new kind does not lose the rest. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const id = z.string().regex(/^[\x21-\x7e]{1,512}$/);
const phone = z
  .string()
  .regex(/^\+?\d{6,15}$/)
  .transform((digits) => `+${digits.replace('+', '')}`);
const time = z.coerce
  .number()
  .int()
  .min(0)
  .max(1e10)
  .transform((seconds) => seconds * 1000);

const inboundSchema = z.object({
  id,
  type: z.string(),
  timestamp: time,
  from: phone.optional(),
  from_user_id: id.optional(),
  context: z.object({ id: id.optional() }).optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ payload: z.string(), text: z.string() }).optional(),
});

const valueSchema = z.object({
  metadata: z.object({ phone_number_id: z.string() }).optional(),
  contacts: listOf(
    z.object({
      wa_id: phone.optional(),
      user_id: z.string().optional(),
      profile: z.object({ name: z.string() }),
    }),
  ),
  messages: listOf(inboundSchema),
  statuses: listOf(
    z.object({
      id,
      status: z.enum(['sent', 'delivered', 'read', 'failed']),
      biz_opaque_callback_data: id.optional().catch(undefined),
      recipient_user_id: id.optional(),
      errors: listOf(errorSchema),
    }),
  ),
  user_preferences: listOf(
    z.object({
      wa_id: phone,
      category: z.literal('marketing_messages'),
      value: z.enum(['stop', 'resume']),
      timestamp: time.optional(),
    }),
  ),
  event: z.string().optional(),
  message_template_name: z.string().optional(),
  message_template_language: z.string().optional(),
  reason: z.string().nullish(),
});
type Value = z.output<typeof valueSchema>;

const webhookSchema = z.object({
  entry: listOf(z.object({ changes: listOf(z.object({ field: z.string(), value: valueSchema })) })),
});

export function reasonOf(reason: string | null | undefined): string {
  return !reason || reason === 'NONE' ? '' : storable(reason, 300);
}

function toInbound(message: z.output<typeof inboundSchema>, { contacts }: Value): Inbound {
  const { from, from_user_id: providerUserId, text, button, type } = message;
  const contact = contacts.find((each) =>
    from ? each.wa_id === from : each.user_id === providerUserId,
  );
  return {
    kind: 'inbound',
    providerId: message.id,
    phone: from,
    providerUserId,
    name: storable(contact?.profile.name ?? '', 120),
    text: storable(text?.body ?? button?.text ?? `[${type}]`, 4096),
    payload: button?.payload,
    answers: message.context?.id,
    at: message.timestamp,
  };
}

function newsIn(field: string, value: Value, now: number): MessengerNews[] {
  if (field === 'template_category_update') return [{ kind: 'recategorised' }];
  if (field === 'message_template_status_update') {
    const { message_template_name: name, message_template_language: language, event } = value;
    if (!name || !event || !language) return [];
    // One that is flagged still sends, and one that is reinstated sends again.
    const status = ['REINSTATED', 'FLAGGED'].includes(event) ? 'APPROVED' : storable(event, 40);
    return [{ kind: 'template', name, language, status, reason: reasonOf(value.reason) }];
  }
  return [
    ...value.statuses.map(({ id, status, errors: [error], ...more }): MessengerNews => ({
      kind: 'receipt',
      providerId: id,
      status,
      reference: more.biz_opaque_callback_data,
      providerUserId: more.recipient_user_id,
      failure: error && toFailure(error),
    })),
    ...value.messages
      .filter(({ type }) => type !== 'system' && type !== 'reaction')
      .map((message) => toInbound(message, value)),
    ...value.user_preferences.map(({ wa_id, value: wish, timestamp = now }): MessengerNews => {
      return { kind: 'preference', phone: wa_id, wantsMarketing: wish === 'resume', at: timestamp };
    }),
  ];
}

/** An account may have other numbers, whose news is not the shop's. */
export function toNews(body: unknown, phoneId: string, now: number): MessengerNews[] {
  return (webhookSchema.safeParse(body).data?.entry ?? [])
    .flatMap(({ changes }) => changes)
    .filter(({ value }) => (value.metadata?.phone_number_id ?? phoneId) === phoneId)
    .flatMap(({ field, value }) => newsIn(field, value, now));
}
