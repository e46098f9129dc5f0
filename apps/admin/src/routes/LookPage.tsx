import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { lookDraftQuery } from '../data/look';
import { LookEditor } from '../features/site/look/LookEditor';

export function LookPage(): ReactElement {
  const query = useQuery(lookDraftQuery);
  return (
    <Page title={t('Look of the shop')}>
      <Loaded query={query}>{(draft) => <LookEditor opened={draft} />}</Loaded>
    </Page>
  );
}
