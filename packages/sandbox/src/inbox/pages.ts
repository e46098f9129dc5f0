import { formatDateTime } from '@pallu/rules';
import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Markup } from '../page';
import type { Mail } from './mail';

const notice = 'Demo inbox. The shop’s mail stops here and reaches nobody.';

function summary(mail: Mail): Markup {
  return html`<small>To ${mail.to.join(', ')} · ${formatDateTime(mail.receivedAt)}</small>`;
}

function list(messages: readonly Mail[]): Markup {
  if (messages.length === 0) {
    return html`<p>
      No mail yet. Place an order or ask for a new password, then reload this page.
    </p>`;
  }
  const rows = messages
    .toReversed()
    .map(
      (mail) => html`<li><a href="/messages/${mail.id}">${mail.subject} ${summary(mail)}</a></li>`,
    );
  return html`<ul>
    ${rows}
  </ul>`;
}

function message(mail: Mail): Markup {
  const attachments = mail.attachments.map(
    ({ filename, contentType, base64 }) =>
      html`<p>
        <a download="${filename}" href="data:${contentType};base64,${base64}">${filename}</a>
      </p>`,
  );
  // The frame runs no scripts, and the mail's links open outside it.
  const body = mail.html
    ? html`<iframe
        title="Message"
        sandbox="allow-popups allow-popups-to-escape-sandbox"
        srcdoc="${`${mail.html}<base target="_blank">`}"
      ></iframe>`
    : html`<pre>${mail.text}</pre>`;
  return html`<small>From ${mail.from}</small> ${summary(mail)} ${body} ${attachments}
    <p><a href="/">All mail</a></p>`;
}

export function addInboxPages(app: FastifyInstance, messages: readonly Mail[]): void {
  app.get('/', (_request, reply) =>
    sendPage(reply, { title: 'Inbox', notice, body: list(messages) }),
  );

  app.get('/messages.json', () => messages);

  app.get<{ Params: { id: string } }>('/messages/:id', (request, reply) => {
    const mail = messages.find(({ id }) => id === request.params.id);
    if (!mail) return reply.redirect('/');
    return sendPage(reply, { title: mail.subject, notice, body: message(mail) });
  });
}
