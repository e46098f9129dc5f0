import { createHmac } from 'node:crypto';
import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Config } from '../config';
import { MessengerFailure, type Messenger, type TemplateState } from '../modules/messages';
import type { Clock } from '../platform/clock';
import { codeOf } from '../platform/db';
import { sameSecret } from '../platform/ids';
import { parseJson } from '../platform/json';
import {
  errorSchema,
  reasonOf,
  toFailure,
  toMessage,
  toNews,
  toNewTemplate,
} from './whatsapp-wire';

const TIMEOUT = 10_000;
/** Of 100 templates each. An account can have 6,000. */
const MAX_PAGES = 60;
/** The request never left, so it is safe to make again. */
const NOT_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

const refusalSchema = z.object({ error: errorSchema });
const acceptedSchema = z.object({ messages: z.tuple([z.object({ id: z.string() })]) });
const templatesSchema = z.object({
  data: z.array(
    z.object({
      name: z.string(),
      language: z.string(),
      status: z.string(),
      category: z.string().optional(),
      rejected_reason: z.string().optional(),
    }),
  ),
  paging: z
    .object({ next: z.string().optional(), cursors: z.object({ after: z.string() }).optional() })
    .optional(),
});

export function whatsAppMessenger(
  { apiUrl, token, phoneId, accountId, appSecret }: NonNullable<Config['whatsApp']>,
  clock: Clock,
  timeout = TIMEOUT,
): Messenger {
  const sign = (text: string | Buffer): string =>
    createHmac('sha256', appSecret).update(text).digest('hex');

  async function call<Answer>(
    path: string,
    schema: z.ZodType<Answer>,
    body?: object,
  ): Promise<Answer> {
    const answer = await fetch(`${apiUrl}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    })
      .then(async (response) => parseJson(await response.text()))
      .catch((error: unknown) => {
        if (error instanceof Error && NOT_CONNECTED.test(codeOf(error.cause)))
          throw new MessengerFailure('busy', msg('WhatsApp could not be reached.'));
      });
    const refusal = refusalSchema.safeParse(answer).data;
    if (refusal) throw toFailure(refusal.error);
    const { success, data } = schema.safeParse(answer);
    if (!success) throw new MessengerFailure('unanswered', msg('WhatsApp did not answer.'));
    return data;
  }

  return {
    verifyToken: sign('verify-token').slice(0, 32),

    async send(to, content, reference) {
      const { messages } = await call(`${phoneId}/messages`, acceptedSchema, {
        messaging_product: 'whatsapp',
        to,
        biz_opaque_callback_data: reference,
        ...toMessage(content),
      });
      return messages[0].id;
    },

    async numberStatus() {
      return (await call(`${phoneId}?fields=status`, z.object({ status: z.string() }))).status;
    },

    async listTemplates() {
      const path = `${accountId}/message_templates?fields=name,language,status,category,rejected_reason&limit=100`;
      const states: TemplateState[] = [];
      let from = '';
      for (let page = 0; page < MAX_PAGES; page++) {
        const { data, paging } = await call(path + from, templatesSchema);
        for (const { rejected_reason, ...state } of data)
          if (state.name.startsWith('pallu_'))
            states.push({ ...state, reason: reasonOf(rejected_reason) });
        if (!paging?.next || !paging.cursors) break;
        from = `&after=${encodeURIComponent(paging.cursors.after)}`;
      }
      return states;
    },

    async createTemplate(template) {
      const created = z.object({ status: z.string(), category: z.string().optional() });
      const { status, category } = await call(
        `${accountId}/message_templates`,
        created,
        toNewTemplate(template),
      );
      return { name: template.name, language: template.language, status, category, reason: '' };
    },

    async subscribe() {
      await call(`${accountId}/subscribed_apps`, z.object({ success: z.literal(true) }), {});
    },

    readWebhook(body, signature) {
      return sameSecret(signature, `sha256=${sign(body)}`)
        ? toNews(parseJson(String(body)), phoneId, clock.now())
        : undefined;
    },
  };
}
