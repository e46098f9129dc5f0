import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import { EmptyState, Tag } from '@pallu/ui';
import { Page, Row } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { livesQuery } from '../data/lives';
import { paths } from '../data/paths';

export function LivesPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(livesQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  return (
    <Page
      title={t('Lives')}
      description={t('Open a lot, or tick some products. Then tap Go live.')}
      narrow
      actions={
        <>
          <Button component={Link} to={paths.lots}>
            {t('Lots from photos')}
          </Button>
          <Button component={Link} variant="default" to={paths.products}>
            {t('Products')}
          </Button>
        </>
      }
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title={t('No lives yet')}
            description={t(
              'In a live you tap a piece and a buyer. Each buyer gets one bill at the end.',
            )}
          />
        }
      >
        {({ _id, title, image, ended, booked, paid, createdAt }) => (
          <Row
            key={_id}
            title={title}
            to={paths.live(_id)}
            picture={image}
            aside={!ended && <Tag tone="good">{t('Running')}</Tag>}
          >
            <p>
              {t('{booked} booked, {paid} paid', {
                booked: formatRupees(booked),
                paid: formatRupees(paid),
              })}
            </p>
            <p>{formatDateTime(createdAt)}</p>
          </Row>
        )}
      </PagedList>
    </Page>
  );
}
