import { formatMoney } from '@pallu/rules';
import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Markup } from '../page';
import { isLive, MOVES, type Account, type Move, type Parcel } from './account';

const notice = 'A stand-in for Shiprocket, for the demo. No parcel is really sent.';

const BUTTONS: Move[] = ['picked-up', 'delivered', 'undelivered', 'returned'];

function describe({ reference, name, pincode, courier, awb, isCod, total }: Parcel): Markup {
  const money = isCod ? `collect ${formatMoney(total)}` : 'prepaid';
  return html`<strong>${name}, ${pincode}</strong
    ><small>${reference} · ${courier} ${awb} · ${money}</small>`;
}

export function remittanceSheet({ parcels }: Account): string {
  const rows = parcels
    .filter(({ isCod, scans }) => isCod && scans.at(-1)?.status === MOVES.delivered.status)
    .map(({ awb, courier, total }) => `1,${awb},${courier},${total},DEMOUTR0001`);
  return ['CRF ID,AWB,Courier,Order Value,UTR', ...rows, ''].join('\n');
}

/** Where someone who tries the demo plays the courier. */
export function pageRoutes(
  app: FastifyInstance,
  account: Account,
  move: (awb: string, to: Move) => Promise<void>,
): void {
  app.get('/', (_request, reply) => {
    const parcels = account.parcels.filter(isLive).toReversed();
    const forms = parcels.map(
      (parcel) =>
        html`<form method="post" action="/parcels/${parcel.awb}">
          <div>${describe(parcel)}${parcel.scans.at(-1)?.activity ?? 'Booked'}</div>
          ${BUTTONS.map((to) => html`<button name="to" value="${to}">${MOVES[to].activity}</button>`)}
        </form>`,
    );
    return sendPage(reply, {
      title: 'Play the courier',
      notice,
      body: html`<p>
          Wallet: ${formatMoney(account.wallet)}. <a href="/remittance.csv">Remittance sheet</a>
        </p>
        ${parcels.length > 0 ? forms : 'Book a parcel on Today, in the back office, and it appears here.'}`,
    });
  });

  app.post<{ Params: { awb: string }; Body: { to: Move } }>(
    '/parcels/:awb',
    async ({ params, body }, reply) => {
      if (BUTTONS.includes(body.to)) await move(params.awb, body.to);
      return reply.redirect('/', 303);
    },
  );

  app.get('/remittance.csv', (_request, reply) =>
    reply
      .type('text/csv')
      .header('content-disposition', 'attachment')
      .send(remittanceSheet(account)),
  );

  app.get<{ Params: { kind: string }; Querystring: { awbs?: string } }>(
    '/papers/:kind',
    ({ params, query }, reply) => {
      const listed = account.parcels.filter(
        ({ awb }) => awb && query.awbs?.split(',').includes(awb),
      );
      return sendPage(reply, {
        title: params.kind === 'labels' ? 'Labels' : 'Manifest',
        notice: `${notice} The real service gives a PDF.`,
        body: html`${listed.map((parcel) => html`<p>${describe(parcel)}</p>`)}`,
      });
    },
  );
}
