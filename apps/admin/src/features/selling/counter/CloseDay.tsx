import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { CounterDay } from '@pallu/sdk/admin';
import { FormError, Tag, useForm } from '@pallu/ui';
import { Card, Figures, MoneyInput, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { toast } from 'react-hot-toast/headless';
import { closeDay } from '../../../data/counter';
import {
  checkNumber,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
} from '../../../data/typed-values';
import { dotted } from '../../../data/words';

function wordDifference(way: string, difference: number): string | false {
  const amount = formatRupees(Math.abs(difference));
  return (
    difference !== 0 &&
    (difference < 0
      ? t('{way}: {amount} short', { way, amount })
      : t('{way}: {amount} extra', { way, amount }))
  );
}

export function CloseDay({ figures }: { figures: CounterDay }): ReactElement {
  const { day, cash, upi, closings } = figures;
  const form = useForm({
    openingCash: String(figures.openingCash),
    cashCounted: '',
    upiCounted: '',
    note: '',
  });
  const opening = parseNumber(form.values.openingCash) || 0;
  return (
    <>
      <Card title={t('You should have')} description={t('From all your orders, after refunds.')}>
        <Figures figures={{ [t('Cash')]: formatRupees(opening + cash), UPI: formatRupees(upi) }} />
        <form
          className="stack"
          {...form.props({
            check: (values) => ({
              openingCash: checkOptionalNumber(values.openingCash),
              cashCounted: checkNumber(values.cashCounted, msg('cash')),
              upiCounted: checkOptionalNumber(values.upiCounted),
            }),
            save: ({ cashCounted, upiCounted, note }) =>
              closeDay(day, {
                openingCash: opening,
                cashCounted: parseNumber(cashCounted),
                upiCounted: parseOptionalNumber(upiCounted) ?? upi,
                note,
              }),
            onSaved: () => toast.success(t('Day closed')),
          })}
        >
          <MoneyInput label={t('Cash at the start of the day')} {...form.field('openingCash')} />
          <MoneyInput label={t('Cash that you counted')} {...form.field('cashCounted')} />
          <MoneyInput
            label={t('UPI in your bank app')}
            description={t('Leave it empty if it is the same.')}
            {...form.field('upiCounted')}
          />
          <TextInput label={t('Note')} maxLength={500} {...form.field('note')} />
          <FormError message={form.failure} />
          <Button type="submit" loading={form.saving}>
            {t('Close the day')}
          </Button>
        </form>
      </Card>
      {closings.length > 0 && (
        <Card title={t('Closed days')}>
          <Rows>
            {closings.map(({ day: closed, cashDifference, upiDifference, isOutdated, note }) => {
              const words = dotted(
                wordDifference(t('Cash'), cashDifference),
                wordDifference('UPI', upiDifference),
              );
              return (
                <Row
                  key={closed}
                  title={formatDate(closed)}
                  aside={!words && <Tag tone="good">{t('Correct')}</Tag>}
                >
                  {dotted(
                    words,
                    note,
                    isOutdated && t('Money has moved since. Close this day again.'),
                  )}
                </Row>
              );
            })}
          </Rows>
        </Card>
      )}
    </>
  );
}
