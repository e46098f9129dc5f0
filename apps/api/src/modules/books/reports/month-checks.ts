import { msg, say, together, type Words } from '@pallu/messages';
import { DAY, dayOf, formatDate, formatMoney, stateOfGstin, unpaddedHsn } from '@pallu/rules';
import { z } from 'zod';
import { sum, unique } from '../../../platform/collections';
import { addressOf, formatPaise, parcelsGone, type OrderRecord } from '../../orders';
import type { Settings } from '../../site/settings';
import { invoicesFor, type Document } from '../invoices';
import { add, entriesOf, isGst, place, rowsBy, tableOf, taxable } from './entries';

/** Under a letter of undertaking, tax falls due on goods that have not left in three months. */
const TIME_TO_EXPORT = 89 * DAY;

export const monthProblemSchema = z
  .object({
    kind: z
      .enum(['month-open', 'business-settings', 'export-settings', 'hsn', 'order', 'accountant'])
      .describe('Where it is mended'),
    problem: z.string(),
    fix: z.string(),
    orderId: z.string().nullable(),
  })
  .meta({ id: 'MonthProblem' });

export type MonthProblem = z.output<typeof monthProblemSchema>;

export interface MonthFacts {
  month: string;
  now: number;
  settings: Settings;
  documents: Document[];
  /** The month's business and export orders, with all of their documents. */
  traded: { order: OrderRecord; documents: Document[] }[];
  /** Paid by the month's end, and not invoiced. */
  unaddressed: OrderRecord[];
  uncoded: { name: string }[];
}

type Finding = [isFound: boolean, problem: Words, fix: Words];

function found(
  kind: MonthProblem['kind'],
  findings: Finding[],
  order?: OrderRecord,
): MonthProblem[] {
  return findings.flatMap(([isFound, problem, fix]) =>
    isFound ? { kind, problem: say(problem), fix: say(fix), orderId: order?.id ?? null } : [],
  );
}

function inSettings({ settings: { legal, contact }, documents }: MonthFacts): MonthProblem[] {
  return [
    ...found('business-settings', [
      [
        documents.some(isGst) && !legal.address && !contact.address,
        msg('Your invoices have no business address.'),
        msg('Add it in Business and tax, then issue each invoice again from its order.'),
      ],
    ]),
    ...found('export-settings', [
      [
        documents.some((document) => document.export) && !legal.iec,
        msg('You have exported without an Importer Exporter Code on the papers.'),
        msg('Add it in Zones and abroad.'),
      ],
      [
        documents.some((document) => document.export?.lut) && legal.lut !== '' && !legal.lutUntil,
        msg(
          'Your letter of undertaking has no last day, so exports will go untaxed after it ends.',
        ),
        msg('Add the day, usually 31 March, in Zones and abroad.'),
      ],
    ]),
  ];
}

function inExport(
  { settings: { legal } }: MonthFacts,
  order: OrderRecord,
  invoice: Document,
): Finding[] {
  const lut = invoice.export?.lut ?? '';
  const igst = sum(invoice.lines, ({ exportTax = 0 }) => exportTax);
  const hasLeft = parcelsGone(order).length > 0;
  return [
    [
      hasLeft && order.shippingBill === null,
      msg('{invoice} has no shipping bill.', { invoice: invoice.number }),
      together([
        msg('Add it on the order, if the carrier gave one.'),
        igst > 0 && msg('The refund of IGST depends on it.'),
      ]),
    ],
    [
      igst > 0 && legal.lut !== '' && !(legal.lutUntil && legal.lutUntil < dayOf(invoice.issuedAt)),
      msg('{invoice} has {amount} of IGST, though you now have a letter of undertaking.', {
        invoice: invoice.number,
        amount: formatPaise(igst),
      }),
      msg('If the letter was filed before this export, issue the invoice again from its order.'),
    ],
    [
      lut !== '' &&
        lut === legal.lut &&
        legal.lutUntil !== '' &&
        legal.lutUntil < dayOf(invoice.issuedAt),
      msg('{invoice} is dated after your letter of undertaking ended.', {
        invoice: invoice.number,
      }),
      msg(
        "Add this year's letter in Zones and abroad, then issue the invoice again from its order.",
      ),
    ],
    [
      lut !== '' && !hasLeft,
      msg('The goods of {invoice} have not left.', { invoice: invoice.number }),
      msg('Dispatch them by {date}, or you must pay IGST with interest.', {
        date: formatDate(invoice.issuedAt + TIME_TO_EXPORT),
      }),
    ],
  ];
}

