import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Today } from '@pallu/sdk';
import { Card, Figures } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { today } from '../../../data/days';
import { paths } from '../../../data/paths';

export function TodaysMoney({
  sold,
  toReceive,
  booked,
}: NonNullable<Today['money']>): ReactElement {
  return (
    <Card>
      <Figures
        figures={{
          [t('Sold today')]: {
            value: formatRupees(sold),
            tone: sold > 0 && 'good',
            to: `${paths.orders}?from=${today()}`,
          },
          [t('To receive')]: {
            value: formatRupees(toReceive),
            tone: toReceive > 0 && 'warning',
            to: paths.money,
          },
          [t('Booked, not paid')]: {
            value: formatRupees(booked),
            tone: booked > 0 && 'warning',
            to: `${paths.orders}?view=pending`,
          },
        }}
      />
    </Card>
  );
}
