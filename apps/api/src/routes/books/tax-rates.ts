import { msg } from '@pallu/messages';
import { toHundredths, toPaise, toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { listTaxRates, TAX_RATES_CHANGED, taxClassSchema } from '../../modules/catalogue/tax';
import { recordActivity } from '../../modules/people/activity';
import { insertAll, type Reader } from '../../platform/db';
import { editOf, mergeEdit } from '../../platform/edits';
import { invalid } from '../../platform/errors';
import { daySchema, operation, rupeesSchema, signedIn, type Api } from '../../platform/http';

const percentSchema = z.number().min(0).max(100).multipleOf(0.01);

const taxRateSchema = z
  .object({
    taxClass: taxClassSchema,
    validFrom: daySchema,
    percent: percentSchema,
    threshold: rupeesSchema
      .nullable()
      .describe('The value of one piece, before tax, above which `percentAbove` applies'),
    percentAbove: percentSchema.nullable(),
  })
  .meta({ id: 'TaxRate' });
type TaxRate = z.output<typeof taxRateSchema>;

const tableSchema = z.object({ rates: z.array(taxRateSchema).max(200) });
const response = { 200: z.array(taxRateSchema) };

function check(rates: TaxRate[]): void {
  for (const taxClass of taxClassSchema.options) {
    const days = rates
      .filter((rate) => rate.taxClass === taxClass)
      .map(({ validFrom }) => validFrom);
    if (days.length === 0)
      throw invalid(
        'rates',
        msg(
          '{taxClass, select, fabric {The fabric class needs a rate.} garment {The garment class needs a rate.} jewellery {The jewellery class needs a rate.} other {The other class needs a rate.}}',
          { taxClass },
        ),
      );
    if (new Set(days).size < days.length)
      throw invalid(
        'rates',
        msg(
          '{taxClass, select, fabric {The fabric class has two rates from the same day.} garment {The garment class has two rates from the same day.} jewellery {The jewellery class has two rates from the same day.} other {The other class has two rates from the same day.}}',
          { taxClass },
        ),
      );
  }
  if (
    rates.some(({ threshold, percentAbove }) => (threshold === null) !== (percentAbove === null))
  ) {
    throw invalid('rates', msg('A threshold and the rate above it go together.'));
  }
}

export function taxRateRoutes(app: Api, { db }: Shop): void {
  async function list(from: Reader): Promise<TaxRate[]> {
    return (await listTaxRates(from)).map(
      ({ taxClass, validFrom, rate, threshold, rateAbove }) => ({
        taxClass,
        validFrom,
        percent: rate / 100,
        threshold: threshold && toRupees(threshold),
        percentAbove: rateAbove && rateAbove / 100,
      }),
    );
  }

  app.get(
    '/api/tax-rates',
    operation('settings', 'listTaxRates', 'GST rates by class, each from its date', { response }),
    () => list(db),
  );

  app.put(
    '/api/tax-rates',
    operation(
      'settings',
      'replaceTaxRates',
      'Replaces all rates. Orders keep the rates at which they were placed',
      {
        body: editOf(tableSchema),
        response,
      },
    ),
    async (request) => {
      await db.transact(async (tx) => {
        await tx.lock('tax-rates');
        const { rates } = mergeEdit(tableSchema, request.body, { rates: await list(tx) });
        check(rates);
        const rows = rates.map(({ taxClass, validFrom, percent, threshold, percentAbove }) => ({
          taxClass,
          validFrom,
          rate: toHundredths(percent),
          threshold: threshold && toPaise(threshold),
          rateAbove: percentAbove && toHundredths(percentAbove),
        }));
        await tx.deleteFrom('taxRates').execute();
        await insertAll(tx, 'taxRates', rows);
        await recordActivity(tx, signedIn(request).userId, 'setting', msg('Changed the GST rates'));
        tx.markChanged(TAX_RATES_CHANGED, ['all']);
      });
      return list(db);
    },
  );
}
