import { formatDateTime } from '@pallu/rules';
import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Markup } from '../page';
import type { ChatMessage } from './account';

const notice = 'Demo WhatsApp. The shop’s messages stop here and reach nobody.';

export interface Chats {
  /** Oldest first. Phones are in E.164. */
  messages(phone?: string): ChatMessage[];
  say(phone: string, text: string): Promise<void>;
  press(message: ChatMessage, label: string): Promise<void>;
  markRead(phone: string): Promise<void>;
}

function withLinks(text: string): Markup[] {
  return text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : html`${part}`));
}

function bubble({ id, from, text, buttons, at }: ChatMessage): Markup {
  const choices = buttons.map(
    ({ label }) => html`<button name="press" value="${label}">${label}</button>`,
  );
  const form = html`<form method="post">
    <input type="hidden" name="id" value="${id}" />${choices}
  </form>`;
  return html`<article class="from-${from}">
    <small>${from === 'shop' ? 'The shop' : 'You'} · ${formatDateTime(at)}</small>
    <pre>${withLinks(text)}</pre>
    ${choices.length > 0 ? form : ''}
  </article>`;
}

export function addChatPages(app: FastifyInstance, chats: Chats): void {
  app.get('/', (_request, reply) => {
    const phones = [
      ...new Set(
        chats
          .messages()
          .map(({ phone }) => phone)
          .reverse(),
      ),
    ];
    const rows = phones.map(
      (phone) => html`<li><a href="/chats/${phone.slice(1)}">${phone}</a></li>`,
    );
    const empty = html`<p>
      No chats yet. Tick the WhatsApp box at checkout, or sign in with a code, then reload this
      page.
    </p>`;
    const body =
      phones.length > 0
        ? html`<ul>
            ${rows}
          </ul>`
        : empty;
    return sendPage(reply, { title: 'Chats', notice, body });
  });

  app.get<{ Params: { digits: string } }>('/chats/:digits', async ({ params }, reply) => {
    const phone = `+${params.digits}`;
    await chats.markRead(phone);
    const body = html`${chats.messages(phone).map(bubble)}
      <form method="post">
        <input name="text" aria-label="Message" placeholder="Write to the shop, or STOP" required />
        <button>Send</button>
      </form>
      <p><a href="/chats/${params.digits}">Reload</a> · <a href="/">All chats</a></p>`;
    return sendPage(reply, { title: phone, notice, body });
  });

  app.post<{ Params: { digits: string }; Body: { id?: string; press?: string; text?: string } }>(
    '/chats/:digits',
    async ({ params, body, url }, reply) => {
      const message = chats.messages().find(({ id }) => id === body.id);
      if (message && body.press) await chats.press(message, body.press);
      else if (body.text) await chats.say(`+${params.digits}`, body.text);
      return reply.redirect(url, 303);
    },
  );
}
