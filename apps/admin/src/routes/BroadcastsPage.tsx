import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Broadcast } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { broadcastsQuery } from '../data/broadcasts';
import { BroadcastRow } from '../features/people/broadcasts/BroadcastRow';
import { ListSheet } from '../features/people/broadcasts/ListSheet';
import { NewBroadcast } from '../features/people/broadcasts/NewBroadcast';

export function BroadcastsPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(broadcastsQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  const [params, setParams] = useSearchParams();
  const [about, setAbout] = useState(params.get('about'));
  const [listed, setListed] = useState<Broadcast>();

  return (
    <Page
      narrow
      title={t('Tell customers')}
      actions={<Button onClick={() => setAbout('')}>{t('New broadcast')}</Button>}
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title={t('No broadcasts yet')}
            description={t('Tell your customers about a new lot, a collection or an offer.')}
          />
        }
      >
        {(broadcast) => (
          <BroadcastRow
            key={broadcast._id}
            broadcast={broadcast}
            onOpen={() => setListed(broadcast)}
          />
        )}
      </PagedList>
      {about !== null && (
        <NewBroadcast
          about={about}
          onMade={(made) => setListed(made.channel === 'list' ? made : undefined)}
          onClose={() => {
            setAbout(null);
            // Or coming back to this page would open the form again.
            if (params.has('about')) setParams({}, { replace: true });
          }}
        />
      )}
      {listed && <ListSheet broadcast={listed} onClose={() => setListed(undefined)} />}
    </Page>
  );
}
