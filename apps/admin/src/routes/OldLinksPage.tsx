import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Redirect } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Page, Row, RowButtons, SearchBox } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useAction } from '../components/use-action';
import { useListParams } from '../components/use-list-params';
import { deleteRedirect, redirectsQuery, saveRedirect } from '../data/redirects';
import { MissedLinks } from '../features/site/links/MissedLinks';
import { RedirectDialog } from '../features/site/links/RedirectDialog';

export function OldLinksPage(): ReactElement {
  const list = useListParams({ q: '' });
  const { q } = list.filters;
  const query = useQuery(redirectsQuery({ q, page: list.page, limit: LIST_PAGE_SIZE }));
  const [editing, setEditing] = useState<Redirect>();
  const remove = useAction(({ from }: Redirect) => deleteRedirect(from), {
    done: t('Redirect deleted'),
    undo: (_nothing, redirect) => saveRedirect(redirect),
  });

  return (
    <Page
      narrow
      title={t('Old links')}
      description={t(
        'Links to your Shopify or WooCommerce products, collections and policies work by themselves. Send any other where you like.',
      )}
      actions={
        <Button onClick={() => setEditing({ from: '', to: '' })}>{t('New redirect')}</Button>
      }
    >
      <MissedLinks onRedirect={(from) => setEditing({ from, to: '' })} />
      <SearchBox
        placeholder={t('Search redirects')}
        value={q}
        onSearch={(words) => list.setFilters({ q: words })}
      />
      <PagedList query={query} list={list} empty={<EmptyState title={t('No redirects')} />}>
        {({ from, to }) => (
          <Row
            key={from}
            title={from}
            aside={
              <RowButtons
                name={from}
                onEdit={() => setEditing({ from, to })}
                onRemove={() => remove.run({ from, to })}
              />
            }
          >
            {t('Leads to {link}', { link: to })}
          </Row>
        )}
      </PagedList>
      {editing && <RedirectDialog redirect={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
