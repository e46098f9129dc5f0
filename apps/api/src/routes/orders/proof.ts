import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { claimSchema, getOrder, orderDetailSchema, tokenParams } from '../../modules/orders';
import {
  checkStatement,
  prepareScreenshot,
  readScreenshot,
  statementReportSchema,
} from '../../modules/payments';
import {
  idParams,
  operation,
  parseInput,
  readForm,
  requireFile,
  sendDownload,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { keyHeader } from '../../platform/idempotency';
import { showOrder } from '../../workflows/orders/show-order';
import { claimUpiPayment } from '../../workflows/payments/upi-claims';
import { byLink } from './acting';

const PER_ORDER: RateLimit = { name: 'screenshots-of-order', max: 15, window: HOUR };
const PER_NETWORK: RateLimit = { name: 'screenshots', max: 60, window: HOUR };

const saidSchema = claimSchema.partial();

export function proofRoutes(app: Api, shop: Shop): void {
  const { db, limiter } = shop;

  app.post(
    '/api/orders/by-token/:token/upi-screenshot',
    operation(
      'public',
      'giveUpiScreenshot',
      'Says that a direct UPI payment was made, with a screenshot in place of its reference or beside it',
      {
        params: tokenParams,
        headers: keyHeader,
        form: saidSchema.extend({ file: z.file() }),
        response: { 200: orderDetailSchema },
      },
    ),
    async (request) => {
      const { id } = await getOrder(db, request.params);
      await limiter.count(PER_ORDER, id);
      await limiter.count(PER_NETWORK, request.network);
      const form = await readForm(request);
      const { reference, amount, replaces } = form.fields;
      const said = parseInput(saidSchema, {
        ...(reference && { reference }),
        ...(amount && { amount: Number(amount) }),
        ...(replaces && { replaces }),
      });
      const screenshot = await prepareScreenshot(requireFile(form, 'file').content);
      return showOrder(shop, await claimUpiPayment(shop, byLink(request), said, screenshot));
    },
  );

  app.get(
    '/api/payments/screenshots/:id',
    operation('money', 'getPaymentScreenshot', 'The screenshot of a claim or payment', {
      params: idParams,
      produces: 'image/webp',
    }),
    async ({ params }, reply) =>
      sendDownload(reply, {
        name: 'screenshot.webp',
        type: 'image/webp',
        content: await readScreenshot(db, params.id),
      }),
  );

  app.post(
    '/api/payments/statement',
    operation(
      'money',
      'checkBankStatement',
      'Looks for the waiting UPI claims in a bank statement. It confirms nothing, and keeps nothing',
      {
        form: z.object({ file: z.file().describe('CSV, .xlsx or .xls') }),
        response: { 200: statementReportSchema },
      },
    ),
    async (request) => checkStatement(db, requireFile(await readForm(request), 'file').content),
  );
}
