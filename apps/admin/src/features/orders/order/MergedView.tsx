import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { StaffOrder } from '@pallu/sdk';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../../data/paths';
import { HistoryCard } from './HistoryCard';

/** Nothing but its history is left of an order that became part of another. */
export function MergedView({ order, into }: { order: StaffOrder; into: string }): ReactElement {
  return (
    <>
      <Card>
        <p>{t('Order {number} is now part of another order.', { number: order.number })}</p>
        <Button component={Link} to={paths.order(into)}>
          {t('Open that order')}
        </Button>
      </Card>
      <HistoryCard order={order} />
    </>
  );
}
