import { formatMoney, toRupees } from '@pallu/rules';
import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Markup, type Page } from '../page';
import type { Account, PaymentLink } from './entities';
import { failPayment, payLink } from './payments';

const notice = 'Demo payment page. It stands in for Razorpay, and no money moves.';

const CLOSED = {
  paid: 'This link has been paid.',
  expired: 'This link has expired.',
  cancelled: 'This link was cancelled.',
};

const choices = html`<form method="post">
  <button name="outcome" value="succeed">Pay successfully</button>
  <button name="outcome" value="fail">Fail this payment</button>
  <button type="button" onclick="history.go(sessionStorage.start - history.length - 1)">
    Walk away
  </button>
</form>`;

// Each failed attempt adds a history entry, so walking away must step back over all of them.
const rememberStart = html`<script>
  sessionStorage.start = history.length;
</script>`;

const failure = html`<p role="alert">The payment failed. You can try again.</p>`;

function payPage(link: PaymentLink | undefined, above: Markup): Page {
  if (!link) return { title: 'No such payment link', notice, body: html`` };
  const rest = link.status === 'created' ? choices : html`<p>${CLOSED[link.status]}</p>`;
  return {
    title: `Pay ${formatMoney(toRupees(link.amount))}`,
    notice,
    body: html`<p>${link.description}</p>
      ${above} ${rest}`,
  };
}

export function addPayPage(app: FastifyInstance, account: Account): void {
  app.route<{ Params: { id: string }; Body?: { outcome?: string } }>({
    method: ['GET', 'POST'],
    url: '/pay/:id',
    handler({ params, body }, reply) {
      const link = account.records.links.find(({ id }) => id === params.id);
      const outcome = link?.status === 'created' ? body?.outcome : undefined;
      if (link && outcome === 'succeed') {
        return reply.redirect(payLink(account, link).callbackUrl ?? link.short_url, 303);
      }
      if (link && outcome === 'fail') failPayment(account, link);
      const page = payPage(link, outcome === 'fail' ? failure : rememberStart);
      return sendPage(reply.code(link ? 200 : 404), page);
    },
  });
}
