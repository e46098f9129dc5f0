import { msg, t } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { isSameValue } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { recordActivity, recordLook } from '../../modules/people/activity';
import {
  changeCustomer,
  customerChangesSchema,
  customerDetailSchema,
  customerFilterSchema,
  customerSchema,
  listCustomers,
  showCustomer,
  walkCustomers,
  type Customer,
} from '../../modules/people/customers';
import type { Cell } from '../../platform/csv';
import { editOf } from '../../platform/edits';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  requirePermission,
  sendCsv,
  sendDownload,
  sendPage,
  signedIn,
  type Api,
} from '../../platform/http';
import { mergeCustomers, undoMerge } from '../../workflows/people/merge-customers';
import { eraseCustomer, gatherPersonalData } from '../../workflows/people/personal-data';

const byId = { params: idParams, response: { 200: customerDetailSchema } };

/* eslint-disable pallu/words -- A file's headings */
const COLUMNS: Record<string, (customer: Customer) => Cell> = {
  Name: ({ name }) => name,
  Phone: ({ phone }) => phone,
  Email: ({ email }) => email,
  Orders: ({ orderCount }) => orderCount,
  Spent: ({ spent }) => spent,
  Refusals: ({ refusals }) => refusals,
  'Last order': ({ lastOrderAt }) => lastOrderAt && dayOf(Date.parse(lastOrderAt)),
  'Prepaid only': ({ prepaidOnly }) => (prepaidOnly ? 'yes' : ''),
  Blocked: ({ blocked }) => (blocked ? 'yes' : ''),
  Note: ({ note }) => note,
  'Store credit': ({ credit }) => credit,
};
/* eslint-enable pallu/words */

async function* sheetOf(customers: AsyncIterable<Customer>): AsyncGenerator<Cell[]> {
  yield Object.keys(COLUMNS);
  for await (const customer of customers)
    yield Object.values(COLUMNS).map((cellOf) => cellOf(customer));
}

export function customerRoutes(app: Api, shop: Shop): void {
  const { db, clock } = shop;

  app.get(
    '/api/customers',
    operation('customers', 'listCustomers', 'A page of customers, the latest to order first', {
      querystring: customerFilterSchema.extend(pagingQuery.shape),
      response: { 200: z.array(customerSchema) },
    }),
    async (request, reply) => {
      const { query } = request;
      await recordLook(db, signedIn(request).userId, msg('Looked at the list of customers'));
      return sendPage(reply, await listCustomers(db, clock.now(), query, pagingOf(query)));
    },
  );

  app.get(
    '/api/customers/export',
    operation('customers', 'exportCustomers', 'The whole list as customers.csv', {
      querystring: customerFilterSchema,
      produces: 'text/csv',
    }),
    async (request, reply) => {
      const { userId } = signedIn(request);
      await db.transact((tx) =>
        recordActivity(tx, userId, 'customer', msg('Downloaded the list of customers')),
      );
      return sendCsv(
        reply,
        'customers.csv',
        sheetOf(walkCustomers(db, clock.now(), request.query)),
      );
    },
  );

  app.get(
    '/api/customers/:id',
    operation('customers', 'getCustomer', 'A customer, with addresses and measurements', byId),
    async (request) => {
      const customer = await showCustomer(db, request.params.id);
      await recordLook(db, signedIn(request).userId, msg('Looked at a customer'), customer);
      return customer;
    },
  );

  app.patch(
    '/api/customers/:id',
    operation('customers', 'updateCustomer', 'Changes the given fields and keeps the others', {
      ...byId,
      body: editOf(customerChangesSchema),
    }),
    async ({ params, body, visitor }) => {
      const { reseller } = await showCustomer(db, params.id);
      if (body.reseller !== undefined && !isSameValue(body.reseller, reseller))
        requirePermission({ visitor }, 'money');
      await db.transact((tx) => changeCustomer(tx, params.id, body));
      return showCustomer(db, params.id);
    },
  );

  app.post(
    '/api/customers/:id/merged',
    operation('customers', 'mergeCustomers', "Takes in another record's orders, note and limits", {
      ...byId,
      // It moves store credit and margins too.
      alsoNeeds: ['money'],
      body: z.object({ customerId: idSchema }),
    }),
    async ({ params, body }) => {
      await db.transact((tx) => mergeCustomers(tx, params.id, body.customerId));
      return showCustomer(db, params.id);
    },
  );

  app.delete(
    '/api/customers/:id/merged/:mergedId',
    operation('customers', 'separateCustomers', 'Undoes a merge', {
      ...byId,
      alsoNeeds: ['money'],
      params: idParams.extend({ mergedId: idSchema }),
    }),
    async ({ params }) => {
      await db.transact((tx) => undoMerge(tx, params.id, params.mergedId));
      return showCustomer(db, params.id);
    },
  );

  app.get(
    '/api/customers/:id/data',
    operation(
      'customers',
      'getCustomerData',
      'All that the shop holds about a customer, as a file',
      {
        params: idParams,
        produces: 'application/octet-stream',
      },
    ),
    async (request, reply) => {
      const customer = await showCustomer(db, request.params.id);
      await recordLook(db, signedIn(request).userId, msg("Downloaded a customer's data"), customer);
      return sendDownload(reply, {
        name: 'customer.json',
        type: 'application/octet-stream',
        content: Buffer.from(await gatherPersonalData(shop, customer._id)),
      });
    },
  );

  app.delete(
    '/api/customers/:id',
    operation(
      'customers',
      'eraseCustomer',
      'Erases a customer for good. Invoices and amounts stay, as the tax law requires',
      { params: idParams, response: { 200: messageSchema } },
    ),
    async (request) => {
      await db.transact(async (tx) => {
        await eraseCustomer(tx, request.params.id);
        await recordActivity(tx, signedIn(request).userId, 'customer', msg('Erased a customer'));
      });
      return { message: t('The customer has been erased') };
    },
  );
}
