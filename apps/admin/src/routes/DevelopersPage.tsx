import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { KeyList } from '../features/site/developers/KeyList';
import { WebhookList } from '../features/site/developers/WebhookList';

export function DevelopersPage(): ReactElement {
  return (
    <Page narrow title={t('Developers')}>
      <KeyList />
      <WebhookList />
    </Page>
  );
}
