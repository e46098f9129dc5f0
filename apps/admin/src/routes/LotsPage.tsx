import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useAction } from '../components/use-action';
import { useListParams } from '../components/use-list-params';
import { createLot, lotsQuery } from '../data/lots';
import { paths } from '../data/paths';
import { LotRow } from '../features/catalogue/lots/LotRow';

export function LotsPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(lotsQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  const navigate = useNavigate();
  const start = useAction(async () => navigate(paths.lot((await createLot())._id)));

  return (
    <Page
      title={t('Lots')}
      description={t(
        'Add many pieces at once from your photos. You type only a price for each piece.',
      )}
      narrow
      actions={
        <Button
          leftSection={<IconPlus size={18} />}
          loading={start.busy}
          onClick={() => start.run()}
        >
          {t('New lot')}
        </Button>
      }
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title={t('No lots yet')}
            description={t('Photograph the pieces one after another, then start a lot.')}
          />
        }
      >
        {(lot) => <LotRow key={lot._id} lot={lot} />}
      </PagedList>
    </Page>
  );
}
