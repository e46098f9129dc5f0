import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { TrackForm } from '../features/orders/TrackForm';
import { Page } from './Page';

export function TrackPage(): ReactElement {
  return (
    <Page title={t('Track my order')} width="slim">
      <TrackForm />
    </Page>
  );
}
