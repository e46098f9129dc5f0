import { formatDate } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { today } from '../data/days';
import { Checklist } from '../features/orders/overview/Checklist';
import { LowStock } from '../features/orders/overview/LowStock';
import { Takings } from '../features/orders/overview/Takings';
import { ToPack } from '../features/orders/overview/ToPack';
import { Waiting } from '../features/orders/overview/Waiting';

export function OverviewPage(): ReactElement {
  return (
    <Page title="Overview" description={formatDate(today())}>
      <Checklist />
      <Waiting />
      <div className="with-aside">
        <div className="stack">
          <ToPack />
          <Takings />
        </div>
        <LowStock />
      </div>
    </Page>
  );
}
