import { Button } from '@mantine/core';
import type { Redirect } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useConfirm } from '../components/confirm';
import { Page } from '../components/Page';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { RowButtons } from '../components/RowButtons';
import { Row } from '../components/Rows';
import { SearchBox } from '../components/SearchBox';
import { useAction } from '../components/use-action';
import { useListParams } from '../components/use-list-params';
import { deleteRedirect, redirectsQuery } from '../data/redirects';
import { MissedLinks } from '../features/site/links/MissedLinks';
import { RedirectDialog } from '../features/site/links/RedirectDialog';

export function OldLinksPage(): ReactElement {
  const list = useListParams({ q: '' });
  const { q } = list.filters;
  const query = useQuery(redirectsQuery({ q, page: list.page, limit: LIST_PAGE_SIZE }));
  const [editing, setEditing] = useState<Redirect>();
  const remove = useAction(deleteRedirect, { done: 'Redirect deleted' });
  const confirm = useConfirm();

  return (
    <Page
      narrow
      title="Old links"
      description="Links to your Shopify or WooCommerce products, collections and policies work by themselves. Send any other where you like."
      actions={<Button onClick={() => setEditing({ from: '', to: '' })}>New redirect</Button>}
    >
      <MissedLinks onRedirect={(from) => setEditing({ from, to: '' })} />
      <SearchBox
        placeholder="Search redirects"
        value={q}
        onSearch={(words) => list.setFilters({ q: words })}
      />
      <PagedList query={query} list={list} empty={<EmptyState title="No redirects" />}>
        {({ from, to }) => (
          <Row
            key={from}
            title={from}
            aside={
              <RowButtons
                name={from}
                onEdit={() => setEditing({ from, to })}
                onRemove={() =>
                  confirm(
                    {
                      title: 'Delete this redirect?',
                      message: `${from} will lead nowhere.`,
                      action: 'Delete',
                    },
                    () => remove.run(from),
                  )
                }
              />
            }
          >
            Leads to {to}
          </Row>
        )}
      </PagedList>
      {editing && <RedirectDialog redirect={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
