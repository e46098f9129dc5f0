import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { addFaults, type FaultControls } from '../faults';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';

/** What one euro buys. Round demo figures: ₹100 is €1.00, $1.20 or £0.80. */
const DEMO_RATES = { EUR: 1, GBP: 0.8, INR: 100, USD: 1.2 };

const ratesQuery = z.strictObject({
  base: z.string().toUpperCase().default('EUR'),
  quotes: z.string().toUpperCase().optional(),
});

interface Rate {
  date: string;
  base: string;
  quote: string;
  rate: number;
}

export interface Rates extends RunningServer, FaultControls {
  /** The shop's variables for using this server. */
  env: { RATES_API_URL: string };
  /** Changes what one euro buys of the given currencies. */
  setRates(perEuro: Record<string, number>): void;
}

/** Speaks the latest-rates part of Frankfurter's v2 API. */
export async function startRates({ port }: ServerOptions = {}): Promise<Rates> {
  const perEuro: Record<string, number> = { ...DEMO_RATES };
  const app = createApp();
  const faults = addFaults(app, '/v2/', (message) => ({ message }));

  function rateOf(base: string, quote: string): Rate | undefined {
    const [from, to] = [perEuro[base], perEuro[quote]];
    if (!from || !to) return undefined;
    // Like the service, five decimals: few significant digits remain when the base is the rupee.
    const rate = Number((to / from).toFixed(5));
    return { date: new Date().toISOString().slice(0, 10), base, quote, rate };
  }

  function refuse(reply: FastifyReply, message: string): FastifyReply {
    return reply.code(422).send({ status: 422, message });
  }

  app.get('/v2/rates', (request, reply) => {
    const query = ratesQuery.safeParse(request.query);
    if (!query.success) return refuse(reply, 'unknown parameter');
    const { base, quotes } = query.data;
    const rates = (quotes?.split(',') ?? Object.keys(perEuro)).map((quote) => rateOf(base, quote));
    return rates.includes(undefined) ? refuse(reply, 'invalid currency') : rates;
  });

  app.get<{ Params: { base: string; quote: string } }>(
    '/v2/rate/:base/:quote',
    ({ params }, reply) =>
      rateOf(params.base.toUpperCase(), params.quote.toUpperCase()) ??
      refuse(reply, 'invalid currency'),
  );

  const server = await listen(app, port);
  return {
    ...server,
    ...faults,
    env: { RATES_API_URL: server.url },
    setRates(changes) {
      Object.assign(perEuro, changes);
    },
  };
}
