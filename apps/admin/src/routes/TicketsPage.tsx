import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Chips } from '../components/Chips';
import { Page } from '../components/Page';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { oneOf, useListParams } from '../components/use-list-params';
import { ticketsQuery } from '../data/inbox';
import { TicketRow } from '../features/people/inbox/TicketRow';

const STATUSES = { open: 'Open', resolved: 'Resolved' };

export function TicketsPage(): ReactElement {
  const list = useListParams({ status: 'open' });
  const status = oneOf(STATUSES, list.filters.status);
  const query = useQuery(ticketsQuery({ status, page: list.page, limit: LIST_PAGE_SIZE }));

  return (
    <Page narrow title="Tickets" description="Messages from the shop’s contact form.">
      <Chips
        label="Show"
        options={STATUSES}
        value={status}
        onChange={(next) => list.setFilters({ status: next })}
      />
      <PagedList query={query} list={list} empty={<EmptyState title={`No ${status} tickets`} />}>
        {(ticket) => <TicketRow key={ticket._id} ticket={ticket} />}
      </PagedList>
    </Page>
  );
}
