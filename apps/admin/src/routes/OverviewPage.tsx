import { formatDate } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { today } from '../data/days';
import { LowStock } from '../features/orders/overview/LowStock';
import { Takings } from '../features/orders/overview/Takings';

export function OverviewPage(): ReactElement {
  return (
    <Page title="Overview" description={formatDate(today())}>
      <div className="with-aside">
        <Takings />
        <LowStock />
      </div>
    </Page>
  );
}
