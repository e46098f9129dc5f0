import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { documentsOf, renderDocument } from '../../modules/books/invoices';
import { getOrder, tokenParams } from '../../modules/orders';
import { notFound } from '../../platform/errors';
import {
  idParams,
  idSchema,
  operation,
  sendDownload,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { readPrintedLetterhead } from '../../workflows/messages/letterhead';
import { printCustomsSheets } from '../../workflows/shipping/print-papers';

const DOWNLOADS_PER_ORDER: RateLimit = { name: 'document', max: 60, window: 10 * MINUTE };

export function documentRoutes(app: Api, shop: Shop): void {
  const { db, limiter } = shop;
  app.get(
    '/api/orders/by-token/:token/documents/:id',
    operation('public', 'getOrderDocument', "An order's invoice, receipt or credit note", {
      params: tokenParams.extend({ id: idSchema }),
      produces: 'application/pdf',
    }),
    async ({ params: { token, id } }, reply) => {
      const order = await getOrder(db, { token });
      const document = (await documentsOf(db, order.id)).find((each) => each.id === id);
      if (!document) throw notFound(msg('Document not found'));
      await limiter.count(DOWNLOADS_PER_ORDER, order.id);
      const name = `${document.number.replaceAll('/', '-')}.pdf`;
      return sendDownload(reply, {
        name,
        type: 'application/pdf',
        content: await renderDocument(document, await readPrintedLetterhead(shop)),
      });
    },
  );

  app.get(
    '/api/orders/:id/customs',
    operation('orders', 'getCustomsSheet', "The facts for an export's customs declaration", {
      params: idParams,
      produces: 'application/pdf',
    }),
    async ({ params }, reply) => {
      const { number, pdf } = await printCustomsSheets(shop, params.id);
      return sendDownload(reply, {
        name: `customs-${number}.pdf`,
        type: 'application/pdf',
        content: pdf,
      });
    },
  );
}
