import { randomUUID } from 'node:crypto';
import { addFaults, type FaultControls } from '../faults';
import { loadRecords, saveRecords } from '../records-file';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';
import { MOVES, type Account, type Move } from './account';
import { journeyRoutes } from './journey-routes';
import { orderRoutes, refuse, type Habits } from './order-routes';
import { pageRoutes, remittanceSheet } from './pages';

const API = '/v1/external';
const USER = { email: 'api-user@example.com', password: 'sandbox-password' };
const WEBHOOK_TOKEN = 'sandbox-webhook-token';
const MAX_BAD_SIGN_INS = 3;

export interface Shiprocket extends RunningServer, FaultControls {
  env: Record<`SHIPROCKET_${'API_URL' | 'EMAIL' | 'PASSWORD' | 'WEBHOOK_TOKEN'}`, string>;
  /** Its wallet and parcels, to read or change. */
  account: Account;
  habits: Habits;
  /** Change the password to have the shop's refused. Three bad sign-ins lock the user. */
  user: typeof USER & { signIns: number; badSignIns: number };
  expireTokens(): void;
  setWebhookUrl(url: string | null): void;
  /** Scans a parcel, and calls the webhook if there is one. */
  move(awb: string, to: Move): Promise<void>;
  /** Runs after a call to a path that ends so has done its work. If it gives `hang-up`, the answer is lost. */
  afterNext(pathEnd: string, work: () => unknown): void;
  /** Answers the next call to a path that ends so in this way, and does nothing. */
  answerNext(pathEnd: string, status: number, body: object): void;
  /** The cash of every delivered parcel, as CSV. */
  remittanceSheet(): string;
}

/** Speaks the parts of Shiprocket's API that book and track parcels, with their documented traps. */
export async function startShiprocket({
  port,
  recordsFile,
}: ServerOptions & { recordsFile?: string } = {}): Promise<Shiprocket> {
  const account = loadRecords<Account>(recordsFile, { wallet: 10_000, parcels: [] });
  const habits: Habits = { unservedPins: new Set(['744301']), dropsPaise: false };
  const user = { ...USER, signIns: 0, badSignIns: 0 };
  const tokens = new Set<string>();
  const interruptions = new Map<string, () => unknown>();
  const answers = new Map<string, { status: number; body: object }>();
  let webhookUrl: string | null = null;
  const app = createApp();

  function save(): void {
    if (recordsFile) saveRecords(recordsFile, account);
  }

  app.addHook('onSend', async (request) => {
    if (request.method === 'POST') save();
    const [pathEnd = '', work] =
      [...interruptions].find(([end]) => request.url.endsWith(end)) ?? [];
    interruptions.delete(pathEnd);
    if ((await work?.()) === 'hang-up') request.socket.destroy();
  });
  const faults = addFaults(app, API, (message) => ({ message }));

  app.post<{ Body: Partial<typeof USER> }>(`${API}/auth/login`, ({ body }, reply) => {
    user.signIns++;
    if (user.badSignIns >= MAX_BAD_SIGN_INS)
      return refuse(reply, 'User blocked due to too many failed login attempts', 403);
    if (body.email !== user.email || body.password !== user.password) {
      user.badSignIns++;
      return refuse(reply, 'Invalid email and password combination');
    }
    const token = randomUUID();
    tokens.add(token);
    return { token };
  });

  await app.register(
    (api, _options, done) => {
      api.addHook('onRequest', async ({ headers }, reply) => {
        if (!tokens.has(headers.authorization?.replace('Bearer ', '') ?? ''))
          await refuse(reply, 'Token has expired', 401);
      });
      api.addHook('preHandler', async ({ url }, reply) => {
        const [pathEnd = '', answer] = [...answers].find(([end]) => url.endsWith(end)) ?? [];
        answers.delete(pathEnd);
        if (answer) await reply.code(answer.status).send(answer.body);
      });
      orderRoutes(api, account, habits);
      journeyRoutes(
        api,
        account,
        (kind, parcels) =>
          `${server.url}/papers/${kind}?awbs=${parcels.map(({ awb }) => awb).join()}`,
      );
      done();
    },
    { prefix: API },
  );

  async function move(awb: string, to: Move): Promise<void> {
    const parcel = account.parcels.find((each) => each.awb === awb);
    if (!parcel) throw new Error(`No parcel has the number ${awb}.`);
    parcel.scans.push(MOVES[to]);
    save();
    if (!webhookUrl) return;
    await fetch(webhookUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-api-key': WEBHOOK_TOKEN },
      body: JSON.stringify({
        awb: Number(awb),
        order_id: parcel.reference,
        shipment_status_id: MOVES[to].status,
      }),
    });
  }
  pageRoutes(app, account, move);

  const server = await listen(app, port);
  return {
    ...server,
    ...faults,
    env: {
      SHIPROCKET_API_URL: server.url,
      SHIPROCKET_EMAIL: USER.email,
      SHIPROCKET_PASSWORD: USER.password,
      SHIPROCKET_WEBHOOK_TOKEN: WEBHOOK_TOKEN,
    },
    account,
    habits,
    user,
    move,
    expireTokens: () => tokens.clear(),
    setWebhookUrl(url) {
      if (url && /shiprocket|kartrocket|sr|kr/i.test(url))
        throw new Error('Shiprocket does not take this URL for a webhook.');
      webhookUrl = url;
    },
    afterNext: (pathEnd, work) => void interruptions.set(pathEnd, work),
    answerNext: (pathEnd, status, body) => void answers.set(pathEnd, { status, body }),
    remittanceSheet: () => remittanceSheet(account),
  };
}
