import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { KeyList } from '../features/site/developers/KeyList';

export function DevelopersPage(): ReactElement {
  return (
    <Page narrow title={t('Developers')}>
      <KeyList />
    </Page>
  );
}
