import { msg, t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Chips, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { oneOf, useListParams } from '../components/use-list-params';
import { ticketsQuery } from '../data/inbox';
import { TicketRow } from '../features/people/inbox/TicketRow';

const STATUSES = { open: msg('Not resolved'), resolved: msg('Resolved') };

export function TicketsPage(): ReactElement {
  const list = useListParams({ status: 'open' });
  const status = oneOf(STATUSES, list.filters.status);
  const query = useQuery(ticketsQuery({ status, page: list.page, limit: LIST_PAGE_SIZE }));

  return (
    <Page narrow title={t('Tickets')} description={t('Messages from the shop’s contact form.')}>
      <Chips
        label={t('Show')}
        options={STATUSES}
        value={status}
        onChange={(next) => list.setFilters({ status: next })}
      />
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState title={status === 'open' ? t('No open tickets') : t('No resolved tickets')} />
        }
      >
        {(ticket) => <TicketRow key={ticket._id} ticket={ticket} />}
      </PagedList>
    </Page>
  );
}
