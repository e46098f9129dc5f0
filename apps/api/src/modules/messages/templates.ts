import type { ChatTopic } from '@pallu/rules';
import type { Reader, Tx } from '../../platform/db';
import { shorten } from '../../platform/text';
import type { EventType } from './events';
import type { ChatContent, TemplateState } from './messenger';
import type { Words } from './words';

export const SIGN_IN_CODE_MINUTES = 10;

/** WhatsApp approves a name with its body once, so a new body needs a new name. */
export type Template = { name: string; topic?: ChatTopic } & (
  | { category: 'authentication' }
  | { category: 'utility' | 'marketing'; body: string; example: string; buttons?: string[] }
);

function aboutOrder(
  topic: ChatTopic,
  opening: string,
  example: string,
): Extract<Template, { body: string }> {
  return {
    name: `pallu_${topic.replace(/[A-Z]/g, '_$&').toLowerCase()}`,
    topic,
    category: 'utility',
    body: `${opening} from {{shop}}.\n\n{{details}}\n\nYour order's page: {{link}}\n\nReply here with any question, or with STOP to end these messages.`,
    example,
  };
}

const ASKED_FOR: Template = {
  name: 'pallu_asked_for',
  topic: 'askedFor',
  category: 'marketing',
  body: 'Here is the news that you asked for from {{shop}}.\n\n{{details}}\n\nHave a look: {{link}}\n\nReply with STOP to end these messages.',
  example: 'You asked us to tell you: Red Silk Saree is back in the shop.',
};

/** The frames into which an event's one wording goes. */
const TEMPLATES: Partial<Record<EventType, Template>> = {
  'order-confirmed': aboutOrder(
    'confirmation',
    'An order confirmation',
    'Order 1042 is confirmed.',
  ),
  'cod-confirmation-wanted': {
    ...aboutOrder('codCheck', 'A question about your order', 'Please confirm order 1042.'),
    buttons: ['Confirm', 'Cancel'],
  },
  'hold-ending': aboutOrder('hold', 'A payment reminder', 'We are holding order 1042 until 6 pm.'),
  'order-dispatched': aboutOrder('dispatch', 'A shipping update', 'Order 1042 is on its way.'),
  'order-delivered': aboutOrder('delivery', 'A delivery update', 'Order 1042 has been delivered.'),
  'refund-made': aboutOrder('refund', 'A refund notice', 'We have refunded ₹500 for order 1042.'),
  'piece-back': ASKED_FOR,
  'lot-opened': ASKED_FOR,
  'sign-in-code': { name: 'pallu_sign_in_code', category: 'authentication' },
};

export const ALL_TEMPLATES = [...new Set(Object.values(TEMPLATES))];

/** An answer to what the shopper has just written needs none. */
export function templateFor(event: EventType): Template | undefined {
  return TEMPLATES[event];
}

/** With the rest of a body, this stays under WhatsApp's 1,024 characters. */
const LONGEST_DETAILS = 550;

function oneLine(text: string): string {
  return shorten(text.replaceAll('\n', '; ').replace(/\s+/g, ' '), LONGEST_DETAILS);
}

export function fillTemplate(
  template: Template | undefined,
  { paragraphs, action }: Words,
  { shopName, messageId }: { shopName: string; messageId: string },
): ChatContent {
  const link = action?.url ?? '';
  if (!template || !('body' in template))
    return { kind: 'text', text: [...paragraphs, link].join('\n\n').trim() };
  return {
    kind: 'template',
    template: template.name,
    values: { shop: oneLine(shopName), details: oneLine(paragraphs.join(' ')), link },
    payloads: (template.buttons ?? []).map((label) => `${label.toLowerCase()}:${messageId}`),
  };
}

export function readButton(payload = ''): { confirms: boolean; messageId: string } | undefined {
  const [, verb, messageId] = /^(confirm|cancel):(\w+)$/.exec(payload) ?? [];
  return messageId ? { confirms: verb === 'confirm', messageId } : undefined;
}

export function listTemplateStates(db: Reader): Promise<TemplateState[]> {
  return db.selectFrom('whatsappTemplates').selectAll().execute();
}

export async function isApproved(db: Reader, event: EventType): Promise<boolean> {
  const { name } = templateFor(event) ?? {};
  if (!name) return true;
  const states = await listTemplateStates(db);
  return states.some((state) => state.name === name && state.status === 'APPROVED');
}

export async function saveTemplateState(
  tx: Tx,
  { name, status, reason }: TemplateState,
): Promise<void> {
  if (!ALL_TEMPLATES.some((template) => template.name === name)) return;
  await tx
    .insertInto('whatsappTemplates')
    .values({ name, status, reason })
    .onConflict((row) => row.column('name').doUpdateSet({ status, reason }))
    .execute();
}
