import { Button } from '@mantine/core';
import { say } from '@pallu/messages';
import { formatDate, formatMoney } from '@pallu/rules';
import type { TaxRate } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { Loaded } from '../../../components/Loaded';
import { RowButtons } from '../../../components/RowButtons';
import { Row, Rows } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { TAX_CLASSES } from '../../../data/tax-classes';
import { currentRate, saveTaxRates, taxRatesQuery } from '../../../data/tax-rates';
import { TaxRateDialog } from './TaxRateDialog';

function describe({ percent, threshold, percentAbove }: TaxRate): string {
  return threshold === null
    ? `${percent}%`
    : `${percent}% up to ${formatMoney(threshold)} a piece before tax; ${percentAbove ?? percent}% above`;
}

export function TaxRates(): ReactElement {
  const query = useQuery(taxRatesQuery);
  const [open, setOpen] = useState<{ rates: TaxRate[]; rate?: TaxRate }>();
  const confirm = useConfirm();
  const remove = useAction(
    ({ rates, rate }: { rates: TaxRate[]; rate: TaxRate }) =>
      saveTaxRates(
        rates.filter((each) => each !== rate),
        rates,
      ),
    { done: 'Rate deleted', failed: 'Delete failed' },
  );

  function askToDelete(rates: TaxRate[], rate: TaxRate): void {
    const question = {
      title: 'Delete this rate?',
      message: 'Orders keep the rates at which they were placed.',
      action: 'Delete',
    };
    confirm(question, () => remove.run({ rates, rate }));
  }

  return (
    <Card
      title="GST rates"
      description="Have your accountant check these. When a rate changes, add the new one from its day."
    >
      <Loaded query={query}>
        {(rates) => (
          <>
            <Rows>
              {rates.map((rate) => {
                const since = `from ${formatDate(rate.validFrom)}`;
                return (
                  <Row
                    key={rate.taxClass + rate.validFrom}
                    title={
                      <>
                        {say(TAX_CLASSES[rate.taxClass])}{' '}
                        {currentRate(rates, rate.taxClass) === rate && <Tag tone="good">Now</Tag>}
                      </>
                    }
                    aside={
                      <RowButtons
                        name={`${say(TAX_CLASSES[rate.taxClass])} ${since}`}
                        onEdit={() => setOpen({ rates, rate })}
                        onRemove={() => askToDelete(rates, rate)}
                      />
                    }
                  >
                    {describe(rate)}, {since}
                  </Row>
                );
              })}
            </Rows>
            <div>
              <Button variant="default" onClick={() => setOpen({ rates })}>
                Add a rate
              </Button>
            </div>
          </>
        )}
      </Loaded>
      {open && <TaxRateDialog {...open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
