import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  asCustomers,
  asOrders,
  CUSTOMER_HEADINGS,
  ORDER_HEADINGS,
} from '../../modules/imports/history';
import type { FileChoices } from '../../modules/imports/jobs';
import {
  asCategories,
  asProducts,
  PRODUCT_HEADINGS,
  recallMapping,
} from '../../modules/imports/products';
import { asRedirects, REDIRECT_HEADINGS } from '../../modules/imports/redirects';
import { sha256 } from '../../platform/ids';
import { readTable, recogniserOf, type Table } from '../../platform/sheets';
import { categoryImporter } from './import-categories';
import { customerImporter } from './import-customers';
import { orderImporter } from './import-orders';
import { productImporter, type ImportRequest } from './import-products';
import { redirectImporter } from './import-redirects';
import { toOpenFile, type Importer, type OpenFile } from './importer';

const recognise = recogniserOf(
  ...PRODUCT_HEADINGS,
  CUSTOMER_HEADINGS,
  ORDER_HEADINGS,
  REDIRECT_HEADINGS,
);

function otherImporter({ db, config }: Shop, table: Table): Importer | undefined {
  const orders = asOrders(table);
  if (orders) return orderImporter(db, table, orders);
  const customers = asCustomers(table);
  if (customers) return customerImporter(db, table, customers);
  const redirects = asRedirects(table, config.shopUrl);
  return redirects && redirectImporter(db, table, redirects);
}

/** Works out what a file holds and where it is from. With a mapping, it holds products. */
export async function openFile(
  shop: Shop,
  content: Buffer,
  request: ImportRequest & FileChoices,
): Promise<OpenFile> {
  const { table, notes } = await readTable(content, recognise);
  await yieldToRequests();
  if (request.includeHiddenRows) for (const row of table.rows) row.hidden = false;
  if (request.kind === 'categories')
    return toOpenFile(categoryImporter(shop, table, asCategories(table)), table, notes);
  const mapping = request.mapping ?? (await recallMapping(shop.db, table.headings));
  if (mapping && !request.mapping)
    notes.push(
      msg('The columns were matched as you chose for an earlier file with these headings.'),
    );
  const other = mapping || request.kind ? undefined : otherImporter(shop, table);
  if (other) return toOpenFile(other, table, notes);

  const { locations } = request;
  const format = asProducts(table, {
    now: shop.clock.now(),
    fileHash: sha256(content),
    mapping,
    isRecalled: !request.mapping,
    locations,
  });
  return toOpenFile(await productImporter(shop, table, format, request), table, notes);
}
