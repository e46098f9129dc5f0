import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { TaxRate } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Card, Row, RowButtons, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { TAX_CLASSES } from '../../../data/tax-classes';
import { currentRate, saveTaxRates, taxRatesQuery } from '../../../data/tax-rates';
import { dotted } from '../../../data/words';
import { TaxRateDialog } from './TaxRateDialog';

function describe({ percent, threshold, percentAbove }: TaxRate): string {
  return threshold === null
    ? `${percent}%`
    : t('{percent}% up to {threshold} a piece before tax; {percentAbove}% above', {
        percent,
        threshold: formatRupees(threshold),
        percentAbove: percentAbove ?? percent,
      });
}

export function TaxRates(): ReactElement {
  const query = useQuery(taxRatesQuery);
  const [open, setOpen] = useState<{ rates: TaxRate[]; rate?: TaxRate }>();
  const remove = useAction(
    ({ rates, rate }: { rates: TaxRate[]; rate: TaxRate }) =>
      saveTaxRates(
        rates.filter((each) => each !== rate),
        rates,
      ),
    {
      done: t('Rate deleted'),
      failed: t('Delete failed'),
      undo: (left, { rates }) => saveTaxRates(rates, left),
    },
  );

  return (
    <Card
      title={t('GST rates')}
      description={t(
        'Have your accountant check these. When a rate changes, add the new one from its day.',
      )}
    >
      <Loaded query={query}>
        {(rates) => (
          <>
            <Rows>
              {rates.map((rate) => {
                const since = t('From {date}', { date: formatDate(rate.validFrom) });
                return (
                  <Row
                    key={rate.taxClass + rate.validFrom}
                    title={
                      <>
                        {say(TAX_CLASSES[rate.taxClass])}{' '}
                        {currentRate(rates, rate.taxClass) === rate && (
                          <Tag tone="good">{t('Now')}</Tag>
                        )}
                      </>
                    }
                    aside={
                      <RowButtons
                        name={t('{taxClass} from {date}', {
                          taxClass: TAX_CLASSES[rate.taxClass],
                          date: formatDate(rate.validFrom),
                        })}
                        onEdit={() => setOpen({ rates, rate })}
                        onRemove={() => remove.run({ rates, rate })}
                      />
                    }
                  >
                    {dotted(describe(rate), since)}
                  </Row>
                );
              })}
            </Rows>
            <div>
              <Button variant="default" onClick={() => setOpen({ rates })}>
                {t('Add a rate')}
              </Button>
            </div>
          </>
        )}
      </Loaded>
      {open && <TaxRateDialog {...open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
