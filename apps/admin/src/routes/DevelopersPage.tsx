import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { settingsQuery } from '../data/settings';
import { KeyList } from '../features/site/developers/KeyList';
import { WebhookList } from '../features/site/developers/WebhookList';
import { SectionForm } from '../features/site/settings/SectionForm';
import { STOREFRONTS_SECTION } from '../features/site/settings/storefronts-section';

export function DevelopersPage(): ReactElement {
  const query = useQuery(settingsQuery);
  return (
    <Page narrow title={t('Developers')}>
      <KeyList />
      <WebhookList />
      <Loaded query={query}>
        {(settings) => <SectionForm section={STOREFRONTS_SECTION} settings={settings} />}
      </Loaded>
    </Page>
  );
}
