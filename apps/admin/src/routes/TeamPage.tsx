import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { EmptyState } from '@pallu/ui';
import { Chips, Page, Row } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { oneOf, useListParams } from '../components/use-list-params';
import { activityQuery } from '../data/team';
import { dotted } from '../data/words';
import { InviteDialog } from '../features/people/team/InviteDialog';
import { TeamList } from '../features/people/team/TeamList';
import { TeamPasskeys } from '../features/people/access/TeamPasskeys';

const KINDS = {
  all: msg('All'),
  price: msg('Prices'),
  setting: msg('Settings'),
  refund: msg('Refunds'),
  role: msg('Roles'),
  customer: msg('Customers'),
};

export function TeamPage(): ReactElement {
  const [inviting, setInviting] = useState(false);
  const list = useListParams({ kind: 'all' });
  const kind = oneOf(KINDS, list.filters.kind);
  const activity = useQuery(
    activityQuery({
      kind: kind === 'all' ? undefined : kind,
      page: list.page,
      limit: LIST_PAGE_SIZE,
    }),
  );

  return (
    <Page
      narrow
      title={t('Team')}
      actions={<Button onClick={() => setInviting(true)}>{t('Invite')}</Button>}
    >
      <TeamList />
      <TeamPasskeys />
      <h2>{t('Activity')}</h2>
      <Chips
        label={t('Kind of change')}
        options={KINDS}
        value={kind}
        onChange={(chosen) => list.setFilters({ kind: chosen })}
      />
      <PagedList
        query={activity}
        list={list}
        empty={
          <EmptyState
            title={t('Nothing yet')}
            description={t('Changes to prices, settings, refunds and roles are listed here.')}
          />
        }
      >
        {({ _id, summary, by, at }) => (
          <Row key={_id} title={summary}>
            {dotted(by, formatDateTime(at))}
          </Row>
        )}
      </PagedList>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