function inBusiness(order: OrderRecord, invoice: Document): Finding {
  const registeredIn = stateOfGstin(order.gstin);
  return [
    !order.billingAddress && addressOf(order)?.state !== registeredIn,
    registeredIn
      ? msg('{invoice} is for a business in {state}, and lacks its address there.', {
          invoice: invoice.number,
          state: registeredIn,
        })
      : msg('{invoice} is for a business in another state, and lacks its address there.', {
          invoice: invoice.number,
        }),
    msg('Add the billing address on the order, which issues the invoice again.'),
  ];
}

function inOrders(facts: MonthFacts): MonthProblem[] {
  // An erased buyer's invoices cannot be changed.
  const traded = facts.traded
    .filter(({ order }) => order.erasedFrom === null)
    .flatMap(({ order, documents }) =>
      invoicesFor(
        documents,
        order.lines.map(({ id }) => id),
      )
        .filter((invoice) => isGst(invoice) && dayOf(invoice.issuedAt).startsWith(facts.month))
        .flatMap((invoice) =>
          found(
            'order',
            invoice.export
              ? inExport(facts, order, invoice)
              : invoice.buyer.gstin
                ? [inBusiness(order, invoice)]
                : [],
            order,
          ),
        ),
    );
  const unaddressed = facts.unaddressed.flatMap((order) =>
    found(
      'order',
      [
        [
          true,
          msg('Order {number} is paid, but has no address and so no invoice.', {
            number: order.number,
          }),
          msg('Add its address, or mark it delivered if it was handed over.'),
        ],
      ],
      order,
    ),
  );
  return [...traded, ...unaddressed];
}

function forAccountant({ settings, documents }: MonthFacts): MonthProblem[] {
  const { gstin } = settings.legal;
  const gstins = new Set(documents.filter(isGst).map(({ seller }) => seller.gstin));
  const untaxed = documents.filter((document) => !isGst(document)).length;
  const negatives = rowsBy<Finding>(
    entriesOf(documents.filter((document) => tableOf(document) === 'b2cs')),
    ({ document, taxRate }) => [document.placeOfSupply, taxRate],
    ({ document, taxRate }, group) => [
      add(group, taxable) < 0,
      msg('Returns from {state} at {percent}% exceed its sales by {amount}.', {
        state: place(document),
        percent: taxRate / 100,
        amount: formatMoney(-add(group, taxable)),
      }),
      msg('Ask your accountant how the portal takes a row below zero.'),
    ],
  );
  const padded = unique(entriesOf(documents.filter(isGst)).map(({ hsn }) => hsn)).map(
    (code): Finding => {
      const shorter = unpaddedHsn(code) ?? '';
      return [
        shorter !== '',
        msg(
          'The GST tool may refuse {code}, which ends in zeros. If you added them, use {shorter}.',
          { code, shorter },
        ),
        msg('Ask your accountant to check it in the HSN files, and correct it on the product.'),
      ];
    },
  );
  return found('accountant', [
    ...padded,
    [
      gstins.size > 1,
      msg("This month's invoices have {count} GSTINs of yours, and the files mix them.", {
        count: gstins.size,
      }),
      msg('Ask your accountant to divide them by the invoices.'),
    ],
    [
      gstin !== '' && untaxed > 0,
      msg('Documents without GST are in the sales register alone. This month has {untaxed}.', {
        untaxed,
      }),
      msg('If you were registered when you made those sales, tell your accountant.'),
    ],
    ...negatives,
  ]);
}

/** What is wrong with a month's books or missing from them, each with its fix. */
export function checkMonth(facts: MonthFacts): MonthProblem[] {
  const { month, now, uncoded } = facts;
  const isOpen = dayOf(now).startsWith(month);
  return [
    ...found('month-open', [
      [isOpen, msg('This month is not over.'), msg('Download it again after its last day.')],
    ]),
    ...inSettings(facts),
    ...found(
      'hsn',
      uncoded.map(({ name }) => [
        true,
        msg('{name} has no HSN code, so the HSN files leave it out.', { name }),
        msg('Give it a code.'),
      ]),
    ),
    ...inOrders(facts),
    ...forAccountant(facts),
  ];
}
