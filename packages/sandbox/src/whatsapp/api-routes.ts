import { DAY } from '@pallu/rules';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { errorBody, GraphError, KEYS, type ChatMessage } from './account';
import { newMessageId, type News } from './news';
import { badTemplate, fillIn, readTemplate, templateUseSchema, type Template } from './templates';

export const VERSION = '/v26.0';

export interface Account {
  now: () => number;
  news: News;
  messages: ChatMessage[];
  templates: Template[];
  approves: boolean;
  /** `PENDING` until the number is registered. */
  numberStatus: string;
  /** For the next messages, one each. */
  failures: { code: number; later: boolean }[];
}

const sendSchema = z
  .object({
    messaging_product: z.literal('whatsapp'),
    // Without the plus, the real one may put its own country's code in front.
    to: z.string().regex(/^\+\d{8,15}$/),
    biz_opaque_callback_data: z.string().max(512).optional(),
  })
  .and(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text: z.object({ body: z.string().max(4096) }) }),
      z.object({ type: z.literal('template'), template: templateUseSchema }),
    ]),
  );

function send(account: Account, input: unknown): object {
  const { news, messages, templates, failures } = account;
  const request = sendSchema.parse(input);
  if (account.numberStatus === 'PENDING') throw new GraphError(133_010, 'Account not registered');
  const [phone, at] = [request.to, account.now()];
  const content =
    request.type === 'text'
      ? { text: request.text.body, buttons: [] }
      : fillIn(templates, request.template);
  const isWindowOpen = messages.some(
    (each) => each.phone === phone && each.from === 'shopper' && each.at > at - DAY,
  );
  const failure =
    request.type === 'text' && !isWindowOpen ? { code: 131_047, later: true } : failures.shift();
  if (failure && !failure.later) throw new GraphError(failure.code, 'Refused by the sandbox');

  const reference = request.biz_opaque_callback_data;
  const message: ChatMessage = {
    id: newMessageId(),
    phone,
    from: 'shop',
    reference,
    at,
    ...content,
  };
  news.status(message, 'sent');
  news.status(message, failure ? 'failed' : 'delivered', failure?.code);
  if (!failure) messages.push(message);
  return { contacts: [{ input: phone, wa_id: phone.slice(1) }], messages: [{ id: message.id }] };
}

export function addApiRoutes(app: FastifyInstance, account: Account): void {
  const { templates } = account;
  app.setErrorHandler((error: Error, _request, reply) => {
    const refusal = error instanceof GraphError ? error : new GraphError(100, error.message);
    return reply
      .code(refusal.status)
      .send(errorBody(refusal.code, refusal.message, refusal.forUser));
  });
  app.addHook('onRequest', ({ url, headers }, _reply, done) => {
    const isAllowed = !url.startsWith(VERSION) || headers.authorization === `Bearer ${KEYS.token}`;
    done(isAllowed ? undefined : new GraphError(190, 'Invalid OAuth access token'));
  });

  app.post(`${VERSION}/${KEYS.phoneId}/messages`, ({ body }) => send(account, body));
  app.post(`${VERSION}/${KEYS.accountId}/subscribed_apps`, () => ({ success: true }));
  app.get(`${VERSION}/${KEYS.phoneId}`, () => ({ id: KEYS.phoneId, status: account.numberStatus }));
  app.get<{ Querystring: { name?: string; limit?: string; after?: string } }>(
    `${VERSION}/${KEYS.accountId}/message_templates`,
    ({ query: { name, limit = '25', after = '0' }, url }) => {
      // Nothing promises that a part of a name matches.
      const named = templates.filter((each) => each.name === (name ?? each.name));
      const end = Number(after) + Number(limit);
      const next = end < named.length ? `${url}&after=${end}` : undefined;
      const paging = { cursors: { after: String(end) }, next };
      return { data: named.slice(Number(after), end), paging };
    },
  );
  app.post(`${VERSION}/${KEYS.accountId}/message_templates`, ({ body }) => {
    const template = readTemplate(body, account.approves ? 'APPROVED' : 'PENDING');
    if (
      templates.some(
        ({ name, language }) => name === template.name && language === template.language,
      )
    )
      throw badTemplate('Content in this language already exists');
    return {
      id: String(templates.push(template)),
      status: template.status,
      category: template.category,
    };
  });
}
