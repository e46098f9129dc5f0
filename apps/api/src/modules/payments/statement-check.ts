import { say, t } from '@pallu/messages';
import { addDays, dayOf, formatDate, formatRupees, startOfDay, toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import { groupBy } from '../../platform/collections';
import { selectAmong, type Reader } from '../../platform/db';
import { claimsOf, ordersThatAre, type Payment } from '../orders';
import { readStatement, type StatementEntry } from './statement-sheet';

/** She may pay in chat the day before her order is written, and a bank may date a payment after a long weekend. */
const DAYS = { beforeOrder: 1, afterClaim: 3 };
const MOST_SUGGESTIONS = 20;
const MOST_FAULTS = 5;

const findingSchema = z
  .object({
    id: z.string().describe("The order's"),
    reference: z.string(),
    screenshotId: z.string().optional(),
    amount: z.number().describe('As claimed'),
    outcome: z
      .enum(['found', 'check', 'missing'])
      .describe(
        '`found` needs a credit with the same reference and amount, a likely date and no other use',
      ),
    message: z.string(),
    suggestions: z
      .array(z.string())
      .describe('For a claim with no reference: those of unused credits of its amount'),
  })
  .meta({ id: 'StatementFinding' });
type Finding = Pick<z.output<typeof findingSchema>, 'outcome' | 'message'> & {
  suggestions?: string[];
};

export const statementReportSchema = z
  .object({
    from: z.string().describe('The first day that the statement shows'),
    to: z.string(),
    claims: z.array(findingSchema).describe("Those of Today's queue"),
    undone: z
      .array(z.string())
      .describe('References that it shows as gone back or failed. Trust no other file for them'),
    unread: z.array(z.string()).describe('Why rows were left out; the first few'),
  })
  .meta({ id: 'StatementReport' });

interface Evidence {
  /** Those that have a claim's reference. */
  entries: StatementEntry[];
  /** UPI credits that no claim or payment has named, and that did not go back. */
  unused: StatementEntry[];
  /** UPI payments that were recorded with no reference since the statement's first day. Each may be one of the credits. */
  unnamed: { amount: number; number: number; orderedAt: number; recordedAt: number }[];
}

function wordDay(day: string): string {
  return formatDate(startOfDay(day));
}

async function gatherEvidence(
  db: Reader,
  entries: StatementEntry[],
  from: string,
  claims: Payment[],
): Promise<Evidence> {
  const amounts = new Set(claims.map(({ amount }) => amount));
  const credits = entries.filter(
    ({ credit, isUpi, references }) => isUpi && amounts.has(credit) && references.length > 0,
  );
  const named = await selectAmong(
    credits.flatMap(({ references }) => references),
    (batch) =>
      db
        .selectFrom('payments')
        .select('reference')
        .where('provider', '=', 'upi')
        .where('reference', 'in', batch)
        .where(sql<boolean>`status in ('claimed', 'received')`), // Spelled as its index is.
  );
  const wentOut = entries.filter(({ credit }) => credit === 0).flatMap((each) => each.references);
  const used = new Set([...named.map(({ reference }) => reference), ...wentOut]);
  const unnamed = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.orderId')
    .select([
      'payments.amount',
      'orders.number',
      'orders.createdAt as orderedAt',
      'payments.createdAt as recordedAt',
    ])
    .where('payments.createdAt', '>=', startOfDay(from))
    .where('payments.provider', '=', 'upi')
    .where('payments.status', '=', 'received')
    .where('payments.reference', 'is', null)
    .execute();
  // Statements that were pasted together may overlap.
  const once = [...groupBy(credits, ({ references }) => references.join()).values()].flatMap(
    (same) => same.slice(0, 1),
  );
  const claimed = new Set(claims.map(({ reference }) => reference));
  return {
    entries: entries.filter(({ references }) => references.some((each) => claimed.has(each))),
    unused: once.filter(({ references }) => !references.some((each) => used.has(each))),
    unnamed,
  };
}

/** The order whose payment this credit may be, if there are too few others for those that have no reference. */
function rivalFor(entry: StatementEntry, { unused, unnamed }: Evidence): number | undefined {
  const rivals = unnamed.filter(({ amount }) => amount === entry.credit);
  const others = unused.filter((each) => each !== entry && each.credit === entry.credit);
  return rivals.find(({ orderedAt, recordedAt }) => {
    const fits = ({ day }: StatementEntry): boolean =>
      day >= addDays(dayOf(orderedAt), -DAYS.beforeOrder) && day <= dayOf(recordedAt);
    return fits(entry) && (rivals.length > others.length || !others.some(fits));
  })?.number;
}

function judge(claim: Payment, orderedAt: number, evidence: Evidence): Finding {
  const first = addDays(dayOf(Math.min(orderedAt, claim.createdAt)), -DAYS.beforeOrder);
  const last = addDays(dayOf(claim.createdAt), DAYS.afterClaim);
  const isTimely = ({ day }: StatementEntry): boolean => day >= first && day <= last;
  const check = (message: string): Finding => ({ outcome: 'check', message });
  const counted = (number: number): Finding =>
    check(
      t('This may be the payment that you have already recorded on order {number}.', { number }),
    );
  const entries = evidence.entries.filter(({ references }) =>
    references.includes(claim.reference ?? ''),
  );
  const entry = entries.find(({ credit }) => credit === claim.amount) ?? entries[0];

  if (!entry) {
    const timely = evidence.unused.filter((each) => each.credit === claim.amount && isTimely(each));
    const amount = formatRupees(toRupees(claim.amount));
    if (!timely[0]) return { outcome: 'missing', message: t('Not in this statement.') };
    if (claim.reference)
      return {
        outcome: 'missing',
        message: t(
          'This reference is not in the statement. Another payment of {amount} is, so she may have mistyped it.',
          { amount },
        ),
      };
    const alike = timely.filter((each) => !rivalFor(each, evidence));
    const rival = alike.length === 0 && rivalFor(timely[0], evidence);
    if (rival) return counted(rival);
    return {
      ...check(
        t(
          '{amount} came, but it may be from someone else. Open her screenshot, and tap its reference.',
          { amount },
        ),
      ),
      // With two numbers, one is from the payer's note, and the credit could be picked twice.
      suggestions: alike
        .flatMap(({ references }) => (references.length === 1 ? references : []))
        .slice(0, MOST_SUGGESTIONS),
    };
  }
  const [amount, day] = [formatRupees(toRupees(entry.credit)), wordDay(entry.day)];
  const undone = entries.find(({ credit }) => credit === 0);
  if (undone?.fault) return check(say(undone.fault));
  if (undone) return check(t('The statement shows money going out with this reference.'));
  if (entry.credit !== claim.amount)
    return check(t('The statement shows {amount} for this reference.', { amount }));
  if (entry.references.length > 1 || !entry.isUpi)
    return check(
      t(
        'This number is in the statement, but it may be only in the payer’s note. Look at that row.',
      ),
    );
  if (!isTimely(entry))
    return check(t('This payment came on {day}, which does not fit this order.', { day }));
  const number = rivalFor(entry, evidence);
  if (number) return counted(number);
  return { outcome: 'found', message: t('In your statement: {amount} on {day}.', { amount, day }) };
}

/** Looks for each waiting claim in a bank's statement. It confirms nothing, and writes nothing. */
export async function checkStatement(
  db: Reader,
  content: Buffer,
): Promise<z.output<typeof statementReportSchema>> {
  const { entries, faults } = await readStatement(content);
  const days = entries.flatMap(({ day }) => day || []).sort();
  const [from = '', to = ''] = [days[0], days.at(-1)];
  const { orders } = await ordersThatAre(db, 'upi-to-confirm');
  const evidence = await gatherEvidence(db, entries, from, orders.flatMap(claimsOf));
  return {
    from,
    to,
    claims: orders.flatMap((order) =>
      claimsOf(order).map((claim) => ({
        id: order.id,
        reference: claim.reference ?? '',
        screenshotId: claim.screenshotId ?? undefined,
        amount: toRupees(claim.amount),
        suggestions: [],
        ...judge(claim, order.createdAt, evidence),
      })),
    ),
    undone: entries.flatMap(({ isUndone, references }) => (isUndone ? references : [])),
    unread: faults.slice(0, MOST_FAULTS).map((fault) => say(fault)),
  };
}
